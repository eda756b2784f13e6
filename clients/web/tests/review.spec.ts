import { expect, test } from "./fixtures";
import { inspect } from "./inspect";

for (const [locale, first, result] of [
  ["en", "5,040 → 1,440", "I won"],
  ["es", "5040 → 1440", "Gané"],
]) {
  test(`the review has a chart, a table and a result with no spoiler, in ${locale}`, async ({
    match,
  }) => {
    const prepare = (page) =>
      page.addInitScript(() => {
        navigator.share = async (shared) => Object.assign(window, { shared });
      });
    const { ana, beto } = await match({ locale, prepare });
    for (const [anas, betos] of [
      ["0125", "5678"],
      ["0346", "9012"],
      ["5687", "1243"],
    ]) {
      await ana.guess(anas);
      await beto.guess(betos);
    }
    await ana.guess("5678");
    await ana.choose(ana.text.review);

    const { yes, no, you, narrowing, share } = ana.text;
    const rows = ana.page.getByRole("table", { name: you }).locator("tbody tr");
    await expect(rows.first().getByRole("cell")).toHaveText(["0125○···", first, yes, "0125★"]);
    await expect(rows.nth(1).getByRole("cell").nth(2)).toHaveText(no);
    await expect(rows).toHaveCount(4);
    await expect(ana.page.getByRole("img", { name: narrowing })).toHaveAccessibleName(
      /Beto: 5,?040; 360; /,
    );
    await inspect(ana, "review");
    await ana.button(share).click();
    await inspect(ana, "review-result");
    expect(await ana.page.evaluate(() => window.shared)).toEqual({
      text: `Pica y Fija: ${result}\n○···\n○···\n●●○○\n●●●●`,
    });

    await beto.choose(beto.text.offerRematch);
    await ana.button(ana.text.acceptRematch).click();
    await expect(ana.secretField).toBeVisible();
  });
}

test("my matches lead back to an unfinished match, and to an old one's review", async ({
  match,
}) => {
  const { ana } = await match();
  const matches = ana.page.getByRole("list", { name: "My matches" }).getByRole("link");
  await ana.guess("5678");
  await ana.choose("New match");
  await ana.create();
  await ana.button("Cancel the match").click();
  await ana.choose("Cancel the match");
  await ana.link("New match").click();
  for (const level of ["Easy", "Easy", "Medium", "Hard", "Perfect"]) {
    await ana.button(level).click();
    await ana.button("Play now").click();
    await ana.saveSecret("1234");
    await ana.toLobby();
  }
  await expect(matches).toHaveCount(5);
  await ana.button("Show more").click();
  await expect(matches).toHaveText([/Perfect/, /Hard/, /Medium/, /Easy/, /Easy/, /Beto.*You win!/]);
  await expect(ana.button("Show more")).toBeHidden();
  await inspect(ana, "my-matches");

  await matches.last().click();
  await expect(ana.page.getByRole("table", { name: "You" })).toContainText("5,040 → 1");
  await expect(ana.dialog).toBeHidden();
  await ana.toLobby();
  await matches.filter({ hasText: "Hard" }).click();
  await expect(ana.status).toHaveText("Your turn");
  await expect(ana.log).toContainText("Computer (Hard) joined.");
});
