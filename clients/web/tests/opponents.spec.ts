import { expect, test } from "./fixtures";
import { inspect } from "./inspect";

test.use({ flags: [["--computer-delay-ms", "0"], { scope: "test" }] });

const withClock = { prepare: (page) => page.clock.install() };

test("one click starts a match against the computer, which takes a rematch at once", async ({
  visitor,
}) => {
  const ana = await visitor("Ana", { locale: "es" });
  await ana.button("Perfecto").click();
  await ana.page.reload();
  await expect(ana.button("Perfecto")).toHaveAttribute("aria-pressed", "true");
  await ana.button("Jugar ya").click();
  await ana.saveSecret("1234");
  await ana.guess("9012");
  await expect(ana.rows).toHaveText([/Máquina/, /9012/]);
  await expect(ana.page.getByRole("img", { name: "Máquina (Perfecto)" })).toBeVisible();
  await expect(ana.page.getByRole("timer")).toHaveCount(0);
  await inspect(ana, "computer");

  await ana.resign();
  await ana.choose("Revancha");
  await ana.saveSecret("1234");
  await expect(ana.rows).toHaveText([/Máquina/]);
  await ana.resign();
  await expect(ana.dialog).toContainText("Tú 0 – 2 Máquina");
  await inspect(ana, "computer-series");
});

test("two people who look for an opponent meet, whatever rules they last chose", async ({
  visitor,
}) => {
  const [ana, beto] = [await visitor("Ana"), await visitor("Beto")];
  await ana.page.getByLabel("Equal turns").check();
  await ana.button("Find an opponent").click();
  await expect(ana.status).toHaveText("Looking for an opponent");
  await expect(ana.page.getByText("Invite a friend")).toBeHidden();
  await inspect(ana, "searching");
  await beto.button("Find an opponent").click();
  await ana.saveSecret("1234");
  await beto.saveSecret("5678");
  await ana.guess("5678");
  await expect(beto.dialog).toContainText("You lose");
});

test("after a wait the computer is offered, and taking it closes the room", async ({ visitor }) => {
  const [ana, beto] = [await visitor("Ana", { locale: "es", ...withClock }), await visitor("Beto")];
  await ana.button("Buscar rival").click();
  await expect(ana.log).toContainText("Entraste.");
  await expect(ana.button(ana.text.playComputer)).toBeHidden();
  await ana.page.clock.fastForward(15_000);
  await ana.button("Difícil").click();
  await inspect(ana, "nobody-yet");
  await ana.button(ana.text.playComputer).click();
  await expect(ana.log).toContainText("Máquina (Difícil) entró.");
  await beto.button("Find an opponent").click();
  await expect(beto.status).toHaveText("Looking for an opponent");
});

/** Leaves `person` polling, as four newer tabs would. */
function crowdOut({ page }) {
  return page.evaluate(() => {
    const channel = new BroadcastChannel("picafija.streams");
    for (const tab of "abcd") channel.postMessage({ tab, at: Number.MAX_SAFE_INTEGER });
  });
}

test("a polling tab keeps its place in the queue, and leaves no room behind", async ({
  visitor,
}) => {
  const [ana, beto] = [await visitor("Ana", withClock), await visitor("Beto")];
  await ana.button("Find an opponent").click();
  await expect(ana.log).toContainText("You joined.");
  const repeated = ana.page.waitForResponse("**/FindMatch");
  await crowdOut(ana);
  await repeated;

  // The next repeat is held until the room has ended, so that it opens another.
  await ana.page.route("**/FindMatch", async (route) => {
    await ana.button("Cancel the match").click();
    await ana.choose("Cancel the match");
    await expect(ana.status).toHaveText("Match over");
    await route.continue();
  });
  let resignations = 0;
  ana.page.on("response", (response) => response.url().endsWith("/Resign") && resignations++);
  await expect.poll(() => resignations).toBe(2);
  await expect(ana.button("Rematch")).toBeHidden();
  await beto.button("Find an opponent").click();
  await expect(beto.status).toHaveText("Looking for an opponent");
});

test("a rematch moves both players, keeps the score, and leaves the old match readable", async ({
  match,
  visitor,
}) => {
  const { ana, beto, link } = await match();
  const carla = await visitor("Carla");
  await carla.page.goto(link);
  await ana.guess("5678");
  await beto.choose("Rematch");
  await expect(beto.dialog).toContainText("Waiting for Ana");
  await expect(ana.dialog).toContainText("Beto wants a rematch.");
  await inspect(ana, "rematch-offered");
  await ana.choose("Accept the rematch");
  await ana.saveSecret("1234");
  await beto.saveSecret("5678");
  await carla.choose("Watch the rematch");
  await expect(carla.status).toHaveText("Beto's turnYou are watching");
  await beto.resign();
  await expect(ana.dialog).toContainText("You 2 – 0 Beto");
  await expect(beto.dialog).toContainText("You 0 – 2 Ana");
  await expect(carla.dialog).toContainText("Beto 0 – 2 Ana");

  await ana.page.goBack();
  await expect(ana.log).toContainText("The rematch has started.");
  await expect(ana.dialog.getByRole("link", { name: "Go to the rematch" })).toBeVisible();
  expect(ana.page.url()).toBe(link);
});

test("two tabs of one browser keep their players in a rematch, even when polling", async ({
  visitor,
}) => {
  const first = await visitor("Ana");
  const second = await first.newTab(await first.create());
  await second.button("Join as the other player").click();
  await first.saveSecret("1234");
  await second.saveSecret("5678");
  await crowdOut(first);
  await first.guess("5678");
  await first.choose("Rematch");
  await second.choose("Accept the rematch");
  await first.saveSecret("1234");
  await second.saveSecret("5678");
  await expect(second.status).toHaveText("Your turn");
  await expect(first.status).toHaveText("Player 1's turn");
});

test("the rematch button goes after five minutes", async ({ match }) => {
  const { ana } = await match(withClock);
  await ana.guess("5678");
  const rematch = ana.dialog.getByRole("button", { name: "Rematch" });
  await expect(rematch).toBeVisible();
  await ana.page.clock.fastForward("04:00");
  await expect(rematch).toBeVisible();
  await ana.page.clock.fastForward("01:00");
  await expect(rematch).toBeHidden();
});
