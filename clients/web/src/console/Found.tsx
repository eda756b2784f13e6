import { useSignal } from "@preact/signals";
import type { Profile, Room } from "picafija";
import type { JSX } from "preact";
import { useLoading } from "../views/parts/useAction";
import { Badges } from "./PlayerScreen";
import { Problem } from "./Problem";
import { RoomTable } from "./RoomList";
import { linkTo } from "./route";
import { operator, reasonOf, spectator } from "./session";

interface Findings {
  profiles: Profile[];
  /** The room whose code was given, or "damaged" if it cannot be read. */
  room: Room | "damaged" | undefined;
}

/** The room and the players that a search may mean. */
export function Found({ query }: { query: string }): JSX.Element {
  const found = useSignal<Findings | undefined>(undefined);
  const code = /(?:room|watch)=([^&]+)/.exec(query)?.[1] ?? query;
  const { error } = useLoading(async () => {
    const [profiles, room] = await Promise.all([operator.value.findPlayers(query), findRoom(code)]);
    found.value = { profiles, room };
  });
  const { profiles = [], room } = found.value ?? {};
  return (
    <section class="card">
      <h2>
        Results for <bdi>{query}</bdi>
      </h2>
      <Problem error={error} />
      {room === "damaged" && (
        <p>
          <a href={linkTo("room", code)}>That room</a> is damaged.
        </p>
      )}
      {room && room !== "damaged" && <RoomTable rooms={[room]} />}
      {profiles.length > 0 && <ProfileTable profiles={profiles} />}
      {found.value && !room && profiles.length === 0 && (
        <p role="status">No room has that code, and no player has that name or id.</p>
      )}
    </section>
  );
}

async function findRoom(code: string): Promise<Findings["room"]> {
  try {
    return await spectator.getRoom(code);
  } catch (error) {
    const reason = reasonOf(error);
    if (reason === "ROOM_DAMAGED") return "damaged";
    if (reason === "ROOM_CODE_INVALID" || reason === "ROOM_NOT_FOUND") return undefined;
    throw error;
  }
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
