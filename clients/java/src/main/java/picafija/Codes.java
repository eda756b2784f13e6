package picafija;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picafija.v1.Attempt;
import picafija.v1.Room;

/** The codes that could be the opponent's secret, in any variant. */
public final class Codes {
  private Codes() {}

  /**
   * The secrets that fit this player's scores so far, in order. Before their first guess that is
   * every code of the room's variant, which may be a million.
   */
  public static List<String> candidates(Room room) {
    return streamCandidates(room).toList();
  }

  /** The same codes as {@link #candidates}, one at a time. */
  public static Stream<String> streamCandidates(Room room) {
    var variant = room.getVariant();
    return fitting(
        room, Collections.nCopies(Variants.lengthOf(variant), Variants.digitsOf(variant)));
  }

  /**
   * One of the {@link #candidates}, found without listing them. It serves as a secret or as a
   * guess. Before the player's first guess every code is as likely as any other. After it, some are
   * likelier.
   */
  public static String randomCandidate(Room room) {
    var variant = room.getVariant();
    var shuffles = Stream.generate(() -> shuffled(Variants.digitsOf(variant)));
    var places = shuffles.limit(Variants.lengthOf(variant)).toList();
    return fitting(room, places).findFirst().orElseThrow();
  }

  /** The codes that fit. {@code places} has each place's digits, in the order to try them. */
  private static Stream<String> fitting(Room room, List<String> places) {
    var own =
        room.getAttemptsList().stream()
            .filter(attempt -> attempt.getSeat() == room.getYourSeat())
            .toList();
    int count = places.stream().mapToInt(String::length).reduce(1, Math::multiplyExact);
    return IntStream.range(0, count)
        .mapToObj(index -> codeAt(index, places))
        .filter(code -> room.getVariant().getRepeats() || !hasARepeat(code))
        .filter(code -> own.stream().allMatch(attempt -> fits(code, attempt)));
  }

  /** Counts through the codes as an odometer does, with the last place turning fastest. */
  private static String codeAt(int index, List<String> places) {
    var code = new char[places.size()];
    int rest = index;
    for (int place = code.length - 1; place >= 0; place--) {
      var digits = places.get(place);
      code[place] = digits.charAt(rest % digits.length());
      rest /= digits.length();
    }
    return new String(code);
  }

  private static boolean hasARepeat(String code) {
    for (int place = 0; place < code.length(); place++) {
      if (code.indexOf(code.charAt(place)) != place) {
        return true;
      }
    }
    return false;
  }

  /** Whether a secret would give an attempt its score. */
  private static boolean fits(String secret, Attempt attempt) {
    var guess = attempt.getGuess();
    // Each digit of the secret answers at most one of the guess.
    var unused = new int[10];
    for (char digit : secret.toCharArray()) {
      unused[digit - '0']++;
    }
    int fijas = 0;
    int shared = 0;
    for (int place = 0; place < guess.length(); place++) {
      char digit = guess.charAt(place);
      if (digit == secret.charAt(place)) {
        fijas++;
      }
      if (unused[digit - '0'] > 0) {
        unused[digit - '0']--;
        shared++;
      }
    }
    return fijas == attempt.getFijas() && shared - fijas == attempt.getPicas();
  }

  private static String shuffled(String digits) {
    var each = Arrays.asList(digits.split(""));
    Collections.shuffle(each, ThreadLocalRandom.current());
    return String.join("", each);
  }
}
