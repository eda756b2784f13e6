import { type Room, Seat, type Tournament } from "picafija";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { hashOf } from "../../state/route";
import { Boards, boardCountFor } from "../../state/tournament/boards";
import { hasColours, variantOf } from "../../state/variant";
import { nameOf } from "../../text";
import { headline } from "../../text/status";
import { words } from "../../text/tournament";
import { Pegs } from "../ending/Pegs";
import { Clock } from "../parts/Clock";
import { Code } from "../parts/Code";
import { sideOf } from "../room/sides";

/** How many of a player's guesses a board shows. Three boards to a row are taller for their width. */
const LATEST_GUESSES = { wide: 5, tall: 7 };

/** A fixed grid of boards, each of which leads to its match. */
export function LiveBoards({ tournament }: { tournament: Tournament }): JSX.Element {
  const boards = useMemo(() => new Boards(tournament.code), [tournament.code]);
  const count = boardCountFor(tournament.playerCount);
  useEffect(() => boards.follow(count), [boards, count]);
  const rooms = Array.from({ length: count }, (_, place) => boards.rooms.value[place]);
  const guesses = count > 4 ? LATEST_GUESSES.tall : LATEST_GUESSES.wide;
  return (
    <ul class="boards" data-count={count} aria-label={words().liveMatches}>
      {rooms.map((room, place) => (
        <li key={place}>
          {room ? (
            <Board room={room} boards={boards} guesses={guesses} />
          ) : (
            <p class="vacant">{words().pairing}</p>
          )}
        </li>
      ))}
    </ul>
  );
}

interface BoardProps {
  room: Room;
  boards: Boards;
  /** How many guesses each side has room for. */
  guesses: number;
}

function Board({ room, boards, guesses }: BoardProps): JSX.Element {
  const deadline = room.turn?.deadline ?? room.secretDeadline;
  const variant = variantOf(room);
  const isWide = variant.length > 4 || hasColours(variant);
  return (
    <a
      class={isWide ? "live-board wide" : "live-board"}
      href={hashOf({ screen: "room", code: room.code, watching: true })}
    >
      <Side room={room} seat={Seat.ONE} guesses={guesses} />
      <Side room={room} seat={Seat.TWO} guesses={guesses} />
      <p class={room.outcome ? "state decided" : "state"}>
        <span>{headline(room)}</span>
        {deadline && <Clock msLeft={() => boards.reader?.msUntil(deadline) ?? 0} />}
      </p>
    </a>
  );
}

/** One player's name, and their latest guesses with the newest first. */
function Side({ room, seat, guesses }: { room: Room; seat: Seat; guesses: number }): JSX.Element {
  const attempts = room.attempts.filter((attempt) => attempt.seat === seat);
  const latest = attempts.slice(-guesses).reverse();
  return (
    <div class="side" translate={false}>
      <p class={sideOf(room, seat)}>
        <bdi>{nameOf(room, seat)}</bdi>
      </p>
      {latest.map((attempt) => (
        <p key={attempt.turn} class="grid">
          <Code code={attempt.guess} variant={variantOf(room)} />
          <Pegs attempt={attempt} />
        </p>
      ))}
    </div>
  );
}
