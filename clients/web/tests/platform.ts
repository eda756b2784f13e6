import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { createServer } from "node:http";
import { connectPlatform } from "picafija";
import { accountFlags } from "../../typescript/tests/accounts.js";
import { test as base } from "./fixtures";

export { jwt } from "../../typescript/tests/accounts.js";

const KEY = "a-platform-key-for-the-browser-tests";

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
    const onPort = (url) => Object.assign(new URL(url), { port: server.port }).href;
    await use({
      code: room.code,
      link: `${server.url}games/pica/#room=${room.code}`,
      joinUrls: seats.map(({ joinUrl }) => onPort(joinUrl)),
    });
  },
});
