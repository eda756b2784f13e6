import { signal, useSignal } from "@preact/signals";
import type { Profile } from "picafija";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { homeClient } from "../../state/connection";
import { homeIdentity } from "../../state/identity";
import { deleteOwnProfile, ownProfile, readOwnProfile } from "../../state/ownProfile";
import { hashOf, linkTo, place } from "../../state/route";
import { t } from "../../text";
import { Check } from "../parts/Check";
import { Confirm } from "../parts/Confirm";
import { CopyButton } from "../parts/CopyButton";
import { NameField } from "../parts/NameField";
import { Problem } from "../parts/Problem";
import { Progress } from "../parts/Progress";
import { useAction, useLoading } from "../parts/useAction";
import { Devices } from "./Devices";
import { ProfileCard } from "./ProfileCard";

/** Whether the player has just deleted their data. The screen then starts afresh, and says so. */
const wasDeleted = signal(false);
place.subscribe(() => (wasDeleted.value = false));

export function OwnProfile(): JSX.Element {
  const reading = useLoading(readOwnProfile);
  const profile = ownProfile.value;
  useEffect(() => void (wasDeleted.value && reading.run()), [wasDeleted.value]);
  return (
    <>
      {wasDeleted.value && (
        <p class="card" role="status">
          {t().deleted}
        </p>
      )}
      <Progress of={reading} isShown={profile !== undefined} />
      {profile && (
        <>
          <ProfileCard profile={profile} />
          <Choices profile={profile} />
          {homeIdentity.value !== "account" && <Devices />}
          <Deletion />
        </>
      )}
    </>
  );
}

function Choices({ profile }: { profile: Profile }): JSX.Element {
  const wanted = useSignal(profile.takesChallenges);
  const save = useAction(async (signal) => {
    ownProfile.value = await homeClient(signal).updateProfile({ takesChallenges: wanted.value });
  });
  const choose = (takesChallenges: boolean): void => {
    wanted.value = takesChallenges;
    void save.run();
  };
  return (
    <section class="card">
      <NameField />
      <Check
        label={t().takeChallenges}
        checked={save.busy ? wanted.value : profile.takesChallenges}
        disabled={save.busy}
        onChange={choose}
      />
      <Problem error={save.error} />
      <CopyButton
        text={linkTo(hashOf({ screen: "player", profileId: profile.profileId }))}
        label={t().copyProfileLink}
      />
    </section>
  );
}

function Deletion(): JSX.Element {
  const deletion = useAction(async () => {
    await deleteOwnProfile();
    wasDeleted.value = true;
    scrollTo(0, 0);
  });
  return (
    <>
      <Confirm
        class="quiet"
        action={t().deleteData}
        question={t().confirmDelete}
        detail={t().deleteHint}
        disabled={deletion.busy}
        onConfirm={deletion.run}
      />
      <Problem error={deletion.error} />
    </>
  );
}
