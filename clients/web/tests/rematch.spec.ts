import { candidates } from "picafija";
import { expect, start, test, tokenOf, withClock } from "./fixtures";

test.use({ flags: [["--computer-delay-ms=0"], { scope: "test" }] });

test("one tap starts a match against the computer, which takes a rematch however late", {
  tag: "@firefox",
}, async ({ visitor }) => {
  const ana = await visitor("Ana", { locale: "es", ...withClock });
  await ana.button("Perfecto").click();
  await ana.page.reload();
  await expect(ana.button("Perfecto")).toHaveAttribute("aria-pressed", "true");
  await ana.button("Jugar ya").click();
  await ana.saveSecret("1234");
  await ana.guess("9012");
  await expect(ana.rows).toHaveCount(2);
  await expect(ana.page.getByRole("img", { name: "Máquina (Perfecto)" })).toBeVisible();
  await expect(ana.clock).toHaveCount(0);

  await ana.resign();
  await ana.dialog.getByText("Revancha").waitFor();
  await ana.page.clock.fastForward("06:00");
  await ana.choose("Revancha");
  await ana.saveSecret("1234");
  await expect(ana.rows).toHaveCount(1);
  await ana.resign();
  await expect(ana.dialog).toContainText("Tú 0 – 2 Máquina");
});

test("whoever beats the computer is offered the next level up", async ({ visitor, program }) => {
  const ana = await visitor("Ana");
  const won = ana.dialog.getByText("You win!");
  await ana.button("Play now").click();
  // Easy is lucky now and then, and Ana then tries again.
  for (;;) {
    await ana.saveSecret("1234");
    const client = program(await tokenOf(ana));
    for await (const room of client.turns(ana.code)) {
      await client.guess(room.code, candidates(room)[0], room.turn.number);
    }
    await ana.dialog.waitFor();
    if (await won.isVisible()) break;
    await expect(ana.dialog).not.toContainText("Next level");
    await ana.choose("Rematch");
  }
  await ana.choose("Next level: Medium");
  await expect(ana.page.getByRole("img", { name: "Computer (Medium)" })).toBeVisible();
});

test("a rematch moves both players, keeps the score, and leaves the old match readable", {
  tag: "@firefox",
}, async ({ matchFromHome, visitor }) => {
  const { ana, beto, link } = await matchFromHome();
  const carla = await visitor("", { url: link });
  await ana.guess("5678");
  await beto.choose("Rematch");
  await expect(beto.dialog).toContainText("Waiting for Ana");
  await expect(ana.dialog).toContainText("Beto wants a rematch.");
  await ana.choose("Accept the rematch");
  await start(beto, ana);
  await carla.choose("Watch the rematch");
  await expect(carla.status).toHaveText("Beto's turn");
  await beto.resign();
  await expect(ana.dialog).toContainText("You 2 – 0 Beto");
  await expect(beto.dialog).toContainText("You 0 – 2 Ana");
  await expect(carla.dialog).toContainText("Beto 0 – 2 Ana");

  await ana.page.evaluate(() => history.back());
  await expect(ana.log).toContainText("The rematch has started.");
  await expect(ana.dialog.getByRole("link", { name: "Go to the rematch" })).toBeVisible();
  expect(ana.page.url()).toBe(link);
});

test("two tabs of one browser keep their players in a rematch, even when polling", {
  tag: "@only-grpc-web",
}, async ({ visitor }) => {
  const first = await visitor("Ana");
  const second = await first.newTab(await first.create({ turnClock: "No limit" }));
  await second.button("Join as the other player").click();
  await start(first, second);
  await first.crowdOut();
  await first.guess("5678");
  await first.choose("Rematch");
  await second.choose("Accept the rematch");
  await start(second, first);
  await expect(first.status).toHaveText("Player 1's turn");
});

test("declined, withdrawn, left and expired are each said", async ({ match, program }) => {
  const { ana, beto, link } = await match(withClock);
  const { text, code } = ana;
  const offeredBy = async () => (await program().getRoom(code)).rematchOfferedBy;
  await ana.guess("5678");
  await ana.choose(text.offerRematch);
  await beto.choose(text.decline);
  await expect(ana.dialog).toContainText(text.rematchNews.declined("Beto"));

  await beto.choose(text.offerRematch);
  await beto.choose(text.withdraw);
  await expect(ana.dialog).toContainText(text.rematchNews.withdrawn("Beto"));

  for (const leave of [() => beto.choose(text.newMatch), () => beto.page.goto("about:blank")]) {
    await beto.choose(text.offerRematch);
    await expect(ana.dialog).toContainText(text.offersRematch("Beto"));
    await expect(beto.dialog).toContainText(text.withdraw);
    await leave();
    await expect(ana.dialog).toContainText(text.rematchNews.left("Beto"));
    await expect.poll(offeredBy).toBe(0);
    await beto.page.goto(link);
  }

  await ana.choose(text.offerRematch);
  await expect(beto.dialog).toContainText(text.offersRematch("Ana"));
  await beto.page.clock.fastForward("05:00");
  await expect(beto.dialog).toContainText(text.rematchNews.expired());
  await beto.choose(text.challengeAgain);
  await expect(beto.status).toHaveText(text.waitingFor("Ana"));
});
