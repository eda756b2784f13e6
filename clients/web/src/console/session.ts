// The platform key, and the clients that the console calls the server with.
import { computed, signal } from "@preact/signals";
import { connect, connectPlatform, PicafijaError, type Platform } from "picafija";

/** The key is kept for this tab only, so that it outlives a reload and nothing more. */
const STORED_KEY = "picafija.console.key";
const SERVER = new URL(".", location.href).href;

/** Empty while nobody is signed in. */
export const key = signal(sessionStorage.getItem(STORED_KEY) ?? "");
/** Why the operator was signed out, if they did not ask to be. */
export const signedOutBecause = signal("");

/** Calls with the key. Nothing is retried, so a failure shows at once. */
export const operator = computed(() => withKey(key.value));
/** Calls with no token. A spectator is sent no secret until a match has ended. */
export const spectator = connect(SERVER, { token: "", retryForMs: 0 });

function withKey(key: string): Platform {
  return connectPlatform(SERVER, { key, retryForMs: 0 });
}

/** Keeps a key, once the server has accepted it. */
export async function signIn(typed: string): Promise<void> {
  await withKey(typed).getStatus();
  sessionStorage.setItem(STORED_KEY, typed);
  key.value = typed;
}

export function signOut(because = ""): void {
  sessionStorage.removeItem(STORED_KEY);
  signedOutBecause.value = because;
  key.value = "";
}

export function reasonOf(error: unknown): string | undefined {
  return error instanceof PicafijaError ? error.reason : undefined;
}

/** Whether a call failed because of its key. */
export function isWrongKey(error: unknown): boolean {
  const UNAUTHENTICATED = 16;
  return error instanceof PicafijaError && error.code === UNAUTHENTICATED;
}
