// The API with none of our client: Connect's own, and whatever reads the OpenAPI description.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { Code, createClient } from "@connectrpc/connect";
import { compressionGzip, createConnectTransport } from "@connectrpc/connect-node";
import { Validator } from "@seriousme/openapi-schema-validator";
import { Ajv2020 } from "ajv/dist/2020.js";
import * as picafija from "picafija";
import { Server } from "./server.js";

const { EndReason, GameService, PicafijaError, randomToken } = picafija;
const KEY = "a-platform-key-for-the-tests-of-json";
const server = Object.assign(new Server(), { flags: [`--platform-key=${KEY}`] });
before(() => server.start());
after(() => server.remove());

const TRANSPORTS = {
  "JSON over HTTP/1.1": { httpVersion: "1.1", useBinaryFormat: false },
  "gzipped JSON over HTTP/2": {
    httpVersion: "2",
    useBinaryFormat: false,
    sendCompression: compressionGzip,
    compressMinBytes: 0,
  },
  "protobuf over HTTP/1.1": { httpVersion: "1.1", useBinaryFormat: true },
};

for (const [name, options] of Object.entries(TRANSPORTS)) {
  test(`Connect's client plays a whole match in ${name}`, async () => {
    const transport = createConnectTransport({ baseUrl: server.loopback, ...options });
    const game = createClient(GameService, transport);
    const [ana, beto] = [0, 1].map(() => ({
      headers: { authorization: `Bearer ${randomToken()}` },
    }));
    const roomCode = (await game.createRoom({ playerName: "Ana" }, ana)).room.code;
    await game.joinRoom({ roomCode }, beto);
    const stream = game.events({ roomCode }, beto)[Symbol.asyncIterator]();
    assert.equal((await stream.next()).value.kind.value.players[0].name, "Ana");
    await game.submitSecret({ roomCode, secret: "1234" }, ana);
    await game.submitSecret({ roomCode, secret: "0567" }, beto);

    const refusal = new PicafijaError(
      await game.guess({ roomCode, guess: "1234" }, beto).catch((it) => it),
    );
    assert.deepEqual([refusal.code, refusal.reason], [Code.FailedPrecondition, "NOT_YOUR_TURN"]);
    assert.equal((await game.guess({ roomCode, guess: "0567", turn: 1 }, ana)).attempt.fijas, 4);
    const events = [];
    for await (const { kind } of { [Symbol.asyncIterator]: () => stream }) {
      if (kind.case === "event") events.push(kind.value.kind);
    }
    assert.equal(events.length, 5);
    assert.equal(events.at(-1).value.outcome.reason, EndReason.SOLVED);

    const unknown = game.events({ roomCode: "00000000" })[Symbol.asyncIterator]().next();
    assert.equal(new PicafijaError(await unknown.catch((it) => it)).reason, "ROOM_NOT_FOUND");
  });
}

async function description() {
  return (await fetch(`${server.loopback}openapi.json`)).json();
}

test("the description is valid OpenAPI, and has every call with its comment", async () => {
  const document = await description();
  assert.deepEqual(await new Validator().validate(structuredClone(document)), { valid: true });
  const services = Object.values(picafija).filter((it) => it?.kind === "service");
  // A stream in both directions is no request and response, so OpenAPI cannot describe it.
  const calls = services
    .flatMap((it) => it.methods)
    .filter((it) => it.methodKind !== "bidi_streaming");
  const paths = calls.map(({ parent, name }) => `/${parent.typeName}/${name}`);
  assert.deepEqual(Object.keys(document.paths).sort(), paths.sort());
  for (const [path, { post }] of Object.entries(document.paths)) assert.ok(post.description, path);
});

test("real requests, answers and refusals fit the description's schemas", async () => {
  const { paths, components } = await description();
  for (const schema of Object.values(components.schemas)) {
    if (schema.properties) schema.additionalProperties = false;
  }
  const ajv = new Ajv2020({ strict: false, validateFormats: false });
  const check = ({ content }, value) => {
    const fits = ajv.validate({ ...content["application/json"].schema, components }, value);
    assert.ok(fits, ajv.errorsText());
  };
  const call = async (method, request, token = KEY) => {
    const { requestBody, responses } = paths[`/picafija.v1.${method}`].post;
    const response = await fetch(`${server.loopback}picafija.v1.${method}`, {
      method: "POST",
      headers: { "content-type": "application/json", authorization: `Bearer ${token}` },
      body: JSON.stringify(request),
    });
    const answer = await response.json();
    check(requestBody, request);
    check(responses[response.status] ?? responses.default, answer);
    return answer;
  };
  const order = {
    externalId: "final",
    players: [{ id: "a" }, { id: "b" }],
    metadata: { round: "1" },
  };
  const { room, seats } = await call("PlatformService/CreateMatch", order);
  const refusal = await call(
    "GameService/Guess",
    { roomCode: room.code, guess: "1" },
    seats[0].token,
  );
  assert.equal(refusal.reason, "CODE_WRONG_LENGTH");
  await call("GameService/Resign", { roomCode: room.code }, seats[0].token);
  const { results } = await call("AdminService/ListResults", {});
  assert.deepEqual(results.at(-1).metadata, { round: "1" });
  assert.equal((await call("AdminService/GetStatus", {})).nodes, 1);
});

test("a platform reads results a page at a time, finds players and gets the status", async () => {
  const backend = picafija.connectPlatform(server.loopback, { key: KEY });
  await backend.createPlayer({ id: "carla", name: "Carla" });
  const { room } = await backend.createMatch({
    externalId: "semi",
    players: [{ id: "carla" }, {}],
  });
  await backend.abortMatch(room.code);
  const last = (await backend.listResults()).at(-1);
  assert.equal(last.externalId, "semi");
  assert.deepEqual(await backend.listResults({ afterCursor: last.cursor }), []);
  assert.equal((await backend.findPlayers("carla"))[0].name, "Carla");
  assert.equal((await backend.getStatus()).storage.up, true);
});
