import { expect, test } from "./fixtures";

for (const [locale, yourTurn, victory, defeat] of [
  ["en-US", "Your turn", "You win!", "You lose"],
  ["es-CO", "Tu turno", "¡Ganaste!", "Perdiste"],
]) {
  const tag = locale === "en-US" ? ["@firefox", "@grpc-web"] : [];
  test(`two players play to a win in ${locale}`, { tag }, async ({ matchFromHome }) => {
    const { ana, beto } = await matchFromHome({ locale });
    expect(await ana.page.evaluate(() => isSecureContext)).toBe(false);
    await expect(ana.page.locator("html")).toHaveAttribute("lang", locale.slice(0, 2));
    await expect(ana.status).toHaveText(yourTurn);
    await expect(ana.page).toHaveTitle(new RegExp(yourTurn));
    await expect(ana.page.getByRole("timer")).toHaveText(/^0:[345]\d$/);
    await expect(beto.guessButton).toBeDisabled();
    await expect(beto.page.locator(".players")).toContainText("5678");
    await expect(beto.page.locator(".players")).not.toContainText("1234");

    for (const digit of "5690") await ana.button(digit).click();
    await ana.button(ana.text.sendGuess).click();
    await expect(ana.page).toHaveTitle("Pica y Fija");
    await beto.guess("1543");
    await expect(ana.rows.last().getByRole("cell")).toHaveText(["1", "1543", "2", "1"]);
    await expect(ana.log).toContainText("1543: 2 picas, 1 fija.");
    await ana.guess("5678");

    for (const [person, verdict] of [
      [ana, victory],
      [beto, defeat],
    ]) {
      await expect(person.dialog.getByRole("heading")).toHaveText(verdict);
      for (const secret of ["1234", "5678"]) await expect(person.dialog).toContainText(secret);
      await person.button(person.text.seeBoard).click();
      await expect(person.guessField).toBeHidden();
      await expect(person.rows).toHaveCount(3);
    }
  });
}

test("rows are white or orange, newest first, and can be filtered", async ({ match }) => {
  const { ana, beto } = await match();
  await ana.guess("9012");
  await beto.guess("9013");
  await ana.guess("9014");
  await expect(beto.rows).toHaveText([/9013/, /9014/, /9012/]);
  await beto.button("Mine").click();
  await expect(beto.rows).toHaveText([/9013/]);
  await expect(beto.rows).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await beto.button("Opponent").click();
  await expect(beto.rows).toHaveText([/9014/, /9012/]);
  await expect(beto.rows.first()).toHaveCSS("background-color", "rgb(255, 169, 77)");
  await beto.button("All").click();
  await expect(beto.rows).toHaveCount(3);
});

test("a code is checked as it is typed, tidied when pasted, and can be random", async ({
  visitor,
}) => {
  const ana = await visitor();
  await ana.create();
  for (const [typed, cause] of [
    ["11", /repeated/],
    ["1a", /only the digits/],
    ["12345", /exactly four/],
  ]) {
    await ana.secretField.fill(typed);
    await expect(ana.secretField).toHaveAccessibleDescription(cause);
  }
  await ana.secretField.fill(" ０１–２ 3\u200b");
  await expect(ana.secretField).toHaveValue("0123");
  await ana.button("Erase").click();
  await ana.button("Save secret").click();
  await expect(ana.secretField).toHaveAccessibleDescription(/exactly four/);

  await ana.button("Random").click();
  const secret = await ana.secretField.inputValue();
  await ana.saveSecret(secret);
  const players = ana.page.getByRole("list", { name: "Players" });
  await expect(players).toContainText(secret);
  await ana.button("Hide your secret").click();
  await expect(players).not.toContainText(secret);
  await ana.button("Show your secret").click();
  await ana.secretField.fill("9876");
  await ana.button("Change secret").click();
  await expect(players).toContainText("9876");
});

test("a whole turn needs only the keyboard, marks and all", async ({ match }) => {
  const { ana, beto } = await match();
  await ana.button("Mark digits").press("Enter");
  await ana.button("7").press("Enter");
  await ana.button("8").press("Space");
  await ana.button("8").press("Space");
  await ana.page.keyboard.type("9012\n");
  await expect(beto.rows).toHaveText([/9012/]);
  await expect(ana.button("7")).toHaveAccessibleDescription("marked out");
  await expect(ana.button("8")).toHaveAccessibleDescription("marked in");
});

test("resigning asks first", async ({ match }) => {
  const { ana, beto } = await match();
  await ana.button("Resign").click();
  await ana.button("Keep playing").click();
  await ana.guess("9012");
  await ana.resign();
  await expect(beto.dialog).toContainText("You win!Ana resigned.");
});

test("the language can be switched at any time, and is remembered", async ({ match }) => {
  const { ana } = await match({ locale: "fr-FR" });
  await ana.button("ES: Español").click();
  await expect(ana.log).toContainText("La partida empezó.");
  await ana.page.reload();
  await expect(ana.status).toHaveText("Tu turno");
});
