import type { JSX } from "preact";
import { isDecided } from "../../state/room/aftermath";
import type { Session } from "../../state/room/session";
import { variantOf } from "../../state/variant";
import { t } from "../../text";
import { resultToShare, whyItEnded } from "../../text/result";
import { Code } from "../parts/Code";
import { Name } from "../room/Players";
import { nearThenFar, sideOf } from "../room/sides";
import { OwnScores } from "./OwnScores";
import { SeriesScore } from "./SeriesScore";

/** What the match came to. What the server has yet to work out has its place kept. */
export function Result({ session }: { session: Session }): JSX.Element {
  const room = session.room.value;
  const secrets = nearThenFar(room).flatMap(
    (seat) => room.outcome?.secrets.filter((shown) => shown.seat === seat) ?? [],
  );
  const hasGuessed = room.attempts.some(({ seat }) => seat === room.yourSeat);
  return (
    <div class="column result">
      <p>{whyItEnded(room)}</p>
      {secrets.length > 0 && (
        <ul class="players" aria-label={t().secrets}>
          {secrets.map(({ seat, secret }) => (
            <li key={seat} class={sideOf(room, seat)}>
              <p class="who">
                <Name room={room} seat={seat} />
              </p>
              <p class="secret">
                <Code code={secret} variant={variantOf(room)} />
              </p>
            </li>
          ))}
        </ul>
      )}
      {session.seated && room.rated && isDecided(room) && <RatingChange session={session} />}
      <SeriesScore room={room} />
      {hasGuessed && <OwnMatch session={session} />}
    </div>
  );
}

function RatingChange({ session }: { session: Session }): JSX.Element {
  const { ratingChanges, yourSeat } = session.room.value;
  const change = ratingChanges.find(({ seat }) => seat === yourSeat);
  const gain = change ? change.after - change.before : 0;
  return (
    <p class="rating-change" aria-live="polite">
      {session.aftermath.didNotCount.value ? <small>{t().didNotCount}</small> : t().yourRating}{" "}
      {change && (
        <>
          <b>{change.after}</b>{" "}
          <b class={gain < 0 ? "loss" : "gain"}>{gain < 0 ? `−${-gain}` : `+${gain}`}</b>
        </>
      )}
      {!change && !session.aftermath.didNotCount.value && <b>…</b>}
    </p>
  );
}

function OwnMatch({ session }: { session: Session }): JSX.Element {
  const room = session.room.value;
  const attempts = room.attempts.filter(({ seat }) => seat === room.yourSeat);
  return (
    <OwnScores
      attempts={attempts}
      learned={session.aftermath.lesson.value}
      textToShare={resultToShare(room)}
    />
  );
}
