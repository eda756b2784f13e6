// What spans matches: the inbox, the list of them, profiles, devices and the leaderboard.
import { connectPlatform } from "picafija";
import { expect, start, test, tokenOf } from "./fixtures";
import { landingsOnceThereIs } from "./landings";
import { KEY, settleRatings } from "./platform";
import { scan } from "./scan";

const FLAGS = [`--platform-key=${KEY}`, "--computer-delay-ms=0", "--rate-limit=0"];

test.use({ flags: [FLAGS, { scope: "test" }] });

const PHONE = { viewport: { width: 360, height: 640 } };

/** The value that a profile shows under a name. */
const figure = ({ page }, name) => page.locator(`dt:has-text("${name}") + dd`);

test("home has the player's turns and challenges first, live, above one tap for each opponent", {
  tag: ["@spanish", "@grpc-web"],
}, async ({ match, program, visitor }) => {
  const { ana, beto } = await match(PHONE);
  const { text } = ana;
  await beto.toLobby();
  await expect(beto.inbox).toContainText(text.turnOf("Ana"));
  for (let rooms = 0; rooms < 2; rooms++) {
    await beto.create();
    await beto.toLobby();
  }
  const { profileId } = await program(await tokenOf(beto)).getProfile();
  await program().createRoom({ playerName: "Carla", opponent: profileId });
  await ana.guess("9012");

  await expect(beto.inbox).toContainText([text.yourTurn, text.needs.challenge]);
  await expect(beto.link(text.moreMatches(2))).toBeVisible();
  await expect(beto.page).toHaveTitle("(2) Pica y Fija");
  const newcomer = await visitor("", PHONE);
  for (const name of [text.playNow, text.findOpponent, text.createRoom]) {
    await expect(beto.button(name)).toBeInViewport({ ratio: 1 });
    await expect(newcomer.button(name)).toBeInViewport({ ratio: 1 });
  }
  await beto.inbox.first().click();
  await expect(beto.link(text.waitingElsewhere(1))).toBeVisible();
  await beto.guess("9013");
  await expect(beto.rows).toHaveCount(2);
  await beto.toLobby();
  await expect(beto.inbox.first()).toContainText(text.needs.challenge);
});

test("when a challenge moves the home screen's buttons, a tap on its way presses none", async ({
  visitor,
  program,
}) => {
  const ana = await visitor("Ana");
  const { profileId } = await program(await tokenOf(ana)).getProfile();
  const landings = landingsOnceThereIs(ana, ".match", ":is(.match, .way button)");
  await program().createRoom({ opponent: profileId });
  expect(await landings).toEqual([]);
  await ana.inbox.click();
  await expect(ana.page.getByText("Someone challenges you")).toBeVisible();
});

test("a turn that runs out leaves the home screen", async ({ visitor, program }) => {
  const [page, beto] = [await visitor("Ana"), program()];
  const ana = program(await tokenOf(page));
  const { code } = await ana.createRoom({ rules: { turnSeconds: 3 } });
  await beto.joinRoom(code, "Beto");
  await Promise.all([ana.submitSecret(code, "1234"), beto.submitSecret(code, "5678")]);
  await expect(page.inbox).toContainText("Your turn");
  await expect(page.inbox).toContainText("Beto's turn");
});

test("a rated match shows its change, and the profile keeps it", { tag: "@firefox" }, async ({
  visitor,
}) => {
  const [ana, beto] = [await visitor("Ana"), await visitor("Beto")];
  const { text } = ana;
  for (const person of [ana, beto]) {
    await person.page.getByLabel(text.rated).last().check();
    await person.button(text.findOpponent).click();
    await person.page.getByText(text.seekers(1)).or(person.secretField).waitFor();
  }
  await expect(ana.players).toContainText("1500");
  await beto.resign();
  await expect(ana.dialog).toContainText(`${text.yourRating} 1742 +242`);
  await expect(beto.dialog).toContainText(`${text.yourRating} 1258 −242`);
  await ana.choose(text.newMatch);
  await ana.link(text.profile).click();
  await expect(figure(ana, text.rating)).toHaveText("1742?");
  await expect(figure(ana, text.record.wins)).toHaveText("1");
});

test("a past opponent is challenged, and declines or accepts", async ({ match }) => {
  const { ana, beto } = await match();
  const { text } = ana;
  await ana.guess("5678");
  await beto.choose(text.newMatch);
  await ana.choose(text.newMatch);
  await ana.link(text.myMatches).click();
  await ana.link(text.profileOf("Beto")).click();
  await expect(figure(ana, text.record.losses)).toHaveText("1");
  await ana.button(text.challenge).dblclick();
  await expect(ana.status).toHaveText(text.waitingFor("Beto"));
  await beto.inbox.click();
  await expect(beto.page.getByText(text.challengesYou("Ana"))).toBeVisible();
  await beto.button(text.decline).click();
  await expect(ana.notice).toHaveText(text.challengeOff("Beto"));
  await expect(beto.inbox).toHaveCount(0);

  await ana.page.goBack();
  await ana.button(text.challenge).click();
  await beto.inbox.click();
  await beto.button(text.accept).click();
  await start(ana, beto);

  await beto.toLobby();
  await beto.link(text.profile).click();
  const saved = beto.page.waitForResponse("**/UpdateProfile");
  await beto.page.getByLabel(text.takeChallenges).uncheck();
  await saved;
  await ana.page.goBack();
  await expect(ana.page.getByText(text.takesNoChallenges)).toBeVisible();
});

