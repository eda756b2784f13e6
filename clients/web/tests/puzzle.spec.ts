// The daily puzzle.

import { fromBinary, toBinary } from "@bufbuild/protobuf";
import { candidates, connectPlatform, GuessPuzzleResponseSchema } from "picafija";
import { expect, test, tokenOf, withClock } from "./fixtures";
import { inspect } from "./inspect";
import { KEY } from "./platform";

const DAY_MS = 24 * 60 * 60_000;
const PAST = "2020-02-29";
/** Where each date begins first, and where it ends last. */
const [FIRST_ZONE, LAST_ZONE] = ["Pacific/Kiritimati", "Etc/GMT+12"];

/** The date in a time zone, as YYYY-MM-DD. */
const dateIn = (timeZone, at = Date.now()) => new Date(at).toLocaleDateString("sv", { timeZone });

/** A time zone where it is about noon, so that no test meets midnight by chance. */
const hoursPastNoon = new Date().getUTCHours() - 12;
const NOON_ZONE = `Etc/GMT${hoursPastNoon < 0 ? "" : "+"}${hoursPastNoon}`;
const TODAY = dateIn(NOON_ZONE);

test.use({ flags: [[`--platform-key=${KEY}`], { scope: "test" }], timezoneId: NOON_ZONE });

const entry = ({ page, text }) => page.getByRole("link", { name: text.dailyPuzzle });
const heading = ({ page }, name) => page.getByRole("heading", { name, exact: true });
const dateShown = ({ page }) => page.locator(".date-bar time");

/** Has a program solve a date's puzzle. Gives the secret, and ten codes that are not it. */
async function learn(client, date) {
  let puzzle = await client.getPuzzle(date);
  while (!puzzle.finished) puzzle = await client.guessPuzzle(date, candidates(puzzle)[0]);
  const others = candidates({ attempts: [] }).filter((code) => code !== puzzle.secret);
  return { secret: puzzle.secret, wrong: others.filter((_, place) => place % 503 === 40) };
}

/** Plays guesses that do not finish the puzzle. */
async function play(person, ...guesses) {
  for (const guess of guesses) {
    await person.guess(guess);
    await expect(person.rows.first()).toContainText(guess);
  }
}

const withShareSheet = (page) =>
  page.addInitScript(() => {
    navigator.share = async ({ text }) => Object.assign(window, { shared: text });
  });

async function share(person) {
  await person.button(person.text.share).click();
  return person.page.evaluate(() => window.shared);
}

test("today's puzzle is one tap from home, and its result spoils nothing", {
  tag: "@spanish",
}, async ({ visitor, program, server }) => {
  const { secret, wrong } = await learn(program(), TODAY);
  const ana = await visitor("", { url: server.url, prepare: withShareSheet });
  const { page, text } = ana;
  await expect(entry(ana)).toContainText(text.puzzleIsNew);
  await entry(ana).click();
  await expect(ana.status).toHaveText(text.guessOf(1, 10));
  await play(ana, wrong[0], wrong[1]);
  await ana.guess(wrong[0]);
  await expect(ana.guessField).toHaveAccessibleDescription(text.pressAgain);
  await ana.guessField.fill(secret.slice(0, 2));

  await page.goBack();
  await expect(entry(ana)).toContainText(text.puzzleIsBegun(2));
  await page.goForward();
  await page.reload();
  await expect(ana.rows).toHaveCount(2);
  await inspect(ana, "puzzle");
  for (const digit of secret.slice(2)) await ana.button(digit).click();
  await ana.guessButton.dblclick();

  await expect(heading(ana, text.puzzleIsSolved(3))).toBeFocused();
  await expect(page.getByText(text.streak(1))).toBeVisible();
  await expect(ana.clock).toHaveText(/^1[012]:\d\d:\d\d$/);
  await expect(page.locator(".this-result td")).toHaveText([/^1$/, /^[12]$/]);
  await expect(page.locator(".review tbody tr")).toHaveCount(3);
  const [title, ...lines] = (await share(ana)).split("\n");
  expect(title).toBe(`Pica y Fija ${TODAY}: 3/10`);
  expect(lines.pop()).toBe(`${server.url}#puzzle=${TODAY}`);
  expect(lines.join(" ")).toMatch(/^(🟩*🟧*⬛* ){2}🟩🟩🟩🟩$/u);
  await page.evaluate(() => scrollTo(0, 0));
  await inspect(ana, "puzzle-solved");
  await ana.toLobby();
  await expect(entry(ana)).toContainText(`${text.puzzleIsSolved(3)} ${text.streak(1)}`);
  await page.setViewportSize({ width: 640, height: 360 });
  await expect(ana.button(text.playNow)).toBeInViewport({ ratio: 1 });
  await page.setViewportSize({ width: 320, height: 568 });
  await expect(ana.button(text.createRoom)).toBeInViewport({ ratio: 1 });
  await page.screenshot({ path: test.info().outputPath("home.png") });
});

