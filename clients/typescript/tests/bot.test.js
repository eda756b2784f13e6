// A bot that sits online, against the real server.
import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { test } from "node:test";
import { Bot, candidates, connect, connectPlatform, EndReason, randomCode, Seat } from "picafija";
import { KEY, serve, until } from "./players.js";

const secret = () => "5678";
const guess = (room) => candidates(room)[0];

/** The signal ends the bot's last calls, which would otherwise be retried for a minute. */
function signIn(t, server) {
  return Bot.signIn(connect(server.loopback, { token: "", signal: t.signal }), "Robot");
}

/** Starts a server, and a bot that plays until the test ends. A bot that fails, fails the test. */
async function meet(t, chooseSecret = secret, chooseGuess = guess) {
  const server = await serve(t);
  const bot = await signIn(t, server);
  void bot.play(chooseSecret, chooseGuess, { signal: t.signal });
  return { server, bot, ...challenger(t, server, bot) };
}

/** A person who plays against a bot. */
function challenger(t, server, bot) {
  const ana = connect(server.loopback);
  const challenge = async (request) => {
    const { code } = await ana.createRoom({ ...request, opponent: bot.profileId });
    await ana.submitSecret(code, "1234");
    return code;
  };
  const eventsOf = (code) =>
    ana.events(code, { afterSeq: 0, awaitRematch: true, signal: t.signal });
  return { ana, challenge, eventsOf };
}

async function untilEvent(updates, name) {
  return (await until(updates, "event", ({ kind }) => kind.case === name)).kind.value;
}

/** Misses until the match ends, and gives the reason. */
async function keepMissing(ana, code) {
  for await (const { turn } of ana.turns(code)) await ana.guess(code, "9012", turn.number);
  return (await ana.getRoom(code)).outcome.reason;
}

test("it plays a challenge and its rematch", async (t) => {
  const { ana, challenge, eventsOf } = await meet(t);
  const code = await challenge();
  const updates = eventsOf(code);
  await until(updates, "presence", ({ connected }) => connected.includes(Seat.TWO));
  assert.equal(await keepMissing(ana, code), EndReason.SOLVED);
  const { name, bot } = (await ana.getRoom(code)).players[1];
  assert.deepEqual([name, bot], ["Robot", true]);

  await ana.rematch(code);
  const { roomCode } = await untilEvent(updates, "rematchStarted");
  await ana.submitSecret(roomCode, "1234");
  assert.equal(await keepMissing(ana, roomCode), EndReason.SOLVED);
});

test("it plays the classic game and the variant that it seeks, and no other", async (t) => {
  const server = await serve(t);
  const bot = (await signIn(t, server)).seeking({ variant: { length: 3 } });
  void bot.play(({ variant }) => randomCode(variant), guess, { signal: t.signal });
  const { ana, eventsOf } = challenger(t, server, bot);
  const challenge = async (variant) =>
    eventsOf((await ana.createRoom({ opponent: bot.profileId, variant })).code);
  const { outcome } = await untilEvent(await challenge({ length: 5 }), "matchEnded");
  assert.equal(outcome.reason, EndReason.ABORTED);
  await untilEvent(await challenge({ length: 3, digitCount: 10 }), "secretSubmitted");
  await untilEvent(await challenge(undefined), "secretSubmitted");
});

test("with everyVariant it plays Mastermind, whose rematch it declines without", async (t) => {
  const server = await serve(t);
  const bot = await signIn(t, server);
  const { ana, challenge, eventsOf } = challenger(t, server, bot);
  const stopper = new AbortController();
  t.after(() => stopper.abort());
  const playing = bot.play(() => "6655", guess, { signal: stopper.signal, everyVariant: true });
  const code = await challenge({ variant: { digitCount: 6, repeats: true } });
  for await (const { turn } of ana.turns(code)) await ana.guess(code, "1111", turn.number);
  assert.equal((await ana.getRoom(code)).outcome.winner, Seat.TWO);
  stopper.abort();
  await playing;

  void bot.play(secret, guess, { signal: t.signal });
  await ana.rematch(code);
  assert.equal((await untilEvent(eventsOf(code), "rematchDeclined")).seat, Seat.TWO);
});

