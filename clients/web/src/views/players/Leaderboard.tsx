import { signal } from "@preact/signals";
import type { Profile } from "picafija";
import type { JSX } from "preact";
import { clientWith } from "../../state/connection";
import { ownProfile, readOwnProfile } from "../../state/ownProfile";
import { hashOf } from "../../state/route";
import { t } from "../../text";
import { figure } from "../../text/figures";
import { Problem } from "../parts/Problem";
import { Progress } from "../parts/Progress";
import { Segments } from "../parts/Segments";
import { useAction, useLoading } from "../parts/useAction";
import { shownName } from "./ProfileCard";

const PAGE_SIZE = 50;

/** What has been read of one leaderboard. It is kept between visits, so Back finds it whole. */
interface Standings {
  bots: boolean;
  profiles: Profile[];
  nextPageToken: string;
}

const showsBots = signal(false);
const standings = signal<Standings | undefined>(undefined);

export function Leaderboard(): JSX.Element {
  useLoading(readOwnProfile);
  const choices: [boolean, string][] = [
    [false, t().people],
    [true, t().bots],
  ];
  return (
    <section class="card">
      <div class="heading">
        <h2>{t().leaderboard}</h2>
        <Segments
          label={t().show}
          choices={choices}
          chosen={showsBots.value}
          onChoose={(bots) => (showsBots.value = bots)}
        />
      </div>
      <Board key={showsBots.value} bots={showsBots.value} />
      <p class="hint">{t().leaderboardHint}</p>
    </section>
  );
}

function Board({ bots }: { bots: boolean }): JSX.Element {
  const shown = standings.value?.bots === bots ? standings.value : undefined;
  const first = useLoading((signal) => read(bots, shown?.profiles.length ?? 0, signal));
  const more = useAction((signal) => read(bots, (shown?.profiles.length ?? 0) + 1, signal, shown));
  return (
    <>
      <Progress of={first} isShown={shown !== undefined} />
      {shown?.profiles.length === 0 && <p>{t().nobodyRanked}</p>}
      {!!shown?.profiles.length && (
        <ol class="ranking" aria-label={t().leaderboard}>
          {shown.profiles.map((profile) => (
            <Row key={profile.rank} profile={profile} />
          ))}
        </ol>
      )}
      {shown?.nextPageToken && (
        <button type="button" onClick={more.run}>
          {more.busy ? t().loading : t().showMore}
        </button>
      )}
      <Problem error={more.error} />
    </>
  );
}

function Row({ profile }: { profile: Profile }): JSX.Element {
  const { profileId, rank, rating } = profile;
  const isOwn = profileId === ownProfile.value?.profileId;
  return (
    <li>
      <a href={hashOf({ screen: "player", profileId })} aria-current={isOwn}>
        <span class="rank">{figure(rank)}</span>
        <bdi translate={false}>{shownName(profile)}</bdi>
        <b>{rating?.value}</b>
      </a>
    </li>
  );
}

/** Reads pages, from the top or on from `known`, until it has `count` profiles or all of them. */
async function read(
  bots: boolean,
  count: number,
  signal: AbortSignal,
  known?: Standings,
): Promise<void> {
  let { profiles = [], nextPageToken = "" } = known ?? {};
  do {
    const request = { bots, pageSize: PAGE_SIZE, pageToken: nextPageToken };
    const page = await clientWith("", signal).getLeaderboard(request);
    profiles = [...profiles, ...page.profiles];
    nextPageToken = page.nextPageToken;
  } while (nextPageToken && profiles.length < count);
  standings.value = { bots, profiles, nextPageToken };
}
