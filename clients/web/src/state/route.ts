// The page's place. It is in the fragment, which is never sent to a server or its logs.
import { batch, computed, signal } from "@preact/signals";
import { randomToken, tidy } from "picafija";
import { frameName } from "./frame";
import { accept, fitForHeader, grantIn, isSeatGrant } from "./grants";

export interface RoomPlace {
  screen: "room";
  code: string;
  /** Whether the link is one that never takes a seat. */
  watching?: boolean;
  reviewing?: boolean;
}

export interface PuzzlePlace {
  screen: "puzzle";
  /** As the link has it, so it may be no date. With none, the puzzle is today's. */
  date?: string;
}

/** A tournament's own screen, or the wall of its matches. */
export interface TournamentPlace {
  screen: "tournament" | "wall";
  code: string;
}

/** The screens whose fragment is only their name. The home screen's is `#lobby`, or none. */
const NAMED_SCREENS = [
  "search",
  "matches",
  "leaderboard",
  "profile",
  "device",
  "new-tournament",
] as const;

export type Place =
  | RoomPlace
  | PuzzlePlace
  | TournamentPlace
  | { screen: "player"; profileId: string }
  | { screen: "home" | (typeof NAMED_SCREENS)[number] };

const fragment = signal(new URLSearchParams());

/** Names the entry of the tab's history that is on show. Going Back returns to an earlier name. */
export const historyEntry = signal("");

/** The token of a link from the player's other device, until they say whether to take it. */
export const offeredToken = signal("");

/** The room in which a seat has been asked for, so that its free one needs no invitation. */
let seatAskedIn = "";

readFragment();
addEventListener("hashchange", () => batch(readFragment));

export const place = computed((): Place => {
  const given = fragment.value;
  const code = given.get("watch") || given.get("room");
  const profileId = given.get("player");
  const puzzleDate = given.get("puzzle");
  if (code) {
    const reviewing = given.get("view") === "review";
    return { screen: "room", code: tidyCode(code), watching: given.has("watch"), reviewing };
  }
  for (const screen of ["tournament", "wall"] as const) {
    const tournamentCode = given.get(screen);
    if (tournamentCode) return { screen, code: tidyCode(tournamentCode) };
  }
  if (profileId) return { screen: "player", profileId };
  if (puzzleDate !== null) return { screen: "puzzle", date: withoutPunctuation(puzzleDate) };
  return { screen: NAMED_SCREENS.find((screen) => given.has(screen)) ?? "home" };
});

/** Whether a seat's token is all that this tab has here. No other screen has a way back to it. */
export const isSeatOnly = computed(
  () => place.value.screen === "room" && isSeatGrant(grantIn(place.value.code)),
);

/** A token is taken out at once, so that the address is always safe to share. */
function readFragment(): void {
  let given = new URLSearchParams(location.hash.slice(1));
  const [token, deviceToken] = [given.get("token"), given.get("device")];
  if (token !== null) {
    const linkedCode = tidyCode(given.get("room") ?? "");
    given.delete("token");
    // A token alone moves nobody: a platform that renews one need not know where the player is.
    if (`${given}` === "") given = fragment.value;
    accept(token, tidyCode(given.get("room") ?? ""));
    // A platform that gives a room with its player's token has sent them there to play.
    askForSeatIn(token ? linkedCode : "");
  }
  if (deviceToken) {
    given.set("device", "");
    offeredToken.value = fitForHeader(deviceToken);
  }
  const entry = history.state?.entry ?? randomToken();
  const address = token !== null || deviceToken ? `#${given}` : undefined;
  history.replaceState({ frame: frameName, entry }, "", address);
  historyEntry.value = entry;
  fragment.value = given;
}

export function askForSeatIn(roomCode: string): void {
  seatAskedIn = roomCode;
}

/** Whether a seat in this room has just been asked for. It says so once. */
export function takeRequestForSeat(roomCode: string): boolean {
  const wasAsked = seatAskedIn === roomCode;
  seatAskedIn = "";
  return wasAsked;
}

export function hashOf(to: Place): string {
  if (to.screen === "player") return `#${new URLSearchParams({ player: to.profileId })}`;
  if (to.screen === "puzzle" && to.date) return `#${new URLSearchParams({ puzzle: to.date })}`;
  if (to.screen === "tournament" || to.screen === "wall") {
    return `#${new URLSearchParams({ [to.screen]: to.code })}`;
  }
  if (to.screen !== "room") return to.screen === "home" ? "#lobby" : `#${to.screen}`;
  const given = new URLSearchParams({ [to.watching ? "watch" : "room"]: to.code });
  if (to.reviewing) given.set("view", "review");
  return `#${given}`;
}

/** The whole address of a fragment, for another person or device. */
export function linkTo(hash: string): string {
  return `${location.origin}${location.pathname}${hash}`;
}

export function goTo(to: Place): void {
  location.hash = hashOf(to);
}

/** Goes to a place, and leaves this one out of the tab's history. */
export function replaceWith(to: Place): void {
  location.replace(hashOf(to));
}

function tidyCode(text: string): string {
  return withoutPunctuation(tidy(text)).toUpperCase();
}

/** The end of a link, without any stop or bracket that a chat app has taken for part of it. */
function withoutPunctuation(text: string): string {
  return text.replace(/[.,;:!?)\]]+$/, "");
}
