import type { Profile } from "picafija";
import type { JSX } from "preact";
import { t } from "../../text";
import { figure } from "../../text/figures";

export function shownName({ name }: Profile): string {
  return name || t().anonymous;
}

/** What everyone may know of a player. */
export function ProfileCard({ profile }: { profile: Profile }): JSX.Element {
  const { rating, rank, bot, banned, online } = profile;
  const tags = [bot && t().bot, banned && t().banned, online && t().online].filter(Boolean);
  return (
    <section class="card profile-card">
      <div class="who">
        <h2>
          <bdi translate={false}>{shownName(profile)}</bdi>
        </h2>
        <small>{tags.join(" · ")}</small>
      </div>
      <dl class="figures standing">
        <Figure name={t().rating} value={`${rating?.value}${rating?.provisional ? "?" : ""}`} />
        {rank > 0 && <Figure name={t().rank} value={figure(rank)} />}
      </dl>
      <dl class="figures">
        {(["wins", "losses", "draws"] as const).map((kind) => (
          <Figure key={kind} name={t().record[kind]} value={figure(profile[kind])} />
        ))}
      </dl>
      {rating?.provisional && <p class="hint">{t().provisionalHint}</p>}
    </section>
  );
}

function Figure({ name, value }: { name: string; value: string }): JSX.Element {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{value}</dd>
    </div>
  );
}
