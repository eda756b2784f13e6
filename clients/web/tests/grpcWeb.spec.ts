import { build } from "esbuild";
import { connect } from "picafija";
import { expect } from "./fixtures";
import { jwt, test } from "./platform";

test("Google's grpc-web client streams a match in text mode from another origin", async ({
  page,
  portal,
  server,
  made: { code },
}) => {
  const entryPoints = [`${import.meta.dirname}/grpcWebClient.ts`];
  const { outputFiles } = await build({ entryPoints, bundle: true, write: false });
  await page.goto(`http://portal.test:${portal}`);
  await page.addScriptTag({ content: outputFiles[0].text });
  const response = page.waitForResponse((response) => response.request().method() === "POST");
  await page.evaluate((room) => window.follow(...room), [server.url, code]);
  expect((await response).headers()["content-type"]).toContain("application/grpc-web-text");

  const expected = [];
  const arrives = (...kinds) => {
    expected.push(...kinds);
    return expect.poll(() => page.evaluate(() => window.seen)).toEqual(expected);
  };
  const [ana, beto] = ["ana", "beto"].map((id) => connect(server.loopback, { token: jwt(id) }));
  await arrives("playerJoined", "playerJoined");
  await ana.submitSecret(code, "1234");
  await arrives("secretSubmitted");
  await beto.submitSecret(code, "5678");
  await arrives("secretSubmitted", "matchStarted");
  await ana.guess(code, "5678", 1);
  await arrives("guessScored", "matchEnded", "status 0");
});
