// The page on its WebSocket, and what it does when that fails.
import { build } from "esbuild";
import { Level } from "picafija";
import { until } from "../../typescript/tests/players.js";
import { expect, test, tokenOf, withClock } from "./fixtures";
import { Traffic } from "./traffic";

test.use({ upgrades: "pass", flags: [["--computer-delay-ms=0"], { scope: "test" }] });

/** Waits until the page's newest WebSocket has had a request of each kind. */
function expectOnSocket(traffic, ...kinds) {
  return expect.poll(() => traffic.kinds).toEqual(expect.arrayContaining(kinds));
}

test("the inbox, a search, a room and its moves all share one WebSocket", async ({
  visitor,
  program,
  server,
}) => {
  const traffic = new Traffic();
  const [ana, beto] = [await visitor("Ana", { prepare: traffic.prepare }), program()];
  await expectOnSocket(traffic, "inbox");
  // On a slow machine the inbox may have begun on grpc-web, while the WebSocket opened.
  traffic.calls = [];
  await ana.button(ana.text.findOpponent).click();
  await expect(ana.page.getByText(ana.text.seekers(1))).toBeVisible();
  // Ana has waited longer, so she moves first.
  const { code } = await until(beto.seek({ playerName: "Beto" }), "room");
  await beto.submitSecret(code, "5678");
  await beto.events(code).next();
  await ana.saveSecret("1234");
  await ana.guess("9012");
  await expect(ana.rows).toHaveCount(1);

  // On grpc-web, a tab in a room would ask for its other matches only after 15 s.
  const { profileId } = await program(await tokenOf(ana)).getProfile();
  await beto.createRoom({ opponent: profileId });
  await expect(ana.link(ana.text.waitingElsewhere(1))).toBeVisible({ timeout: 10_000 });
  await ana.resign();
  await expect(ana.dialog).toContainText(ana.text.defeat);

  await expectOnSocket(traffic, "inbox", "seek", "events", "submitSecret", "guess", "resign");
  expect(traffic.sockets).toMatchObject([{ url: `${server.url.replace("http", "ws")}play` }]);
  expect(traffic.calls).toEqual([]);
});

test("the page's security policy lets it open its WebSocket", { tag: "@firefox" }, async ({
  visitor,
  server,
}) => {
  await visitor("Ana");
  await expect.poll(() => server.upgradeCount).toBeGreaterThan(0);
});

test("a tab streams its room however many newer tabs there are", async ({ match }) => {
  const { ana, beto } = await match();
  await beto.crowdOut();
  await ana.guess("9012");
  await beto.guess("9013");
  await expect(ana.rows).toHaveCount(2);
  await expect(ana.log).not.toContainText(ana.text.left("Beto"));
  await expect(ana.players).not.toContainText(ana.text.away);
});

test("watching one's own match, in the tab that played it, shows no secret and no presence", async ({
  match,
}) => {
  const { ana, beto, link } = await match();
  await ana.page.goto(link.replace("#room=", "#watch="));
  await expect(ana.notice).toHaveText(ana.text.watching);
  await expect(ana.log).toContainText(ana.text.started);
  await expect(beto.players).toContainText(beto.text.away);
  await expect(ana.players).not.toContainText("1234");
  await ana.page.goBack();
  await expect(beto.players).not.toContainText(beto.text.away);
});

for (const upgrades of ["refuse", "strip", "hang", "swallow"]) {
  test(`where a proxy would ${upgrades} the WebSocket, a match is played over grpc-web`, async ({
    visitor,
    server,
  }) => {
    server.upgrades = upgrades;
    const traffic = new Traffic();
    const ana = await visitor("Ana", { prepare: traffic.prepare });
    await ana.button(ana.text.playNow).click();
    await ana.secretField.fill("1234");
    await ana.secretField.press("Enter");
    // The page gives a WebSocket up after 10 s, and must not keep the player waiting for that.
    await expect(ana.guessButton).toBeEnabled({ timeout: 8_000 });
    await ana.guess("9012");
    await expect(ana.rows).toHaveCount(2);
    await expect(ana.alert).toBeHidden();
    expect(server.upgradeCount).toBeGreaterThan(0);
    expect(traffic.calls.filter((name) => name === "Guess")).toHaveLength(1);
    expect(traffic.kinds).toEqual([]);
  });
}

test("a page on grpc-web moves to the WebSocket once that works", async ({ match, server }) => {
  server.upgrades = "refuse";
  const traffic = new Traffic();
  const prepare = (page) => Promise.all([withClock.prepare(page), traffic.prepare(page)]);
  const { ana, beto } = await match({ anas: { prepare } });
  expect(traffic.calls).toContain("Events");

  server.upgrades = "pass";
  // Once its pause is over, the page tries again at the next answer over grpc-web.
  await ana.page.clock.fastForward(20_000);
  await ana.guess("9012");
  await expectOnSocket(traffic, "events", "inbox");
  await beto.guess("9013");
  await ana.guess("9014");
  await expect(ana.rows).toHaveText([/9014/, /9012/, /9013/]);
  expect(traffic.kinds).toContain("guess");
});

