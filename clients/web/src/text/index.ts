// The page's words. Reading them in a view makes that view follow the language switch.
import { EndReason, type Event, otherSeat, Phase, PicafijaError, type Room, Seat } from "picafija";
import { language } from "../state/preferences";
import type { Activity } from "../state/session";
import { en, type Text } from "./en";
import { es } from "./es";

export function t(): Text {
  return { en, es }[language.value];
}

export function nameOf(room: Room, seat: Seat): string {
  const level = levelOf(room, seat);
  if (level) return `${t().computer} (${level})`;
  return room.players.find((player) => player.seat === seat)?.name || t().player(seat);
}

/** The level's name, if the computer has this seat. */
export function levelOf(room: Room, seat: Seat): string | undefined {
  const level = room.players.find((player) => player.seat === seat)?.computer;
  return level ? t().levels[level] : undefined;
}

export function figure(count: number): string {
  return count.toLocaleString(language.value);
}

/** A name inside a sentence, isolated so that right-to-left text cannot reorder the rest. */
export function mention(room: Room, seat: Seat): string {
  const name = nameOf(room, seat);
  return /[^\0-\u058f]/.test(name) ? `\u2068${name}\u2069` : name;
}

/** The server words its own refusals, but those about tokens and turn numbers are for programmers. */
export function describeError(error: unknown): string {
  if (!(error instanceof PicafijaError && error.reason)) return t().unreachable;
  if (error.reason === "WRONG_TURN_NUMBER") return t().turnGone;
  if (error.reason === "TOKEN_EXPIRED") return t().tokenExpired;
  return error.reason === "TOKEN_INVALID" ? t().tokenRefused : error.message;
}

export function verdict(room: Room): string {
  const { winner = Seat.UNSPECIFIED, reason } = room.outcome ?? {};
  if (winner === Seat.UNSPECIFIED) {
    return reason === EndReason.BOTH_SOLVED || reason === EndReason.TURN_LIMIT
      ? t().draw
      : t().over;
  }
  if (room.yourSeat === Seat.UNSPECIFIED) return t().wins(mention(room, winner));
  return winner === room.yourSeat ? t().victory : t().defeat;
}

export function headline(room: Room): string {
  if (room.phase === Phase.ENDED) return verdict(room);
  if (room.phase === Phase.WAITING) return room.listed ? t().searching : t().waitingForOpponent;
  if (room.phase === Phase.CHOOSING) {
    return room.yourSecret
      ? t().waitingFor(mention(room, otherSeat(room.yourSeat)))
      : t().choosingSecrets;
  }
  if (!room.turn) return "";
  return room.turn.seat === room.yourSeat
    ? t().yourTurn
    : t().turnOf(mention(room, room.turn.seat));
}

export function whyItEnded({ outcome, attempts }: Room): string {
  const reasons: Partial<Record<EndReason, string>> = {
    [EndReason.SOLVED]: t().solved(attempts.find((attempt) => attempt.fijas === 4)?.turn ?? 0),
    [EndReason.BOTH_SOLVED]: t().bothSolved,
    [EndReason.RESIGNED]: t().resigned,
    [EndReason.ABANDONED]: t().abandoned,
    [EndReason.TURN_LIMIT]: t().turnLimit,
    [EndReason.ABORTED]: t().aborted,
    [EndReason.EXPIRED]: t().expired,
  };
  return reasons[outcome?.reason ?? EndReason.UNSPECIFIED] ?? "";
}

export function describeActivity(room: Room, activity: Activity): string | undefined {
  switch (activity.case) {
    case "event":
      return describeEvent(room, activity.value);
    case "error":
      return describeError(activity.value);
    default:
      return t()[activity.case](mention(room, activity.value));
  }
}

function describeEvent(room: Room, { kind }: Event): string | undefined {
  const by = (seat: Seat | undefined, own: string, other: (name: string) => string): string =>
    seat === room.yourSeat ? own : other(mention(room, seat ?? Seat.UNSPECIFIED));
  switch (kind.case) {
    case "playerJoined":
      return by(kind.value.player?.seat, t().youJoined, t().joined);
    case "secretSubmitted":
      return by(kind.value.seat, t().youSavedSecret, t().savedSecret);
    case "matchStarted":
      return t().started;
    case "guessScored": {
      const { seat, guess = "", picas = 0, fijas = 0 } = kind.value.attempt ?? {};
      const score = t().score(picas, fijas);
      return by(seat, t().youGuessed(guess, score), (name) => t().guessed(name, guess, score));
    }
    case "turnTimedOut":
      return by(kind.value.turn?.seat, t().youTimedOut, t().timedOut);
    case "deadlineExtended":
      return t().extended;
    case "matchEnded":
      return `${verdict(room)} · ${whyItEnded(room)}`;
    case "rematchOffered":
      return by(kind.value.seat, t().youOfferedRematch, t().offersRematch);
    case "rematchStarted":
      return t().rematchStarted;
    default:
      return undefined;
  }
}
