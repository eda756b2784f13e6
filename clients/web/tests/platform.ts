import { generateKeyPairSync, sign } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { createClient } from "@connectrpc/connect";
import { createGrpcWebTransport } from "@connectrpc/connect-web";
import { PlatformService } from "../../typescript/src/gen/picafija/v1/platform_service_pb";
import { test as base } from "./fixtures";

const KEY = "a-platform-key-for-the-browser-tests";
const [ISSUER, AUDIENCE] = ["https://id.test", "picafija"];
const { publicKey, privateKey } = generateKeyPairSync("ed25519");

export function jwt(sub, secondsLeft = 3_600) {
  const exp = Math.floor(Date.now() / 1000) + secondsLeft;
  const signed = [
    { alg: "EdDSA", kid: "only" },
    { iss: ISSUER, aud: AUDIENCE, sub, exp },
  ]
    .map((part) => Buffer.from(JSON.stringify(part)).toString("base64url"))
    .join(".");
  return `${signed}.${sign(null, Buffer.from(signed), privateKey).toString("base64url")}`;
}

/** The server is set up for a platform, which has accounts, a site and a backend. */
export const test = base.extend({
  guests: [false, { option: true }],

  /** The port of a site with one empty frame, which keeps the messages that it gets. */
  portal: async ({ browser: _ }, use) => {
    const site = createServer((_, response) =>
      response.setHeader("content-type", "text/html").end(
        `<iframe width=370 height=800 sandbox="allow-scripts allow-same-origin allow-forms"></iframe>
         <script>messages = []; onmessage = ({ data }) => messages.push(data)</script>`,
      ),
    );
    await once(site.listen(0, "127.0.0.1"), "listening");
    await use(site.address().port);
    site.close();
  },

  flags: async ({ guests, portal }, use, { outputDir }) => {
    const jwks = `${outputDir}/jwks.json`;
    const key = { ...publicKey.export({ format: "jwk" }), kid: "only", alg: "EdDSA" };
    mkdirSync(outputDir, { recursive: true });
    writeFileSync(jwks, JSON.stringify({ keys: [key] }));
    await use([
      `--platform-key=${KEY}`,
      "--public-url=http://game.test/games/pica",
      `--frame-origin=http://portal.test:${portal}`,
      `--jwks=${jwks}`,
      `--jwt-issuer=${ISSUER}`,
      `--jwt-audience=${AUDIENCE}`,
      ...(guests ? [] : ["--no-guests"]),
    ]);
  },

  /** A match that the backend made for Ana and Beto: its code, its link, and each seat's link. */
  made: async ({ server }, use) => {
    const backend = createClient(
      PlatformService,
      createGrpcWebTransport({ baseUrl: server.loopback }),
    );
    const players = [
      { id: "ana", name: "Ana" },
      { id: "beto", name: "Beto" },
    ];
    const { room, seats } = await backend.createMatch(
      { externalId: "final", players },
      { headers: { authorization: `Bearer ${KEY}` } },
    );
    // The port is not known until the server has started.
    const onPort = (url) => Object.assign(new URL(url), { port: server.port }).href;
    await use({
      code: room.code,
      link: `${server.url}games/pica/#room=${room.code}`,
      joinUrls: seats.map(({ joinUrl }) => onPort(joinUrl)),
    });
  },
});
