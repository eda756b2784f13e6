// Other games than the classic one.
import { candidates, codeProblem, Level, score } from "picafija";
import { codeCount, DIGIT_COUNTS, LENGTHS, PRESETS } from "../src/state/variant";
import { exampleOf } from "../src/text/example";
import { expect, test, tokenOf } from "./fixtures";
import { inspect } from "./inspect";

const PHONE = { viewport: { width: 360, height: 640 } };
const LARGEST = { length: 6, digitCount: 10, repeats: true };

test.use({ flags: [["--computer-delay-ms=0"], { scope: "test" }] });

const chooser = ({ page, text }) => page.getByRole("button", { name: `${text.game}:` });
const number = ({ dialog }, group, name) =>
  dialog.getByRole("group", { name: group }).getByRole("button", { name, exact: true });

async function choosePreset(person, preset) {
  await chooser(person).click();
  await person.choose(person.text.presets[preset]);
  await person.choose(person.text.done);
}

/** Has the person play each guess, and then the program play the same one. */
async function playRounds(person, rival, guesses) {
  const turns = rival.turns(person.code);
  for (const guess of guesses) {
    await person.guess(guess);
    const { code, turn } = (await turns.next()).value;
    await rival.guess(code, guess, turn.number);
  }
  await turns.return();
  await expect(person.guessButton).toBeEnabled();
}

async function expectSixInView(person) {
  for (let row = 0; row < 6; row++) await expect(person.rows.nth(row)).toBeInViewport({ ratio: 1 });
}

test("each variant's example in the rules is made of its codes, and is scored rightly", () => {
  const variants = LENGTHS.flatMap((length) =>
    DIGIT_COUNTS.flatMap((digitCount) =>
      [false, true].map((repeats) => ({ length, digitCount, repeats })),
    ),
  ).filter((variant) => codeCount(variant) > 0);
  expect(variants).toHaveLength(53);
  for (const variant of variants) {
    const example = exampleOf(variant);
    const [secret, guess] = [example.secret.join(""), example.guess.join("")];
    const count = (kind) => example.pegs.filter((peg) => peg === kind).length;
    expect(codeProblem(secret, variant) ?? codeProblem(guess, variant)).toBeUndefined();
    expect(score(secret, guess)).toEqual({ fijas: count("fija"), picas: count("pica") });
  }
});

test("the choice is remembered, cannot be impossible, and sets aside what a game lacks", {
  tag: "@spanish",
}, async ({ visitor, program }) => {
  const ana = await visitor("Ana", PHONE);
  const { text, page } = ana;
  const perfect = ana.button(text.levels[Level.PERFECT]);
  await perfect.click();
  for (const check of await page.getByLabel(text.rated).all()) await check.check();

  await chooser(ana).click();
  await number(ana, text.codeLength, "6").click();
  await expect(number(ana, text.digitCount, "5")).toBeDisabled();
  await page.getByLabel(text.repeats).check();
  await number(ana, text.digitCount, "5").click();
  await expect(page.getByLabel(text.repeats)).toBeDisabled();
  await ana.choose(text.presets.fiveDigits);
  await inspect(ana, "chooser");
  await page.reload();
  await expect(chooser(ana)).toContainText(text.presets.fiveDigits);
  await expect(perfect.or(page.getByLabel(text.rated))).toHaveCount(0);
  await inspect(ana, "home");

  await ana.button(text.playNow).click();
  await ana.button(text.random).click();
  await ana.button(text.saveSecret).click();
  await expect(ana.guessButton).toBeEnabled();
  const room = await program(await tokenOf(ana)).getRoom(ana.code);
  expect([room.rated, room.players[1].computer]).toEqual([false, Level.HARD]);
  await ana.toLobby();
  await expect(ana.inbox).toContainText(text.presets.fiveDigits);

  await ana.button(text.findOpponent).click();
  for await (const _ of program().seek({ variant: PRESETS.fiveDigits }));
  await expect(ana.secretField).toBeVisible();
  await ana.toLobby();
  await choosePreset(ana, "classic");
  await expect(perfect).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByLabel(text.rated).first()).toBeChecked();
});

test("the next level up is of the same game, and only one that it has", async ({
  visitor,
  program,
  server,
}) => {
  const ana = await visitor("Ana");
  const client = program(await tokenOf(ana));
  const variant = { length: 3, digitCount: 5, repeats: false };
  const beat = async (computer) => {
    const { code, yourSeat } = await client.createRoom({ computer, variant });
    await client.submitSecret(code, "123");
    for await (const room of client.turns(code)) {
      await client.guess(code, candidates(room)[0], room.turn.number);
    }
    if ((await client.getRoom(code)).outcome.winner !== yourSeat) return beat(computer);
    await ana.page.goto(`${server.url}#room=${code}`);
    await expect(ana.dialog).toContainText("Rematch");
  };
  await beat(Level.MEDIUM);
  await ana.choose("Next level: Hard");
  await expect(ana.secretField).toHaveAccessibleDescription(/3 different digits, 1–5/);
  await beat(Level.HARD);
  await expect(ana.dialog).not.toContainText("Next level");
});

