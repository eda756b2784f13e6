import { useSignal } from "@preact/signals";
import { Phase, type Profile, type Room } from "picafija";
import type { JSX } from "preact";
import { useLoading } from "../views/parts/useAction";
import { Badges } from "./PlayerScreen";
import { Problem } from "./Problem";
import { RoomTable } from "./RoomList";
import { linkTo } from "./route";
import { operator, reasonOf, spectator } from "./session";

/** How many of the newest rooms are searched for a name. It is the API's largest page. */
const ROOMS_SEARCHED = 100;

interface Findings {
  profiles: Profile[];
  rooms: Room[];
  /** Whether the query is the code of a room that cannot be read. */
  isDamaged: boolean;
}

/** The rooms and the players that a search may mean. */
export function Found({ query }: { query: string }): JSX.Element {
  const found = useSignal<Findings | undefined>(undefined);
  const { error } = useLoading(async () => {
    found.value = await find(query);
  });
  const { profiles = [], rooms = [], isDamaged } = found.value ?? {};
  return (
    <section class="card">
      <h2>
        Results for <bdi>{query}</bdi>
      </h2>
      <Problem error={error} />
      {isDamaged && (
        <p>
          <a href={linkTo("room", query)}>That room</a> is damaged.
        </p>
      )}
      {profiles.length > 0 && <ProfileTable profiles={profiles} />}
      {rooms.length > 0 && <RoomTable rooms={rooms} />}
      {found.value && !isDamaged && profiles.length + rooms.length === 0 && (
        <p role="status">
          No room has that code, and no profile or recent seat has that name or id.
        </p>
      )}
    </section>
  );
}

async function find(query: string): Promise<Findings> {
  const [profiles, byCode, byName] = await Promise.all([
    operator.value.findPlayers(query),
    roomWithCode(query),
    roomsWithName(query),
  ]);
  const rooms = typeof byCode === "object" ? [byCode, ...byName] : byName;
  const eachOnce = new Map(rooms.map((room) => [room.code, room]));
  return { profiles, rooms: [...eachOnce.values()], isDamaged: byCode === "damaged" };
}

async function roomWithCode(code: string): Promise<Room | "damaged" | "none"> {
  try {
    return await spectator.getRoom(code);
  } catch (error) {
    const reason = reasonOf(error);
    if (reason === "ROOM_DAMAGED") return "damaged";
    if (reason === "ROOM_CODE_INVALID" || reason === "ROOM_NOT_FOUND") return "none";
    throw error;
  }
}

/** The recent rooms in which a seat's name holds `part`. It may not be the profile's name. */
async function roomsWithName(part: string): Promise<Room[]> {
  const plain = (text: string): string =>
    text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const newest = (phase: Phase) => operator.value.listRooms({ phase, pageSize: ROOMS_SEARCHED });
  const pages = await Promise.all([Phase.PLAYING, Phase.UNSPECIFIED].map(newest));
  const rooms = pages.flatMap((page) => page.rooms);
  return rooms.filter(({ players }) =>
    players.some(({ name }) => plain(name).includes(plain(part))),
  );
}

function ProfileTable({ profiles }: { profiles: Profile[] }): JSX.Element {
  return (
    <table>
      <thead>
        <tr>
          <th>Player</th>
          <th>Profile id</th>
          <th class="wide-only">Rating</th>
        </tr>
      </thead>
      <tbody>
        {profiles.map((profile) => (
          <tr key={profile.profileId}>
            <td>
              <a href={linkTo("player", profile.profileId)}>
                <bdi>{profile.name || "(no name)"}</bdi>
              </a>{" "}
              <Badges profile={profile} />
            </td>
            <td class="id">{profile.profileId}</td>
            <td class="wide-only">{profile.rating?.value}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
