import { otherSeat, Phase, type Room, Seat } from "picafija";

/** What a room is waiting for a player to do, the most pressing first. */
export const NEEDS = ["turn", "secret", "challenge", "rematch"] as const;

export type Need = (typeof NEEDS)[number];

/** How long after the end two people have to agree on a rematch. The computer waits for ever. */
export const REMATCH_WINDOW_MS = 5 * 60_000;

/** For a room in the player's inbox, where one with no seat of theirs is a challenge to them. */
export function needOf(room: Room): Need | undefined {
  const own = room.players.find(({ seat }) => seat === room.yourSeat);
  if (!own) return room.phase === Phase.WAITING ? "challenge" : undefined;
  if (room.turn?.seat === own.seat) return "turn";
  if (room.phase === Phase.CHOOSING && !own.ready) return "secret";
  const isOffered = room.rematchOfferedBy === otherSeat(own.seat) && !room.rematchRoomCode;
  return isOffered ? "rematch" : undefined;
}

/** The seat of whoever the player would face. In a challenge to them, it is the challenger's. */
export function opposingSeat(room: Room): Seat {
  return room.yourSeat ? otherSeat(room.yourSeat) : Seat.ONE;
}
