// The ways to open a room. Each is given up when its screen's `signal` aborts.
import type { Client, Rules } from "picafija";
import { homeClient } from "./connection";
import { homeIdentity, setIdentityIn } from "./identity";
import { nameOf } from "./ownProfile";
import { level, ratedAgainstComputer, rules } from "./preferences";
import { goTo } from "./route";

type Request = Parameters<Client["createRoom"]>[0];

/** At the level last chosen. `go` is how the tab moves to the room. */
export function playComputer(
  signal: AbortSignal,
  { rated = ratedAgainstComputer.value, go = goTo } = {},
): Promise<void> {
  return openRoom({ computer: level.value, rated }, signal, go);
}

export function playFriend(signal: AbortSignal): Promise<void> {
  return openRoom({ rules: rules.value }, signal);
}

/** By default under the rules that the player last chose for a friend. */
export function challenge(profileId: string, signal: AbortSignal, same?: Rules): Promise<void> {
  return openRoom({ opponent: profileId, rules: same ?? rules.value }, signal);
}

async function openRoom(request: Request, signal: AbortSignal, go = goTo): Promise<void> {
  const identity = homeIdentity.peek();
  const playerName = nameOf(identity);
  const { code } = await homeClient(signal).createRoom({ ...request, playerName });
  setIdentityIn(code, identity);
  if (!signal.aborted) go({ screen: "room", code });
}
