import type { JSX } from "preact";
import { solves } from "../../state/variant";
import { t } from "../../text";
import { figure } from "../../text/figures";
import type { Progress } from "./ReviewTable";

const POWERS_OF_TEN = [1, 10, 100, 1_000, 10_000, 100_000];
const MOST_TICKS = 10;
const PLOT = { right: 306, top: 10, bottom: 140 };
/** The room that a label takes: for each character, and from top to bottom. */
const LABEL = { character: 7.5, height: 13 };

type Point = [x: number, y: number];

interface Props {
  players: Progress[];
  /** How many were possible at first. */
  secrets: number;
}

/** The secrets left after each guess. A guess divides them, so the scale is logarithmic. */
export function ReviewChart({ players, secrets }: Props): JSX.Element {
  const longest = Math.max(...players.map(({ steps }) => steps.length));
  const margin = 11 + LABEL.character * figure(secrets).length;
  const x = (guesses: number): number => margin + ((PLOT.right - margin) * guesses) / longest;
  const y = (left: number): number =>
    PLOT.bottom - ((PLOT.bottom - PLOT.top) * Math.log(left)) / Math.log(secrets);
  const grid = [...POWERS_OF_TEN.filter((left) => y(left) >= PLOT.top + LABEL.height), secrets];
  const counts = ({ steps }: Progress): number[] => [
    secrets,
    ...steps.map(({ possibleAfter }) => possibleAfter),
  ];
  const stride = Math.ceil(longest / MOST_TICKS);
  const ticks = Array.from({ length: Math.floor(longest / stride) + 1 }, (_, i) => i * stride);
  const inWords = players.map((player) => {
    const ending = hasSolved(player) ? ` ${t().found}.` : "";
    return `${player.name}: ${counts(player).map(figure).join("; ")}.${ending}`;
  });
  return (
    <>
      <svg
        class="chart"
        viewBox="0 0 320 178"
        role="img"
        aria-label={`${t().narrowing}. ${inWords.join(" ")}`}
      >
        {grid.map((left) => (
          <g key={left}>
            <line x1={margin} x2={PLOT.right} y1={y(left)} y2={y(left)} />
            <text x={margin - 9} y={y(left) + 4} text-anchor="end">
              {figure(left)}
            </text>
          </g>
        ))}
        <g text-anchor="middle">
          {ticks.map((guesses) => (
            <text key={guesses} x={x(guesses)} y={PLOT.bottom + 18}>
              {guesses}
            </text>
          ))}
          <text x={x(longest / 2)} y={PLOT.bottom + 34}>
            {t().chartAxis}
          </text>
        </g>
        {players.map((player) => (
          <Trace
            key={player.side}
            side={player.side}
            points={counts(player).map((left, guesses) => [x(guesses), y(left)])}
          />
        ))}
        {players.filter(hasSolved).map(({ side, steps }) => (
          <Star key={side} side={side} at={[x(steps.length), y(1)]} />
        ))}
      </svg>
      <ul class="legend">
        {players.map(({ name, side }) => (
          <li key={side} class="who">
            <svg viewBox="0 0 40 12" aria-hidden="true">
              <Trace
                side={side}
                points={[
                  [6, 6],
                  [34, 6],
                ]}
              />
            </svg>
            <bdi>{name}</bdi>
          </li>
        ))}
        {players.some(hasSolved) && (
          <li class="who solve">
            <svg viewBox="-12 -12 24 24" aria-hidden="true">
              <Star side="near" at={[0, 0]} />
            </svg>
            {t().found}
          </li>
        )}
      </ul>
    </>
  );
}

function hasSolved({ steps }: Progress): boolean {
  return steps.some(({ attempt }) => attempt && solves(attempt));
}

/** Marks the guess that found the secret. The line may have reached one secret before that. */
function Star({ side, at }: { side: Progress["side"]; at: Point }): JSX.Element {
  return (
    <path
      class={side === "near" ? "star" : "star dashed"}
      transform={`translate(${at.join(" ")})`}
      d="M0-11 3.2-4l7.3.6-5.4 5.1L6.5 9 0 5.3-6.5 9l1.4-7.3-5.4-5.1 7.3-.6z"
    />
  );
}

/** Solid with discs, or dashed with squares, so that neither depends on colour. */
function Trace({ side, points }: { side: Progress["side"]; points: Point[] }): JSX.Element {
  return (
    <g class={side === "near" ? "trace" : "trace dashed"}>
      <polyline points={points.join(" ")} />
      {points.map(([x, y]) =>
        side === "near" ? (
          <circle key={x} cx={x} cy={y} r={3.5} />
        ) : (
          <rect key={x} x={x - 4.5} y={y - 4.5} width={9} height={9} />
        ),
      )}
    </g>
  );
}
