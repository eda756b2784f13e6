import java.util.Set;
import picafija.Client;
import picafija.Codes;
import picafija.PicafijaException;
import picafija.v1.CreateRoomRequest;
import picafija.v1.Level;

class Bot {
  public static void main(String[] args) {
    var server = System.getenv().getOrDefault("PICAFIJA_SERVER", "http://127.0.0.1:50051");
    try (var client = Client.connect(server)) {
      var request = CreateRoomRequest.newBuilder().setComputer(Level.LEVEL_EASY).build();
      var code = client.createRoom(request).getCode();
      client.submitSecret(code, "4071");
      for (var room : client.turns(code)) {
        try {
          client.guess(code, Codes.candidates(room).get(0), room.getTurn().getNumber());
        } catch (PicafijaException error) {
          // These mean that the turn or the match ended first. The feed brings any next turn.
          var tooLate = Set.of("MATCH_OVER", "NOT_YOUR_TURN", "WRONG_TURN_NUMBER");
          if (!tooLate.contains(error.reason())) {
            throw error;
          }
        }
      }
      var room = client.getRoom(code);
      System.out.println(room.getOutcome().getWinner() == room.getYourSeat() ? "I won" : "I lost");
    }
  }
}
