package picafija;

import picafija.v1.Variant;

/** What the unset fields of a {@link Variant} mean. */
final class Variants {
  static final Variant CLASSIC = Variant.newBuilder().setLength(4).setDigitCount(10).build();

  private Variants() {}

  static boolean areSame(Variant one, Variant other) {
    return lengthOf(one) == lengthOf(other)
        && digitsOf(one).equals(digitsOf(other))
        && one.getRepeats() == other.getRepeats();
  }

  static int lengthOf(Variant variant) {
    return variant.getLength() == 0 ? CLASSIC.getLength() : variant.getLength();
  }

  /** The digits that its codes are made of. Ten begin at 0, and fewer at 1. */
  static String digitsOf(Variant variant) {
    int count = variant.getDigitCount();
    return count == 0 || count >= 10 ? "0123456789" : "123456789".substring(0, count);
  }
}
