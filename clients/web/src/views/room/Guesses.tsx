import type { Attempt, Room, Seat } from "picafija";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Session } from "../../state/room/session";
import { hasColours, type Variant, variantOf } from "../../state/variant";
import { shortName, t } from "../../text";
import { Code } from "../parts/Code";
import { Scroller } from "../parts/Scroller";
import { nearThenFar, sideOf } from "./sides";

/** A column of guesses for each player, newest first. */
export function Guesses({ session }: { session: Session }): JSX.Element {
  const room = session.room.value;
  const filter = session.notes.filter.value;
  const columns = useRef<HTMLDivElement>(null);
  const ownGuesses = room.attempts.filter(({ seat }) => seat === room.yourSeat).length;
  useLayoutEffect(() => columns.current?.parentElement?.scrollTo(0, 0), [ownGuesses]);
  return (
    <Scroller label={t().guesses} class="guesses">
      <div ref={columns} class="columns">
        {nearThenFar(room)
          .filter((seat) => !filter || seat === filter)
          .map((seat) => (
            <Column key={seat} room={room} seat={seat} />
          ))}
      </div>
    </Scroller>
  );
}

function Column({ room, seat }: { room: Room; seat: Seat }): JSX.Element {
  const newestFirst = room.attempts.filter((made) => made.seat === seat).reverse();
  const { turn, guess, picas, fijas } = t().columns;
  const variant = variantOf(room);
  const isWide = variant.length > 4 || hasColours(variant);
  return (
    <table class={isWide ? "wide" : undefined} aria-label={shortName(room, seat)}>
      <thead>
        <tr>
          <th scope="col">
            <span class="unseen">{turn}</span>
          </th>
          <th scope="col">{guess}</th>
          <th scope="col">{picas}</th>
          <th scope="col">{fijas}</th>
        </tr>
      </thead>
      <tbody translate={false}>
        {newestFirst.map((attempt) => (
          <Row key={attempt.turn} attempt={attempt} variant={variant} side={sideOf(room, seat)} />
        ))}
      </tbody>
    </table>
  );
}

interface RowProps {
  attempt: Attempt;
  variant: Variant;
  side: string;
}

function Row({ attempt, variant, side }: RowProps): JSX.Element {
  return (
    <tr class={side}>
      <td class="turn">{attempt.turn}</td>
      <td>
        <Code code={attempt.guess} variant={variant} />
      </td>
      <Tally kind="pica" count={attempt.picas} />
      <Tally kind="fija" count={attempt.fijas} />
    </tr>
  );
}

function Tally({ kind, count }: { kind: "pica" | "fija"; count: number }): JSX.Element {
  return (
    <td>
      <span class={count ? `tally is-${kind}` : "tally"}>{count}</span>
    </td>
  );
}
