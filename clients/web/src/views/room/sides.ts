// Which seat is shown first and in white, and which second and in orange.
import { otherSeat, type Room, Seat } from "picafija";

export type Side = "near" | "far";

/** One's own seat comes first, or for a spectator seat one. */
export function nearThenFar(room: Room): [Seat, Seat] {
  const near = room.yourSeat || Seat.ONE;
  return [near, otherSeat(near)];
}

export function sideOf(room: Room, seat: Seat): Side {
  return seat === nearThenFar(room)[0] ? "near" : "far";
}
