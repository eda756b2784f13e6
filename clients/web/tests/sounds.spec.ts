import { TUNES } from "../src/sound/tunes";
import { expect, test } from "./fixtures";

/** Notes each sound that starts or stops, by its length, and only if it is audible and unclipped. */
const prepare = (page) =>
  page.addInitScript(() => {
    window.heard = [];
    for (const action of ["start", "stop"]) {
      const real = AudioBufferSourceNode.prototype[action];
      AudioBufferSourceNode.prototype[action] = function () {
        const peak = this.buffer.getChannelData(0).reduce((peak, sample) => Math.max(peak, sample));
        if (peak > 0.05 && peak < 1) window.heard.push([action, this.buffer.duration, this.loop]);
        real.call(this);
      };
    }
  });

function expectHeard(person, sounds) {
  const name = ([action, seconds, loop]) => {
    const fits = ([, tune]) => Math.abs(tune.beats * tune.secondsPerBeat - seconds) < 0.001;
    return `${action === "stop" ? "stop " : loop ? "loop " : ""}${Object.entries(TUNES).find(fits)[0]}`;
  };
  return expect
    .poll(async () => (await person.page.evaluate(() => window.heard)).map(name))
    .toEqual(sounds);
}

test("each of the five sounds has its moment", async ({ matchFromHome }) => {
  const { ana, beto } = await matchFromHome({ prepare });
  await ana.guess("9012");
  await beto.guess("1234");
  await expectHeard(ana, ["turn", "saved", "loop music", "turn", "stop music", "lose"]);
  await expectHeard(
    beto,
    expect.arrayContaining(["saved", "loop music", "turn", "stop music", "win"]),
  );
});

test("music and effects are muted apart, and that is remembered", async ({ matchFromHome }) => {
  const { ana, beto } = await matchFromHome({ prepare });
  await ana.button("Settings").click();
  await ana.page.getByLabel("Music").uncheck();
  await expectHeard(ana, ["turn", "saved", "loop music", "turn", "stop music"]);
  await beto.button("Settings").click();
  await beto.page.getByLabel("Sound effects").uncheck();
  await Promise.all([ana.page.reload(), beto.page.reload()]);
  await ana.guess("9012");
  await beto.guess("1234");
  await expect(beto.dialog).toBeVisible();
  await expectHeard(ana, ["lose"]);
  await expectHeard(beto, ["loop music", "stop music"]);
});

test("one switch silences everything, in every tab", async ({ matchFromHome }) => {
  const { ana, beto, link } = await matchFromHome({ prepare });
  const otherTab = await ana.newTab(link);
  await otherTab.button("Sound").click();
  const untilThen = ["turn", "saved", "loop music", "turn", "stop music"];
  await expectHeard(ana, untilThen);
  await ana.guess("9012");
  await beto.guess("1234");
  await expect(ana.dialog).toBeVisible();
  await expectHeard(ana, untilThen);
});