test("a choice that comes too late stops nothing", async (t) => {
  const steps = new EventEmitter();
  const mayAnswer = once(steps, "may answer");
  const { ana, challenge, eventsOf } = await meet(t, secret, async (room) => {
    if (room.players[0].name === "Slow") {
      steps.emit("thinking");
      await mayAnswer;
    }
    return guess(room);
  });
  const resigned = await challenge({ playerName: "Slow" });
  await untilEvent(eventsOf(resigned), "matchStarted");
  await Promise.all([once(steps, "thinking"), ana.guess(resigned, "9012", 1)]);
  await ana.resign(resigned);
  // Nobody moves here, so Ana's turn runs out and then the bot's.
  const updates = eventsOf(await challenge({ playerName: "Slow", rules: { turnSeconds: 1 } }));
  assert.equal(await keepMissing(ana, await challenge()), EndReason.SOLVED);
  await untilEvent(updates, "turnTimedOut");
  await untilEvent(updates, "turnTimedOut");

  steps.emit("may answer");
  assert.ok((await untilEvent(updates, "guessScored")).attempt.turn > 1);
});

test("a failing chooser stops it, and says why", async (t) => {
  const server = await serve(t);
  const failures = [
    [() => Promise.reject(new Error("No idea.")), { message: "No idea." }],
    [() => "1123", { reason: "CODE_REPEATED_DIGIT" }],
    [() => 1234, { name: "TypeError", message: /not 1234/ }],
  ];
  for (const [choose, error] of failures) {
    const bot = await signIn(t, server);
    await connect(server.loopback).createRoom({ opponent: bot.profileId });
    await assert.rejects(bot.play(choose, guess, { signal: t.signal }), error);
  }
});

test("it returns to its matches, and to a rematch that it missed", async (t) => {
  const server = await serve(t);
  const bot = await signIn(t, server);
  const { ana, challenge, eventsOf } = challenger(t, server, bot);
  const stopper = new AbortController();
  t.after(() => stopper.abort());
  const playing = bot.play(secret, guess, { signal: stopper.signal });
  const [ended, unfinished] = [await challenge(), await challenge()];
  await keepMissing(ana, ended);
  await untilEvent(eventsOf(unfinished), "matchStarted");
  stopper.abort();
  await playing;
  await ana.guess(unfinished, "9012", 1);
  await ana.rematch(ended);

  void bot.play(secret, guess, { signal: t.signal });
  await untilEvent(eventsOf(ended), "rematchStarted");
  assert.equal(await keepMissing(ana, unfinished), EndReason.SOLVED);
});

test("it submits again a secret that a restore undid", async (t) => {
  let secrets = 0;
  const { server, bot, ana, eventsOf } = await meet(t, () => {
    if (++secrets === 1) server.backUp();
    return "5678";
  });
  const { code } = await ana.createRoom({ opponent: bot.profileId });
  const updates = eventsOf(code);
  await untilEvent(updates, "secretSubmitted");
  await ana.submitSecret(code, "1234");
  await ana.guess(code, "9012", 1);
  await untilEvent(updates, "guessScored");
  // The bot's guess shows that it is no longer sending its secret, which it would retry.
  await untilEvent(updates, "guessScored");
  await server.restore();
  await ana.submitSecret(code, "1234");
  assert.equal(await keepMissing(ana, code), EndReason.SOLVED);
  assert.equal(secrets, 2);
});

test("two bots that seek play each other again and again, until they are stopped", async (t) => {
  const server = await serve(t);
  const bots = [await signIn(t, server), await signIn(t, server)];
  const stopper = new AbortController();
  const playing = bots.map((bot) => bot.seeking().play(secret, guess, { signal: stopper.signal }));
  t.after(() => stopper.abort());
  const idsOf = (players) => new Set(players.map(({ profileId }) => profileId));
  let matches = 0;
  for await (const { room } of connectPlatform(server.loopback, { key: KEY }).results()) {
    assert.deepEqual(idsOf(room.players), idsOf(bots));
    if (++matches === 2) break;
  }
  stopper.abort();
  await Promise.all(playing);
});

test("it stops once it is banned or erased", async (t) => {
  const server = await serve(t);
  const [banned, erased] = [await signIn(t, server), await signIn(t, server)];
  const stops = (bot, reason) =>
    assert.rejects(bot.play(secret, guess, { signal: t.signal }), { reason });
  const platform = connectPlatform(server.loopback, { key: KEY });
  await platform.banPlayer(banned.profileId);
  await Promise.all([
    stops(banned, "BANNED"),
    stops(erased, "PROFILE_NOT_FOUND"),
    platform.erasePlayer(erased.profileId),
  ]);
});
