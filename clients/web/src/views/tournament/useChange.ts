import type { Client, Tournament } from "picafija";
import { homeClient } from "../../state/connection";
import { language } from "../../state/preferences";
import type { Feed } from "../../state/tournament/feed";
import { type Action, useAction } from "../parts/useAction";

/** An action that changes a tournament, and shows it as the server answers. */
export function useChange(feed: Feed, change: (client: Client) => Promise<Tournament>): Action {
  return useAction(async (signal) => {
    const client = homeClient(signal);
    // Some refusals are shown in the server's words.
    client.language = language.peek();
    feed.adopt(await change(client));
  });
}
