import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { createServer } from "node:http";
import { connectPlatform } from "picafija";
import { accountFlags } from "../../typescript/tests/accounts.js";
import { test as base, expect, Person } from "./fixtures";

export { jwt } from "../../typescript/tests/accounts.js";

export const KEY = "a-platform-key-for-the-browser-tests";

const FRAME = `<iframe width=370 height=800 sandbox="allow-scripts allow-same-origin allow-forms"></iframe>`;

/** Loads a link in one of the portal's frames, and gives whoever is in it. */
export async function frame({ page, text }, url, place = 0) {
  await page
    .locator("iframe")
    .nth(place)
    .evaluate((frame, src) => {
      frame.src = src;
      return new Promise((loaded) => frame.addEventListener("load", loaded));
    }, url);
  return new Person(page.mainFrame().childFrames()[place], text);
}

/** The server is set up for a platform, which has accounts, a site and a backend. */
export const test = base.extend({
  guests: [false, { option: true }],

  /** The port of a site with two empty frames, which keeps the messages that it gets. */
  portal: async ({ browser: _ }, use) => {
    const site = createServer((_, response) =>
      response.setHeader("content-type", "text/html").end(
        `${FRAME}${FRAME}
         <script>messages = []; onmessage = ({ data }) => messages.push(data)</script>`,
      ),
    );
    await once(site.listen(0, "127.0.0.1"), "listening");
    await use(site.address().port);
    site.close();
  },

  flags: async ({ guests, portal }, use, { outputDir }) => {
    mkdirSync(outputDir, { recursive: true });
    await use([
      `--platform-key=${KEY}`,
      "--public-url=http://game.test/games/pica",
      `--frame-origin=http://portal.test:${portal}`,
      ...accountFlags(outputDir),
      ...(guests ? [] : ["--no-guests"]),
    ]);
  },

  /** A match that the backend made for Ana and Beto: its code, its link, and each seat's link. */
  made: async ({ server }, use) => {
    const backend = connectPlatform(server.loopback, { key: KEY });
    const players = [
      { id: "ana", name: "Ana" },
      { id: "beto", name: "Beto" },
    ];
    const { room, seats } = await backend.createMatch({ externalId: "final", players });
    // The port is not known until the server has started.
    const { port } = new URL(server.url);
    const onPort = (url) => Object.assign(new URL(url), { port }).href;
    await use({
      code: room.code,
      link: `${server.url}games/pica/#room=${room.code}`,
      joinUrls: seats.map(({ joinUrl }) => onPort(joinUrl)),
    });
  },
});

/** Has two named accounts play until both are on the leaderboard, the first above the second. */
export async function settleRatings(backend, program, names) {
  const players = names.map((name, id) => ({ id: `${id}`, name }));
  const created = await Promise.all(players.map((player) => backend.createPlayer(player)));
  const clients = created.map(({ token }) => program(token));
  const MATCHES = 40;
  for (let number = 1; number <= MATCHES; number++) {
    const { room } = await backend.createMatch({ externalId: `${number}`, players, rated: true });
    await clients[number % 3 === 0 ? 0 : 1].resign(room.code);
  }
  const counted = ({ wins, losses }) => wins + losses;
  await expect.poll(async () => counted(await clients[0].getProfile())).toBe(MATCHES);
  return clients;
}
