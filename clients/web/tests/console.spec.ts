import { once } from "node:events";
import { createServer } from "node:http";
import { Phase } from "picafija";
import { violations } from "./axe";
import { test as base, expect } from "./fixtures";

const KEY = "a-platform-key-for-the-browser-tests";
const MARKUP = "<img src=x onerror=alert(1)>Ana";
const SIZES = { phone: { width: 360, height: 640 }, desktop: { width: 1200, height: 800 } };

const test = base.extend({
  /** A webhook's receiver, which answers with `status`. */
  receiver: async ({ browser: _ }, use) => {
    const receiver = { status: 503 };
    const site = createServer((_, response) => response.writeHead(receiver.status).end());
    await once(site.listen(0, "127.0.0.1"), "listening");
    await use(Object.assign(receiver, { origin: `http://127.0.0.1:${site.address().port}` }));
    site.close().closeAllConnections();
  },

  flags: ({ receiver }, use) =>
    use([
      `--platform-key=${KEY}`,
      "--console-listen=127.0.0.1:0",
      `--webhook-url=${receiver.origin}/results?password=hunter2`,
      `--webhook-secret=whsec_${"A".repeat(32)}`,
    ]),

  /** The console's page, signed in. */
  operator: async ({ server, visitor }, use) => {
    const { page } = await visitor("", { url: server.consoleUrl, viewport: SIZES.desktop });
    await signIn(page, KEY);
    await expect(page.getByRole("search")).toBeVisible();
    await use(page);
  },

  /** Two programs in a match, with the first to move. Its name is markup. */
  playing: async ({ program }, use) => {
    const [ana, beto] = [program(), program()];
    await ana.updateProfile({ name: MARKUP });
    await beto.updateProfile({ name: "Beto" });
    const { code } = await ana.createRoom();
    await beto.joinRoom(code);
    await ana.submitSecret(code, "7394");
    await beto.submitSecret(code, "8261");
    await use({ ana, beto, code });
  },
});

async function signIn(page, key) {
  await page.getByLabel("Platform key").fill(key);
  await page.getByRole("button", { name: "Sign in" }).click();
}

async function find(page, query) {
  await page.getByRole("searchbox").fill(query);
  await page.getByRole("searchbox").press("Enter");
}

/** Presses a button, and then the same one in the question that it opens. */
async function confirm(page, name) {
  await page.getByRole("button", { name, exact: true }).click();
  await page.getByRole("dialog").getByRole("button", { name }).click();
  await expect(page.getByRole("dialog")).toBeHidden();
}

function count(page, name) {
  return page.locator(".counts div", { hasText: name }).getByRole("definition");
}

/** Checks a screen at both sizes, and leaves pictures of it in test-results. */
async function inspect(page, screen) {
  for (const [size, viewport] of Object.entries(SIZES)) {
    await page.setViewportSize(viewport);
    const path = test.info().outputPath(`console-${screen}-${size}.png`);
    await page.screenshot({ path, fullPage: true });
    expect.soft(await violations(page), screen).toEqual([]);
    expect
      .soft(await page.evaluate(() => document.documentElement.scrollWidth))
      .toBe(viewport.width);
  }
}

test("it asks for the key, and keeps it through a reload until the operator signs out", async ({
  server,
  visitor,
}) => {
  const { page } = await visitor("", { url: server.consoleUrl });
  for (const wrong of ["not-the-key", "contraseña"]) {
    await signIn(page, wrong);
    await expect(page.getByRole("alert")).toHaveText("That is not this server's platform key.");
  }
  await inspect(page, "sign-in");
  await signIn(page, ` ${KEY} `);
  await expect(count(page, "Nodes")).toHaveText("1");
  await page.reload();
  await expect(count(page, "Nodes")).toHaveText("1");
  expect(await page.evaluate(() => localStorage.length + document.cookie + location.hash)).toBe(
    "0",
  );

  await page.getByRole("button", { name: "Sign out" }).click();
  await page.reload();
  await expect(page.getByLabel("Platform key")).toBeVisible();
});

