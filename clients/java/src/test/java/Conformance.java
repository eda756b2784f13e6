import java.util.Scanner;
import picafija.Client;
import picafija.PicafijaException;
import picafija.v1.CreateRoomRequest;
import picafija.v1.EventsRequest;
import picafija.v1.Seat;

/** Plays the scenario that every client plays: {@code conformance URL [ROOM]}. */
class Conformance {
  public static void main(String[] args) {
    try (var client = Client.connect(args[0]);
        var guesses = new Scanner(System.in)) {
      var room =
          args.length > 1
              ? client.joinRoom(args[1], "")
              : client.createRoom(CreateRoomRequest.getDefaultInstance());
      var code = room.getCode();
      System.out.println("room " + code);
      try {
        client.submitSecret(code, "1123");
      } catch (PicafijaException refusal) {
        System.out.println("refused " + refusal.reason());
      }
      client.submitSecret(code, room.getYourSeat() == Seat.SEAT_ONE ? "1234" : "5678");

      var request = EventsRequest.newBuilder().setRoomCode(code).setAfterSeq(0).build();
      for (var update : client.events(request)) {
        if (!update.hasEvent()) {
          continue;
        }
        var event = update.getEvent();
        System.out.println("event " + event.getSeq());
        var turn =
            event.hasMatchStarted()
                ? event.getMatchStarted().getTurn()
                : event.getGuessScored().getNextTurn();
        if (turn.getSeat() == room.getYourSeat()) {
          client.guess(code, guesses.nextLine(), turn.getNumber());
        }
        if (event.hasMatchEnded()) {
          System.out.println("winner " + event.getMatchEnded().getOutcome().getWinnerValue());
        }
      }
    }
  }
}