test("an earlier day is practice, and ten wrong guesses show its secret", async ({
  visitor,
  program,
  server,
}) => {
  const { secret, wrong } = await learn(program(), PAST);
  const url = `${server.url}#puzzle=2020-03-01`;
  const ana = await visitor("", { url, prepare: withShareSheet });
  const { page, text } = ana;
  await ana.link(text.dayBefore).click();
  await expect(page).toHaveURL(`${server.url}#puzzle=${PAST}`);
  await expect(ana.notice).toHaveText(text.practiceHint);
  await page.screenshot({ path: test.info().outputPath("new.png") });
  await play(ana, ...wrong.slice(0, 9));
  await expect(ana.status).toHaveText(text.lastGuess);
  await ana.guess(wrong[9]);
  await expect(heading(ana, text.puzzleIsFailed)).toBeVisible();
  await expect(page.getByText(`${text.puzzleSecret}: ${secret}`)).toBeVisible();
  expect(await share(ana)).toContain(`Pica y Fija ${PAST} (Practice): X/10\n`);
  await page.screenshot({ path: test.info().outputPath("failed.png"), fullPage: true });
  await ana.link(text.todaysPuzzle).click();
  await expect(ana.status).toHaveText(text.guessOf(1, 10));
});

test("a tab or device that is behind catches up, and keeps its guess and the streak", async ({
  visitor,
  program,
  server,
}) => {
  const { secret, wrong } = await learn(program(), TODAY);
  const ana = await visitor("", { url: `${server.url}#puzzle` });
  const { text } = ana;
  const tab = await ana.newTab(ana.page.url());
  await expect(tab.status).toHaveText(text.guessOf(1, 10));
  await play(ana, wrong[0]);
  await tab.guess(wrong[1]);
  await expect(tab.alert).toHaveText(text.overtaken);
  await expect(tab.rows).toContainText([wrong[0]]);
  await tab.guessButton.click();
  await expect(tab.rows).toContainText([wrong[1], wrong[0]]);
  await ana.setHidden(true);
  await expect(ana.rows).toHaveCount(2);

  const device = await program(await tokenOf(ana)).createToken();
  const phone = await visitor("", { url: `${server.url}#device=${device}` });
  await phone.page.locator("main .primary").click();
  await entry(phone).getByText(text.puzzleIsBegun(2)).click();
  await tab.guess(secret);
  await expect(heading(tab, text.puzzleIsSolved(3))).toBeVisible();
  await phone.guess(wrong[2]);
  await expect(heading(phone, text.puzzleIsSolved(3))).toBeVisible();
  await expect(phone.page.getByText(text.streak(1))).toBeVisible();
});

test("a guess is played once, whether it or its answer is lost", async ({
  visitor,
  program,
  server,
}) => {
  const { wrong } = await learn(program(), TODAY);
  const ana = await visitor("", { url: `${server.url}#puzzle`, ...withClock });
  const { page, text } = ana;
  await expect(ana.guessButton).toBeEnabled();
  await page.context().setOffline(true);
  await ana.guess(wrong[0]);
  await expect(ana.guessField).toHaveAccessibleDescription(text.sending);
  await page.clock.fastForward(5_000);
  await expect(ana.alert).toHaveText(text.stillTrying);
  await page.context().setOffline(false);
  await expect(ana.rows).toHaveCount(1);
  await expect(ana.alert).toBeHidden();

  const loseAnswer = async (route) => {
    await sendOn(route, server);
    await route.abort();
  };
  await page.route("**/GuessPuzzle", loseAnswer, { times: 1 });
  await play(ana, wrong[1]);
  await page.route("**/GuessPuzzle", loseAnswer);
  await Promise.all([page.waitForEvent("requestfailed"), ana.guess(wrong[2])]);
  await page.reload();
  await expect(ana.rows).toContainText([wrong[2], wrong[1], wrong[0]]);
  await expect(ana.status).toHaveText(text.guessOf(4, 10));
  await expect(ana.guessField).toHaveValue("");
  await page.unrouteAll({ behavior: "ignoreErrors" });
});

/** Takes a call that a test has caught to the server, whose name only the browser knows. */
function sendOn(route, server) {
  return route.fetch({ url: route.request().url().replace(server.url, server.loopback) });
}

