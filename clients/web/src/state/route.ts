import { computed, signal } from "@preact/signals";
import { tidy } from "picafija";

/** The page's place is in the fragment, which is never sent to a server or its logs. */
const fragment = signal(new URLSearchParams(location.hash.slice(1)));
addEventListener("hashchange", () => {
  fragment.value = new URLSearchParams(location.hash.slice(1));
});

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
