import { useSignal } from "@preact/signals";
import type { Profile } from "picafija";
import type { JSX } from "preact";
import { clientWith, reasonOf } from "../../state/connection";
import { refusal } from "../../state/inbox";
import { challenge } from "../../state/matchmaking";
import { ownProfile, readOwnProfile } from "../../state/ownProfile";
import { t } from "../../text";
import { MoreRules, TurnClockChoice } from "../home/RulesChoice";
import { isChoosingVariant, VariantChoice } from "../home/VariantChoice";
import { Problem } from "../parts/Problem";
import { Progress } from "../parts/Progress";
import { useAction, useLoading } from "../parts/useAction";
import { useSettlingWhen } from "../parts/useSettlingWhen";
import { ProfileCard } from "./ProfileCard";

/** Anyone's profile, and the way to challenge them. */
export function OtherProfile({ profileId }: { profileId: string }): JSX.Element {
  const read = useSignal<Profile | undefined>(undefined);
  const reading = useLoading(async (signal) => {
    read.value = await clientWith("", signal).getProfile(profileId);
  });
  useLoading(readOwnProfile);
  const profile = read.value;
  if (reasonOf(reading.error) === "FIELD_INVALID") {
    return (
      <p class="card" role="alert">
        {t().badProfileLink}
      </p>
    );
  }
  if (!profile) return <Progress of={reading} isShown={false} />;

  const own = refusal.value ? undefined : ownProfile.value;
  return (
    <>
      <ProfileCard profile={profile} />
      {own && own.profileId !== profile.profileId && <Challenge profile={profile} />}
    </>
  );
}

function Challenge({ profile }: { profile: Profile }): JSX.Element {
  const send = useAction((signal) => challenge(profile.profileId, signal));
  const card = useSettlingWhen(isChoosingVariant.value);
  if (!profile.takesChallenges || profile.banned)
    return <p class="card">{t().takesNoChallenges}</p>;
  return (
    <div ref={card} class="card">
      <VariantChoice />
      <form class="column" onSubmit={send.run}>
        <TurnClockChoice />
        <MoreRules />
        <button type="submit" class="primary" disabled={send.busy}>
          {t().challenge}
        </button>
        <Problem error={send.error} />
      </form>
    </div>
  );
}
