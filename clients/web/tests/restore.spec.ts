// The real server, which goes back to a backup in the middle of a match.
import { expect, test } from "./fixtures";

test("a match goes on from a backup, with nothing left of what was undone", {
  tag: "@grpc-web",
}, async ({ match, server }) => {
  const { ana, beto } = await match();
  await ana.guess("9012");
  await beto.guess("9013");
  await expect(ana.rows).toHaveCount(2);
  server.backUp();
  await ana.guess("9014");
  await beto.guess("9015");
  await expect(ana.rows).toHaveCount(4);
  await ana.guessField.fill("90");

  await server.restore();
  for (const person of [ana, beto]) {
    await expect(person.page.getByText(person.text.restored)).toBeVisible();
    await expect(person.rows).toHaveCount(2);
    await expect(person.log).toContainText("9013");
    await expect(person.log).not.toContainText("9014");
  }
  await expect(ana.guessField).toHaveValue("");
  await ana.page.screenshot({ path: test.info().outputPath("restored.png"), fullPage: true });
  await ana.guess("5678");
  await expect(ana.dialog).toContainText("You found Beto's secret in 2 guesses.");
  await expect(ana.page.getByText(ana.text.restored)).toBeHidden();
  await expect(beto.dialog).toContainText(beto.text.defeat);
});

test("a player whose seat was undone takes it again", async ({ visitor, server }) => {
  const [ana, beto] = [await visitor("Ana"), await visitor("Beto")];
  const link = await ana.create();
  server.backUp();
  await ana.saveSecret("1234");
  await beto.join(link);
  await beto.saveSecret("5678");
  await expect(ana.guessButton).toBeEnabled();

  await server.restore();
  await expect(beto.alert).toHaveText(beto.text.restored);
  await beto.saveSecret("5679");
  await ana.saveSecret("1234");
  await ana.guess("5679");
  await expect(ana.dialog).toContainText(ana.text.victory);
});