test("streams leave grpc-web for a WebSocket that opens before they are answered", async ({
  match,
  server,
}) => {
  const traffic = new Traffic();
  const { ana, beto } = await match({ anas: { prepare: traffic.prepare } });
  await ana.page.route(/\/(Events|Inbox)$/, () => {});
  await server.freeze();
  traffic.calls = [];
  await ana.reopenStreams();
  await expect.poll(() => traffic.calls).toEqual(expect.arrayContaining(["Events", "Inbox"]));
  server.thaw();
  await expectOnSocket(traffic, "events", "inbox");
  await ana.guess("9012");
  await beto.guess("9013");
  await expect(ana.rows).toHaveCount(2);
});

test("a match goes on when the WebSocket is barred in the middle of it", async ({
  match,
  server,
}) => {
  const { ana, beto } = await match();
  server.upgrades = "refuse";
  server.breakSockets();
  await ana.guess("9012");
  await beto.guess("9013");
  for (const person of [ana, beto]) {
    await expect(person.rows).toHaveCount(2);
    await expect(person.reconnecting).toBeHidden();
  }
});

test("after a restart the page is on the WebSocket again", async ({ match, server }) => {
  const traffic = new Traffic();
  const { ana, beto } = await match({ anas: { prepare: traffic.prepare } });
  await server.shutDown();
  await expect(ana.reconnecting).toBeVisible();
  // Both ways have failed by now.
  await expect.poll(() => traffic.calls).toContain("Events");
  await server.start();
  await expectOnSocket(traffic, "events", "inbox");
  traffic.calls = [];
  await ana.guess("9012");
  await expect(beto.rows).toHaveCount(1);
  expect(traffic.calls).not.toContain("Guess");
  expect(traffic.kinds).toContain("guess");
});

test("a guess whose answer is lost on the WebSocket is played once", async ({ match, server }) => {
  const traffic = new Traffic();
  const { ana, beto, opponent } = await match({ anas: { prepare: traffic.prepare } });
  await expectOnSocket(traffic, "events");
  await beto.page.close();
  const turns = opponent.turns(ana.code);
  server.loseResponses();
  await ana.guess("9012");
  // Beto moves before the break, so a repeat that did not name its turn would be played again.
  await turns.next();
  await opponent.guess(ana.code, "9013", 1);
  await expect(ana.page.getByText(ana.text.sending)).toBeVisible();
  server.breakSockets();
  await expect(ana.guessField).toHaveValue("");
  await expect(ana.guessButton).toBeEnabled();
  await expect(ana.rows).toHaveText([/9012/, /9013/]);
  expect((await opponent.getRoom(ana.code)).attempts).toHaveLength(2);
  await turns.return();
});

test("a WebSocket that dies unseen is replaced, whether a guess or a silence shows it", async ({
  match,
  server,
}) => {
  const [anas, betos] = [new Traffic(), new Traffic()];
  const timed = (traffic) => ({
    prepare: (page) => Promise.all([withClock.prepare(page), traffic.prepare(page)]),
  });
  const { ana, beto } = await match({ anas: timed(anas), betos: timed(betos) });
  for (const traffic of [anas, betos]) await expectOnSocket(traffic, "events");
  server.silenceSockets();
  await ana.guess("9012");
  await expectOnSocket(anas, "guess");
  await ana.page.clock.fastForward(10_000);
  await expect(ana.rows).toHaveText([/9012/]);
  await beto.page.clock.fastForward(25_000);
  await expect(beto.rows).toHaveText([/9012/]);
  for (const traffic of [anas, betos]) {
    expect(traffic.sockets.length).toBeGreaterThan(1);
    await expectOnSocket(traffic, "events", "inbox");
  }
});

test("the package plays over a WebSocket from another site", async ({ page, server }) => {
  const contents = `import * as picafija from "picafija"; window.picafija = picafija;`;
  const stdin = { contents, resolveDir: import.meta.dirname };
  const { outputFiles } = await build({ stdin, bundle: true, write: false });
  const traffic = new Traffic();
  traffic.prepare(page);
  // Any page with no security policy will do as the other site.
  await page.goto(`${server.loopback}healthz`);
  await page.addScriptTag({ content: outputFiles[0].text });
  const play = async ([url, computer]) => {
    const client = picafija.connect(url, { language: "es" });
    const { code } = await client.createRoom({ computer });
    const { reason, message } = await client.submitSecret(code, "1123").catch((error) => error);
    await client.submitSecret(code, "1234");
    for await (const room of client.turns(code)) {
      await client.guess(code, picafija.candidates(room)[0], room.turn.number);
    }
    return { reason, message, hasEnded: Boolean((await client.getRoom(code)).outcome) };
  };
  expect(await page.evaluate(play, [server.url, Level.EASY])).toEqual({
    reason: "CODE_REPEATED_DIGIT",
    message: expect.stringMatching(/cifra|dígito/),
    hasEnded: true,
  });
  await expectOnSocket(traffic, "guess");
});
