// Tokens that a platform hands to this tab, in a link's fragment.
import { stored } from "./storage";

/** A JWT is the player everywhere. A seat's token is good in one room. */
export type Grant = "account" | `seat.${string}`;

/** With the other headers, a longer token would not reach the server, so nothing would say why. */
const LONGEST_TOKEN = 12_000;

export const grants = stored<Partial<Record<Grant, string>>>("tab", "grants", {});

/** In a room, the token that came last is the one in force. An empty one signs out. */
export function accept(text: string, roomCode: string): void {
  const token = fitForHeader(text);
  const seat: Grant | undefined = roomCode ? `seat.${roomCode}` : undefined;
  const grant = seat && token.startsWith("seat_") ? seat : "account";
  const others = { ...grants.value, ...(seat && { [seat]: undefined }) };
  grants.value = token ? { ...others, [grant]: token } : {};
}

/** A real token passes unchanged. Anything else can at least be sent, for the server to refuse. */
export function fitForHeader(text: string): string {
  return encodeURIComponent(text.trim()).slice(0, LONGEST_TOKEN);
}

export function grantIn(roomCode: string): Grant | undefined {
  return ([`seat.${roomCode}`, "account"] as const).find((grant) => grants.value[grant]);
}

export function isSeatGrant(identity: string | undefined): boolean {
  return identity?.startsWith("seat.") ?? false;
}
