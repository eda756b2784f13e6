// Tournaments: creating, joining, being taken to matches, the wall, the lists and the CSV.
import { readFileSync } from "node:fs";
import { TournamentFormat } from "picafija";
import { csvOf } from "../src/state/tournament/csv";
import { en as common } from "../src/text/words";
import { en, es } from "../src/text/words/tournament";
import { expect, test, tokenOf, withClock } from "./fixtures";
import { inspect } from "./inspect";
import { scan } from "./scan";

const ROUND_ROBIN = { format: TournamentFormat.ROUND_ROBIN };
const ARENA = { format: TournamentFormat.ARENA };
const FORMULA = '=HYPERLINK("x"),Ñ';
const MARKUP = "<img src=x onerror=alert(1)>";
const LONG_NAME = "Maximiliano de Todos los Santos Ruiz";
const PROJECTOR = { width: 1920, height: 1080 };
/** The answer of a server that has no such call. */
const UNIMPLEMENTED = {
  contentType: "application/grpc-web+proto",
  headers: { "grpc-status": "12" },
};
/** Longer than a result stays on show. */
const PAST_THE_RESULT_MS = 9_000;

const wordsOf = ({ text }) => (text === common ? en : es);
const linkTo = (server, code) => `${server.url}#tournament=${code}`;
const linesOf = ({ page, text }) =>
  page.getByRole("table", { name: text.standings }).locator("tbody tr");
const picture = ({ page }, name) =>
  page.screenshot({ path: test.info().outputPath(`${name}.png`), fullPage: true });

/** Has a program join under each name, and gives those programs. */
async function enter(program, code, names) {
  const clients = names.map(() => program());
  for (const [index, name] of names.entries()) await clients[index].joinTournament(code, name);
  return clients;
}

/** Waits until a program has a match other than `previous`, and gives its room's code. */
async function nextRoom(client, code, previous = "") {
  for await (const update of client.watchTournament(code)) {
    const codes = update.case === "tournament" ? update.value.yourRoomCodes : [];
    const next = codes.find((roomCode) => roomCode !== previous);
    if (next) return next;
  }
}

async function join(person, name) {
  await person.page.getByLabel(person.text.yourName).fill(name);
  await person.button(wordsOf(person).joinIt).click();
  await expect(person.button(wordsOf(person).joinIt)).toBeHidden();
}

