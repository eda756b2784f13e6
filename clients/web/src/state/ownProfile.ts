// The name and the profile of whoever this tab is outside any room.
import { batch, type Signal, signal } from "@preact/signals";
import { type Profile, randomToken } from "picafija";
import { homeClient } from "./connection";
import { type Guest, homeIdentity, type Identity, isGuest, setToken } from "./identity";
import { forgetAllNotes } from "./room/notes";
import { stored } from "./storage";

const MOST_CHARACTERS = 40;

const names: Record<Guest | "account", Signal<string>> = {
  token: stored("browser", "name", ""),
  "second-token": stored("browser", "second-name", ""),
  account: signal(""),
};

/** Undefined until it has been read. */
export const ownProfile = signal<Profile | undefined>(undefined);

/** What the name's field holds. */
export function typedName(): Signal<string> {
  return names[homeIdentity.value];
}

/** The name that an identity sits down with, as the server takes it, whatever was pasted. */
export function nameOf(identity: Identity): string {
  const typed = isGuest(identity) || identity === "account" ? names[identity].peek() : "";
  return [...typed.replace(/\p{Cc}+/gu, " ").trim()].slice(0, MOST_CHARACTERS).join("");
}

/** Reads the profile. Its name wins, since another device may have changed it. */
export async function readOwnProfile(signal: AbortSignal): Promise<void> {
  const name = typedName();
  const before = name.peek();
  const profile = await homeClient(signal).getProfile();
  ownProfile.value = profile;
  if (name.peek() !== before) return;
  if (profile.name) name.value = profile.name;
  else if (before) await saveName();
}

/** Gives the profile the typed name. If that fails, the name still goes with each new seat. */
export async function saveName(): Promise<void> {
  const [identity, name] = [homeIdentity.peek(), typedName()];
  const before = name.peek();
  const saving = homeClient().updateProfile({ name: nameOf(identity) });
  const profile = await saving.catch(() => undefined);
  if (!profile || identity !== homeIdentity.peek()) return;
  ownProfile.value = profile;
  if (name.peek() === before) name.value = profile.name;
}

/** Drops what was read of the last player, when the tab becomes another. */
export function forgetOwnProfile(): void {
  ownProfile.value = undefined;
  names.account.value = "";
}

/** Makes one of this browser's guests another player, by default a new one. */
export function replaceGuest(guest: Guest, token = randomToken()): void {
  batch(() => {
    names[guest].value = "";
    setToken(guest, token);
  });
}

/** Erases the player on the server, and what this browser keeps of them. */
export async function deleteOwnProfile(): Promise<void> {
  const identity = homeIdentity.peek();
  // Not given up with its screen, or this browser could keep what the server has deleted.
  await homeClient().deleteProfile();
  forgetAllNotes();
  forgetOwnProfile();
  if (isGuest(identity)) replaceGuest(identity);
}
