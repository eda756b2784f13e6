// The scored guess that the rules show.
import type { Variant } from "../state/variant";
import type { Peg } from "./result";

/** By length: a secret, a guess, and what each digit of the guess gets. */
const DIFFERENT: Record<number, string> = {
  3: "123 142 f-p",
  4: "1234 1543 f-pp",
  5: "12345 16354 f-fpp",
  6: "123456 173465 f-ffpp",
};
/** For a variant that has no digit to spare. */
const EVERY_DIGIT: Record<number, string> = {
  4: "1234 1243 ffpp",
  5: "12345 12354 fffpp",
  6: "123456 123465 ffffpp",
};
const REPEATING: Record<number, string> = {
  3: "112 121 fpp",
  4: "1123 1311 fpp-",
  5: "11234 13114 fpp-f",
  6: "112344 131141 fpp-f-",
};
const PEGS: Record<string, Peg> = { f: "fija", p: "pica" };

interface Example {
  secret: string[];
  guess: string[];
  pegs: Peg[];
}

export function exampleOf({ length, digitCount, repeats }: Variant): Example {
  const different = digitCount > length ? DIFFERENT : EVERY_DIGIT;
  const example = (repeats ? REPEATING : different)[length] ?? "";
  const [secret = [], guess = [], signs = []] = example.split(" ").map((part) => [...part]);
  return { secret, guess, pegs: signs.map((sign) => PEGS[sign] ?? "miss") };
}
