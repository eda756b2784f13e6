// Every screen, with long names, at every size.
import { connectPlatform } from "picafija";
import { expect, test, tokenOf, withClock } from "./fixtures";
import { inspect } from "./inspect";
import { KEY, settleRatings } from "./platform";

const LONG_NAME = "Maximiliano de Todos los Santos Ruiz";

test.use({ flags: [[`--platform-key=${KEY}`, "--computer-delay-ms=0"], { scope: "test" }] });

test("the ways into a match fit and are accessible", { tag: "@spanish" }, async ({
  visitor,
  server,
}) => {
  const [ana, beto] = [await visitor(LONG_NAME, withClock), await visitor("Beto")];
  const { text } = ana;
  await inspect(ana, "home");
  for (const [name, screen] of [
    [text.howToPlay, "help"],
    [text.settings, "settings"],
  ]) {
    await ana.button(name).click();
    await inspect(ana, screen);
    await ana.button(text.close).click();
  }
  await ana.button(text.findOpponent).click();
  await expect(ana.page.getByText(text.seekers(1))).toBeVisible();
  await ana.page.clock.fastForward(15_000);
  await ana.button(text.playComputer).waitFor();
  await inspect(ana, "searching");
  await ana.button(text.cancel).click();

  const link = await ana.create({ turnClock: text.oneDay, secretClock: "1 h", equalTurns: true });
  await ana.saveSecret("7304");
  await inspect(ana, "waiting");
  const tab = await ana.newTab(link);
  await tab.button(text.joinAsOther).waitFor();
  await inspect(tab, "which-seat");
  await tab.page.goto(`${server.url}#room=00000000`);
  await tab.alert.waitFor();
  await inspect(tab, "no-such-room");
  await tab.page.close();

  await beto.page.goto(link);
  await beto.link(text.justWatch).waitFor();
  await inspect(beto, "invitation");
  await beto.button(text.join).click();
  await beto.secretField.fill("112");
  await inspect(beto, "choosing");
});

test("nothing is cut off while an absent opponent has a secret to choose", {
  tag: "@spanish",
}, async ({ visitor, program }) => {
  const ana = await visitor("Ana");
  await ana.create({ secretClock: "1 h" });
  await program().joinRoom(ana.code, "Beto");
  await expect(ana.players).toContainText(ana.text.away);
  const parts = ana.page.locator(".secret > *").or(ana.status);
  for (const size of [
    { width: 320, height: 568 },
    { width: 640, height: 360 },
  ]) {
    await ana.page.setViewportSize(size);
    await ana.page.screenshot({ path: test.info().outputPath(`absent-${size.width}.png`) });
    const cut = await parts.evaluateAll((all) =>
      all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.textContent),
    );
    expect(cut).toEqual([]);
  }
});

test("a match fits and is accessible", { tag: "@spanish" }, async ({ visitor, server }) => {
  const [ana, beto] = [await visitor("Ana"), await visitor(LONG_NAME)];
  const { text } = ana;
  for (const person of [ana, beto]) {
    await person.page.getByLabel(text.rated).last().check();
    await person.button(text.findOpponent).click();
    await person.page.getByRole("timer").waitFor();
  }
  await ana.saveSecret("7304");
  await beto.saveSecret("5892");
  for (const [anas, betos] of [
    ["1234", "1256"],
    ["2567", "0765"],
    ["8025", "7819"],
    ["5268", "7043"],
    ["9528", "7430"],
    ["5829", "7034"],
  ]) {
    await ana.guess(anas);
    await beto.guess(betos);
  }
  for (const digit of "13455") await ana.button(digit).click({ button: "right" });
  await ana.guessField.fill("58");
  await inspect(ana, "board");
  await ana.guess("5892");
  await expect(beto.guessButton).toBeEnabled();
  await inspect(beto, "last-guess");

  await server.kill();
  await expect(beto.reconnecting).toBeVisible();
  await inspect(beto, "reconnecting");
  await server.start();
  const carla = await visitor("", { url: `${server.url}#watch=${ana.code}` });
  await expect(carla.rows).toHaveCount(13);
  await inspect(carla, "watching");

  await beto.button(text.resign).click();
  await inspect(beto, "resign");
  await beto.choose(text.stay);
  await beto.guess("7340");
  await beto.choose(text.offerRematch);
  await expect(ana.dialog).toContainText("1742");
  await inspect(ana, "victory");
  await beto.choose(text.seeBoard);
  await inspect(beto, "ended");
  await ana.choose(text.review);
  await ana.page.locator(".chart").waitFor();
  await inspect(ana, "review");
});

test("the screens about players fit and are accessible", { tag: "@spanish" }, async ({
  visitor,
  server,
  program,
}) => {
  const backend = connectPlatform(server.loopback, { key: KEY });
  const [rival] = await settleRatings(backend, program, [LONG_NAME, "مُحَمَّد علي"]);
  const ana = await visitor("Ana");
  const { text } = ana;
  for (const ends of [true, true, false]) {
    await ana.button(text.playNow).click();
    await ana.saveSecret("1234");
    await ana.guess("9012");
    if (ends) await ana.resign();
    await ana.page.goto(`${server.url}#lobby`);
  }
  const { profileId } = await program(await tokenOf(ana)).getProfile();
  await rival.createRoom({ opponent: profileId, rules: { turnSeconds: 86_400 } });
  await expect(ana.inbox).toHaveCount(2);
  await inspect(ana, "home-inbox");
  await ana.inbox.last().click();
  await ana.button(text.accept).waitFor();
  await inspect(ana, "challenged");
  await ana.toLobby();

  await ana.link(text.myMatches).click();
  await ana.page.getByRole("list", { name: text.finished, exact: true }).waitFor();
  await inspect(ana, "my-matches");
  await ana.link(text.leaderboard).click();
  await ana.page.getByText(LONG_NAME).waitFor();
  await inspect(ana, "leaderboard");
  await ana.page.getByText(LONG_NAME).click();
  await ana.button(text.challenge).waitFor();
  await inspect(ana, "player");
  await ana.link(text.profile).click();
  await ana.button(text.useOnAnotherDevice).waitFor();
  await inspect(ana, "profile");
  await ana.button(text.useOnAnotherDevice).click();
  const url = await ana.page.getByLabel(text.deviceLink, { exact: true }).inputValue();
  await ana.button(text.signOutOthers).scrollIntoViewIfNeeded();
  await inspect(ana, "devices");
  await ana.button(text.deleteData).click();
  await inspect(ana, "delete");

  const phone = await visitor("", { url });
  await phone.button(text.continueAs("Ana")).waitFor();
  await inspect(phone, "device-link");
});
