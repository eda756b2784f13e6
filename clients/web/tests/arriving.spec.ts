// Getting into a match, and not being in one unawares.
import { Phase } from "picafija";
import { roomIn } from "../src/state/pasted";
import { expect, start, test, tokenOf, withClock } from "./fixtures";

test.use({ flags: [["--computer-delay-ms=0"], { scope: "test" }] });

test("an invite says who and what awaits, and seats nobody before Join", {
  tag: ["@spanish", "@firefox"],
}, async ({ visitor, program }) => {
  const ana = await visitor("Ana");
  const { text } = ana;
  const url = await ana.create({ turnClock: "2 min", equalTurns: true });
  const [chatApp, beto] = [await visitor("", { url }), await visitor("", { url: `${url}.` })];
  for (const { page } of [chatApp, beto]) {
    await expect(page.getByRole("heading", { name: text.invitesYou("Ana") })).toBeVisible();
    await expect(page.getByRole("list", { name: text.rules })).toContainText(text.perTurn("2 min"));
    await expect(page.getByRole("list", { name: text.rules })).toContainText(text.equalTurns);
  }
  expect((await program().getRoom(ana.code)).players).toHaveLength(1);

  await beto.page.getByLabel(text.yourName).fill("Beto");
  await beto.button(text.join).click();
  await expect(ana.players).toContainText("Beto");
  await chatApp.button(text.join).click();
  await expect(chatApp.alert).toHaveText(text.refusals.ROOM_FULL);
});

test("a pasted sentence joins its room", { tag: "@spanish" }, async ({ visitor }) => {
  const [ana, beto] = [await visitor("Ana"), await visitor("Beto")];
  await ana.create();
  const code = `${ana.code.slice(0, 4)}-${ana.code.slice(4)}`;
  await beto.page.getByLabel(beto.text.roomCode).fill(`${beto.text.roomCode} ${code}.`);
  await beto.button(beto.text.join).click();
  await expect(ana.players).toContainText("Beto");
});

test("a code is found in whatever people type around it", () => {
  for (const text of [
    "Room code VJK0-F998.",
    "room code vjk0 f998",
    "room code vjk0f998, come play",
    "Código de sala: «VJK0–F998» ¡ven!",
    "Saturday? VJK0F998 then",
    "ＶＪＫ０－Ｆ９９８\u200b",
    "v j k 0 f 9 9 8",
    "Play at 2026 (http://game.test/#room=VJK0F998).",
  ]) {
    expect(roomIn(text), text).toEqual({ code: "VJK0F998", watching: false });
  }
  expect(roomIn("Room code ABCD-EFGH").code).toBe("ABCDEFGH");
});

test("two who search meet, and Back then leads home", { tag: ["@firefox", "@grpc-web"] }, async ({
  visitor,
}) => {
  const [ana, beto] = [await visitor("Ana"), await visitor("Beto")];
  await ana.button("Find an opponent").click();
  await expect(ana.page.getByText("Only you are looking.")).toBeVisible();
  await beto.button("Find an opponent").click();
  await start(ana, beto);
  await ana.page.evaluate(() => history.back());
  await expect(ana.inbox).toHaveText([/Beto.*Your turn/]);
});

test("a search shows time and seekers, and ends however its screen is left", {
  tag: ["@spanish", "@grpc-web"],
}, async ({ visitor, server }) => {
  const phone = { viewport: { width: 320, height: 568 } };
  const [onlooker, ana] = [await visitor("Beto"), await visitor("Ana", phone)];
  const { text, page } = ana;
  const expectSeekers = (count) =>
    expect(onlooker.page.getByRole("status")).toHaveText(text.seekers(count));
  await onlooker.page.getByLabel(text.rated).last().check();
  await onlooker.button(text.findOpponent).click();
  await expect(onlooker.clock).toHaveText("0:01");

  for (const leave of [
    () => ana.button(text.cancel).click(),
    () => page.goBack(),
    () => ana.toLobby(),
    () => page.reload(),
    () => page.close(),
  ]) {
    await ana.button(text.findOpponent).click();
    await expectSeekers(2);
    await expect(ana.button(text.cancel)).toBeInViewport({ ratio: 1 });
    await leave();
    await expectSeekers(1);
  }
  await onlooker.page.goBack();
  await onlooker.page.goForward();
  await expect(onlooker.page).toHaveURL(`${server.url}#lobby`);
});

test("after a wait the computer is offered, and taking it ends the search", async ({ visitor }) => {
  const [ana, beto] = [await visitor("Ana", withClock), await visitor("Beto")];
  await ana.button("Find an opponent").click();
  await expect(ana.page.getByText("Only you are looking.")).toBeVisible();
  await expect(ana.button("Play the computer")).toBeHidden();
  await ana.page.clock.fastForward(15_000);
  await ana.button("Hard").click();
  await ana.button("Play the computer").click();
  await expect(ana.page.getByRole("img", { name: "Computer (Hard)" })).toBeVisible();
  await beto.button("Find an opponent").click();
  await expect(beto.page.getByText("Only you are looking.")).toBeVisible();
});

