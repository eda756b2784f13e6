import { useSignal } from "@preact/signals";
import type { Profile } from "picafija";
import type { JSX } from "preact";
import { Confirmed } from "./Confirmed";
import { Problem } from "./Problem";
import { RoomList } from "./RoomList";
import { operator, reasonOf, spectator } from "./session";
import { usePolling } from "./usePolling";
import { figure } from "./words";

/** One player: their profile, what can be done to them, and their rooms. */
export function PlayerScreen({ profileId }: { profileId: string }): JSX.Element {
  const changes = useSignal(0);
  const { value: profile, error } = usePolling(() => namedProfile(profileId), changes.value);
  const readAgain = (): void => {
    changes.value += 1;
  };
  if (reasonOf(error) === "PROFILE_NOT_FOUND") {
    return (
      <p class="card" role="status">
        {changes.value > 0 ? "The player has been erased." : "No player has this id any more."}
      </p>
    );
  }
  if (!profile) return <Problem error={error} />;
  const { name, rating, wins, draws, losses } = profile;
  return (
    <>
      <section class="card">
        <div class="heading">
          <h2>
            <bdi>{name || "(no name)"}</bdi>
          </h2>
          <Badges profile={profile} />
        </div>
        <Problem error={error} />
        <p>
          <span class="id">{profile.profileId}</span> · Rating {rating?.value}
          {rating?.provisional && " (provisional)"} · {figure(wins)} won, {figure(draws)} drawn,{" "}
          {figure(losses)} lost
        </p>
        <Moderation profile={profile} onDone={readAgain} />
      </section>
      <section class="card">
        <h2>Rooms</h2>
        <RoomList key={changes.value} filter={{ profileId }} isQuiet={Boolean(error)} />
      </section>
    </>
  );
}

/** A profile. One that has no name is given that of the player's newest seat. */
async function namedProfile(profileId: string): Promise<Profile> {
  const profile = await spectator.getProfile(profileId);
  if (profile.name) return profile;
  const { rooms } = await operator.value.listRooms({ profileId, pageSize: 1 });
  const seated = rooms[0]?.players.find((player) => player.profileId === profile.profileId);
  return { ...profile, name: seated?.name ?? "" };
}

export function Badges({ profile: { online, bot, banned } }: { profile: Profile }): JSX.Element {
  return (
    <span class="badges">
      {bot && <span class="badge">Bot</span>}
      {online && <span class="badge well">Online</span>}
      {banned && <span class="badge unwell">Banned</span>}
    </span>
  );
}

function Moderation({ profile, onDone }: { profile: Profile; onDone: () => void }): JSX.Element {
  const { profileId, name, banned } = profile;
  const ban = (lift: boolean) => () => operator.value.banPlayer(profileId, { lift }).then(onDone);
  const erase = () => operator.value.erasePlayer(profileId).then(onDone);
  // Names are not unique, so each question has the id too.
  const who = (
    <p>
      <bdi>{name || "(no name)"}</bdi> <span class="id">{profileId}</span>
    </p>
  );
  return (
    <div class="actions">
      {/* The keys close a question whose answer another operator has just given. */}
      {banned ? (
        <Confirmed key="lift" action="Lift the ban" question="Lift this ban?" carryOut={ban(true)}>
          {who}
          <p>They can take a seat again.</p>
        </Confirmed>
      ) : (
        <Confirmed key="ban" action="Ban" question="Ban this player?" carryOut={ban(false)}>
          {who}
          <p>Their matches are resigned, and they can take no seat until you lift the ban.</p>
        </Confirmed>
      )}
      <Confirmed action="Erase" question="Erase this player?" carryOut={erase}>
        {who}
        <p>
          Their matches are resigned, their profile is deleted, and their name leaves every room.
          This cannot be undone.
        </p>
      </Confirmed>
    </div>
  );
}