test("the overview follows rooms, players, guesses and the webhook", async ({
  operator,
  playing: { ana, beto, code },
  program,
  receiver,
}) => {
  const staying = new AbortController();
  await program().seek({}, { signal: staying.signal }).next();
  await beto.events(code, { signal: staying.signal }).next();
  const loner = program();
  await loner.createRoom();
  await loner.resign((await loner.createRoom()).code);
  await ana.guess(code, "0123", 1);
  await beto.guess(code, "0123", 1);

  const expected = { waiting: 1, choosing: 0, playing: 1, online: 2, Seekers: 1 };
  for (const [name, figure] of Object.entries(expected)) {
    await expect(count(operator, name)).toHaveText(`${figure}`);
  }
  const region = (name) => operator.getByRole("region", { name });
  await expect(region("Guesses a second")).toContainText(/peak of [12]\./);
  await expect(region("Time to answer a guess")).toContainText(/Median [\d.]+ ms/);
  await expect(region("Storage")).toContainText("Taking moves");
  await expect(region("Webhook")).toContainText(`Failing${receiver.origin} has a backlog of 1.`);
  await expect(region("Webhook")).toContainText("it answered 503 Service Unavailable");
  await expect(operator.getByRole("row", { name: code })).toContainText(`${MARKUP} and Beto`);
  await inspect(operator, "overview");
  expect(await operator.content()).not.toContain("hunter2");

  receiver.status = 204;
  await expect(region("Webhook")).toContainText(`Working${receiver.origin} has a backlog of 0.`);
  await operator.getByRole("button", { name: "Ended" }).click();
  await expect(operator.getByRole("row", { name: "Aborted" })).toBeVisible();
  staying.abort();
});

test("a match is found, watched with no secret, and aborted after a question", async ({
  operator,
  playing: { ana, code },
}) => {
  await find(operator, `http://game.example/#room=${code.toLowerCase()}&token=seat_private`);
  await expect(operator).toHaveURL(new RegExp(`#find=${code.toLowerCase()}$`));
  await operator.getByRole("link", { name: code }).click();
  const first = operator.getByRole("region", { name: "Seat 1" });
  await expect(first).toContainText(`${MARKUP}To move`);
  await ana.guess(code, "8123", 1);
  await expect(first.getByRole("cell")).toHaveText(["1", "8123", "2", "1"]);
  expect(await operator.locator("main").innerText()).not.toMatch(/7394|8261/);
  await expect(operator.locator("img")).toHaveCount(0);
  await inspect(operator, "room");

  await operator.getByRole("button", { name: "Abort" }).click();
  await operator.getByRole("button", { name: "Cancel" }).click();
  expect((await ana.getRoom(code)).phase).toBe(Phase.PLAYING);
  await confirm(operator, "Abort");
  await expect(operator.getByRole("status")).toHaveText("Aborted");
  await expect(first).toContainText("Secret 7394");
  await operator.goBack();
  await expect(operator.getByRole("row", { name: code })).toContainText("Aborted");
});

test("a player whose name is markup is found, banned, pardoned and erased", async ({
  operator,
  playing: { ana, beto, code },
}) => {
  await find(operator, "nobody");
  await expect(operator.getByRole("status")).toContainText("No room has that code");
  await find(operator, "<IMG src");
  await expect(operator.getByRole("link", { name: MARKUP })).toHaveCount(2);
  await inspect(operator, "found");
  await operator.getByRole("link", { name: MARKUP }).first().click();
  await expect(operator.getByRole("row", { name: code })).toContainText("Playing");

  await confirm(operator, "Ban");
  await expect(operator.getByText("Banned")).toBeVisible();
  await expect(operator.getByRole("row", { name: code })).toContainText("Resigned");
  await expect(ana.createRoom()).rejects.toMatchObject({ reason: "BANNED" });
  await inspect(operator, "player");
  await confirm(operator, "Lift the ban");
  await ana.createRoom();

  await operator.getByRole("button", { name: "Erase" }).click();
  await expect(operator.getByRole("dialog")).toContainText(MARKUP);
  await inspect(operator, "question");
  await operator.keyboard.press("Escape");
  await confirm(operator, "Erase");
  await expect(operator.getByRole("status")).toHaveText("The player has been erased.");
  expect((await beto.getRoom(code)).players[0].name).toBe("");
});

test("a guest is found by the name of their seat, and an action that fails says so", async ({
  operator,
  program,
  server,
}) => {
  await program().createRoom({ playerName: "Ángel" });
  await find(operator, "angel");
  await operator.getByRole("link", { name: "Ángel" }).click();
  await operator.getByRole("button", { name: "Ban" }).click();
  const question = operator.getByRole("dialog");
  await expect(question).toContainText("Ángel");
  await server.kill();
  await question.getByRole("button", { name: "Ban" }).click();
  await expect(question.getByRole("alert")).toContainText("this may not have been done");
});

test("it says when the server is away, and signs out when the key has changed", async ({
  operator,
  server,
}) => {
  await expect(count(operator, "Nodes")).toHaveText("1");
  await server.kill();
  await expect(operator.getByRole("alert").first()).toContainText("The server is not answering");
  const [, , ...webhook] = server.flags;
  const listen = `--console-listen=127.0.0.1:${new URL(server.consoleUrl).port}`;
  server.flags = ["--platform-key=another-key", listen, ...webhook];
  await server.start();
  await expect(operator.getByRole("status")).toHaveText("The server no longer accepts your key.");
  await signIn(operator, "another-key");
  await expect(count(operator, "Nodes")).toHaveText("1");
  await expect(operator.getByRole("alert")).toHaveCount(0);
});
