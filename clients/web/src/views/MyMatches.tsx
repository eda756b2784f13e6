import { useSignal } from "@preact/signals";
import { otherSeat, Phase, type Room } from "picafija";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { clientFor, exists, lobbyIdentity, setIdentityIn } from "../state/identity";
import { roomHash } from "../state/route";
import { headline, nameOf, t, whyItEnded } from "../text";
import { Problem } from "./Problem";
import { useAction } from "./useAction";

const PAGE_SIZE = 5;

/** This browser's matches, newest first. A newcomer sees nothing. */
export function MyMatches(): JSX.Element | null {
  const rooms = useSignal<Room[]>([]);
  const pageToken = useSignal("");
  const load = useAction(async () => {
    const shown = rooms.value.length;
    do {
      const page = await clientFor(lobbyIdentity()).listMyRooms({
        pageSize: PAGE_SIZE,
        pageToken: pageToken.value,
      });
      rooms.value = [...rooms.value, ...page.rooms.filter(worthListing)];
      pageToken.value = page.nextPageToken;
    } while (pageToken.value && rooms.value.length === shown);
  });
  useEffect(() => {
    if (exists(lobbyIdentity())) void load.run();
  }, []);

  if (rooms.value.length === 0 && load.error === undefined) return null;
  return (
    <section class="card">
      <h2>{t().myMatches}</h2>
      <ul class="matches" aria-label={t().myMatches}>
        {rooms.value.map((room) => (
          <Match key={room.code} room={room} />
        ))}
      </ul>
      {pageToken.value && (
        <button type="button" class="quiet" onClick={() => load.busy || load.run()}>
          {t().showMore}
        </button>
      )}
      <Problem error={load.error} />
    </section>
  );
}

/** A room that closed before anyone came was no match. */
function worthListing({ phase, players }: Room): boolean {
  return phase !== Phase.ENDED || players.length > 1;
}

function Match({ room }: { room: Room }): JSX.Element {
  const ended = room.phase === Phase.ENDED;
  const reviewable = ended && room.attempts.length > 0;
  const look = reviewable ? t().review : t().seeResult;
  return (
    <li>
      <a
        class={ended ? "" : "unfinished"}
        href={roomHash(room.code, reviewable ? "review" : undefined)}
        onClick={() => setIdentityIn(room.code, lobbyIdentity())}
      >
        <div>
          <p class="who">
            <bdi>
              {room.players.length > 1 ? nameOf(room, otherSeat(room.yourSeat)) : t().emptySeat}
            </bdi>
          </p>
          <p class="hint">
            {headline(room)}
            {ended && ` · ${whyItEnded(room)}`}
          </p>
        </div>
        <span class="next">{ended ? look : t().resume}</span>
      </a>
    </li>
  );
}
