import type { JSX } from "preact";
import type { Session } from "../../state/room/session";
import { t } from "../../text";
import { describeActivity } from "../../text/activity";
import { Scroller } from "../parts/Scroller";

/** Newest first. As a live region, it is also how a screen reader hears each result. */
export function ActivityLog({ session }: { session: Session }): JSX.Element {
  const lines = session.activity.value.map((activity, index) => (
    <p key={index}>{describeActivity(session.room.value, activity)}</p>
  ));
  return (
    <div class="card activity">
      <h2>{t().activity}</h2>
      <Scroller label={t().activity}>
        <div role="log">{lines.reverse()}</div>
      </Scroller>
    </div>
  );
}
