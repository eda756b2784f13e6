import { useSignal } from "@preact/signals";
import { type Room, Seat } from "picafija";
import type { JSX } from "preact";
import { nameOf, t } from "../text";
import { nearThenFar, shortName, sideOf } from "./Players";
import { Scroller } from "./Scroller";

export function GuessTable({ room }: { room: Room }): JSX.Element {
  const shown = useSignal(Seat.UNSPECIFIED);
  const [near, far] = nearThenFar(room);
  const filters: [Seat, string][] = [
    [Seat.UNSPECIFIED, t().all],
    [near, room.yourSeat ? t().mine : nameOf(room, near)],
    [far, room.yourSeat ? t().theirs : nameOf(room, far)],
  ];
  const rows = room.attempts.filter(({ seat }) => !shown.value || seat === shown.value).reverse();
  const { player, turn, guess, picas, fijas } = t().columns;
  return (
    <section class="card guesses">
      <div class="heading">
        <h2>{t().guesses}</h2>
        <fieldset class="segments" aria-label={t().show}>
          {filters.map(([seat, label]) => (
            <button
              key={seat}
              type="button"
              aria-pressed={shown.value === seat}
              onClick={() => (shown.value = seat)}
            >
              {label}
            </button>
          ))}
        </fieldset>
      </div>
      <Scroller label={t().guesses}>
        <table>
          <thead>
            <tr>
              {[player, turn, guess, picas, fijas].map((column) => (
                <th key={column} scope="col">
                  {column}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((attempt) => (
              <tr key={`${attempt.seat} ${attempt.turn}`} class={sideOf(room, attempt.seat)}>
                <td class="name">
                  <bdi>{shortName(room, attempt.seat)}</bdi>
                </td>
                <td>{attempt.turn}</td>
                <td class="digits">{attempt.guess}</td>
                <Tally kind="pica" count={attempt.picas} />
                <Tally kind="fija" count={attempt.fijas} />
              </tr>
            ))}
          </tbody>
        </table>
        {rows.length === 0 && <p class="hint">{t().noGuesses}</p>}
      </Scroller>
    </section>
  );
}

function Tally({ kind, count }: { kind: "pica" | "fija"; count: number }): JSX.Element {
  return (
    <td>
      <span class={count ? `tally is-${kind}` : "tally"}>{count}</span>
    </td>
  );
}
