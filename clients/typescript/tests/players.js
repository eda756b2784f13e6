// What the tests of players and of bots share.
import { Server } from "./server.js";

export const KEY = "a-platform-key-for-the-client-tests";

export async function serve(t) {
  const server = new Server();
  server.flags = [`--platform-key=${KEY}`];
  await server.start();
  t.after(() => server.remove());
  return server;
}

/** Reads on to the next update of a kind that is wanted, and leaves the stream open. */
export async function until(updates, kind, isWanted = () => true) {
  for (;;) {
    const { value: update, done } = await updates.next();
    if (done) throw new Error(`The stream ended with no ${kind}.`);
    if (update.case === kind && isWanted(update.value)) return update.value;
  }
}
