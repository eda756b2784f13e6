import { type Room, Seat, type Tournament } from "picafija";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { language } from "../../state/preferences";
import { hashOf } from "../../state/route";
import { Lists } from "../../state/tournament/lists";
import { mention } from "../../text";
import { headline } from "../../text/status";
import { gameOf } from "../../text/variant";
import { en, es } from "../../text/words/lists";
import { useSettlingWhen } from "../parts/useSettlingWhen";

const words = (): typeof en => ({ en, es })[language.value];

/** The viewer's tournaments, those that are listed, and matches to watch. An empty list is left out. */
export function HomeLists(): JSX.Element {
  const lists = useMemo(() => new Lists(), []);
  useEffect(() => lists.follow(), [lists]);
  const [own, live] = [lists.own.value, lists.live.value];
  const others = lists.listed.value.filter(({ code }) => !own.some((it) => it.code === code));
  const element = useSettlingWhen([...own, ...others, ...live].map(({ code }) => code).join());
  return (
    <div ref={element} class="column">
      <List title={words().yourTournaments} rows={own.map(tournamentRow)} />
      <List title={words().openTournaments} rows={others.map(tournamentRow)} />
      <List title={words().liveMatches} rows={live.map(matchRow)} />
    </div>
  );
}

interface Row {
  href: string;
  title: string;
  /** What is said below the title. Any that is missing is passed over. */
  details: (string | undefined)[];
}

function List({ title, rows }: { title: string; rows: Row[] }): JSX.Element | null {
  if (rows.length === 0) return null;
  return (
    <>
      <h3 class="hint">{title}</h3>
      <ul class="match-list" aria-label={title}>
        {rows.map(({ href, title, details }) => (
          <li key={href}>
            <a class="match" href={href}>
              <bdi translate={false}>{title}</bdi>
              <p>{details.filter(Boolean).join(" · ")}</p>
            </a>
          </li>
        ))}
      </ul>
    </>
  );
}

function tournamentRow(tournament: Tournament): Row {
  const { code, name, format, phase, playerCount } = tournament;
  return {
    href: hashOf({ screen: "tournament", code }),
    title: name || words().unnamed,
    details: [
      words().phases[phase],
      words().formats[format],
      words().playerCount(playerCount),
      gameOf(tournament),
    ],
  };
}

function matchRow(room: Room): Row {
  return {
    href: hashOf({ screen: "room", code: room.code, watching: true }),
    title: words().versus(mention(room, Seat.ONE), mention(room, Seat.TWO)),
    details: [headline(room), gameOf(room)],
  };
}
