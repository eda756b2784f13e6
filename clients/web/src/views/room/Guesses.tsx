import type { Attempt } from "picafija";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Session } from "../../state/room/session";
import { hasColours, type Variant, variantOf } from "../../state/variant";
import { shortName, t } from "../../text";
import { Code } from "../parts/Code";
import { Scroller } from "../parts/Scroller";
import { nearThenFar, type Side, sideOf } from "./sides";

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
            <GuessTable
              key={seat}
              label={shortName(room, seat)}
              attempts={room.attempts.filter((made) => made.seat === seat)}
              variant={variantOf(room)}
              side={sideOf(room, seat)}
            />
          ))}
      </div>
    </Scroller>
  );
}

interface TableProps {
  label: string;
  /** Oldest first. */
  attempts: Attempt[];
  variant: Variant;
  side: Side;
}

/** One player's guesses with their scores, newest first. */
export function GuessTable({ label, attempts, variant, side }: TableProps): JSX.Element {
  const newestFirst = [...attempts].reverse();
  const { turn, guess, picas, fijas } = t().columns;
  const isWide = variant.length > 4 || hasColours(variant);
  return (
    <table class={isWide ? "wide" : undefined} aria-label={label}>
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
          <Row key={attempt.turn} attempt={attempt} variant={variant} side={side} />
        ))}
      </tbody>
    </table>
  );
}

interface RowProps {
  attempt: Attempt;
  variant: Variant;
  side: Side;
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
