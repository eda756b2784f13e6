import { expect, start } from "./fixtures";
import { inspect } from "./inspect";
import { frame, jwt, test } from "./platform";
import { Traffic } from "./traffic";

const handOver = ({ page }, token) =>
  page.evaluate((token) => location.replace(`#token=${token}`), token);

test("a join link opens its seat under a path, and leaves no token behind", {
  tag: "@grpc-web",
}, async ({ made, visitor }) => {
  const paths = [];
  const notePath = (sent) => paths.push(new URL(sent.url()).pathname);
  const prepare = (page) => page.on("request", notePath).on("websocket", notePath);
  const ana = await visitor("", { url: made.joinUrls[0], prepare });
  const beto = await visitor("", { url: made.joinUrls[1] });
  await start(ana, beto);
  const history = await ana.page.context().newCDPSession(ana.page);
  const { entries } = await history.send("Page.getNavigationHistory");
  expect(entries.map(({ url }) => url)).toEqual(["about:blank", made.link]);

  await ana.page.reload();
  await ana.guess("5678");
  await expect(ana.dialog).toContainText("You win!");
  await expect(ana.dialog.locator("a, button")).toHaveText(["Copy result", "See board", "Review"]);
  await ana.choose("Review");
  await expect(ana.page.getByRole("table", { name: "You" })).toContainText("5678");
  expect(paths).toContain("/games/pica/play");
  expect(paths.filter((path) => !path.startsWith("/games/pica"))).toEqual([]);
});

test("resigning before the start loses, and a visitor with no token watches", async ({
  made,
  visitor,
}) => {
  const carla = await visitor("", { url: made.link });
  await expect(carla.notice).toHaveText("You are watching.");
  const ana = await visitor("", { url: made.joinUrls[0] });
  await ana.resign();
  await expect(ana.dialog).toContainText("You lose");
  await expect(carla.dialog).toContainText("Beto wins");
});

test("with no guests, the lobby says so and still finds a room to watch", async ({
  made,
  server,
  visitor,
}) => {
  const carla = await visitor("", { url: server.url });
  await expect(carla.page.getByText("This server takes no guests.")).toBeVisible();
  await expect(carla.button("Play now")).toBeHidden();
  await inspect(carla, "no-guests");
  await carla.page.getByLabel("Room code").fill(made.code);
  await carla.button("Join").click();
  await expect(carla.notice).toHaveText("You are watching.");
});

test("a JWT is the player in the lobby, and stays out of the invite", async ({
  made,
  server,
  visitor,
}) => {
  const ana = await visitor("", { url: `${server.url}#token=${jwt("ana")}` });
  await expect(ana.inbox).toContainText("Beto");
  await ana.page.reload();
  const link = await ana.create();
  expect(link).toMatch(/\/#room=\w{8}$/);
  await start(ana, await visitor("", { url: `${link}&token=${jwt("carla")}` }));

  await ana.page.goto(`${server.url}#room=${made.code}`);
  await expect(ana.secretField).toBeVisible();
});

test("a fresh JWT replaces an expired one, and the board stays", { tag: "@grpc-web" }, async ({
  made,
  server,
  visitor,
}) => {
  const traffic = new Traffic();
  const url = `${made.link}&token=${jwt("ana", -3_600)}`;
  const ana = await visitor("", { url, prepare: traffic.prepare });
  const alert = ana.page.getByRole("alert");
  await expect(alert).toContainText("Your sign-in has expired.");
  await handOver(ana, jwt("ana"));
  const beto = await visitor("", { url: made.joinUrls[1] });
  await start(ana, beto);

  await ana.guessField.fill("90");
  await handOver(ana, jwt("ana", -3_600));
  await expect(alert).toContainText("Your sign-in has expired.");
  // The stream outlives its token, until it has to be opened again.
  await server.kill();
  const answersBefore = traffic.roomAnswers;
  await server.start();
  await expect.poll(() => traffic.roomAnswers).toBeGreaterThan(answersBefore);
  await expect(alert).toContainText("Your sign-in has expired.");
  await handOver(ana, jwt("ana"));
  await expect(alert).toBeHidden();
  await expect(ana.guessField).toHaveValue("90");
  await ana.guess("9012");
  await beto.guess("1234");
  await expect(ana.dialog).toContainText("You lose");
  await expect(ana.page).toHaveURL(made.link);
});

test("another player's token changes the seat", async ({ made, visitor }) => {
  const tab = await visitor("", { url: made.joinUrls[0] });
  await tab.saveSecret("1234");
  await handOver(tab, jwt("beto"));
  await expect(tab.players).not.toContainText("1234");
  await tab.saveSecret("5678");
  await expect(tab.status).toHaveText("Ana's turn");
  await handOver(tab, jwt("ana"));
  await expect(tab.status).toHaveText("Your turn");
});

test("a refused token gets a message, in a room and in the lobby", async ({
  made,
  server,
  visitor,
}) => {
  for (const url of [
    `${made.joinUrls[0]}x`,
    `${made.link}&token=${jwt("ana").slice(0, -8)}`,
    `${server.url}#token=not%0Aa→token`,
  ]) {
    const { page } = await visitor("", { url });
    await expect(page.getByRole("alert")).toContainText("did not accept your sign-in or link");
  }
});

test("a frame with no storage plays, and tells its parent of the end once", async ({
  made,
  portal,
  visitor,
}) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      const get = () => {
        throw new DOMException("blocked", "SecurityError");
      };
      for (const name of ["localStorage", "sessionStorage", "BroadcastChannel"])
        Object.defineProperty(window, name, { get });
    });
  const site = await visitor("", { url: `http://portal.test:${portal}/`, prepare });
  const ana = await frame(site, made.joinUrls[0]);
  const beto = await visitor("", { url: made.joinUrls[1] });
  await start(ana, beto);
  await ana.guess("9012");
  await beto.guess("1234");
  await expect(ana.dialog).toContainText("You lose");

  await ana.page.evaluate(() => location.assign("#lobby"));
  await expect(ana.page.getByLabel("Room code")).toBeVisible();
  await ana.page.evaluate(() => history.back());
  await expect(ana.dialog).toContainText("You lose");
  await expect(ana.page.locator("[role=log]")).toContainText("You lose");
  // Messages arrive in order, so a repeat would come before this one.
  await ana.page.evaluate(() => parent.postMessage("last", "*"));
  await expect
    .poll(() => site.page.evaluate(() => window.messages))
    .toEqual([
      { type: "picafija.matchEnded", room: made.code, reason: "SOLVED", winner: 2, yourSeat: 1 },
      "last",
    ]);
});

test("a site that is not named cannot frame the page", async ({ made, page, portal }) => {
  await page.goto(`http://stranger.test:${portal}/`);
  const refusal = page.waitForEvent("console", (line) => line.text().includes("frame-ancestors"));
  const framed = await frame({ page }, made.joinUrls[0]);
  await refusal;
  expect(framed.page.url()).not.toContain("game.test");
});

test.describe("on a server that takes guests", () => {
  test.use({ guests: true });

  test("two join links in one browser ask no question", async ({ made, visitor }) => {
    const ana = await visitor("Guest");
    await ana.page.goto(made.joinUrls[0]);
    await start(ana, await ana.newTab(made.joinUrls[1]));
  });

  test("a join link that was cut short says that it holds no seat", async ({ made, visitor }) => {
    const ana = await visitor("", { url: made.joinUrls[0].slice(0, -1) });
    await expect(ana.page.getByRole("alert")).toContainText("This link holds no seat");
    await expect(ana.secretField).toBeHidden();
  });
});
