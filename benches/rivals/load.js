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

const guesses = Math.min(flags.seconds * rate, 199 * matches);
const [seated, own, start, delays] = [
  usage(flags.pid),
  usage(process.pid),
  performance.now() + 100,
  [],
];

async function play(players, index) {
  for (let played = 0; index + played * matches < guesses; played++) {
    const due = start + ((index + played * matches) / rate) * 1000;
    while (performance.now() < due) await sleep(Math.ceil(due - performance.now()));
    const [seat, turn, guess] = [played % 2, (played >> 1) + 1, GUESSES[played % GUESSES.length]];
    const seen = players[1 - seat].result().then((event) => {
      delays.push(performance.now() - due);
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
  }
}

await Promise.all(tables.map(play));
const elapsed = (performance.now() - start) / 1000;
const cpu = usage(flags.pid).cpu - seated.cpu;
delays.sort((a, b) => a - b);
const report = {
  "guesses per second": guesses / elapsed,
  "p50 ms": delays[Math.floor(guesses * 0.5)],
  "p99 ms": delays[Math.floor(guesses * 0.99)],
  "generator busy %": ((usage(process.pid).cpu - own.cpu) / elapsed) * 100,
  "server busy %": (cpu / elapsed) * 100,
  "CPU us per guess": (cpu / guesses) * 1e6,
  "KiB per idle match": (seated.kib - empty.kib) / matches,
};
for (const [name, value] of Object.entries(report)) console.log(`${name}: ${value.toFixed(2)}`);
process.exit();
