import { Phase, type Room } from "picafija";
import type { ComponentChildren, JSX } from "preact";
import { homeIdentity, setIdentityIn } from "../../state/identity";
import { msLeftIn } from "../../state/inbox";
import { needOf, opposingSeat } from "../../state/need";
import { holdsSecretFor } from "../../state/room/notes";
import { hashOf } from "../../state/route";
import { nameOf, t } from "../../text";
import { dateOf, openedAt } from "../../text/figures";
import { whyItEnded } from "../../text/result";
import { headline } from "../../text/status";
import { gameOf } from "../../text/variant";
import { Clock } from "../parts/Clock";

/** A match in a list. An ended one leads to its review, if it had any guesses. */
export function MatchRow({
  room,
  children,
}: {
  room: Room;
  children?: ComponentChildren;
}): JSX.Element {
  const need = needOf(room);
  const isOver = room.phase === Phase.ENDED && !need;
  const hasOpponent = room.players.length > 1 || room.invited !== undefined;
  const reviewing = isOver && room.attempts.length > 0;
  const game = gameOf(room);
  return (
    <li>
      <a
        class={need ? "match needs-you" : "match"}
        href={hashOf({ screen: "room", code: room.code, reviewing })}
        onClick={() => setIdentityIn(room.code, homeIdentity.value)}
      >
        <bdi translate={false}>
          {hasOpponent ? nameOf(room, opposingSeat(room)) : t().emptySeat}
        </bdi>
        {msLeftIn(room) === undefined ? (
          <time dateTime={openedAt(room).toISOString()}>{dateOf(openedAt(room))}</time>
        ) : (
          <Clock msLeft={() => msLeftIn(room) ?? 0} />
        )}
        <p>
          {stateOf(room)}
          {isOver && ` · ${whyItEnded(room)}`}
          {room.tournamentCode && ` · ${t().tournament}`}
          {game && ` · ${game}`}
          {room.rated && !isOver && ` · ${t().rated}`}
        </p>
      </a>
      {children}
    </li>
  );
}

function stateOf(room: Room): string {
  const need = needOf(room);
  if (need === "secret" && holdsSecretFor(room)) return t().openToStart;
  return need ? t().needs[need] : headline(room);
}
