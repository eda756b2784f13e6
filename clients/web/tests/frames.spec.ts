// A platform's frames, which all share one tab.
import { expect, start } from "./fixtures";
import { frame, jwt, test } from "./platform";

const WIDE = { viewport: { width: 900, height: 900 } };

const reload = (person) =>
  Promise.all([
    person.page.page().waitForEvent("framenavigated"),
    person.page.evaluate(() => location.reload()),
  ]);

test("frames of both seats stay apart, across reloads", async ({ made, portal, visitor }) => {
  const site = await visitor("", { url: `http://portal.test:${portal}/`, ...WIDE });
  const [ana, beto] = [await frame(site, made.joinUrls[0]), await frame(site, made.joinUrls[1], 1)];
  await start(ana, beto);
  await ana.guessField.fill("90");
  await reload(ana);
  await reload(beto);
  await expect(ana.players).toContainText("1234");
  await expect(beto.players).toContainText("5678");
  await expect(ana.guessField).toHaveValue("90");
  await expect(beto.guessField).toHaveValue("");
});

test("an empty token signs out, in the same frame or in a new one", async ({
  made,
  portal,
  visitor,
}) => {
  const site = await visitor("", { url: `http://portal.test:${portal}/`, ...WIDE });
  const ana = await frame(site, `${made.link}&token=${jwt("ana")}`);
  await ana.saveSecret("1234");
  const next = await frame(site, `${made.link}&token=`, 1);
  await ana.page.evaluate((code) => location.replace(`#room=${code}&token=`), made.code);
  const expectSignedOut = async (person) => {
    await expect(person.notice).toHaveText(person.text.watching);
    await expect(person.players).not.toContainText("1234");
  };
  await expectSignedOut(next);
  await expectSignedOut(ana);
  await reload(ana);
  await expectSignedOut(ana);
});

test("a frame that release 0.1.0 loaded keeps its seat when it is reloaded", async ({
  made,
  portal,
  visitor,
}) => {
  const site = await visitor("", { url: `http://portal.test:${portal}/`, ...WIDE });
  const ana = await frame(site, made.link);
  await ana.page.evaluate((account) => {
    sessionStorage["picafija.grants"] = JSON.stringify({ account });
    history.replaceState(null, "");
  }, jwt("ana"));
  await reload(ana);
  await expect(ana.secretField).toBeVisible();
});

test("a stream that meets an expired JWT says so, and is not reconnecting", async ({
  made,
  server,
  visitor,
}) => {
  const ana = await visitor("", { url: `${made.link}&token=${jwt("ana")}` });
  await ana.secretField.waitFor();
  await server.kill();
  await expect(ana.reconnecting).toBeVisible();
  await ana.page.evaluate((token) => location.replace(`#token=${token}`), jwt("ana", -3_600));
  await server.start();
  await expect(ana.alert).toHaveText(ana.text.refusals.TOKEN_EXPIRED);
  await ana.page.evaluate((token) => location.replace(`#token=${token}`), jwt("ana"));
  await expect(ana.alert).toBeHidden();
});
