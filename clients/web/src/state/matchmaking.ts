// The ways to open a room. Each is given up when its screen's `signal` aborts.
import type { Client, Room } from "picafija";
import { homeClient } from "./connection";
import { homeIdentity, setIdentityIn } from "./identity";
import { nameOf } from "./ownProfile";
import { chosenVariant, level, ratedAgainstComputer, rules } from "./preferences";
import { goTo } from "./route";
import { canBeRated, levelIn, variantOf } from "./variant";

type Request = Parameters<Client["createRoom"]>[0];

/** At the level last chosen. `go` is how the tab moves to the room. */
export function playComputer(
  signal: AbortSignal,
  { variant = chosenVariant.value, rated = ratedAgainstComputer.value, go = goTo } = {},
): Promise<void> {
  const computer = levelIn(variant, level.value);
  return openRoom({ variant, computer, rated: rated && canBeRated(variant) }, signal, go);
}

export function playFriend(signal: AbortSignal): Promise<void> {
  return openRoom({ variant: chosenVariant.value, rules: rules.value }, signal);
}

/** With the variant and the rules of an `earlier` room, or else those last chosen for a friend. */
export function challenge(profileId: string, signal: AbortSignal, earlier?: Room): Promise<void> {
  const variant = earlier ? variantOf(earlier) : chosenVariant.value;
  return openRoom({ opponent: profileId, variant, rules: earlier?.rules ?? rules.value }, signal);
}

async function openRoom(request: Request, signal: AbortSignal, go = goTo): Promise<void> {
  const identity = homeIdentity.peek();
  const playerName = nameOf(identity);
  const { code } = await homeClient(signal).createRoom({ ...request, playerName });
  setIdentityIn(code, identity);
  if (!signal.aborted) go({ screen: "room", code });
}
