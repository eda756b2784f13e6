// The helpers for codes, in the classic game and in others.
import assert from "node:assert/strict";
import { test } from "node:test";
import { candidates, codeProblem, randomCode, Seat, score } from "picafija";

const MASTERMIND = { length: 4, digitCount: 6, repeats: true };

const fitting = (variant, ...attempts) => candidates({ variant, attempts });

/** How many secrets give each score: by picas, with a slash before each further fija. */
function classSizes(variant, guess) {
  const sizes = [];
  for (const secret of fitting(variant)) {
    const { fijas, picas } = score(secret, guess);
    sizes[fijas] ??= [];
    sizes[fijas][picas] = (sizes[fijas][picas] ?? 0) + 1;
  }
  return sizes.map((byPicas) => byPicas.join(" ")).join(" / ");
}

test("each digit of the secret answers at most one of the guess", () => {
  assert.deepEqual(score("1122", "1213"), { fijas: 1, picas: 2 });
  assert.deepEqual(score("1234", "1111"), { fijas: 1, picas: 0 });
  assert.deepEqual(score("2341", "1111"), { fijas: 1, picas: 0 });
  assert.equal(classSizes({ length: 3 }, "012"), "210 252 63 2 / 126 42 3 / 21 / 1");
  assert.equal(classSizes(MASTERMIND, "1122"), "256 256 96 16 1 / 256 208 36 / 114 32 4 / 20 / 1");
});

test("the candidates are the room's own codes that fit, in order", () => {
  assert.equal(fitting(undefined).length, 5_040);
  assert.equal(fitting({ length: 0, digitCount: 9 })[0], "1234");
  assert.equal(fitting({ length: 6, repeats: true }).length, 1_000_000);
  const past = { seat: Seat.ONE, guess: "1122", fijas: 2, picas: 2 };
  assert.deepEqual(fitting(MASTERMIND, past), ["1212", "1221", "2112", "2121"]);
});

test("a code is judged by its variant, and with none as in the classic game", () => {
  for (const [code, classic, mastermind] of [
    ["1234", undefined, undefined],
    ["1123", "CODE_REPEATED_DIGIT", undefined],
    ["0123", undefined, "CODE_DIGIT_OUT_OF_RANGE"],
    ["17", "CODE_WRONG_LENGTH", "CODE_DIGIT_OUT_OF_RANGE"],
    ["12345", "CODE_WRONG_LENGTH", "CODE_WRONG_LENGTH"],
    ["7a", "CODE_NOT_DIGITS", "CODE_NOT_DIGITS"],
  ]) {
    assert.deepEqual([codeProblem(code), codeProblem(code, MASTERMIND)], [classic, mastermind]);
  }
});

test("a random code may be any of its variant's, and no other", () => {
  for (const repeats of [false, true]) {
    const variant = { length: 3, digitCount: 4, repeats };
    const drawn = new Set(Array.from({ length: 3_000 }, () => randomCode(variant)));
    assert.deepEqual([...drawn].sort(), fitting(variant));
  }
  assert.equal(codeProblem(randomCode()), undefined);
  assert.throws(() => randomCode({ length: 6, digitCount: 4 }), RangeError);
});
