import jsQR from "jsqr";
import { expect, test } from "./fixtures";

test("the invite can be copied, shared and scanned", async ({ visitor }) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      navigator.share = async ({ url }) => Object.assign(window, { shared: url });
    });
  const ana = await visitor("Ana", { prepare });
  const link = await ana.create();
  await ana.button("Share").click();
  expect(await ana.page.evaluate(() => window.shared)).toBe(link);

  const side = 300;
  const pixels = await ana.page.locator(".qr").evaluate((svg, side) => {
    const canvas = new OffscreenCanvas(side, side).getContext("2d");
    canvas.fillStyle = getComputedStyle(svg).backgroundColor;
    canvas.fillRect(0, 0, side, side);
    canvas.scale(side / svg.viewBox.baseVal.width, side / svg.viewBox.baseVal.width);
    canvas.fillStyle = getComputedStyle(svg.firstChild).fill;
    canvas.fill(new Path2D(svg.firstChild.getAttribute("d")));
    return [...canvas.getImageData(0, 0, side, side).data];
  }, side);
  expect(jsQR(Uint8ClampedArray.from(pixels), side, side).data).toBe(link);

  await ana.button("Copy link").click();
  await ana.page.getByRole("link", { name: "Pica y Fija" }).click();
  await ana.page.getByLabel("Room code").press("ControlOrMeta+V");
  await expect(ana.page.getByLabel("Room code")).toHaveValue(link);
  await ana.button("Join").click();
  await expect(ana.status).toHaveText("Waiting for an opponent");
});

test("a typed code joins, and a wrong one says why in the page's language", async ({ visitor }) => {
  const [ana, beto] = [await visitor("Ana"), await visitor("Beto", { locale: "es" })];
  const code = (await ana.create()).slice(-8).toLowerCase();
  const join = async (typed) => {
    await beto.page.getByLabel("Código de sala").fill(typed);
    await beto.button("Entrar").click();
  };
  await join("0000 0000");
  await expect(beto.page.getByRole("alert")).toContainText("Ninguna sala tiene ese código");
  await join(` ${code.slice(0, 4)}-${code.slice(4)}`);
  await expect(ana.log).toContainText("Beto joined.");
});

test("whoever opens a full room watches it, and sees no secret until the end", async ({
  match,
  visitor,
}) => {
  const { ana, link } = await match();
  const carla = await visitor("Carla");
  await carla.page.goto(link);
  await expect(carla.status).toHaveText("Ana's turnYou are watching");
  await ana.guess("9012");
  await expect(carla.rows).toHaveText([/Ana.*9012/]);
  await expect(carla.page.getByRole("textbox")).toHaveCount(0);
  await expect(carla.page.locator("main")).not.toContainText(/1234|5678/);
  await ana.resign();
  await expect(carla.dialog).toContainText(/Beto wins.*1234.*5678/);
});

test("a second tab can be the other player, and each keeps its seat", async ({ visitor }) => {
  const first = await visitor("Ana");
  const link = await first.create();
  const second = await first.newTab(link);
  await second.button("Join as the other player").click();
  await first.saveSecret("1234");
  await second.saveSecret("5678");
  await Promise.all([first.page.reload(), second.page.reload()]);
  await first.guess("9012");
  await second.page.close();

  const reopened = await first.newTab(link);
  await reopened.button("Continue as Player 2").click();
  await reopened.guess("1234");
  await expect(first.dialog).toContainText("You lose");
});

test("a secret chosen in one tab shows in the player's others", async ({ visitor }) => {
  const first = await visitor("Ana");
  const second = await first.newTab(await first.create());
  await second.button("Continue as Ana").click();
  await expect(second.secretField).toBeVisible();
  await first.saveSecret("1234");
  await expect(second.page.getByRole("list", { name: "Players" })).toContainText("1234");
});

test("nine tabs do not hang, and the oldest still learns of its turn", async ({ match }) => {
  const { ana, beto, link } = await match();
  const tabs = [beto];
  while (tabs.length < 9) {
    tabs.push(await beto.newTab(link));
    await expect(tabs.at(-1).log).toContainText("The match has started.");
  }
  await ana.guess("9012");
  for (const tab of tabs) await expect(tab.page).toHaveTitle(/Your turn/);
  await beto.guess("1234");
  for (const tab of tabs) await expect(tab.dialog).toContainText("You win!");
});

test("a name that is markup stays text", async ({ visitor }) => {
  const name = `<img src=x onerror=alert(1)>&amp;`;
  const [ana, beto] = [await visitor(name), await visitor()];
  await beto.page.goto(await ana.create());
  await ana.saveSecret("1234");
  await beto.saveSecret("5678");
  await ana.guess("5678");
  for (const place of [beto.dialog, beto.page.locator("[role=log]"), beto.rows])
    await expect(place).toContainText(name);
  await expect(beto.page.locator("img")).toHaveCount(0);
});

test("the game works where storage is blocked", async ({ match }) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      const get = () => {
        throw new DOMException("blocked", "SecurityError");
      };
      Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
    });
  const { ana, beto } = await match({ prepare });
  await ana.guess("5678");
  await expect(beto.dialog).toContainText("You lose");
});