test("three digits: a challenge shows its rules, and three fijas solve", async ({
  visitor,
  program,
  server,
}) => {
  const [ana, beto] = [await visitor("Ana", PHONE), await visitor("Beto", PHONE)];
  const { text } = ana;
  const { profileId } = await program(await tokenOf(beto)).getProfile();
  await ana.page.goto(`${server.url}#player=${profileId}`);
  await choosePreset(ana, "threeDigits");
  await ana.page.getByText(text.moreRules).click();
  await ana.page.getByLabel(text.equalTurns).check();
  await ana.button(text.challenge).click();
  await beto.inbox.filter({ hasText: text.presets.threeDigits }).click();
  await expect(beto.page.getByRole("list", { name: text.rules })).toContainText("three different");
  await beto.button(text.accept).click();
  await ana.saveSecret("123");
  await beto.saveSecret("567");

  await ana.guess("5678");
  await expect(ana.guessField).toHaveAccessibleDescription("Use exactly three digits.");
  await ana.guessField.fill("");
  for (const digit of "5768") await ana.button(digit).click();
  await ana.guessButton.click();
  await beto.guess("012");
  await ana.guess("567");
  await expect(beto.notice).toHaveText(text.youMayDraw("Ana"));
  await inspect(beto, "three-digits");
  await beto.guess("120");
  await ana.choose(text.review);
  await expect(ana.page.locator(".chart .star")).toHaveCount(1);
  await expect(ana.page.getByRole("cell", { name: /^720/ })).toHaveCount(2);
});

test("six digits fit, and their review says what is an estimate", { tag: "@spanish" }, async ({
  visitor,
  program,
}) => {
  const [ana, beto] = [await visitor("Ana", PHONE), program()];
  const { text, page } = ana;
  await chooser(ana).click();
  await number(ana, text.codeLength, "6").click();
  await page.getByLabel(text.repeats).check();
  await ana.choose(text.done);
  await ana.create();
  await beto.joinRoom(ana.code, "Beto");
  await beto.submitSecret(ana.code, "900817");
  await expect(page.getByText(text.ruleSecret(LARGEST))).toBeVisible();
  await inspect(ana, "six-digits-rules");
  await ana.saveSecret("440044");
  const guesses = ["000000", "112233", "445566", "778899", "009187", "900871"];
  await playRounds(ana, beto, guesses);
  await ana.guessField.fill("900871");
  await expect(ana.guessField).toHaveAccessibleDescription(text.playedBefore(6));
  await inspect(ana, "six-digits");
  await expectSixInView(ana);

  await page.setViewportSize({ width: 320, height: 568 });
  const parts = page.locator(".guesses td, .secret > :not(.unseen), .pad input");
  const cut = await parts.evaluateAll((all) => all.filter((it) => it.scrollWidth > it.clientWidth));
  expect(cut).toEqual([]);
  await ana.guess("900817");
  await expect(ana.dialog).toContainText(text.seemsToCostMost(1, "000000"));
  await page.screenshot({ path: test.info().outputPath("victory.png") });
  await ana.choose(text.review);
  await expect(page.locator(".chart")).toContainText(/1.000.000/);
  await expect(page.getByText(text.estimateHint)).toBeVisible();
  await inspect(ana, "six-digits-review");
  await page.setViewportSize({ width: 320, height: 568 });
  await page.screenshot({ path: test.info().outputPath("whole-review.png"), fullPage: true });
});

test("Mastermind has six pegs that may repeat, and its invitation says so", {
  tag: "@spanish",
}, async ({ visitor, program }) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      navigator.share = async (shared) => Object.assign(window, { shared });
    });
  const [ana, beto] = [await visitor("Ana", { ...PHONE, prepare }), program()];
  const { text, page } = ana;
  const variant = PRESETS.mastermind;
  const { code } = await beto.createRoom({ playerName: "Beto", variant });
  await beto.submitSecret(code, "1122");
  await page.getByLabel(text.roomCode).fill(code);
  await ana.button(text.join).click();
  await expect(page.getByRole("list", { name: text.rules })).toContainText(text.ruleRepeats);
  await inspect(ana, "invitation");
  await ana.button(text.join).click();

  await ana.secretField.fill("17");
  await expect(ana.secretField).toHaveAccessibleDescription(text.onlyDigits(variant));
  await expect(page.locator(".keys button")).toHaveText([..."123456"]);
  await ana.button(text.howToPlay).click();
  await expect(ana.dialog).toContainText(text.ruleSecret(variant));
  await ana.choose(text.close);
  await ana.saveSecret("6635");
  await expect(ana.status).toHaveText(text.turnOf("Beto"));
  await beto.guess(code, "1234", 1);
  const guesses = ["1213", "3456", "5566", "4321", "2211", "1212"];
  await playRounds(ana, beto, guesses);
  await expect(ana.rows.nth(5).getByRole("cell")).toHaveText(["1", "1213", "2", "1"]);
  const keyPlace = await ana.button("2").boundingBox();
  for (const digit of "3411") await ana.button(digit).click({ button: "right" });
  expect(await ana.button("2").boundingBox()).toEqual(keyPlace);
  for (const digit of "11") await ana.button(digit).click();
  await page.keyboard.type("2");
  await inspect(ana, "mastermind");
  await expectSixInView(ana);

  await page.keyboard.type("2");
  await ana.guessButton.click();
  await ana.choose(text.share);
  const { text: shared } = await page.evaluate(() => window.shared);
  expect(shared).toContain(`Pica y Fija (Mastermind): ${text.iWon}\n🟩🟧🟧⬛\n`);
  await page.screenshot({ path: test.info().outputPath("victory.png") });
  await ana.choose(text.review);
  await expect(page.locator(".chart")).toContainText(/1,?296/);
  await page.setViewportSize({ width: 320, height: 568 });
  await page.screenshot({ path: test.info().outputPath("whole-review.png"), fullPage: true });
});
