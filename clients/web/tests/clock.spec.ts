// The clock never shows more time than there is.
import { timestampFromMs, timestampMs } from "@bufbuild/protobuf/wkt";
import { EventsResponseSchema } from "picafija";
import { expect, test } from "./fixtures";
import { answer, script } from "./script";

/** The seconds that the page shows, less those that were left just before it was read. */
async function excessSeconds(person, program) {
  const { turn, now } = await program().getRoom(person.code);
  const [minutes, seconds] = (await person.clock.textContent()).split(":").map(Number);
  return 60 * minutes + seconds - (timestampMs(turn.deadline) - timestampMs(now)) / 1_000;
}

/** The page redraws its clock this often. */
const TICK_SECONDS = 0.25;

test("a heartbeat that arrives late adds no time", { tag: "@only-grpc-web" }, async ({
  match,
  program,
}) => {
  const { ana } = await match();
  const late = {
    kind: { case: "heartbeat", value: { now: timestampFromMs(Date.now() - 14_000) } },
  };
  await script(ana.page, "Events", (route) => answer(route, EventsResponseSchema, late));
  const delivered = ana.page.waitForEvent("requestfinished", (it) => it.url().endsWith("/Events"));
  await ana.reopenStreams();
  await delivered;
  await expect(ana.clock).not.toHaveText(await ana.clock.textContent());
  expect(await excessSeconds(ana, program)).toBeLessThan(TICK_SECONDS);
});

test("nor does a slow first answer, or a device with the wrong date", async ({
  match,
  program,
  server,
}) => {
  const { ana } = await match({ prepare: (page) => page.clock.setSystemTime("2001-01-01") });
  await script(ana.page, "GetRoom", async (route) => {
    const url = route.request().url().replace(server.url, server.loopback);
    const response = await route.fetch({ url });
    await new Promise((resolve) => setTimeout(resolve, 3_000));
    await route.fulfill({ response });
  });
  await ana.page.reload();
  await expect(ana.clock).toHaveText(/^0:[345]\d$/);
  expect(await excessSeconds(ana, program)).toBeLessThan(TICK_SECONDS);
});

test("a slow game's clock counts down from a day", async ({ matchFromHome }) => {
  const { ana } = await matchFromHome({ rules: { turnClock: "1 day" } });
  await expect(ana.clock).toHaveText(/^23:59:\d\d$/);
});
