package picafija;

import java.util.function.Predicate;
import picafija.v1.CreateMatchRequest;
import picafija.v1.CreateRoomRequest;
import picafija.v1.PlatformPlayer;
import picafija.v1.Variant;

/** The matches that tests begin with. */
final class Matches {
  static final String PLATFORM_KEY = "a-platform-key-for-the-client-tests";
  static final Variant THREE_DIGITS = Variant.newBuilder().setLength(3).build();
  static final Variant MASTERMIND =
      Variant.newBuilder().setLength(4).setDigitCount(6).setRepeats(true).build();

  private Matches() {}

  /** Leaves Ana to move, and returns the room's code. Her secret is 1234, and Beto's is 5678. */
  static String start(Client ana, Client beto) {
    var code = ana.createRoom(CreateRoomRequest.getDefaultInstance()).getCode();
    beto.joinRoom(code, "");
    ana.submitSecret(code, "1234");
    beto.submitSecret(code, "5678");
    return code;
  }

  /** Has both players miss, which brings Ana's second turn. */
  static void playFirstTurns(Client ana, Client beto, String code) {
    ana.guess(code, "9012", 1);
    beto.guess(code, "9012", 1);
  }

  /** Reads on to the next item that is wanted, and leaves the feed open. */
  static <T> T until(Feed<T> feed, Predicate<T> isWanted) {
    for (var item : feed) {
      if (isWanted.test(item)) {
        return item;
      }
    }
    throw new AssertionError("The feed ended first.");
  }

  /** Makes a match and aborts it, which gives a result. */
  static void end(Platform platform, String externalId) {
    var player = PlatformPlayer.getDefaultInstance();
    var request = CreateMatchRequest.newBuilder().setExternalId(externalId);
    request.addPlayers(player).addPlayers(player);
    platform.abortMatch(platform.createMatch(request.build()).getRoom().getCode());
  }
}
