import { test as base, expect } from "@playwright/test";
import { connect } from "picafija";
import { Server } from "../../typescript/tests/server.js";
import { en, es } from "../src/text/words";
import { violations } from "./axe";
import { ProxiedServer } from "./proxy";

export { expect };

/** Someone at a page, who finds things as a screen reader would: by role and name. */
export class Person {
  constructor(page, text = en) {
    this.page = page;
    this.text = text;
    this.status = page.locator(".status").getByRole("status");
    this.notice = page.locator(".notice");
    this.clock = page.getByRole("timer");
    this.alert = page.getByRole("alert");
    this.log = page.getByRole("log");
    this.dialog = page.getByRole("dialog");
    this.players = page.getByRole("list", { name: text.players });
    this.inbox = page.getByRole("list", { name: text.yourMatches }).getByRole("link");
    /** The white column's rows, and then the orange one's. */
    this.rows = page.locator(".guesses tbody tr");
    this.guessField = page.getByRole("textbox", { name: text.yourGuess });
    this.guessButton = this.button(text.sendGuess);
    this.secretField = page.getByRole("textbox", { name: text.yourSecret });
    this.reconnecting = page.getByText(text.reconnecting);
  }

  /** The code of the room that the page is at. */
  get code() {
    return /(?:room|watch)=(\w+)/.exec(this.page.url())[1];
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  link(name) {
    return this.page.getByRole("link", { name, exact: true });
  }

  /** Presses a button or follows a link of the open dialog. */
  choose(name) {
    return this.dialog.getByText(name, { exact: true }).click();
  }

  async toLobby() {
    await this.link("Pica y Fija").click();
  }

  /** Opens a room for a friend, and gives its link. */
  async create({ turnClock, secretClock, equalTurns } = {}) {
    const { page, text } = this;
    if (turnClock) await page.getByLabel(text.turnClock).selectOption(turnClock);
    if (secretClock || equalTurns) await page.getByText(text.moreRules).click();
    if (secretClock) await page.getByLabel(text.secretClock).selectOption(secretClock);
    if (equalTurns) await page.getByLabel(text.equalTurns).check();
    await this.button(text.createRoom).click();
    return page.getByLabel(text.inviteLink, { exact: true }).inputValue();
  }

  async join(link) {
    await this.page.goto(link);
    await this.page.locator(".invitation").getByLabel(this.text.yourName).press("Enter");
    await expect(this.secretField).toBeVisible();
  }

  async saveSecret(secret) {
    await this.secretField.fill(secret);
    await this.secretField.press("Enter");
    await expect(this.players).toContainText(secret);
  }

  /** Waits for the player's turn, and sends a guess. */
  async guess(guess) {
    await expect(this.guessButton).toBeEnabled();
    await this.guessField.fill(guess);
    await this.guessField.press("Enter");
  }

  /** Makes the page believe that its tab is out of view, or in view again. */
  setHidden(value) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  }

  /** Makes the page reopen its streams, as a change of network does. */
  reopenStreams() {
    return this.page.evaluate(() => dispatchEvent(new Event("online")));
  }

  /** Leaves the tab polling, as four newer tabs would. */
  crowdOut() {
    return this.page.evaluate(() => {
      const channel = new BroadcastChannel("picafija.streams");
      for (const tab of "abcd") channel.postMessage({ tab, at: Number.MAX_SAFE_INTEGER });
    });
  }

  async resign() {
    await this.button(this.text.resign).click();
    await this.dialog.getByRole("button", { name: this.text.resign }).click();
  }

  async newTab(url) {
    const page = await this.page.context().newPage();
    await page.goto(url);
    return new Person(page, this.text);
  }
}