test("my matches has dates, puts unfinished ones first, and keeps its place after Back", {
  tag: "@spanish",
}, async ({ visitor, program }) => {
  const ana = await visitor("Ana", PHONE);
  const { text, page } = ana;
  const own = program(await tokenOf(ana));
  await own.createRoom({ computer: 4 });
  for (let number = 1; number <= 30; number++) {
    const { code } = await own.createRoom();
    await program().joinRoom(code, `Rival ${number}.`);
    await own.resign(code);
  }
  await own.resign((await own.createRoom()).code);

  await ana.link(text.myMatches).click();
  const matches = page.locator(".match");
  await expect(matches.first()).toContainText(text.levels[4]);
  await expect(matches.nth(1)).toContainText("Rival 30.");
  await expect(matches.nth(1).locator("time")).toContainText(`${new Date().getDate()} `);
  await ana.button(text.showMore).click();
  await expect(matches).toHaveCount(31);

  const old = matches.filter({ hasText: "Rival 4." });
  await old.scrollIntoViewIfNeeded();
  const place = await old.boundingBox();
  await old.click();
  await expect(ana.dialog).toContainText(text.aborted);
  const reread = page.waitForResponse("**/ListMyRooms");
  await page.goBack();
  await reread;
  await expect(matches).toHaveCount(31);
  expect(await old.boundingBox()).toEqual(place);
});

test("the leaderboard ranks people and bots apart, and leads to a profile", async ({
  visitor,
  program,
  server,
}) => {
  const backend = connectPlatform(server.loopback, { key: KEY });
  await settleRatings(backend, program, ["<b>Eva</b>", "Luis"]);
  const ana = await visitor("Ana");
  const { text } = ana;
  await ana.link(text.leaderboard).click();
  const rows = ana.page.getByRole("list", { name: text.leaderboard }).getByRole("link");
  await expect(rows).toHaveText([/^1<b>Eva<\/b>1[56]\d\d$/, /^2Luis1[34]\d\d$/]);
  await rows.last().click();
  await expect(figure(ana, text.rank)).toHaveText("2");
  await ana.page.goBack();
  await ana.button(text.bots).click();
  await expect(ana.page.getByText(text.nobodyRanked)).toBeVisible();
});

test("a link carries a player to another device, until it is signed out", {
  tag: "@grpc-web",
}, async ({ match, visitor, server }) => {
  const { ana, beto } = await match();
  const { text } = ana;
  await ana.toLobby();
  await ana.link(text.profile).click();
  await ana.button(text.useOnAnotherDevice).click();
  const url = await ana.page.getByLabel(text.deviceLink, { exact: true }).inputValue();
  expect(await scan(ana)).toBe(url);

  await beto.page.goto(url);
  await expect(beto.page.getByText(text.replacesPlayer)).toBeVisible();
  await beto.link(text.cancel).click();
  await expect(beto.inbox).toContainText(text.turnOf("Ana"));

  const phone = await visitor("", { url });
  await phone.button(text.continueAs("Ana")).waitFor();
  expect(phone.page.url()).toBe(`${server.url}#device=`);
  await phone.button(text.continueAs("Ana")).click();
  await expect(phone.page.getByLabel(text.yourName)).toHaveValue("Ana");
  await phone.inbox.click();
  await expect(phone.players).toContainText("1234");
  await phone.toLobby();

  await ana.button(text.signOutOthers).click();
  await ana.choose(text.signOutOthers);
  await expect(phone.page.getByText(text.signedOut)).toBeVisible();
  await phone.page.goto(url);
  await expect(phone.alert).toHaveText(text.deviceLinkSpent);
  await phone.toLobby();
  await phone.button(text.startAfresh).click();
  await expect(phone.page.getByText(text.tagline)).toBeVisible();
});

test("deleting one's data resigns, and leaves no name here or there", async ({ match }) => {
  const { ana, beto } = await match({ names: ["Eustaquia", "Beto"] });
  const { text } = ana;
  await ana.guessField.fill("9087");
  await ana.toLobby();
  await ana.link(text.profile).click();
  await ana.button(text.deleteData).click();
  await ana.choose(text.deleteData);
  await expect(ana.page.getByText(text.deleted)).toBeVisible();
  await expect(ana.page.getByRole("heading", { name: text.anonymous })).toBeVisible();
  expect(await ana.page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/Eusta|"9087/);
  await ana.link(text.myMatches).click();
  await expect(ana.page.getByText(text.noMatches)).toBeVisible();

  await beto.page.reload();
  await expect(beto.dialog).toContainText(text.victory + text.resigned(text.player(1)));
  await expect(beto.dialog).not.toContainText(text.offerRematch);
});
