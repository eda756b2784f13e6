// What the player is told when the way to the server fails, and how the page recovers.
import { Code, refusal } from "../../typescript/tests/refusal.js";
import { expect, test } from "./fixtures";
import { refuse, script } from "./script";

const notFound = (route) => route.fulfill({ status: 404, body: "<h1>No such backend</h1>" });

test("a proxy's 404 and a rate limit are waited out", { tag: "@only-grpc-web" }, async ({
  match,
}) => {
  const { ana, beto } = await match();
  const limited = (route) => refuse(route, refusal(Code.ResourceExhausted, "RATE_LIMITED", 300));
  await script(beto.page, "Events", notFound, limited, notFound);
  await script(beto.page, "Guess", notFound);
  await beto.reopenStreams();
  await expect(beto.reconnecting).toBeVisible();
  await ana.guess("9012");
  await beto.guess("9013");
  await expect(beto.rows).toHaveCount(2);
  await expect(beto.alert).toBeHidden();
});

test("a guess says that it is being sent while the server is frozen", {
  tag: ["@spanish", "@grpc-web"],
}, async ({ match, server }) => {
  const { ana } = await match();
  await server.freeze();
  await ana.guess("9012");
  await expect(ana.page.getByText(ana.text.sending)).toBeInViewport();
  await expect(ana.guessButton).toBeDisabled();
  server.thaw();
  await expect(ana.rows).toHaveCount(1);
  await expect(ana.page.getByText(ana.text.sending)).toBeHidden();
});

test("a guess that missed its turn is explained, for only as long as that is true", {
  tag: "@grpc-web",
}, async ({ visitor, program, server }) => {
  const [ana, beto] = [program(), await visitor("Beto")];
  const { text } = beto;
  const { code } = await ana.createRoom({ playerName: "Ana", rules: { turnSeconds: 4 } });
  await ana.submitSecret(code, "1234");
  await beto.join(`${server.url}#room=${code}`);
  await beto.saveSecret("5678");
  const turns = ana.turns(code);
  const anaMoves = async () => ana.guess(code, "9012", (await turns.next()).value.turn.number);
  await anaMoves();
  await expect(beto.guessButton).toBeEnabled();
  await beto.page.context().setOffline(true);
  await beto.guess("9013");
  await anaMoves();

  await beto.page.context().setOffline(false);
  await expect(beto.guessField).toHaveAccessibleDescription(text.tooLate);
  await expect(beto.notice).toHaveText(text.youMissedATurn);
  await expect(beto.status).toHaveText(text.yourTurn);
  await beto.guessButton.click();
  await expect(beto.notice).toHaveText(text.youGuessed("9013", text.score(2, 0)));
  await expect(beto.page.getByText(text.tooLate)).toBeHidden();
  await turns.return();
});

test("a screen whose code cannot be fetched says so, and can be tried again", async ({
  visitor,
}) => {
  const ana = await visitor("Ana");
  await ana.page.route("**/screens-*.js", notFound, { times: 1 });
  await ana.link("Leaderboard").click();
  await expect(ana.alert).toHaveText(ana.text.notLoaded);
  await ana.button("Try again").click();
  await expect(ana.page.getByText("Nobody is ranked yet.")).toBeVisible();
});
