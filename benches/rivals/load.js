// `picafija load` for the rivals, through their own clients: the same workload, flags and report.
import assert from "node:assert";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { Client } from "@colyseus/sdk";
import { io } from "socket.io-client";
import { score } from "./game.js";

const SECRETS = ["1234", "5678"];
const GUESSES = ["1243", "5690", "0187", "2578", "9034"];

const names = ["server", "matches", "rate", "seconds", "pid"];
const options = Object.fromEntries(names.map((name) => [name, { type: "string" }]));
const { values: flags, positionals } = parseArgs({ options, allowPositionals: true });
const [matches, rate] = [Number(flags.matches), Number(flags.rate)];

/** Each seats two players, who can guess and can wait for the next result. */
const seatings = {
  async socketio(index) {
    const players = [];
    for (const secret of SECRETS) {
      const socket = io(flags.server, { transports: ["websocket"], forceNew: true });
      await socket.emitWithAck("join", `${process.pid} ${index}`, secret);
      players.push({
        guess: (guess) => socket.emitWithAck("guess", guess),
        result: () => new Promise((resolve) => socket.once("result", resolve)),
      });
    }
    return players;
  },
  async colyseus() {
    const client = new Client(flags.server);
    const first = await client.create("table", { secret: SECRETS[0] });
    return [first, await client.joinById(first.roomId, { secret: SECRETS[1] })].map((room) => {
      const waiting = {};
      const next = (type) => new Promise((resolve) => Object.assign(waiting, { [type]: resolve }));
      for (const type of ["answer", "result"])
        room.onMessage(type, (message) => waiting[type](message));
      const guess = (guess) => {
        room.send("guess", guess);
        return next("answer");
      };
      return { guess, result: () => next("result") };
    });
  },
};

function usage(pid) {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8")
    .split(") ")
    .at(-1)
    .split(" ")
    .slice(11);
  const kib = Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]);
  return { cpu: (Number(user) + Number(system)) / 100, kib };
}

function percentile(delays, percent) {
  return delays.toSorted((a, b) => a - b)[Math.floor((delays.length * percent) / 100)];
}

const empty = usage(flags.pid);
const tables = [];
while (tables.length < matches) {
  const batch = Array.from(
    { length: Math.min(64, matches - tables.length) },
    (_, index) => tables.length + index,
  );
  tables.push(...(await Promise.all(batch.map(seatings[positionals[0]]))));
}
await sleep(1000);
const seated = usage(flags.pid);

/** Plays `guesses` in all, evenly, with `earlier` already played at each table. */
async function playAll(earlier, guesses, rate) {
  const [start, sinceDue, sinceSent] = [performance.now() + 100, [], []];
  const playTable = async (players, index) => {
    for (let guess = index; guess < guesses; guess += matches) {
      const due = start + (guess / rate) * 1000;
      while (performance.now() < due) await sleep(Math.ceil(due - performance.now()));
      const sent = performance.now();
      const seen = await play(players, earlier + Math.floor(guess / matches));
      sinceDue.push(seen - due);
      sinceSent.push(seen - sent);
    }
  };
  await Promise.all(tables.map(playTable));
  return { sinceDue, sinceSent, elapsed: (performance.now() - start) / 1000 };
}

/** Plays one guess, and returns when the opponent saw it. */
async function play(players, played) {
  const [seat, turn, guess] = [played % 2, (played >> 1) + 1, GUESSES[played % GUESSES.length]];
  let seenAt;
  const seen = players[1 - seat].result().then((event) => {
    seenAt = performance.now();
    return event;
  });
  const [answer, ...events] = await Promise.all([
    players[seat].guess({ guess, turn }),
    players[seat].result(),
    seen,
  ]);
  const { fijas, picas } = score(SECRETS[1 - seat], guess);
  for (const made of [answer, ...events.map((event) => event.attempt)]) {
    assert(
      made.seat === seat &&
        made.turn === turn &&
        made.guess === guess &&
        made.fijas === fijas &&
        made.picas === picas,
    );
  }
  return seenAt;
}

// Until Node has compiled this program's hot code, its own slowness would count as the server's.
const warmUp = Math.min(40, Math.ceil(8000 / matches));
await playAll(0, warmUp * matches, 3000);

const guesses = Math.min(flags.seconds * rate, (199 - warmUp) * matches);
const [warm, own] = [usage(flags.pid), usage(process.pid)];
const { sinceDue, sinceSent, elapsed } = await playAll(warmUp, guesses, rate);
const cpu = usage(flags.pid).cpu - warm.cpu;
const report = {
  "guesses per second": guesses / elapsed,
  "p50 ms": percentile(sinceDue, 50),
  "p99 ms": percentile(sinceDue, 99),
  "p50 ms from sending": percentile(sinceSent, 50),
  "p99 ms from sending": percentile(sinceSent, 99),
  "generator busy %": ((usage(process.pid).cpu - own.cpu) / elapsed) * 100,
  "server busy %": (cpu / elapsed) * 100,
  "CPU us per guess": (cpu / guesses) * 1e6,
  "KiB per idle match": (seated.kib - empty.kib) / matches,
};
for (const [name, value] of Object.entries(report)) console.log(`${name}: ${value.toFixed(2)}`);
process.exit();
