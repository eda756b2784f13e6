import { Phase, type Room } from "picafija";
import type { JSX } from "preact";
import { inbox } from "../../state/inbox";
import { opposingSeat } from "../../state/need";
import { olderToken, pastMatches, readNewest, readOlder } from "../../state/pastMatches";
import { hashOf } from "../../state/route";
import { nameOf, t } from "../../text";
import { MatchRow } from "../home/MatchRow";
import { Icon } from "../parts/Icon";
import { Problem } from "../parts/Problem";
import { Progress } from "../parts/Progress";
import { useAction, useLoading } from "../parts/useAction";

/** The player's matches: the unfinished ones, and then the rest, newest first. */
export function MyMatches(): JSX.Element {
  const [newest, older] = [useLoading(readNewest), useAction(readOlder)];
  const unfinished = inbox.value.filter(({ phase }) => phase !== Phase.ENDED);
  const finished = pastMatches.value;
  return (
    <>
      <h2 class="unseen">{t().myMatches}</h2>
      <List title={t().unfinished} rooms={unfinished} />
      <List title={t().finished} rooms={finished ?? []} />
      {finished?.length === 0 && unfinished.length === 0 && <p class="card">{t().noMatches}</p>}
      <Progress of={newest} isShown={finished !== undefined} />
      {olderToken.value && (
        <button type="button" onClick={older.run}>
          {older.busy ? t().loading : t().showMore}
        </button>
      )}
      <Problem error={older.error} />
    </>
  );
}

function List({ title, rooms }: { title: string; rooms: Room[] }): JSX.Element | null {
  if (rooms.length === 0) return null;
  return (
    <section class="column">
      <h3>{title}</h3>
      <ul class="match-list" aria-label={title}>
        {rooms.map((room) => (
          <MatchRow key={room.code} room={room}>
            <OpponentLink room={room} />
          </MatchRow>
        ))}
      </ul>
    </section>
  );
}

/** Leads to the opponent's profile, where they can be challenged. */
function OpponentLink({ room }: { room: Room }): JSX.Element | null {
  const seat = opposingSeat(room);
  const profileId = room.players.find((player) => player.seat === seat)?.profileId;
  if (!profileId) return null;
  const label = t().profileOf(nameOf(room, seat));
  return (
    <a
      class="button"
      href={hashOf({ screen: "player", profileId })}
      aria-label={label}
      title={label}
    >
      <Icon name="person" />
    </a>
  );
}
