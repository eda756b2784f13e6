// The lines of a room's log.
import type { Event, Room } from "picafija";
import type { Activity } from "../state/room/session";
import { bySeat, mention, t } from ".";
import { verdict, whyItEnded } from "./result";

export function describeActivity(room: Room, activity: Activity): string | undefined {
  if (activity.case === "event") return describeEvent(room, activity.value);
  return t()[activity.case](mention(room, activity.value));
}

export function describeEvent(room: Room, { kind }: Event): string | undefined {
  switch (kind.case) {
    case "playerJoined":
      return bySeat(room, kind.value.player?.seat, t().youJoined, t().joined);
    case "secretSubmitted":
      return bySeat(room, kind.value.seat, t().secretSaved, t().savedSecret);
    case "matchStarted":
      return t().started;
    case "guessScored": {
      const { seat, guess = "", picas = 0, fijas = 0 } = kind.value.attempt ?? {};
      const score = t().score(picas, fijas);
      const guessed = (name: string): string => t().guessed(name, guess, score);
      return bySeat(room, seat, t().youGuessed(guess, score), guessed);
    }
    case "turnTimedOut":
      return bySeat(room, kind.value.turn?.seat, t().youTimedOut, t().timedOut);
    case "deadlineExtended":
      return t().extended;
    case "matchEnded":
      return `${verdict(room)} · ${whyItEnded(room)}`;
    case "rematchOffered":
      return bySeat(room, kind.value.seat, t().youOfferedRematch, t().offersRematch);
    case "rematchDeclined":
      return bySeat(room, kind.value.seat, t().youCalledOff, t().calledOff);
    case "rematchStarted":
      return t().rematchStarted;
    default:
      return undefined;
  }
}
