// The board on a phone.
import { expect, start, test } from "./fixtures";
import { landingsOnceThereIs } from "./landings";

const PHONE = { viewport: { width: 360, height: 640 } };
const LONG_NAME = "Maximiliano de Todos los Santos Ruiz";
const MISSES = ["9012", "9013", "9014", "9021", "9023", "9024", "9031", "9032", "9034", "9041"];

/** Ana at a page against a program, with her to move. `reply` plays the program's next turn. */
async function againstProgram(visitor, program, { rules, options } = {}) {
  const [ana, beto] = [await visitor("Ana", { ...PHONE, ...options }), program()];
  await ana.create(rules);
  await beto.joinRoom(ana.code, LONG_NAME);
  await beto.submitSecret(ana.code, "5678");
  await ana.saveSecret("1234");
  await expect(ana.guessButton).toBeEnabled();
  const turns = beto.turns(ana.code);
  const reply = async (guess) => {
    const { code, turn } = (await turns.next()).value;
    await beto.guess(code, guess, turn.number);
  };
  return { ana, reply };
}

test("six own guesses, the opponent's latest, the clock and the keys are in view", {
  tag: ["@spanish", "@firefox"],
}, async ({ visitor, program }) => {
  const { ana, reply } = await againstProgram(visitor, program);
  for (const guess of MISSES.slice(0, 8)) {
    await ana.guess(guess);
    await reply(guess);
  }
  await expect(ana.rows).toHaveCount(16);
  const keys = [..."1234567890"].map((digit) => ana.button(digit));
  const ownSix = [0, 1, 2, 3, 4, 5].map((row) => ana.rows.nth(row));
  for (const part of [...ownSix, ana.rows.nth(8), ana.clock, ana.guessButton, ...keys]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  expect(await ana.page.evaluate(() => scrollY)).toBe(0);
});

test("the keys stay where they are, whatever happens", { tag: "@spanish" }, async ({
  visitor,
  program,
  server,
}) => {
  const [ana, beto] = [await visitor("Ana", PHONE), program()];
  await ana.create({ equalTurns: true });
  const keyPlace = await ana.button("5").boundingBox();
  const expectInPlace = async () => expect(await ana.button("5").boundingBox()).toEqual(keyPlace);

  await beto.joinRoom(ana.code, LONG_NAME);
  await expect(ana.players).toContainText(LONG_NAME);
  await expectInPlace();
  await ana.secretField.fill("11");
  await expectInPlace();
  await ana.saveSecret("1234");
  await expectInPlace();
  await beto.submitSecret(ana.code, "5678");
  await ana.guess("5678");
  await expect(ana.rows).toHaveCount(1);
  await expectInPlace();
  await server.kill();
  await expect(ana.reconnecting).toBeVisible();
  await expectInPlace();
});

test("a second tap on the winning guess presses nothing", async ({ visitor, program }) => {
  const { ana } = await againstProgram(visitor, program);
  const landings = landingsOnceThereIs(ana, "dialog[open]", "dialog :is(a, button)");
  await ana.guess("5678");
  expect(await landings).toEqual([]);
  await ana.choose(ana.text.offerRematch);
  await expect(ana.dialog).toContainText(ana.text.withdraw);
});

test("marks, the filter and a half-typed guess survive closing the tab", async ({ match }) => {
  const { ana, link } = await match();
  const { text } = ana;
  await ana.button(text.mark).click();
  for (const digit of "788") await ana.button(digit).click();
  await ana.button(text.mark).click();
  await ana.button("3").click({ delay: 600 });
  for (const digit of "90") await ana.button(digit).click();
  await ana.button(text.mine).click();
  const tomorrow = await ana.newTab("about:blank");
  await ana.page.close();

  await tomorrow.page.goto(link);
  await expect(tomorrow.guessField).toHaveValue("90");
  await expect(tomorrow.button(text.mine)).toHaveAttribute("aria-pressed", "true");
  for (const [digit, mark] of Object.entries({ 3: "out", 7: "out", 8: "in" })) {
    await expect(tomorrow.button(digit)).toHaveAccessibleDescription(text.marks[mark]);
  }
});

test("a guess is prepared during the opponent's turn, and a repeat is warned of", async ({
  match,
}) => {
  const { ana, beto } = await match();
  await beto.guessField.fill("9013");
  await beto.guessField.press("Enter");
  await expect(beto.guessButton).toBeDisabled();
  await ana.guess("9012");
  await beto.guessButton.click();

  await expect(ana.guessButton).toBeEnabled();
  await ana.guessField.fill("9012");
  await expect(ana.guessField).toHaveAccessibleDescription(ana.text.playedBefore(1));
  await ana.guessButton.click();
  await expect(ana.guessField).toHaveAccessibleDescription(ana.text.pressAgain);
  await expect(ana.rows).toHaveCount(2);
  await ana.guessButton.click();
  await expect(ana.rows).toHaveText([/9012/, /9012/, /9013/]);
});

test("after clicks on the keys, Enter sends and Backspace erases", { tag: "@firefox" }, async ({
  visitor,
}) => {
  const [ana, beto] = [await visitor("Ana"), await visitor("Beto")];
  await beto.join(await ana.create());
  await ana.button(ana.text.random).click();
  const secret = await ana.secretField.inputValue();
  await ana.page.keyboard.press("Enter");
  await expect(ana.players).toContainText(secret);
  await beto.saveSecret("5678");

  await expect(ana.guessButton).toBeEnabled();
  for (const digit of "9013") await ana.button(digit).click();
  await ana.page.keyboard.press("Backspace");
  await ana.button("2").click();
  await ana.button(ana.text.all).click();
  await ana.page.keyboard.press("Enter");
  await expect(ana.rows).toHaveText([/9012/]);
});

test("a new score comes into view, however the guesses were scrolled or filtered", async ({
  visitor,
  program,
}) => {
  const options = { viewport: { width: 320, height: 568 } };
  const { ana, reply } = await againstProgram(visitor, program, { options });
  for (const guess of MISSES) {
    await ana.guess(guess);
    await reply(guess);
  }
  await ana.button(ana.text.theirs).click();
  await ana.rows.nth(9).scrollIntoViewIfNeeded();
  await expect(ana.rows.first()).not.toBeInViewport();
  await ana.guess("5679");
  await expect(ana.rows.filter({ hasText: "5679" })).toBeInViewport({ ratio: 1 });
});

test("turns that run out, the last chance and the forfeit are said by name", async ({
  visitor,
  program,
  server,
}) => {
  const [ana, beto] = [program(), await visitor("Beto", PHONE)];
  const { text } = beto;
  const { code } = await ana.createRoom({ playerName: "Ana", rules: { turnSeconds: 2 } });
  await ana.submitSecret(code, "1234");
  const carla = await visitor("", { url: `${server.url}#watch=${code}` });
  await beto.join(`${server.url}#room=${code}`);
  await beto.saveSecret("5678");
  const playing = (async () => {
    for await (const { turn } of ana.turns(code)) {
      if (turn.number !== 2) await ana.guess(code, "9012", turn.number);
    }
  })();
  const both = (own, others) =>
    Promise.all([
      expect(beto.notice).toContainText(own),
      expect(carla.notice).toContainText(others),
    ]);
  await both(text.youTimedOut, text.timedOut("Beto"));
  await both(text.timedOut("Ana"), text.timedOut("Ana"));
  await both(text.yourLastChance, text.lastChance("Beto"));
  await expect(beto.dialog).toContainText(text.defeat + text.youAbandoned);
  await expect(carla.dialog).toContainText(text.wins("Ana") + text.abandoned("Beto"));
  await playing;
});

test("the one guess to draw is announced, and the result says who solved", async ({ match }) => {
  const { ana, beto } = await match({ rules: { equalTurns: true } });
  const { text } = ana;
  await ana.guess("5678");
  await expect(ana.notice).toHaveText(text.theyMayDraw("Beto"));
  await expect(beto.notice).toHaveText(text.youMayDraw("Ana"));
  await beto.guess("9012");
  await expect(ana.dialog).toContainText(text.victory + text.youSolved("Beto", 1));
  await expect(beto.dialog).toContainText(text.defeat + text.solvedYours("Ana", 1));

  await ana.choose(text.offerRematch);
  await beto.choose(text.acceptRematch);
  await start(beto, ana);
  await beto.guess("5678");
  await ana.guess("1234");
  await expect(ana.dialog.getByRole("heading")).toHaveText(text.draw);
});

test("the page keeps up under a translator", async ({ match }) => {
  const { ana, beto } = await match();
  // This does to each text node what Chrome's translator does, and translates into capitals.
  await ana.page.evaluate(() => {
    const translate = () => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const nodes = [];
      while (walker.nextNode()) nodes.push(walker.currentNode);
      for (const node of nodes.filter((node) => !node.parentElement.closest("font"))) {
        const font = document.createElement("font");
        font.textContent = node.data.toUpperCase();
        node.replaceWith(font);
      }
    };
    translate();
    new MutationObserver(translate).observe(document.body, { childList: true, subtree: true });
  });
  const expectShown = (place, words) => expect(place).toHaveText(words.toUpperCase());
  await expectShown(ana.status, ana.text.yourTurn);
  await expect(ana.clock).not.toHaveText(await ana.clock.textContent());
  await ana.guessField.fill("9012");
  await ana.guessField.press("Enter");
  await expectShown(ana.status, ana.text.turnOf("Beto"));
  await beto.guess("1234");
  await expectShown(ana.notice, ana.text.solvedYours("Beto", 1));
});
