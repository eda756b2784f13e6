// The daily puzzle, against the real server.
import assert from "node:assert/strict";
import { test } from "node:test";
import { candidates, connect } from "picafija";
import { serve } from "./players.js";

test("a puzzle is solved from its scores, and counts for the streak", async (t) => {
  const { loopback } = await serve(t);
  const ana = connect(loopback, { token: "" });
  let puzzle = await ana.getPuzzle();
  assert.equal(ana.token, "");
  while (!puzzle.finished) {
    puzzle = await ana.guessPuzzle(puzzle.date, candidates(puzzle)[0], puzzle.attempts.length + 1);
  }
  assert.deepEqual([puzzle.solved, puzzle.streak], [true, 1]);
  assert.equal(puzzle.secret, puzzle.attempts.at(-1).guess);
  await assert.rejects(ana.guessPuzzle(puzzle.date, "1234"), { reason: "PUZZLE_OVER" });

  const seenByAnother = await connect(loopback).getPuzzle(puzzle.date);
  assert.deepEqual([seenByAnother.secret, seenByAnother.attempts], ["", []]);
  assert.equal(seenByAnother.everyonesCounts.solvedIn[puzzle.attempts.length - 1], 1);
  await assert.rejects(ana.getPuzzle("2999-01-01"), { reason: "PUZZLE_NOT_FOUND" });
});

test("a puzzle's guess outlasts an outage only if it names its date and turn", async (t) => {
  const server = await serve(t);
  const ana = connect(server.loopback);
  await server.kill();
  await assert.rejects(ana.guessPuzzle("2020-02-29", "1234"), { transient: true });
  await assert.rejects(ana.guessPuzzle("", "1234", 1), { transient: true });
  const signal = AbortSignal.timeout(50);
  await assert.rejects(ana.guessPuzzle("2020-02-29", "5678", 1, { signal }));

  const guessing = ana.guessPuzzle("2020-02-29", "1234", 1);
  await server.start();
  const { attempts, practice } = await guessing;
  assert.deepEqual([attempts.length, practice], [1, true]);
  assert.deepEqual((await ana.guessPuzzle("2020-02-29", "1234", 1)).attempts, attempts);
});
