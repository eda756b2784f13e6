import {
  CreateRoomRequestSchema,
  EndReason,
  EventsRequestSchema,
  EventsResponseSchema,
  GetRoomResponseSchema,
  Phase,
  Seat,
} from "picafija";
import { Code, refusal } from "../../typescript/tests/refusal.js";
import { expect, test } from "./fixtures";
import { answer, refuse, requestOf, script } from "./script";

/** Longer than the page's own first pause. */
const ADVISED_MS = 600;

const PLAYERS = [
  { seat: Seat.ONE, name: "Ana", ready: true },
  { seat: Seat.TWO, name: "Beto", ready: true },
];

test("a new room whose answer is lost is asked for under the same id", async ({ visitor }) => {
  const ana = await visitor("Ana");
  const ids = [];
  await script(ana.page, "CreateRoom", (route) => route.abort());
  await ana.page.route("**/CreateRoom", (route) => {
    ids.push(requestOf(route, CreateRoomRequestSchema).requestId);
    return route.fallback();
  });
  await ana.create();
  expect(ids).toEqual([expect.stringMatching(/.{20}/), ids[0]]);
});

test("a long wait for a new room is shown at once", async ({ visitor }) => {
  const ana = await visitor("Ana");
  const limited = refusal(Code.ResourceExhausted, "RATE_LIMITED", 60_000);
  await script(ana.page, "CreateRoom", (route) => refuse(route, limited));
  await ana.button(ana.text.createRoom).click();
  await expect(ana.alert).toHaveText(ana.text.refusals.RATE_LIMITED);
});

test("the stream waits out a limit for as long as it is advised", {
  tag: "@only-grpc-web",
}, async ({ match }) => {
  const { ana, beto } = await match();
  const times = [];
  const full = refusal(Code.ResourceExhausted, "TOO_MANY_STREAMS", ADVISED_MS);
  await script(beto.page, "Events", (route) => refuse(route, full));
  await beto.page.route("**/Events", (route) => {
    times.push(performance.now());
    return route.fallback();
  });
  await beto.reopenStreams();
  await ana.guess("9012");
  await expect(beto.rows).toHaveCount(1);
  expect(times[1] - times[0]).toBeGreaterThanOrEqual(ADVISED_MS);
});

test("a snapshot undoes the ending, and the page follows the new history", {
  tag: "@only-grpc-web",
}, async ({ match }) => {
  const { ana } = await match();
  await ana.guess("5678");
  await expect(ana.dialog).toContainText(ana.text.victory);

  const room = {
    code: new URL(ana.page.url()).hash.replace("#room=", ""),
    phase: Phase.PLAYING,
    players: PLAYERS,
    yourSeat: Seat.ONE,
    turn: { seat: Seat.ONE, number: 1 },
    seq: 5,
    history: "restored",
  };
  const requests = [];
  const seqAhead = refusal(Code.OutOfRange, "SEQ_AHEAD");
  await ana.page.route("**/GetRoom", (route) => answer(route, GetRoomResponseSchema, { room }));
  await script(
    ana.page,
    "Events",
    (route) => answer(route, EventsResponseSchema, {}, seqAhead),
    (route) => answer(route, EventsResponseSchema, { kind: { case: "snapshot", value: room } }),
    (route) => requests.push(requestOf(route, EventsRequestSchema)),
  );
  await ana.reopenStreams();
  await expect(ana.page.getByText(ana.text.restored)).toBeVisible();
  await expect(ana.guessButton).toBeEnabled();
  await expect(ana.dialog).toBeHidden();
  await expect(ana.rows).toHaveCount(0);
  await expect(ana.log).not.toContainText("5678");
  await expect.poll(() => requests).toMatchObject([{ afterSeq: 0, history: "restored" }]);
});

test("a snapshot drops a guess that is on its way", { tag: "@only-grpc-web" }, async ({
  match,
}) => {
  const { ana } = await match();
  await script(ana.page, "Guess", () => {});
  const sent = ana.page.waitForRequest("**/Guess");
  await ana.guess("9012");
  await sent;

  // The page would time the call out by itself after 10 s, and send it again.
  const dropped = ana.page.waitForEvent("requestfailed", {
    predicate: (request) => request.url().endsWith("/Guess"),
    timeout: 8_000,
  });
  const snapshot = { kind: { case: "snapshot", value: {} } };
  await script(ana.page, "Events", (route) => answer(route, EventsResponseSchema, snapshot));
  await ana.reopenStreams();
  await dropped;
  await expect(ana.guessField).toHaveValue("");
  await ana.guess("9013");
  await expect(ana.rows).toHaveText([/9013/]);
});

test("a room that was undone leaves no board behind", { tag: "@only-grpc-web" }, async ({
  match,
}) => {
  const { ana } = await match();
  const notFound = (route) => refuse(route, refusal(Code.NotFound, "ROOM_NOT_FOUND"));
  await script(ana.page, "Events", notFound);
  await ana.page.route("**/GetRoom", notFound);
  await ana.reopenStreams();
  await expect(ana.alert).toHaveText(ana.text.refusals.ROOM_NOT_FOUND);
  await expect(ana.link(ana.text.toLobby)).toBeVisible();
  await expect(ana.guessField).toBeHidden();
});

test("a guess for a turn that is gone is explained in the page's words", {
  tag: "@only-grpc-web",
}, async ({ match }) => {
  const { ana } = await match({ locale: "es-CO" });
  const wrongTurn = refusal(Code.Aborted, "WRONG_TURN_NUMBER");
  await script(ana.page, "Guess", (route) => refuse(route, wrongTurn));
  await ana.guess("9012");
  await expect(ana.guessField).toHaveAccessibleDescription(ana.text.tooLate);
});

test("an ending with no secrets says that they are not revealed", {
  tag: "@only-grpc-web",
}, async ({ visitor, server }) => {
  const room = {
    code: "00000000",
    phase: Phase.ENDED,
    players: PLAYERS,
    yourSeat: Seat.ONE,
    outcome: { reason: EndReason.ABORTED },
    history: "only",
  };
  const prepare = async (page) => {
    await script(page, "GetRoom", (route) => answer(route, GetRoomResponseSchema, { room }));
    await script(page, "Events", (route) => answer(route, EventsResponseSchema, {}));
  };
  const ana = await visitor("", { url: `${server.url}#room=${room.code}`, prepare });
  await expect(ana.dialog).toContainText(ana.text.aborted);
  await expect(ana.dialog.getByRole("list")).toHaveCount(0);
  await ana.page.screenshot({ path: test.info().outputPath("result.png") });
  await ana.choose(ana.text.seeBoard);
  await expect(ana.page.getByText(ana.text.notRevealed)).toHaveCount(2);
  await ana.page.screenshot({ path: test.info().outputPath("board.png") });
});
