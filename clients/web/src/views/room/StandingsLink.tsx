import type { Room } from "picafija";
import type { JSX } from "preact";
import { hashOf } from "../../state/route";
import { t } from "../../text";

/** The way from a room to its tournament, if it has one. */
export function StandingsLink({ room }: { room: Room }): JSX.Element | null {
  if (!room.tournamentCode) return null;
  return (
    <a
      class={room.outcome ? "button primary" : "button"}
      href={hashOf({ screen: "tournament", code: room.tournamentCode })}
    >
      {t().standings}
    </a>
  );
}
