// Profiles, tokens, challenges, the inbox, seeks and the operator's calls, against the real server.
import assert from "node:assert/strict";
import { test } from "node:test";
import { applyEvent, connect, connectPlatform, EndReason, Level, Seat } from "picafija";
import { KEY, serve, until } from "./players.js";

const codesOf = ({ rooms }) => rooms.map(({ code }) => code);

test("a profile follows its tokens until it is deleted", async (t) => {
  const { loopback } = await serve(t);
  const ana = connect(loopback, { token: "" });
  const { profileId } = await ana.updateProfile({ name: "Ana" });
  const phone = connect(loopback, { token: await ana.createToken() });
  assert.equal((await phone.getProfile()).profileId, profileId);
  await ana.revokeTokens();
  await assert.rejects(phone.getProfile(), { reason: "TOKEN_INVALID" });

  const spectator = connect(loopback, { token: "" });
  assert.equal((await spectator.getProfile(profileId)).name, "Ana");
  assert.deepEqual((await spectator.getLeaderboard({ bots: true })).profiles, []);
  await ana.deleteProfile();
  await assert.rejects(spectator.getProfile(profileId), { reason: "PROFILE_NOT_FOUND" });
});

test("an operator creates, bans and erases a player", async (t) => {
  const { loopback } = await serve(t);
  const platform = connectPlatform(loopback, { key: KEY });
  const { token, profile } = await platform.createPlayer({ id: "pupil-1", name: "Ana" });
  const ana = connect(loopback, { token });
  assert.equal((await platform.banPlayer(profile.profileId)).banned, true);
  await assert.rejects(ana.createRoom(), { reason: "BANNED" });
  await platform.banPlayer(profile.profileId, { lift: true });
  const { rated, players } = await ana.createRoom({ computer: Level.EASY, rated: true });
  assert.deepEqual([rated, players[0].name], [true, "Ana"]);
  await platform.erasePlayer(profile.profileId);
  const reading = connect(loopback).getProfile(profile.profileId);
  await assert.rejects(reading, { reason: "PROFILE_NOT_FOUND" });
});

test("an inbox brings challenges across a restart", async (t) => {
  const server = await serve(t);
  const [ana, beto] = [connect(server.loopback), connect(server.loopback)];
  const { profileId } = await beto.getProfile();
  const inbox = beto.inbox({ signal: t.signal });
  assert.deepEqual(codesOf(await until(inbox, "snapshot")), []);
  const { code } = await ana.createRoom({ opponent: profileId });
  assert.equal((await until(inbox, "room")).invited.profileId, profileId);

  await server.kill();
  await until(inbox, "reconnecting");
  await server.start();
  assert.deepEqual(codesOf(await until(inbox, "snapshot")), [code]);
  assert.deepEqual(codesOf(await beto.listMyRooms({ unfinished: true })), [code]);
  await beto.resign(code);
  assert.equal((await until(inbox, "room")).outcome.reason, EndReason.ABORTED);
});

test("events keep a challenge and its offers of a rematch as the server has them", async (t) => {
  const { loopback } = await serve(t);
  const [ana, beto] = [connect(loopback), connect(loopback)];
  const { profileId: opponent } = await beto.getProfile();
  const shown = ({ invited, phase, rematchOfferedBy, rematchDeclinedBy }) => ({
    invited,
    phase,
    rematchOfferedBy,
    rematchDeclinedBy,
  });
  /** Takes steps that each add one event, and compares the two rooms after each. */
  const follow = async (...steps) => {
    const created = await ana.createRoom({ opponent });
    const { code } = created;
    const updates = ana.events(code, { afterSeq: 0, awaitRematch: true, signal: t.signal });
    let room = { ...created, players: [], invited: undefined, seq: 0 };
    for (const step of [() => {}, ...steps]) {
      await step(code);
      room = applyEvent(room, await until(updates, "event"));
      assert.deepEqual(shown(room), shown(await ana.getRoom(code)));
    }
    await updates.return();
    return room;
  };

  await follow((code) => beto.resign(code));
  const room = await follow(
    (code) => beto.joinRoom(code),
    (code) => ana.resign(code),
    (code) => ana.rematch(code),
    (code) => beto.rematch(code, { decline: true }),
    (code) => beto.rematch(code),
    (code) => beto.rematch(code, { decline: true }),
  );
  assert.equal(room.rematchDeclinedBy, Seat.TWO);
});

test("a seek goes on across a restart", async (t) => {
  const server = await serve(t);
  const [ana, beto] = [connect(server.loopback), connect(server.loopback)];
  const search = ana.seek({ rated: true }, { signal: t.signal });
  await until(search, "waiting");
  await server.kill();
  await until(search, "reconnecting");
  await server.start();
  await until(search, "waiting");
  const found = await until(beto.seek({ rated: true }, { signal: t.signal }), "room");
  assert.equal((await until(search, "room")).code, found.code);
  assert.equal((await search.next()).done, true);
});

test("a seek finds the match that was made during its break", async (t) => {
  const server = await serve(t);
  const [ana, beto] = [connect(server.loopback), connect(server.loopback)];
  const seek = (client) => client.seek({}, { signal: t.signal });
  const pair = async () => {
    const [{ code }] = await Promise.all([until(seek(ana), "room"), until(seek(beto), "room")]);
    return code;
  };
  await pair();
  const search = seek(ana);
  await until(search, "waiting");
  await server.kill();
  await until(search, "reconnecting");
  await server.start();
  // The broken search is not being read, so to it these were made during the break.
  const missed = await pair();
  const { profileId } = await ana.getProfile();
  await ana.joinRoom((await beto.createRoom({ opponent: profileId })).code);
  assert.equal((await until(search, "room")).code, missed);
});

test("a seek ends when its loop is left, or its signal aborts", async (t) => {
  const { loopback } = await serve(t);
  const counts = connect(loopback).seek({ rules: { turnSeconds: 7 } }, { signal: t.signal });
  const seekersBecome = (count) => until(counts, "waiting", ({ seekers }) => seekers === count);
  await seekersBecome(1);
  for await (const _ of connect(loopback).seek()) {
    await seekersBecome(2);
    break;
  }
  await seekersBecome(1);

  const stopper = new AbortController();
  for await (const _ of connect(loopback).seek({}, { signal: stopper.signal })) {
    await seekersBecome(2);
    stopper.abort();
  }
  assert.equal((await seekersBecome(1)).seekers, 1);
});
