import { type Room, Seat } from "picafija";
import type { JSX } from "preact";
import { shortName, t } from "../../text";
import { nearThenFar } from "../room/sides";

/** The score of a run of rematches, with this match counted. */
export function SeriesScore({ room }: { room: Room }): JSX.Element | null {
  if (!room.series || !room.outcome) return null;
  const wins = {
    [Seat.UNSPECIFIED]: room.series.undecided,
    [Seat.ONE]: room.series.seatOneWins,
    [Seat.TWO]: room.series.seatTwoWins,
  };
  wins[room.outcome.winner]++;
  const undecided = wins[Seat.UNSPECIFIED];
  const [near, far] = nearThenFar(room);
  return (
    <p class="series">
      <span class="hint">
        {t().series}
        {undecided > 0 && ` · ${t().undecided(undecided)}`}
      </span>{" "}
      <bdi>{shortName(room, near)}</bdi>{" "}
      <b>
        {wins[near]} – {wins[far]}
      </b>{" "}
      <bdi>{shortName(room, far)}</bdi>
    </p>
  );
}
