package picafija;

import io.grpc.Status;
import java.lang.System.Logger;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import picafija.Bot.Chooser;
import picafija.v1.Phase;
import picafija.v1.Room;
import picafija.v1.Seat;

/** What a bot does in a room, going by the room's state alone. */
record BotMoves(Client client, Chooser chooseSecret, Chooser chooseGuess, BooleanSupplier stopped) {
  private static final Logger LOG = System.getLogger("picafija");

  /** The move that a room needs from the bot, if any. */
  Optional<Runnable> neededIn(Room room) {
    var code = room.getCode();
    var seat = room.getYourSeat();
    if (seat == Seat.SEAT_UNSPECIFIED) {
      boolean isChallenge = room.getPhase() == Phase.PHASE_WAITING;
      return isChallenge ? Optional.of(() -> client.joinRoom(code, "")) : Optional.empty();
    }
    if (room.getPhase() == Phase.PHASE_CHOOSING && room.getYourSecret().isEmpty()) {
      Consumer<String> send = secret -> client.submitSecret(code, secret);
      return Optional.of(() -> chooseAndSend(room, chooseSecret, send));
    }
    if (room.getTurn().getSeat() == seat) {
      Consumer<String> send = guess -> client.guess(code, guess, room.getTurn().getNumber());
      return Optional.of(() -> chooseAndSend(room, chooseGuess, send));
    }
    var offeredBy = room.getRematchOfferedBy();
    boolean isOffered = offeredBy != Seat.SEAT_UNSPECIFIED && offeredBy != seat;
    if (isOffered && room.getRematchRoomCode().isEmpty()) {
      return Optional.of(() -> client.rematch(code));
    }
    return Optional.empty();
  }

  private void chooseAndSend(Room room, Chooser chooser, Consumer<String> send) {
    String code;
    try {
      code = Objects.requireNonNull(chooser.choose(room), "The chooser returned null.");
    } catch (Exception failure) {
      giveUp(room, "failed", failure);
      return;
    }
    try {
      send.accept(code);
    } catch (PicafijaException failure) {
      if (failure.code() != Status.Code.INVALID_ARGUMENT) {
        throw failure;
      }
      giveUp(room, "returned \"" + code + "\"", failure);
    }
  }

  /** Resigns a match whose chooser has failed, so that the opponent is not left waiting. */
  private void giveUp(Room room, String fault, Exception cause) {
    if (stopped.getAsBoolean()) {
      return;
    }
    var message = "The bot resigns room " + room.getCode() + ": its chooser " + fault + ".";
    LOG.log(Logger.Level.ERROR, message, cause);
    client.resign(room.getCode());
  }
}
