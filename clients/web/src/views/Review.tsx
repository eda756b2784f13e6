import { useSignal } from "@preact/signals";
import type { ReviewedAttempt, Room } from "picafija";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Session } from "../state/session";
import { t } from "../text";
import { spoilerFree } from "../text/result";
import { CopyButton } from "./CopyButton";
import { nearThenFar, shortName, sideOf } from "./Players";
import { Problem } from "./Problem";
import { ReviewChart } from "./ReviewChart";
import { type Progress, ReviewTable } from "./ReviewTable";
import { ShareButton } from "./ShareButton";
import { useAction } from "./useAction";

/** How each player narrowed down the other's secret. */
export function Review({ session }: { session: Session }): JSX.Element {
  const room = session.room.value;
  const reviewed = useSignal<ReviewedAttempt[]>([]);
  const load = useAction(async () => {
    reviewed.value = await session.client.reviewMatch(room.code);
  });
  useEffect(() => void load.run(), []);

  const players = nearThenFar(room)
    .map(
      (seat): Progress => ({
        name: shortName(room, seat),
        side: sideOf(room, seat),
        steps: reviewed.value.filter(({ attempt }) => attempt?.seat === seat),
      }),
    )
    .filter(({ steps }) => steps.length > 0);
  return (
    <>
      <section class="card narrowing">
        <h2>{t().narrowing}</h2>
        {load.busy && <p class="hint">{t().connecting}</p>}
        {players.length > 0 && <ReviewChart players={players} />}
        <Problem error={load.error} />
      </section>
      <div class="column beside">
        <section class="card review">
          <h2 class="unseen">{t().guesses}</h2>
          {players.map((player) => (
            <ReviewTable key={player.side} {...player} />
          ))}
          <p class="hint">{t().reviewHint}</p>
        </section>
        {session.seated.value && <Result room={room} />}
      </div>
    </>
  );
}

function Result({ room }: { room: Room }): JSX.Element {
  const text = spoilerFree(room);
  return (
    <section class="card">
      <h2>{t().shareResult}</h2>
      <pre class="result">{text}</pre>
      <div class="row">
        <CopyButton text={text} label={t().copyResult} />
        <ShareButton text={text} />
      </div>
    </section>
  );
}
