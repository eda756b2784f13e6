import { expect, test, withClock } from "./fixtures";
import { script } from "./script";
import { Traffic } from "./traffic";

test("a reload returns to the same seat and board, and the opponent sees the absence", {
  tag: "@grpc-web",
}, async ({ match }) => {
  const { ana, beto, link } = await match();
  await ana.guess("9012");
  await beto.guess("9013");
  await expect(ana.rows).toHaveCount(2);
  await ana.page.goto("about:blank");
  await expect(beto.page.getByRole("listitem").filter({ hasText: "Ana" })).toContainText("away");
  await ana.page.goto(link);
  await expect(beto.page.getByRole("listitem").filter({ hasText: "Ana" })).toContainText("online");
  await ana.page.reload();
  await expect(ana.page.getByRole("list", { name: "Players" })).toContainText("1234");
  await ana.guess("9014");
  await expect(ana.rows).toHaveText([/9014/, /9012/, /9013/]);
});

test("a guess made while the server is down is played once it is back", {
  tag: "@grpc-web",
}, async ({ match, server }) => {
  const { ana, beto } = await match();
  await server.kill();
  await expect(ana.reconnecting).toBeVisible();
  await ana.guess("9012");
  await server.start();
  await beto.guess("9013");
  for (const person of [ana, beto]) {
    await expect(person.rows).toHaveCount(2);
    await expect(person.reconnecting).toBeHidden();
    await expect(person.log).toContainText("the clock has more time");
  }
});

test("a guess whose answer is lost is sent again and played once", {
  tag: "@only-grpc-web",
}, async ({ match, server }) => {
  const { ana, beto } = await match();
  // With no stream either, only the answer to a retry can tell her that it was played.
  await ana.page.route("**/Events", (route) => route.abort());
  await ana.reopenStreams();
  await script(ana.page, "Guess", async (route) => {
    await route.fetch({ url: route.request().url().replace(server.url, server.loopback) });
    // Beto moves before the retry, so a guess that did not name its turn would be played again.
    await beto.guess("9013");
    await expect(beto.rows).toHaveCount(2);
    await route.abort();
  });
  await ana.guess("9012");
  await expect(ana.guessField).toHaveValue("");
  await ana.page.unroute("**/Events");
  await expect(ana.guessButton).toBeEnabled();
  await expect(ana.rows).toHaveText([/9012/, /9013/]);
});

test("a lost network is shown, and what was missed arrives after it", { tag: "@grpc-web" }, async ({
  match,
}) => {
  const { ana, beto } = await match();
  await beto.page.context().setOffline(true);
  await expect(beto.reconnecting).toBeVisible();
  await ana.guess("9012");
  await expect(ana.rows).toHaveCount(1);
  await beto.page.context().setOffline(false);
  await expect(beto.guessButton).toBeEnabled();
  await expect(beto.rows).toHaveCount(1);
});

test("a stream that goes silent is noticed", { tag: "@grpc-web" }, async ({ match, server }) => {
  const { ana, beto } = await match(withClock);
  await server.freeze();
  await beto.page.clock.fastForward(26_000);
  await expect(beto.reconnecting).toBeVisible();
  server.thaw();
  await ana.guess("9012");
  await expect(beto.rows).toHaveCount(1);
  await expect(beto.reconnecting).toBeHidden();
});

test("a phone that was locked reconnects at once", { tag: "@grpc-web" }, async ({ match }) => {
  const traffic = new Traffic();
  const prepare = (page) => Promise.all([withClock.prepare(page), traffic.prepare(page)]);
  const { ana, beto } = await match({ betos: { prepare } });
  await beto.setHidden(true);
  await ana.guess("9012");
  await expect(beto.page).toHaveTitle(/Your turn/);
  await beto.page.clock.fastForward(6_000);
  const before = traffic.roomReadings;
  await beto.setHidden(false);
  await expect.poll(() => traffic.roomReadings, { timeout: 10_000 }).toBeGreaterThan(before);
  await expect(beto.rows).toHaveCount(1);
});