test("a teacher creates, shares and starts, and a player is taken to each match and back", {
  tag: "@spanish",
}, async ({ visitor, program }) => {
  const teacher = await visitor("");
  const [{ text }, words] = [teacher, wordsOf(teacher)];
  await teacher.link(text.createTournament).click();
  await teacher.page.getByLabel(words.tournamentName).fill("<b>Year 7</b>");
  await picture(teacher, "create-whole");
  await inspect(teacher, "create");
  await teacher.button(text.createTournament).dblclick();
  const link = await teacher.page.getByLabel(text.inviteLink, { exact: true }).inputValue();
  const code = link.split("#tournament=")[1];
  const own = await program(await tokenOf(teacher)).listTournaments({ yours: true });
  expect(own.tournaments).toHaveLength(1);
  await expect(teacher.button(words.start)).toBeDisabled();

  const calls = [];
  const prepare = (page) => {
    page.on("request", (request) => calls.push(request.url()));
    return page.clock.install();
  };
  const ana = await visitor("", { url: link, prepare });
  await expect(ana.page.getByRole("heading", { name: "<b>Year 7</b>" })).toBeVisible();
  await expect(ana.page.getByText(words.pointsRule)).toBeVisible();
  expect(calls.filter((url) => url.includes("PlayerService"))).toEqual([]);
  await picture(ana, "invited-whole");
  await join(ana, "Ana");
  const rivals = await enter(program, code, [FORMULA, MARKUP]);
  await expect(teacher.page.getByRole("list", { name: text.players })).toContainText(MARKUP);
  await picture(teacher, "organising-whole");
  await teacher.button(words.start).click();

  // The programs resign to Ana, and the second to the first.
  const resigning = rivals.map(async (rival, index) => {
    let roomCode = "";
    for (const _ of rivals) {
      roomCode = await nextRoom(rival, code, roomCode);
      const { players } = await rival.getRoom(roomCode);
      if (index === 1 && players.every(({ name }) => name !== "Ana")) await rival.resign(roomCode);
    }
  });
  const beatRival = async () => {
    await expect(ana.secretField).toBeVisible();
    const { players } = await program("").getRoom(ana.code);
    await rivals[players.some(({ name }) => name === FORMULA) ? 0 : 1].resign(ana.code);
    await expect(ana.dialog).toContainText(text.victory);
    await expect(ana.page.getByText(text.offerRematch, { exact: true })).toHaveCount(0);
  };

  // Neither the standings nor a reload of them sends her back into a match that she has seen.
  await expect(ana.button(text.resign)).toBeVisible();
  await ana.link(text.standings).click();
  await ana.page.reload();
  await expect(ana.link(words.goToMatch)).toBeVisible();
  await picture(ana, "running-whole");
  await ana.link(words.goToMatch).click();
  await beatRival();
  await ana.page.clock.fastForward(PAST_THE_RESULT_MS);
  await beatRival();
  await expect(ana.dialog).toContainText(words.backSoon);
  await picture(ana, "result");
  await ana.page.clock.fastForward(PAST_THE_RESULT_MS);
  await Promise.all(resigning);

  const podium = ana.page.getByRole("list", { name: words.podium }).getByRole("listitem");
  await expect(podium).toContainText(["Ana", FORMULA, MARKUP]);
  await expect(linesOf(ana).first()).toHaveAttribute("aria-current", "true");
  const crosstable = ana.page.getByRole("region", { name: words.crosstable });
  await expect(crosstable.getByRole("cell")).toHaveText(["", "2", "2", "0", "", "2", "0", "0", ""]);
  await inspect(ana, "ended");
  await picture(ana, "ended-whole");

  const [download] = await Promise.all([
    teacher.page.waitForEvent("download"),
    teacher.button(words.download).click(),
  ]);
  const ids = (await program("").getTournament(code)).standings.map((it) => it.profileId);
  expect(readFileSync(await download.path(), "utf8").split("\r\n")).toEqual([
    "\ufeffrank,name,profile_id,points,wins,draws,losses,withdrawn",
    `1,"Ana",${ids[0]},4,2,0,0,false`,
    `2,"'=HYPERLINK(""x""),Ñ",${ids[1]},2,1,0,1,false`,
    `3,"${MARKUP}",${ids[2]},0,0,0,2,false`,
    "",
  ]);
});

test("no name in the CSV begins as a formula does", () => {
  for (const sign of "=+-@＝＋－＠")
    expect(csvOf([{ name: `${sign}1` }])).toContain(`,"'${sign}1",`);
  expect(csvOf([{ name: "Ana-María" }])).toContain(',"Ana-María",');
});

test("an arena takes a player from any screen, and lets them pause and return", {
  tag: "@grpc-web",
}, async ({ visitor, program, server }) => {
  const organiser = program();
  const { code } = await organiser.createTournament(ARENA);
  await organiser.startTournament(code);
  const ana = await visitor("", { ...withClock, url: linkTo(server, code) });
  await expect(ana.clock).toHaveText(/^(29|30):/);
  await join(ana, "Ana");
  await ana.button(en.pause).click();
  await expect(ana.page.getByText(en.paused)).toBeVisible();
  await ana.button(en.joinAgain).click();
  await expect(ana.page.getByText(en.waitForMatch)).toBeVisible();
  await ana.toLobby();
  await ana.setHidden(true);

  const [beto] = await enter(program, code, [""]);
  const online = new AbortController();
  await beto.inbox({ signal: online.signal }).next();
  // A tab that is out of view is told, and goes to the match only once it is shown.
  await expect(ana.page).toHaveTitle(/^\(1\)/);
  await expect(ana.inbox).toContainText(common.tournament);
  await ana.setHidden(false);
  await expect(ana.secretField).toBeVisible();
  const first = ana.code;
  await beto.resign(first);
  await expect(ana.dialog).toContainText(en.nextIsReady);
  await ana.page.clock.fastForward(PAST_THE_RESULT_MS / 2 + 1_000);
  await expect(ana.secretField).toBeVisible();
  expect(ana.code).not.toBe(first);
  online.abort();
  await beto.leaveTournament(code);
  await beto.resign(ana.code);
  await ana.choose(common.standings);
  await expect(linesOf(ana)).toContainText(["Ana×22–0–04", "Player 2out0–0–20"]);
  await picture(ana, "arena-whole");

  const { profileId } = await program(await tokenOf(ana)).getProfile();
  await organiser.leaveTournament(code, profileId);
  await expect(ana.page.getByText(en.withdrawnHint)).toBeVisible();
  await ana.button(en.joinAgain).click();
  await expect(ana.alert).toContainText("took you out");
});

