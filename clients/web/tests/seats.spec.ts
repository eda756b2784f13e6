import { expect, start, test } from "./fixtures";
import { scan } from "./scan";

test("the invite can be copied, shared and scanned", async ({ visitor }) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      navigator.share = async ({ url }) => Object.assign(window, { shared: url });
    });
  const ana = await visitor("Ana", { prepare });
  const link = await ana.create();
  await ana.button("Share").click();
  expect(await ana.page.evaluate(() => window.shared)).toBe(link);

  expect(await scan(ana)).toBe(link);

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
  await expect(beto.page.getByRole("alert")).toContainText("Ninguna sala ni torneo tiene");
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
  await expect(carla.status).toHaveText("Ana's turn");
  await expect(carla.notice).toHaveText("You are watching.");
  await ana.guess("9012");
  await expect(carla.page.getByRole("table", { name: "Ana" })).toContainText("9012");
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
  await start(first, second);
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

test("nine tabs do not hang, and the oldest still learns of its turn", {
  tag: "@only-grpc-web",
}, async ({ match }) => {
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
  await beto.join(await ana.create());
  await ana.saveSecret("1234");
  await beto.saveSecret("5678");
  await ana.guess("5678");
  for (const place of [beto.dialog, beto.page.locator(".board > .players")])
    await expect(place).toContainText(name);
  await expect(beto.page.locator("img")).toHaveCount(0);
});

test("the game works where storage is blocked", async ({ matchFromHome }) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      const get = () => {
        throw new DOMException("blocked", "SecurityError");
      };
      Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
    });
  const { ana, beto } = await matchFromHome({ prepare });
  await ana.guess("5678");
  await expect(beto.dialog).toContainText("You lose");
});

test("a watch-only link takes no seat and shows no secret, even in the host's browser", async ({
  visitor,
}) => {
  const [ana, beto] = [await visitor("Ana"), await visitor("Beto")];
  const link = await ana.create();
  await ana.button("Copy a watch-only link").click();
  const watchLink = link.replace("#room=", "#watch=");
  const projector = await ana.newTab(watchLink);
  await beto.page.getByLabel("Room code").fill(`Look at this: ${watchLink}`);
  await beto.button("Join").click();
  for (const viewer of [projector, beto]) {
    await expect(viewer.notice).toHaveText("You are watching.");
    await expect(viewer.players).toContainText("Free seat");
  }
  await beto.join(link);
  await start(ana, beto);
  await expect(projector.status).toHaveText("Ana's turn");
  await expect(projector.players).not.toContainText("1234");
  await ana.guess("5678");
  await projector.choose("Review");
  await expect(projector.page).toHaveURL(`${watchLink}&view=review`);

  await ana.choose("New match");
  await ana.page.getByLabel("Room code").press("ControlOrMeta+V");
  await expect(ana.page.getByLabel("Room code")).toHaveValue(watchLink);
});

test("what release 0.1.0 kept in a browser still means the same", async ({
  visitor,
  server,
  program,
}) => {
  const [first, second] = [program("a".repeat(40)), program("b".repeat(40))];
  const { code } = await first.createRoom({ playerName: "Ana" });
  await second.joinRoom(code);
  await first.submitSecret(code, "1234");
  await second.submitSecret(code, "5678");
  const kept = {
    localStorage: {
      token: first.token,
      "second-token": second.token,
      name: "Ana",
      language: "es",
      music: false,
      effects: true,
      level: 3,
      rules: { turnSeconds: 300, secretSeconds: 30, equalTurns: true },
    },
    sessionStorage: {
      [`identity.${code}`]: "second-token",
      [`marks.${code}`]: { 7: "out" },
      "secret-shown": false,
    },
  };
  const prepare = (page) =>
    page.addInitScript((kept) => {
      for (const [area, values] of Object.entries(kept))
        for (const [key, value] of Object.entries(values))
          window[area].setItem(`picafija.${key}`, JSON.stringify(value));
    }, kept);
  const tab = await visitor("", { url: `${server.url}#room=${code}`, prepare, locale: "es" });
  await expect(tab.status).toHaveText("Turno de Ana");
  await expect(tab.button("7")).toHaveAccessibleDescription("descartada");
  await expect(tab.players).toContainText("••••");

  const home = await tab.newTab(server.url);
  await expect(home.inbox).toContainText("Tu turno");
  await expect(home.page.getByLabel("Tu nombre")).toHaveValue("Ana");
  await expect(home.button("Difícil")).toHaveAttribute("aria-pressed", "true");
  await expect(home.page.getByLabel("Tiempo por turno")).toHaveValue("300");
  await expect(home.page.getByLabel("Turnos iguales")).toBeChecked();
  await home.button("Ajustes").click();
  await expect(home.dialog.getByLabel("Música")).not.toBeChecked();
  await expect(home.dialog.getByLabel("Efectos de sonido")).toBeChecked();
});
