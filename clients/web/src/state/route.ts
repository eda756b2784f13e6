import { batch, computed, signal } from "@preact/signals";
import { tidy } from "picafija";
import { accept } from "./grants";

/** The page's place is in the fragment, which is never sent to a server or its logs. */
const fragment = signal(new URLSearchParams());
readFragment();
addEventListener("hashchange", () => batch(readFragment));

/** A token is taken out at once, so that the address is always safe to share. */
function readFragment(): void {
  let place = new URLSearchParams(location.hash.slice(1));
  const token = place.get("token");
  if (token !== null) {
    place.delete("token");
    // A token alone moves nobody: a platform that renews one need not know where the player is.
    if (`${place}` === "") place = fragment.value;
    history.replaceState(null, "", `#${place}`);
    accept(token, codeIn(place.get("room") ?? ""));
  }
  fragment.value = place;
}

export const roomCode = computed(() => fragment.value.get("room"));

export const reviewing = computed(() => fragment.value.get("view") === "review");

export function roomHash(code: string, view?: "review"): string {
  return `#${new URLSearchParams({ room: code, ...(view && { view }) })}`;
}

export function roomLink(code: string): string {
  return `${location.origin}${location.pathname}${roomHash(code)}`;
}

export function goToRoom(code: string): void {
  location.hash = roomHash(code);
}

/** Takes a room's code, or a pasted message with its link in it. */
export function codeIn(text: string): string {
  return tidy(/room=([\w-]+)/.exec(text)?.[1] ?? text).toUpperCase();
}
