import { batch, useSignal } from "@preact/signals";
import type { Profile } from "picafija";
import type { JSX } from "preact";
import { clientFor, clientWith, isTokenRefusal, PATIENCE_MS } from "../../state/connection";
import { tabGuest } from "../../state/identity";
import { replaceGuest } from "../../state/ownProfile";
import { offeredToken, replaceWith } from "../../state/route";
import { isolated, t } from "../../text";
import { Progress } from "../parts/Progress";
import { useLoading } from "../parts/useAction";
import { ProfileCard, shownName } from "./ProfileCard";

/** Whom a link would make this browser, and what that would do to the player that it has. */
interface Offer {
  profile: Profile;
  effect: "none" | "same-player" | "replaces-player";
}

/** Where a link from the player's other device leads. Nothing changes until they agree. */
export function DeviceLink(): JSX.Element {
  const offer = useSignal<Offer | undefined>(undefined);
  const reading = useLoading(async (signal) => (offer.value = await readOffer(signal)));
  const take = (): void =>
    batch(() => {
      replaceGuest("token", offeredToken.value);
      tabGuest.value = "token";
      replaceWith({ screen: "home" });
    });
  if (isTokenRefusal(reading.error)) {
    return (
      <p class="card" role="alert">
        {t().deviceLinkSpent}
      </p>
    );
  }
  if (!offer.value) return <Progress of={reading} isShown={false} />;

  const { profile, effect } = offer.value;
  const name = isolated(shownName(profile));
  return (
    <>
      <section class="card">
        <h2>{effect === "same-player" ? t().alreadyHere(name) : t().playHereAs(name)}</h2>
        {effect === "replaces-player" && <p class="problem">{t().replacesPlayer}</p>}
        {effect !== "same-player" && (
          <div class="row">
            <a class="button" href="#lobby">
              {t().cancel}
            </a>
            <button type="button" class="primary" onClick={take}>
              {t().continueAs(name)}
            </button>
          </div>
        )}
      </section>
      <ProfileCard profile={profile} />
    </>
  );
}

async function readOffer(signal: AbortSignal): Promise<Offer> {
  const profile = await clientWith(offeredToken.peek(), signal).getProfile();
  const own = clientFor("token", signal, PATIENCE_MS);
  try {
    if ((await own.getProfile()).profileId === profile.profileId) {
      return { profile, effect: "same-player" };
    }
    const { rooms } = await own.listMyRooms({ pageSize: 1 });
    return { profile, effect: rooms.length > 0 ? "replaces-player" : "none" };
  } catch (error) {
    // A browser that was signed out has nothing to lose.
    if (isTokenRefusal(error)) return { profile, effect: "none" };
    throw error;
  }
}