test("with the network down an action says so, and none outlives its screen", {
  tag: "@grpc-web",
}, async ({ visitor }) => {
  const [ana, beto] = [await visitor("Ana", withClock), await visitor("Beto")];
  const { text, page } = ana;
  await beto.create();
  await page.context().setOffline(true);
  await page.getByLabel(text.roomCode).fill(beto.code);
  await ana.button(text.join).click();
  await page.clock.fastForward(5_000);
  await expect(ana.alert).toHaveText(text.unreachable);
  await ana.button(text.findOpponent).click();
  await expect(page.getByText(text.connecting)).toBeVisible();
  await page.clock.fastForward(5_000);
  await expect(ana.alert).toHaveText(text.unreachable);

  // Each of these is still trying when its screen is left.
  await ana.button(text.tryAgain).click();
  await ana.toLobby();
  await page.getByLabel(text.roomCode).fill(beto.code);
  await ana.button(text.join).click();
  await ana.button(text.createRoom).click();
  await ana.button(text.findOpponent).click();
  await ana.toLobby();
  await page.context().setOffline(false);
  await ana.button(text.playNow).click();
  await ana.saveSecret("1234");
  const withComputer = page.url();
  await page.clock.fastForward(4_000);
  await beto.toLobby();
  await beto.button(text.findOpponent).click();
  await expect(beto.page.getByText(text.seekers(1))).toBeVisible();
  await ana.guess("9012");
  await expect(ana.rows).toHaveCount(2);
  expect(page.url()).toBe(withComputer);
  await ana.toLobby();
  await expect(ana.inbox).toHaveCount(1);
});

test("an invite that is opened while the server is down says so, and then works", async ({
  visitor,
}) => {
  const [ana, beto] = [await visitor("Ana"), await visitor("Beto", withClock)];
  await beto.page.goto(await ana.create());
  await beto.page.getByText("Ana invites you").waitFor();
  await beto.page.context().setOffline(true);
  await beto.button("Join").click();
  await expect(beto.page.getByText("Connecting…")).toBeVisible();
  await beto.page.clock.fastForward(5_000);
  await expect(beto.alert).toHaveText(beto.text.stillTrying);
  await beto.page.context().setOffline(false);
  await expect(beto.secretField).toBeVisible();
});

test("a secret is held until both players are there", async ({ visitor, program }) => {
  const [ana, beto] = [await visitor("Ana"), await visitor("Beto")];
  const { text } = ana;
  const link = await ana.create();
  const { code } = ana;
  const phase = async () => (await program().getRoom(code)).phase;
  await ana.saveSecret("1234");
  await expect(ana.notice).toHaveText(text.secretHeld);
  await ana.page.goto("about:blank");

  await beto.join(link);
  await beto.saveSecret("5678");
  await expect(beto.notice).toHaveText(text.secretHeld);
  await beto.page.goto("about:blank");
  await ana.page.goto(link);
  await expect(ana.players).toContainText("1234");
  await expect(ana.notice).toHaveText(text.secretHeld);

  await ana.setHidden(true);
  await beto.page.goto(link);
  await expect(ana.players).toContainText(text.ready);
  await expect(ana.page).toHaveTitle(/^●/);
  expect(await phase()).toBe(Phase.CHOOSING);
  await ana.setHidden(false);
  await expect(ana.status).toHaveText(text.yourTurn);
});

test("a held secret can be sent without waiting, and is not held against its own clock", async ({
  visitor,
  program,
}) => {
  const [ana, beto] = [await visitor("Ana"), program()];
  const comeBackAfterBeto = async (link) => {
    const { code } = ana;
    await ana.saveSecret("1234");
    await ana.page.goto("about:blank");
    await beto.joinRoom(code);
    const room = await beto.submitSecret(code, "5678");
    await ana.page.goto(link);
    return room;
  };
  await comeBackAfterBeto(await ana.create());
  await ana.button("Start now").click();
  await expect(ana.status).toHaveText("Your turn");

  await ana.toLobby();
  const room = await comeBackAfterBeto(await ana.create({ secretClock: "5 min" }));
  expect([room.phase, room.secretDeadline]).toEqual([Phase.CHOOSING, expect.anything()]);
  await expect(ana.status).toHaveText("Your turn");
});

test("the second of two tabs stays the second player", async ({ visitor, program }) => {
  const first = await visitor("Ana");
  const { text } = first;
  const second = await first.newTab(await first.create());
  await second.button(text.joinAsOther).click();
  await start(first, second);
  await second.toLobby();
  await second.link(text.myMatches).click();
  await second.page.getByRole("link", { name: text.turnOf("Ana") }).click();
  await expect(second.players).toContainText("5678");
  await expect(second.players).not.toContainText("1234");

  await second.toLobby();
  await second.button(text.backToFirst).click();
  await expect(second.inbox).toContainText(text.yourTurn);
  expect((await program(await tokenOf(first)).getProfile()).name).toBe("Ana");
});
