package picafija;

import java.util.List;
import java.util.stream.IntStream;
import picafija.v1.Attempt;
import picafija.v1.Room;

/** Secrets and guesses: four different digits. */
public final class Codes {
  private static final List<String> ALL =
      IntStream.range(10_000, 20_000)
          .mapToObj(number -> Integer.toString(number).substring(1))
          .filter(code -> code.chars().distinct().count() == 4)
          .toList();

  private Codes() {}

  /** The secrets that fit this player's scores so far, in order. */
  public static List<String> candidates(Room room) {
    var own =
        room.getAttemptsList().stream()
            .filter(attempt -> attempt.getSeat() == room.getYourSeat())
            .toList();
    return ALL.stream()
        .filter(code -> own.stream().allMatch(attempt -> fits(code, attempt)))
        .toList();
  }

  private static boolean fits(String secret, Attempt attempt) {
    int fijas = 0;
    int picas = 0;
    for (int place = 0; place < secret.length(); place++) {
      int found = attempt.getGuess().indexOf(secret.charAt(place));
      if (found == place) {
        fijas++;
      } else if (found >= 0) {
        picas++;
      }
    }
    return fijas == attempt.getFijas() && picas == attempt.getPicas();
  }
}
