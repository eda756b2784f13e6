import { expect, test } from "./fixtures";
import { inspect } from "./inspect";

for (const [locale, name] of [
  ["en", "Beto"],
  ["es", "Maximiliano de Todos los Santos Ruiz"],
]) {
  test(`every screen is accessible and fits, in ${locale}`, async ({ visitor, server }) => {
    const [ana, beto] = [await visitor("Ana", { locale }), await visitor(name, { locale })];
    await ana.page.getByLabel(ana.text.turnClock).selectOption("5 min");
    await inspect(ana, "lobby");
    await ana.button(ana.text.howToPlay).click();
    await inspect(ana, "help");
    await ana.button(ana.text.close).click();

    const link = await ana.create();
    await inspect(ana, "waiting");
    const tab = await ana.newTab(link);
    await tab.button(ana.text.joinAsOther).waitFor();
    await inspect(tab, "which-seat");
    await tab.page.goto(`${server.url}#room=00000000`);
    await tab.page.getByRole("alert").waitFor();
    await inspect(tab, "no-such-room");
    await tab.page.close();

    await beto.page.goto(link);
    await ana.saveSecret("7304");
    await beto.secretField.fill("112");
    await inspect(beto, "choosing");
    await beto.saveSecret("5892");
    for (const [anas, betos] of [
      ["1234", "1256"],
      ["2567", "0765"],
      ["5829", "7043"],
    ]) {
      await ana.guess(anas);
      await beto.guess(betos);
    }
    for (const digit of "13455") await ana.page.getByRole("button", { name: `${digit}: ` }).click();
    await ana.guessField.fill("58");
    await ana.page.evaluate(() => scrollTo(0, 0));
    await inspect(ana, "board");

    await server.kill();
    await expect(beto.reconnecting).toBeVisible();
    await inspect(beto, "reconnecting");
    await server.start();
    const carla = await visitor("", { locale });
    await carla.page.goto(link);
    await expect(carla.rows).toHaveCount(6);
    await inspect(carla, "watching");

    await beto.button(beto.text.resign).click();
    await inspect(beto, "resign");
    await ana.guess("5892");
    await ana.button(ana.text.seeBoard).waitFor();
    await inspect(ana, "victory");
    await beto.button(beto.text.seeBoard).click();
    await inspect(beto, "ended");
  });
}
