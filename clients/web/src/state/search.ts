// The search for a stranger. It lasts only while its screen is on show.
import { signal } from "@preact/signals";
import { playEffect } from "../sound/cues";
import { clientFor, PATIENCE_MS } from "./connection";
import { homeIdentity, setIdentityIn } from "./identity";
import { nameOf } from "./ownProfile";
import { chosenVariant, ratedAgainstStranger } from "./preferences";
import { goTo, replaceWith } from "./route";
import { canBeRated } from "./variant";

/** Whether the player has just asked to search. A reload or Forward starts no search by itself. */
let wasAskedFor = false;

export function playStranger(): void {
  wasAskedFor = true;
  goTo({ screen: "search" });
}

/** The search that the player has just asked for, if they have. */
export function takeSearch(): Search | undefined {
  const search = wasAskedFor ? new Search() : undefined;
  wasAskedFor = false;
  return search;
}

export class Search {
  readonly variant = chosenVariant.peek();
  readonly rated = ratedAgainstStranger.peek() && canBeRated(this.variant);
  /** How many are searching, with this player. It is 0 while the server is out of reach. */
  readonly seekers = signal(0);

  #searching = new AbortController();
  #isWanted = false;

  /** Ends the search, though its screen stays. */
  stop(): void {
    this.#isWanted = false;
    this.#searching.abort();
  }

  /** Searches until it has led to a match, or `signal` aborts. It fails if the server stays away. */
  async run(signal: AbortSignal): Promise<void> {
    const searching = new AbortController();
    [this.#searching, this.#isWanted] = [searching, true];
    const giveUp = (): void => searching.abort();
    signal.addEventListener("abort", () => this.stop());
    // A page that is kept for Back would keep its stream open too.
    addEventListener("pagehide", giveUp, { signal: searching.signal });
    let patience: number | undefined = setTimeout(giveUp, PATIENCE_MS);
    let failure: unknown = new Error("The server did not answer.");

    const identity = homeIdentity.peek();
    // Under the default rules, since only those who ask for the same rules meet.
    const request = { variant: this.variant, rated: this.rated, playerName: nameOf(identity) };
    try {
      for await (const update of clientFor(identity).seek(request, { signal: searching.signal })) {
        if (update.case === "waiting") {
          clearTimeout(patience);
          patience = undefined;
          this.seekers.value = update.value.seekers;
        } else if (update.case === "reconnecting") {
          patience ??= setTimeout(giveUp, PATIENCE_MS);
          failure = update.value;
          this.seekers.value = 0;
        } else if (update.case === "room") {
          playEffect("turn");
          setIdentityIn(update.value.code, identity);
          return replaceWith({ screen: "room", code: update.value.code });
        }
      }
    } finally {
      clearTimeout(patience);
      giveUp();
      this.seekers.value = 0;
    }
    if (this.#isWanted) throw failure;
  }
}
