// Taking a player to each match that a tournament pairs them in, from whichever screen they are on.
// A tab is taken to a match only once, so it can always go back out.
import { computed, effect, signal } from "@preact/signals";
import { Phase } from "picafija";
import { isInView } from "../attention";
import { clientFor } from "../connection";
import { hasBeenIn, homeIdentity, setIdentityIn } from "../identity";
import { neededElsewhere } from "../inbox";
import { needOf } from "../need";
import type { Session } from "../room/session";
import { goTo, place } from "../route";

/** How long a result stays on show before the next match takes its place. */
const RESULT_MS = 5_000;

/** The player's newest room in the tournament that this tab follows. It may have just ended. */
export const pairedRoomCode = signal("");

/** Whether the player is in a match, or is reading its result. */
const isBusy = signal(false);

/** The room that this tab should go to now, if its match is still under way. */
const dueRoomCode = computed((): string | undefined => {
  const here = place.value;
  if (!isInView.value || isBusy.value || here.screen === "wall") return undefined;
  const shown = here.screen === "room" ? here.code : "";
  const inInbox = neededElsewhere.value
    .filter((room) => room.tournamentCode && needOf(room) === "secret")
    .map(({ code }) => code);
  const codes = [pairedRoomCode.value, ...inInbox];
  return codes.find((code) => code && code !== shown && !hasBeenIn(code));
});

/** Takes the player to their matches for as long as the page is open. */
export function followPairings(): void {
  effect(() => {
    const code = dueRoomCode.value;
    if (!code) return;
    const going = new AbortController();
    // If the room cannot be read, the inbox and the tournament's screen still lead to it.
    goIfUnderWay(code, going.signal).catch(() => {});
    return () => going.abort();
  });
}

/** Keeps the tab in a match that it is playing, until the returned function is called. */
export function holdPairingsDuring(session: Session): () => void {
  const phase = computed(() => session.room.value.phase);
  const release = (): void => {
    isBusy.value = false;
  };
  let reading: number | undefined;
  const stop = phase.subscribe((now) => {
    if (now === Phase.ENDED) reading = setTimeout(release, RESULT_MS);
    else isBusy.value = session.seated && now !== Phase.WAITING;
  });
  return () => {
    stop();
    clearTimeout(reading);
    release();
  };
}

async function goIfUnderWay(code: string, signal: AbortSignal): Promise<void> {
  const identity = homeIdentity.peek();
  const room = await clientFor(identity, signal).getRoom(code);
  if (signal.aborted) return;
  setIdentityIn(code, identity);
  if (!room.outcome) goTo({ screen: "room", code });
}
