import type { JSX } from "preact";
import type { Session } from "../state/session";
import { describeActivity, t } from "../text";
import { Scroller } from "./Scroller";

/** Newest first. As a live region, it is also how a screen reader hears each result. */
export function ActivityLog({ session }: { session: Session }): JSX.Element {
  const lines = session.activity.value.map((activity, index) => (
    <p key={index} class={activity.case === "error" ? "problem" : ""}>
      {describeActivity(session.room.value, activity)}
    </p>
  ));
  return (
    <section class="card activity">
      <h2>{t().activity}</h2>
      <Scroller label={t().activity}>
        <div role="log">{lines.reverse()}</div>
      </Scroller>
    </section>
  );
}
