import { Phase, type Player, type Room, type Seat } from "picafija";
import type { JSX } from "preact";
import { secretShown } from "../../state/preferences";
import type { Session } from "../../state/room/session";
import { type Variant, variantOf } from "../../state/variant";
import { levelOf, nameOf, t } from "../../text";
import { Code } from "../parts/Code";
import { Icon } from "../parts/Icon";
import { keepFocus } from "../parts/Segments";
import { nearThenFar, sideOf } from "./sides";

export function Players({ session }: { session: Session }): JSX.Element {
  return (
    <ul class="players" aria-label={t().players}>
      {nearThenFar(session.room.value).map((seat) => (
        <PlayerCard key={seat} session={session} seat={seat} />
      ))}
    </ul>
  );
}

function PlayerCard({ session, seat }: { session: Session; seat: Seat }): JSX.Element {
  const room = session.room.value;
  const player = room.players.find((player) => player.seat === seat);
  if (!player) {
    return (
      <li class="empty">
        <bdi>{room.invited ? nameOf(room, seat) : t().emptySeat}</bdi>
      </li>
    );
  }
  return (
    <li class={sideOf(room, seat)}>
      <p class="who">
        <Name room={room} seat={seat} />
        {room.rated && <small title={t().rating}>{player.rating || ""}</small>}
      </p>
      <p class="secret">
        <Secret session={session} player={player} />
        {seat !== room.yourSeat && !room.outcome && <Presence player={player} />}
      </p>
    </li>
  );
}

/** A card has no room for the computer's whole name, so an icon stands for half of it. */
export function Name({ room, seat }: { room: Room; seat: Seat }): JSX.Element {
  const [name, level] = [nameOf(room, seat), levelOf(room, seat)];
  if (!level) {
    return (
      <bdi title={name} translate={false}>
        {name}
      </bdi>
    );
  }
  return (
    <span class="computer" role="img" aria-label={name} title={name}>
      <Icon name="robot" />
      {level}
    </span>
  );
}

function Presence({ player }: { player: Player }): JSX.Element | null {
  if (player.computer) return null;
  // A bot may play from its inbox, and then has no stream on the room.
  if (player.bot) return <small>{t().bot}</small>;
  const presence = player.connected ? "online" : "away";
  return <small class={presence}>{t()[presence]}</small>;
}

function Secret({ session, player }: { session: Session; player: Player }): JSX.Element {
  const { outcome, yourSeat, phase } = session.room.value;
  const variant = variantOf(session.room.value);
  if (outcome) {
    const revealed = outcome.secrets.find(({ seat }) => seat === player.seat);
    return revealed ? (
      <Code code={revealed.secret} variant={variant} />
    ) : (
      <span>{t().notRevealed}</span>
    );
  }
  const own = player.seat === yourSeat ? session.secret.saved.value : "";
  if (own) return <OwnSecret secret={own} variant={variant} />;
  if (phase !== Phase.PLAYING) {
    return <small>{player.ready ? `✓ ${t().ready}` : t().choosing}</small>;
  }
  return (
    <span class="unknown-secret" aria-hidden="true">
      <Code code={"?".repeat(variant.length)} variant={variant} />
    </span>
  );
}

function OwnSecret({ secret, variant }: { secret: string; variant: Variant }): JSX.Element {
  const isShown = secretShown.value;
  return (
    <>
      <span class="unseen">{t().yourSecret}: </span>
      <Code code={isShown ? secret : "•".repeat(secret.length)} variant={variant} />
      <button
        type="button"
        class="tool"
        aria-label={isShown ? t().hideSecret : t().showSecret}
        onMouseDown={keepFocus}
        onClick={() => (secretShown.value = !isShown)}
      >
        <Icon name="eye" off={isShown} />
      </button>
    </>
  );
}
