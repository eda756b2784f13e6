// Tournaments, against the real server.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  Bot,
  candidates,
  connect,
  connectPlatform,
  randomCode,
  TournamentFormat,
  TournamentPhase,
} from "picafija";
import { KEY, serve, until } from "./players.js";

const ROUND_ROBIN = { format: TournamentFormat.ROUND_ROBIN };

const secret = ({ variant }) => randomCode(variant);
const guess = (room) => candidates(room)[0];
const signIn = (server, name) => Bot.signIn(connect(server.loopback), name);
const codesOf = (items) => items.map(({ code }) => code);

/** Reads a stream of a tournament to its end, and gives the last state. */
async function lastOf(updates) {
  let last;
  for await (const update of updates) {
    if (update.case === "tournament") last = update.value;
  }
  return last;
}

test("a round robin is watched through a restart, to its end", async (t) => {
  const server = await serve(t);
  const [ana, beto] = [connect(server.loopback, { token: "" }), connect(server.loopback)];
  const spectator = connect(server.loopback, { token: "" });
  const { code } = await ana.createTournament({ ...ROUND_ROBIN, listed: true });
  assert.deepEqual(codesOf((await spectator.listTournaments()).tournaments), [code]);
  await ana.joinTournament(code, "Ana");
  await beto.joinTournament(code, "Beto");
  await assert.rejects(beto.startTournament(code), { reason: "NOT_THE_ORGANISER" });

  const updates = ana.watchTournament(code, { signal: t.signal });
  await until(updates, "tournament");
  await server.kill();
  await until(updates, "reconnecting");
  await server.start();
  await ana.startTournament(code);
  const { yourRoomCodes } = await until(updates, "tournament", (it) => it.yourRoomCodes.length > 0);
  assert.deepEqual(codesOf(await spectator.listLiveRooms({ tournamentCode: code })), yourRoomCodes);

  await beto.resign(yourRoomCodes[0]);
  for await (const _ of ana.events(yourRoomCodes[0], { awaitRematch: true }));
  assert.equal((await lastOf(updates)).phase, TournamentPhase.ENDED);
  const { standings } = await spectator.getTournament(code);
  assert.deepEqual(
    standings.map(({ name, points }) => `${name} ${points}`),
    ["Ana 2", "Beto 0"],
  );
});

test("a request's id makes one tournament, and without one each call makes its own", async (t) => {
  const ana = connect((await serve(t)).loopback);
  const create = async (requestId) =>
    (await ana.createTournament({ ...ROUND_ROBIN, requestId })).code;
  assert.equal(await create("mine"), await create("mine"));
  assert.notEqual(await create(), await create());
});

test("a platform organises with its key", async (t) => {
  const server = await serve(t);
  const platform = connectPlatform(server.loopback, { key: KEY });
  const [ana, beto] = [connect(server.loopback), connect(server.loopback)];
  const { code } = await platform.createTournament({ format: TournamentFormat.ARENA, rated: true });
  assert.deepEqual(codesOf((await platform.listTournaments({ yours: true })).tournaments), [code]);
  await ana.joinTournament(code);
  await beto.joinTournament(code);
  assert.equal((await ana.leaveTournament(code)).playerCount, 1);
  const { profileId } = await beto.getProfile();
  assert.equal((await platform.leaveTournament(code, profileId)).playerCount, 0);

  await platform.cancelTournament(code);
  assert.equal((await lastOf(platform.watchTournament(code))).phase, TournamentPhase.CANCELLED);
});

test("bots that join a tournament play its variant", async (t) => {
  const server = await serve(t);
  const ana = connect(server.loopback);
  const request = { ...ROUND_ROBIN, variant: { length: 3 }, matchesPerPair: 2 };
  const { code } = await ana.createTournament(request);
  for (const name of ["One", "Two"]) {
    const bot = await signIn(server, name);
    void bot.joining("").joining(code).play(secret, guess, { signal: t.signal });
  }
  const updates = ana.watchTournament(code, { signal: t.signal });
  await until(updates, "tournament", ({ playerCount }) => playerCount === 2);
  await ana.startTournament(code);
  assert.equal((await lastOf(updates)).finishedMatches, 2);
  const { rooms } = await connectPlatform(server.loopback, { key: KEY }).listRooms();
  assert.deepEqual(
    rooms.map(({ attempts }) => attempts.length > 0),
    [true, true],
  );
});

test("a bot that cannot join fails with the refusal", async (t) => {
  const bot = (await signIn(await serve(t), "Robot")).joining("00000000");
  const playing = bot.play(secret, guess, { signal: t.signal });
  await assert.rejects(playing, { reason: "TOURNAMENT_NOT_FOUND" });
});
