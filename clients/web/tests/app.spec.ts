// The page as an app: its weight, installing it, and its notifications.
import { expect, start, test } from "./fixtures";

test("the first screen is under 100 KB, and the rest comes when it is needed", async ({
  visitor,
}) => {
  const ana = await visitor("Ana");
  const files = () =>
    ana.page.evaluate(() => performance.getEntries().filter(({ name }) => !name.includes(".v1.")));
  const first = await files();
  const bytes = first.reduce((sum, { encodedBodySize = 0 }) => sum + encodedBodySize, 0);
  expect(bytes).toBeGreaterThan(50_000);
  expect(bytes).toBeLessThan(100_000);

  const fetched = ana.page.waitForResponse("**/screens-*.js");
  await ana.link("Profile").click();
  await fetched;
});

test("it has what a browser needs to install it, and offers that", async ({ visitor, server }) => {
  const ana = await visitor("", { url: server.loopback });
  const browser = await ana.page.context().newCDPSession(ana.page);
  const { errors, data } = await browser.send("Page.getAppManifest");
  const { display, icons } = JSON.parse(data);
  expect([errors, display]).toEqual([[], "standalone"]);
  for (const { src, type } of icons) {
    expect((await fetch(server.loopback + src)).headers.get("content-type")).toBe(type);
  }

  await ana.page.evaluate(() => {
    const prompt = async () => Object.assign(window, { prompted: true });
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
  });
  await ana.button("Settings").click();
  await ana.choose("Install as an app");
  expect(await ana.page.evaluate(() => window.prompted)).toBe(true);
});

/** A headless browser has nobody to ask and nowhere to show one. The service worker is real. */
const prepare = (page) =>
  page.addInitScript(() => {
    window.shown = [];
    Object.defineProperty(Notification, "permission", { value: "default" });
    Notification.requestPermission = async () => "granted";
    ServiceWorkerRegistration.prototype.showNotification = async function (title, { body, data }) {
      window.shown.push([title, body, data, this.active.scriptURL]);
    };
  });

test("with permission, a hidden tab is notified of each turn, once", async ({
  visitor,
  server,
}) => {
  const [ana, beto] = [await visitor("Ana"), await visitor("", { url: server.loopback, prepare })];
  const { text } = ana;
  const link = (await ana.create()).replace(server.url, server.loopback);
  const shown = () => beto.page.evaluate(() => window.shown);
  const turn = [text.yourTurn, text.against("Ana"), link, `${server.loopback}worker.js`];
  await beto.join(link);
  await start(ana, beto);
  await beto.setHidden(true);
  await ana.guess("9012");
  await beto.guess("9013");

  await beto.page.getByLabel(text.notifications).check();
  await ana.guess("9014");
  await expect.poll(shown).toEqual([turn]);
  await beto.guess("9015");
  await expect(beto.rows).toHaveCount(4);
  await beto.toLobby();
  await ana.guess("9016");
  await expect.poll(shown).toEqual([turn, turn]);

  await beto.setHidden(false);
  await beto.inbox.click();
  await beto.guess("9017");
  await ana.guess("9018");
  await expect(beto.rows).toHaveCount(7);
  expect(await shown()).toHaveLength(2);
});