export const test = base.extend({
  flags: [[], { option: true }],

  /** Puts the server behind a proxy, and says what that does to a WebSocket. See proxy.ts. */
  upgrades: [undefined, { option: true }],

  server: async ({ flags, upgrades }, use) => {
    const server = upgrades ? Object.assign(new ProxiedServer(), { upgrades }) : new Server();
    server.flags = flags;
    await server.start();
    await use(server);
    await server.remove();
  },

  /**
   * Opens the home screen, or `url`, in a browser of its own. A script error or a breach of the
   * policy fails the test, and so does anything that axe-core finds where the first visitor ends up.
   */
  visitor: async ({ browser, server, locale }, use) => {
    const [contexts, faults] = [[], []];
    await use(async (name = "", { prepare, url, ...options } = {}) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      context.on("weberror", (error) => faults.push(error.error().stack));
      context.on(
        "console",
        (line) => /Content.Security|Trusted/.test(line.text()) && faults.push(line.text()),
      );
      const text = (options.locale ?? locale).startsWith("es") ? es : en;
      const person = new Person(await context.newPage(), text);
      await prepare?.(person.page);
      await person.page.goto(url ?? server.url);
      if (!url) await person.page.getByLabel(text.yourName).fill(name);
      return person;
    });
    const last = contexts[0]?.pages().findLast((page) => page.url().startsWith(server.url));
    if (last) faults.push(...(await violations(last)));
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },

  /** A player who is a program, with no page. */
  program: async ({ server }, use) => {
    await use((token) => connect(server.loopback, { token }));
  },

  /**
   * Ana (1234) to move against Beto (5678), each at a page. Programs with their tokens start the
   * match, which is quicker, and `opponent` is Beto's. The options are both visitors', and those in
   * `anas` and `betos` are for one of them.
   */
  match: async ({ visitor, program, server }, use) => {
    await use(async ({ rules, names = ["Ana", "Beto"], anas, betos, ...options } = {}) => {
      const [host, opponent] = [program(), program()];
      // A page saves the name that is typed at home to the profile.
      await host.updateProfile({ name: names[0] });
      await opponent.updateProfile({ name: names[1] });
      const opening = { playerName: names[0], rules: { turnSeconds: 60, ...rules } };
      const { code } = await host.createRoom(opening);
      await opponent.joinRoom(code, names[1]);
      await Promise.all([host.submitSecret(code, "1234"), opponent.submitSecret(code, "5678")]);
      const link = `${server.url}#room=${code}`;
      const arrive = async (guest, { prepare, ...rest }) => {
        const prepareAsGuest = (page) => Promise.all([beGuest(page, guest), prepare?.(page)]);
        const person = await visitor("", { ...rest, url: link, prepare: prepareAsGuest });
        await expect(person.log).toContainText(person.text.started);
        return person;
      };
      const ana = await arrive({ token: host.token, name: names[0] }, { ...options, ...anas });
      const beto = await arrive(
        { token: opponent.token, name: names[1] },
        { ...options, ...betos },
      );
      await expect(ana.guessButton).toBeEnabled();
      return { ana, beto, link, opponent };
    });
  },

  /** The same match, which the two start from the home screen as people do. */
  matchFromHome: async ({ visitor }, use) => {
    await use(async ({ rules, ...options } = {}) => {
      const [ana, beto] = [await visitor("Ana", options), await visitor("Beto", options)];
      const link = await ana.create(rules);
      await beto.join(link);
      await start(ana, beto);
      return { ana, beto, link };
    });
  },
});

/** Has a browser that has no guest yet start with this one's token and name. */
function beGuest(page, guest) {
  return page.addInitScript(({ token, name }) => {
    if (location.protocol !== "http:" || localStorage["picafija.token"]) return;
    localStorage["picafija.token"] = JSON.stringify(token);
    localStorage["picafija.name"] = JSON.stringify(name);
  }, guest);
}

/** Has two seated people save 1234 and 5678, and waits until the first is to move. */
export async function start(first, second) {
  await first.saveSecret("1234");
  await second.saveSecret("5678");
  await expect(first.guessButton).toBeEnabled();
}

/** Options for a visitor whose timers a test can move. */
export const withClock = { prepare: (page) => page.clock.install() };

/** The token that a person's browser keeps. */
export function tokenOf({ page }) {
  return page.evaluate(() => JSON.parse(localStorage["picafija.token"]));
}
