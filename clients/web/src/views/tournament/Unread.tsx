import type { JSX } from "preact";
import { reasonOf } from "../../state/connection";
import type { Feed } from "../../state/tournament/feed";
import { t } from "../../text";
import { words } from "../../text/tournament";
import { JoinByCode } from "../home/JoinByCode";
import { Problem } from "../parts/Problem";

/** The refusals of a code that is unknown, or is no code at all. */
const BAD_CODE = ["TOURNAMENT_NOT_FOUND", "ROOM_CODE_INVALID", "FIELD_INVALID"];

/** What stands in for a tournament that is on its way, or cannot be read. */
export function Unread({ feed }: { feed: Feed }): JSX.Element {
  const error = feed.error.value;
  const isUnknown = BAD_CODE.includes(reasonOf(error));
  return (
    <section class="card unread">
      {error === undefined && (
        <p role="status">{feed.reconnecting.value ? t().stillTrying : t().connecting}</p>
      )}
      {isUnknown ? (
        <>
          <h2>{words().notFound}</h2>
          <p role="alert">{words().notFoundHint}</p>
          <JoinByCode />
        </>
      ) : (
        <Problem error={error} />
      )}
      <a href="#lobby">{t().toLobby}</a>
    </section>
  );
}
