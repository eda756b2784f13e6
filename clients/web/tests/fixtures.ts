import { test as base, expect } from "@playwright/test";
import { Server } from "../../typescript/tests/server.js";
import { en } from "../src/text/en";
import { es } from "../src/text/es";

export { expect };

/** Someone at a page, who finds things as a screen reader would: by role and name. */
export class Person {
  constructor(page, text = en) {
    this.page = page;
    this.text = text;
    this.status = page.locator(".status").getByRole("status");
    this.log = page.getByRole("log");
    this.dialog = page.getByRole("dialog");
    this.rows = page.locator(".guesses tbody tr");
    this.guessField = page.getByRole("textbox", { name: text.yourGuess });
    this.secretField = page.getByRole("textbox", { name: text.yourSecret });
    this.reconnecting = page.getByText(text.reconnecting);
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

  async create() {
    await this.button(this.text.createRoom).click();
    return this.page.getByLabel(this.text.inviteLink, { exact: true }).inputValue();
  }

  async saveSecret(secret) {
    await this.secretField.fill(secret);
    await this.button(this.text.saveSecret).click();
    await expect(this.secretField).toBeHidden();
  }

  async guess(guess) {
    await this.guessField.fill(guess);
    await this.guessField.press("Enter");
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

  server: async ({ flags }, use) => {
    const server = new Server();
    server.flags = flags;
    await server.start();
    await use(server);
    await server.remove();
  },

  /** Opens the lobby, or `url`, in a browser of its own. A script error or a breach of the policy fails the test. */
  visitor: async ({ browser, server }, use) => {
    const [contexts, faults] = [[], []];
    await use(async (name = "", { prepare, url, ...options } = {}) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      context.on("weberror", (error) => faults.push(error.error().stack));
      context.on(
        "console",
        (line) => /Content.Security|Trusted/.test(line.text()) && faults.push(line.text()),
      );
      const person = new Person(
        await context.newPage(),
        options.locale?.startsWith("es") ? es : en,
      );
      await prepare?.(person.page);
      await person.page.goto(url ?? server.url);
      if (!url) await person.page.getByLabel(person.text.yourName).fill(name);
      return person;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },

  /** Ana (1234) to move against Beto (5678). */
  match: async ({ visitor }, use) => {
    await use(async (options) => {
      const [ana, beto] = [await visitor("Ana", options), await visitor("Beto", options)];
      const link = await ana.create();
      await beto.page.goto(link);
      await ana.saveSecret("1234");
      await beto.saveSecret("5678");
      await expect(ana.guessField).toBeEnabled();
      return { ana, beto, link };
    });
  },
});