test("an organiser sets a start, takes a player out and cancels", async ({ visitor, program }) => {
  const teacher = await visitor("", { timezoneId: "America/Bogota" });
  const { page } = teacher;
  await teacher.link(common.createTournament).click();
  await page.getByRole("radio", { name: "Arena" }).check();
  const inBogota = new Date(Date.now() + (2 - 5) * 3_600_000).toISOString().slice(0, 16);
  await page.getByLabel(en.startTime).fill(inBogota);
  await teacher.button(common.createTournament).click();
  await expect(teacher.clock).toHaveText(/^1:5[89]:/);

  await enter(program, page.url().split("=")[1], ["Ana", "Beto"]);
  await page.getByLabel(en.playerToTakeOut).selectOption("2. Beto");
  await teacher.button(en.takeOut).click();
  await teacher.choose(en.takeOut);
  await expect(teacher.players).toHaveText("Ana");
  await teacher.button(en.cancelIt).click();
  await teacher.choose(en.cancelIt);
  await expect(teacher.alert).toHaveText(en.wasCancelled);
});

test("in a crowd a player sees their own line, and can show all and leave", async ({
  visitor,
  program,
  server,
}) => {
  const organiser = program();
  const { code } = await organiser.createTournament(ROUND_ROBIN);
  const names = Array.from({ length: 54 }, (_, index) => `Pupil ${index + 1}`);
  await enter(program, code, names);
  const ana = await visitor("", {
    url: linkTo(server, code),
    viewport: { width: 320, height: 568 },
  });
  await join(ana, "Ana");
  await ana.button(en.leaveIt).click();
  await join(ana, "Ana");
  await enter(program, code, [LONG_NAME]);
  await organiser.startTournament(code);
  await expect(ana.secretField).toBeVisible();
  await ana.page.goBack();
  await ana.button(en.leaveIt).click();
  await ana.choose(en.leaveIt);
  await expect(ana.page.getByText(en.hasLeft)).toBeVisible();

  await expect(linesOf(ana)).toHaveCount(51);
  await linesOf(ana).nth(10).scrollIntoViewIfNeeded();
  await expect(linesOf(ana).filter({ hasText: "Ana" })).toBeInViewport();
  await ana.page.screenshot({ path: test.info().outputPath("crowd.png") });
  await ana.button(en.showAll(56)).click();
  await expect(linesOf(ana)).toHaveCount(56);
  await ana.page.getByText(en.crosstableHint).scrollIntoViewIfNeeded();
  await ana.page.screenshot({ path: test.info().outputPath("crosstable.png") });
  expect(await ana.page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  // Auditing three thousand cells would take longer than the rest of the test.
  await ana.toLobby();
});

test("the wall sends no token, and each match keeps its board", async ({
  visitor,
  program,
  server,
}) => {
  const organiser = program();
  const { code } = await organiser.createTournament({ ...ARENA, name: "Copa 7B" });
  const names = [
    LONG_NAME,
    MARKUP,
    ..."Ana Beto Carla Dani Eva Fer Gabi Hugo Inés Juan".split(" "),
  ];
  const players = await enter(program, code, names);
  const requests = [];
  const prepare = (page) => page.on("request", (request) => requests.push(request));
  const wall = await visitor("", {
    url: `${server.url}#wall=${code}`,
    prepare,
    viewport: PROJECTOR,
  });
  await expect(wall.players).toContainText("Juan");
  expect(await scan(wall)).toBe(linkTo(server, code));
  await picture(wall, "wall-open");

  const pairing = Promise.all(players.map((player) => nextRoom(player, code)));
  await organiser.startTournament(code);
  const roomCodes = await pairing;
  await Promise.all(players.map((player, index) => player.submitSecret(roomCodes[index], "5678")));
  const play = async (player, index) => {
    for await (const { turn } of player.turns(roomCodes[index])) {
      await player.guess(
        roomCodes[index],
        ["1234", "5012", "8765", "5687", "5679"][turn.number - 1],
      );
      if (turn.number === 5) return;
    }
  };
  await Promise.all(players.map(play));
  const boards = wall.page.locator(".live-board");
  const links = () => boards.evaluateAll((all) => all.map((board) => board.hash));
  await expect(boards.getByText("5679")).toHaveCount(12);
  const before = await links();
  await players[0].resign(roomCodes[0]);
  await expect(boards.locator(".decided")).toHaveCount(1);
  expect(await links()).toEqual(before);
  await picture(wall, "wall-running");
  await wall.page.setViewportSize({ width: 320, height: 568 });
  await picture(wall, "wall-small");

  await expect(wall.page.getByText("5678")).toHaveCount(0);
  expect(requests.filter((request) => request.headers().authorization)).toEqual([]);
});

test("the wall pauses while it is hidden, and ends with the podium", async ({
  visitor,
  program,
  server,
}) => {
  const organiser = program();
  const { code } = await organiser.createTournament({ ...ROUND_ROBIN, variant: { length: 6 } });
  const [ana, beto] = await enter(program, code, ["Ana", LONG_NAME]);
  await organiser.startTournament(code);
  const roomCode = await nextRoom(ana, code);
  const url = `${server.url}#wall=${code}`;
  const wall = await visitor("", { ...withClock, url, viewport: PROJECTOR });
  await expect(wall.page.locator(".live-board")).toBeVisible();

  await wall.setHidden(true);
  const requests = [];
  wall.page.on("request", (request) => requests.push(request.url()));
  await wall.page.clock.runFor(5_000);
  await beto.resign(roomCode);
  expect(requests).toEqual([]);
  await wall.setHidden(false);
  await expect(wall.page.getByRole("list", { name: en.podium })).toContainText("Ana");
  await picture(wall, "wall-ended");
});

test("home lists tournaments and strangers' matches, and no private room", async ({
  visitor,
  program,
  server,
}) => {
  const listed = await program().createTournament({ ...ARENA, name: MARKUP, listed: true });
  const unlisted = await program().createTournament({ ...ROUND_ROBIN, name: "Unlisted" });
  const [carla, dani, host, friend] = [program(), program(), program(), program()];
  const open = await carla.findMatch({ playerName: "Carla" });
  await dani.findMatch({ playerName: "Dani" });
  const closed = await host.createRoom({ playerName: "Private" });
  await friend.joinRoom(closed.code);
  for (const player of [carla, dani]) await player.submitSecret(open.code, "1234");
  for (const player of [host, friend]) await player.submitSecret(closed.code, "1234");

  const ana = await visitor("Ana");
  const rowsOf = (name) => ana.page.getByRole("list", { name }).getByRole("link");
  await expect(rowsOf(en.openTournaments)).toContainText([MARKUP]);
  await expect(rowsOf(en.liveMatches)).toHaveText([/^Carla vs Dani/]);
  await expect(ana.page.getByText(/Private|Unlisted/)).toHaveCount(0);

  await ana.page.getByLabel(common.roomCode).fill(unlisted.code.toLowerCase());
  await ana.button(common.join).click();
  await ana.button(en.joinIt).click();
  await expect(ana.page.getByText(en.waitForStart)).toBeVisible();
  await ana.page.goBack();
  await expect(rowsOf(en.yourTournaments)).toContainText(["Unlisted"]);
  await picture(ana, "home-whole");
  await rowsOf(en.liveMatches).click();
  await expect(ana.notice).toContainText(common.watching);

  await ana.page.route("**/ListTournaments", (route) => route.fulfill(UNIMPLEMENTED));
  await ana.toLobby();
  await expect(rowsOf(en.liveMatches)).toHaveCount(1);
  await expect(ana.alert).toHaveCount(0);

  for (const hash of ["#wall=nonsense", "#tournament=00000000"]) {
    await ana.page.goto(server.url + hash);
    await expect(ana.page.getByRole("heading", { name: en.notFound })).toBeVisible();
  }
  await picture(ana, "unknown");
  await ana.page.getByLabel(common.roomCode).fill(linkTo(server, listed.code));
  await ana.button(common.join).click();
  await expect(ana.page.getByRole("heading", { name: MARKUP })).toBeVisible();
});
