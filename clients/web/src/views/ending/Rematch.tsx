import { otherSeat } from "picafija";
import type { JSX } from "preact";
import { homeIdentity } from "../../state/identity";
import { challenge, playComputer } from "../../state/matchmaking";
import { level } from "../../state/preferences";
import type { Session } from "../../state/room/session";
import { hashOf } from "../../state/route";
import { levelsOf, variantOf } from "../../state/variant";
import { mention, t } from "../../text";
import { Problem } from "../parts/Problem";
import { useAction } from "../parts/useAction";

/** The ways to play again, and what the opponent has said to that. */
export function Rematch({ session }: { session: Session }): JSX.Element | null {
  const room = session.room.value;
  const [stage, news] = [session.rematch.stage.value, session.rematch.news.value];
  const opponent = mention(room, otherSeat(room.yourSeat));
  if (stage === "none") return null;

  const standing = { offered: t().waitingFor(opponent), received: t().offersRematch(opponent) };
  const isStanding = stage === "offered" || stage === "received";
  return (
    <div class="rematch">
      {session.seated && !session.opponent?.computer && (
        <p aria-live="polite">
          {news ? t().rematchNews[news](opponent) : isStanding && standing[stage]}
        </p>
      )}
      {/* The key makes each stage's buttons settle, so that a double tap presses only the first. */}
      <div key={stage} class="row settling">
        <Buttons session={session} />
      </div>
    </div>
  );
}

function Buttons({ session }: { session: Session }): JSX.Element | null {
  const { rematch, seated, isWatchOnly } = session;
  const button = (name: string, action: () => void, kind = ""): JSX.Element => (
    <button type="button" class={kind} disabled={session.pending.value > 0} onClick={action}>
      {name}
    </button>
  );
  const [ask, decline] = [() => rematch.ask(), () => rematch.decline()];
  switch (rematch.stage.value) {
    case "open":
      return (
        <>
          {button(t().offerRematch, ask, "primary")}
          <NextLevel session={session} />
        </>
      );
    case "offered":
      return button(t().withdraw, decline);
    case "received":
      return (
        <>
          {button(t().decline, decline)}
          {!rematch.wouldBeUnfair.value && button(t().acceptRematch, ask, "primary")}
        </>
      );
    case "started": {
      const code = session.room.value.rematchRoomCode;
      return (
        <a class="button primary" href={hashOf({ screen: "room", code, watching: isWatchOnly })}>
          {seated ? t().goToRematch : t().watchRematch}
        </a>
      );
    }
    default:
      return <ChallengeAgain session={session} />;
  }
}

/** Offered to whoever has beaten the computer, unless it was at its best. */
function NextLevel({ session }: { session: Session }): JSX.Element | null {
  const { outcome, yourSeat, rated } = session.room.value;
  const beaten = outcome?.winner === yourSeat ? session.opponent?.computer : undefined;
  const variant = variantOf(session.room.value);
  const next = beaten ? levelsOf(variant).find((other) => other > beaten) : undefined;
  const play = useAction((signal) => {
    level.value = next ?? level.value;
    return playComputer(signal, { variant, rated });
  });
  if (!next) return null;
  return (
    <>
      <button type="button" class="primary" disabled={play.busy} onClick={play.run}>
        {t().tryLevel(t().levels[next])}
      </button>
      <Problem error={play.error} />
    </>
  );
}

/** Once the time for a rematch is over, the same opponent can be challenged to the same game. */
function ChallengeAgain({ session }: { session: Session }): JSX.Element | null {
  const { opponent, room, identity } = session;
  const send = useAction((signal) => challenge(opponent?.profileId ?? "", signal, room.value));
  if (identity !== homeIdentity.value) return null;
  return (
    <>
      <button type="button" class="primary" disabled={send.busy} onClick={send.run}>
        {t().challengeAgain}
      </button>
      <Problem error={send.error} />
    </>
  );
}
