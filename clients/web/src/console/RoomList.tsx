import { useSignal } from "@preact/signals";
import type { Phase, Player, Room } from "picafija";
import type { JSX } from "preact";
import { Problem } from "./Problem";
import { linkTo } from "./route";
import { operator } from "./session";
import { usePolling } from "./usePolling";
import { dateAndTime, nameOf, stateOf } from "./words";

interface Props {
  filter: { phase?: Phase; profileId?: string };
  /** Whether its screen is already saying that calls fail. */
  isQuiet: boolean;
}

/** The rooms that meet a filter, newest first, a page at a time. */
export function RoomList({ filter, isQuiet }: Props): JSX.Element {
  const pageTokens = useSignal<string[]>([]);
  const pageToken = pageTokens.value.at(-1);
  const read = () => operator.value.listRooms({ ...filter, pageToken });
  const { value: page, error } = usePolling(read, pageToken);
  const newer = (): void => {
    pageTokens.value = pageTokens.value.slice(0, -1);
  };
  const older = (): void => {
    const next = page?.nextPageToken;
    if (next && next !== pageToken) pageTokens.value = [...pageTokens.value, next];
  };
  return (
    <>
      {!isQuiet && <Problem error={error} />}
      {page && <RoomTable rooms={page.rooms} />}
      {(pageToken || page?.nextPageToken) && (
        <div class="actions">
          <button type="button" disabled={!pageToken} onClick={newer}>
            Newer
          </button>
          <button type="button" disabled={!page?.nextPageToken} onClick={older}>
            Older
          </button>
        </div>
      )}
    </>
  );
}

export function RoomTable({ rooms }: { rooms: Room[] }): JSX.Element {
  if (rooms.length === 0) return <p class="hint">There are none.</p>;
  return (
    <table>
      <thead>
        <tr>
          <th>Room</th>
          <th>Players</th>
          <th>State</th>
          <th class="wide-only">Guesses</th>
          <th class="wide-only">Opened</th>
        </tr>
      </thead>
      <tbody>
        {rooms.map((room) => (
          <tr key={room.code}>
            <td>
              <a class="id" href={linkTo("room", room.code)}>
                {room.code}
              </a>
            </td>
            <td>
              {room.players.map((player, place) => (
                <span key={player.seat}>
                  {place > 0 && " and "}
                  <PlayerLink player={player} />
                </span>
              ))}
            </td>
            <td class="whole">{stateOf(room)}</td>
            <td class="wide-only">{room.attempts.length}</td>
            <td class="wide-only whole">{dateAndTime(room.createdAt)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A player's name, which leads to their profile if they have one. */
export function PlayerLink({ player }: { player: Player }): JSX.Element {
  const name = <bdi>{nameOf(player)}</bdi>;
  return player.profileId ? <a href={linkTo("player", player.profileId)}>{name}</a> : name;
}
