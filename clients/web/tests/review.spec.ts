import { costliestGuess } from "../src/state/room/costliest";
import { expect, test } from "./fixtures";

for (const [locale, first, result] of [
  ["en", "5,040 → 1,440", "I won"],
  ["es", "5040 → 1440", "Gané"],
]) {
  test(`the ending has a lesson and a grid to share, and the review marks the solve, in ${locale}`, async ({
    match,
  }) => {
    const prepare = (page) =>
      page.addInitScript(() => {
        navigator.share = async (shared) => Object.assign(window, { shared });
      });
    const { ana, beto, link } = await match({ locale, prepare });
    for (const [anas, betos] of [
      ["0125", "5678"],
      ["0346", "9012"],
      ["5687", "1243"],
    ]) {
      await ana.guess(anas);
      await beto.guess(betos);
    }
    await ana.guess("5678");
    const { yes, no, you, narrowing, share, found } = ana.text;
    const lesson = `${ana.text.costMost(2, "0346")} ${ana.text.betterGuess("1034", "254", "269")}`;
    await expect(ana.dialog).toContainText(lesson);
    await ana.choose(share);
    const grid = "🟧⬛⬛⬛\n🟧⬛⬛⬛\n🟩🟩🟧🟧\n🟩🟩🟩🟩";
    expect(await ana.page.evaluate(() => window.shared)).toEqual({
      text: `Pica y Fija: ${result}\n${grid}\n${link.replace("#room=", "#watch=")}`,
    });
    await ana.choose(ana.text.review);

    const rows = ana.page.getByRole("table", { name: you }).locator("tbody tr");
    await expect(rows.first().getByRole("cell")).toHaveText(["0125", first, yes, "0125★"]);
    await expect(rows.nth(1).getByRole("cell").nth(2)).toHaveText(no);
    await expect(rows).toHaveCount(4);
    await expect(ana.page.getByRole("img", { name: narrowing })).toHaveAccessibleName(
      new RegExp(`; 1\\. ${found}\\. Beto: 5,?040; 360; [\\d; ]+\\.$`),
    );
    await expect(ana.page.locator(".chart .star")).toHaveCount(1);

    await beto.choose(beto.text.offerRematch);
    await ana.button(ana.text.acceptRematch).click();
    await expect(ana.secretField).toBeVisible();
  });
}

test("the lesson names a guess that missed the only secret left, or finds no fault", async ({
  match,
}) => {
  const { ana, beto } = await match();
  await ana.guess("0123");
  await beto.guess("1243");
  await ana.resign();
  await expect(ana.dialog).toContainText("The review finds no fault in your play.");

  const room = { attempts: [], yourSeat: 1 };
  const step = (turn, guess, fijas, picas, bestGuess) => ({
    attempt: { seat: 1, turn, guess, fijas, picas },
    bestGuess,
  });
  const known = [step(1, "1243", 2, 2, "1243"), step(2, "2143", 0, 4, "2143")];
  expect(await costliestGuess(room, [...known, step(3, "5678", 0, 0, "1234")])).toEqual({
    turn: 3,
    guess: "5678",
    bestGuess: "1234",
    wasCertain: true,
    left: 1,
    bestLeft: 0,
  });
  const lucky = [step(1, "0123", 0, 3, "0123"), step(2, "1234", 4, 0, "1435")];
  expect(await costliestGuess(room, lucky)).toBeUndefined();
});
