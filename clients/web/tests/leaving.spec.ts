// Being somewhere else while a match goes on.
import { expect, start, test, tokenOf } from "./fixtures";

/** Two strangers in a rated match, in which the first is to move. */
async function ratedMatch(visitor) {
  const [ana, beto] = [await visitor("Ana"), await visitor("Beto")];
  for (const person of [ana, beto]) {
    await person.page.getByLabel("Rated").last().check();
    await person.button("Find an opponent").click();
    if (person === ana) await expect(ana.page.getByText("Only you are looking.")).toBeVisible();
  }
  await start(ana, beto);
  return { ana, beto };
}

test("an offer that is left while offline cannot cost a rating, and is withdrawn later", async ({
  visitor,
}) => {
  const { ana, beto } = await ratedMatch(visitor);
  const offered = (name) => beto.dialog.getByRole("button", { name, exact: true });
  await ana.resign();
  await ana.choose("Rematch");
  await expect(offered("Accept the rematch")).toBeVisible();
  await expect(ana.dialog).toContainText(ana.text.withdraw);
  await ana.page.route("**/Rematch", (route) => route.abort());
  await ana.choose(ana.text.newMatch);
  await expect(beto.dialog).toContainText(beto.text.rematchNews.left("Ana"));
  await expect(offered("Decline")).toBeVisible();
  await expect(offered("Accept the rematch")).toBeHidden();

  await ana.page.unrouteAll();
  await expect(offered("Rematch")).toBeVisible();
});

test("a running clock shows on every screen, and a search warns of it", async ({ visitor }) => {
  const { ana } = await ratedMatch(visitor);
  const { page, text } = ana;
  await ana.button(text.settings).click();
  await page.goBack();
  await expect(ana.dialog).toBeHidden();
  await expect(ana.inbox).toHaveText(/^Beto0:\d\dYour turn · Rated$/);

  await ana.link(text.leaderboard).click();
  await ana.link(text.waitingElsewhere(1)).click();
  await ana.button(text.findOpponent).click();
  await expect(page.getByText(text.alreadyPlaying)).toBeVisible();
  await ana.inbox.click();
  await expect(ana.status).toHaveText(text.yourTurn);
});

test("a slow game whose secret is saved asks only to be opened", async ({ visitor, program }) => {
  const ana = await visitor("Ana");
  await ana.create({ turnClock: "1 day" });
  const { code, text } = ana;
  await ana.saveSecret("1234");
  await expect(ana.notice).toHaveText(text.secretHeldSlow);
  await ana.toLobby();
  const beto = program();
  await beto.joinRoom(code);
  await beto.submitSecret(code, "5678");
  await ana.inbox.getByText(text.openToStart).click();
  await expect(ana.status).toHaveText(text.yourTurn);
});

test("a device that is signed out in a match stops showing it", { tag: "@grpc-web" }, async ({
  match,
  program,
}) => {
  const { ana } = await match();
  await ana.guessField.fill("9012");
  await program(await program(await tokenOf(ana)).createToken()).revokeTokens();
  // The guess's refusal tells the page, unless its inbox has already, and the button has gone.
  await ana.guessButton.evaluateAll(([button]) => button?.click());
  await expect(ana.button(ana.text.startAfresh)).toBeVisible();
  await expect(ana.page.getByText("1234")).toBeHidden();
});

test("a profile's link that was cut short says so", async ({ visitor, server }) => {
  const ana = await visitor("", { url: `${server.url}#player=T4WCADHHMYQF9MP` });
  await expect(ana.alert).toHaveText(ana.text.badProfileLink);
});

test("an offer of a rematch is on the home screen of a page that opens after it", async ({
  match,
  server,
}) => {
  const { ana, beto } = await match();
  await ana.resign();
  await ana.page.goto("about:blank");
  await beto.choose(beto.text.offerRematch);
  await expect(beto.dialog).toContainText(beto.text.withdraw);
  await ana.page.goto(server.url);
  await expect(ana.inbox).toContainText(ana.text.needs.rematch);

  await beto.choose(beto.text.withdraw);
  await expect(beto.dialog).toContainText(beto.text.offerRematch);
  await ana.reopenStreams();
  await expect(ana.inbox).toBeHidden();
});