test("a review that a busy server leaves out is asked for again", async ({
  visitor,
  program,
  server,
}) => {
  const { secret } = await learn(program(), TODAY);
  const ana = await visitor("", { url: `${server.url}#puzzle` });
  await ana.page.route("**/GuessPuzzle", async (route) => {
    // A grpc-web body is a byte of flags, a length and the message, and then the trailers.
    const body = await (await sendOn(route, server)).body();
    const end = 5 + body.readUInt32BE(1);
    const answer = fromBinary(GuessPuzzleResponseSchema, body.subarray(5, end));
    answer.puzzle.review = [];
    const message = toBinary(GuessPuzzleResponseSchema, answer);
    body.writeUInt32BE(message.length, 1);
    await route.fulfill({
      contentType: "application/grpc-web+proto",
      body: Buffer.concat([body.subarray(0, 5), message, body.subarray(end)]),
    });
  });
  await Promise.all([ana.guess(secret), ana.page.waitForResponse("**/GuessPuzzle")]);
  await expect(heading(ana, ana.text.review)).toBeVisible();
  await expect(ana.page.locator(".review tbody tr")).toHaveCount(1);
});

test("the date is the player's own at both ends of the Earth, whatever the device's clock says", async ({
  visitor,
  server,
}) => {
  for (const [timezoneId, clockErrorMs] of [
    [FIRST_ZONE, -400 * DAY_MS],
    [LAST_ZONE, 400 * DAY_MS],
  ]) {
    const prepare = (page) => page.clock.install({ time: Date.now() + clockErrorMs });
    const before = dateIn(timezoneId);
    const ana = await visitor("", { url: `${server.url}#puzzle`, timezoneId, prepare });
    await expect(ana.notice).toHaveText(ana.text.streakRule);
    expect([before, dateIn(timezoneId)]).toContain(await dateShown(ana).getAttribute("datetime"));
    await expect(ana.link(ana.text.dayAfter)).toBeHidden();
  }
});

test("midnight offers the new puzzle after a finished one, and takes no unfinished one away", async ({
  visitor,
  program,
  server,
}) => {
  const { secret, wrong } = await learn(program(), TODAY);
  const options = { url: `${server.url}#puzzle`, ...withClock };
  const [ana, beto] = [await visitor("", options), await visitor("", options)];
  const { text } = ana;
  await ana.guess(secret);
  await expect(ana.clock).toBeVisible();
  await play(beto, wrong[0]);
  for (const { page } of [ana, beto]) await page.clock.fastForward(DAY_MS);
  const tomorrow = dateIn(NOON_ZONE, Date.now() + DAY_MS);
  await expect(ana.link(text.todaysPuzzle)).toHaveAttribute("href", `#puzzle=${tomorrow}`);
  await expect(beto.link(text.dayAfter)).toBeVisible();
  await expect(dateShown(beto)).toHaveAttribute("datetime", TODAY);
  await play(beto, wrong[1]);
  const [reading] = await Promise.all([
    beto.page.waitForRequest("**/GetPuzzle"),
    beto.page.reload(),
  ]);
  expect(reading.postData()).toContain(TODAY);
});

test("a link with a bad or future date says so, and leads to today's", async ({
  visitor,
  server,
}) => {
  const ana = await visitor("", { url: server.url, timezoneId: LAST_ZONE });
  const { page, text } = ana;
  for (const [date, message] of [
    ["2021-02-29", text.noSuchDate],
    ["2999-01-01", text.puzzleNotYet],
    ["1969-12-31", text.noSuchDate],
    [dateIn(LAST_ZONE, Date.now() + DAY_MS), text.puzzleNotYet],
    ["<b>2020", text.noSuchDate],
  ]) {
    await page.goto(`${server.url}#puzzle=${date}`);
    await expect(ana.alert).toHaveText(message);
  }
  await ana.link(text.todaysPuzzle).click();
  await expect(ana.status).toHaveText(text.guessOf(1, 10));
});

test.describe("with a low rate limit", () => {
  test.use({ flags: [[`--platform-key=${KEY}`, "--rate-limit=2"], { scope: "test" }] });

  test("a guess that is over a limit, or a banned player's, is kept and explained", async ({
    visitor,
    program,
    server,
  }) => {
    const ana = await visitor("", { url: `${server.url}#puzzle=${PAST}` });
    const { text } = ana;
    const own = program(await tokenOf(ana));
    const { profileId } = await own.updateProfile({ name: "Ana" });
    await own.guessPuzzle("2020-01-01", "1234");
    await ana.guess("5678");
    await expect(ana.alert).toHaveText(text.refusals.RATE_LIMITED);
    await connectPlatform(server.loopback, { key: KEY }).banPlayer(profileId);
    await ana.guessButton.click();
    await expect(ana.alert).toHaveText(text.refusals.BANNED);
    await expect(ana.guessField).toHaveValue("5678");
  });
});
