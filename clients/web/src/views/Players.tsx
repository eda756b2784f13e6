import { otherSeat, Phase, type Room, Seat } from "picafija";
import type { JSX } from "preact";
import { secretShown } from "../state/preferences";
import type { Session } from "../state/session";
import { levelOf, nameOf, t } from "../text";
import { Icon } from "./Icon";

/** The seat that is shown first and in white: one's own, or for a spectator seat one. */
function nearSeat(room: Room): Seat {
  return room.yourSeat || Seat.ONE;
}

export function nearThenFar(room: Room): [Seat, Seat] {
  return [nearSeat(room), otherSeat(nearSeat(room))];
}

export function shortName(room: Room, seat: Seat): string {
  if (seat === room.yourSeat) return t().you;
  return levelOf(room, seat) ? t().computer : nameOf(room, seat);
}

export function sideOf(room: Room, seat: Seat): "near" | "far" {
  return seat === nearSeat(room) ? "near" : "far";
}

export function Players({ session }: { session: Session }): JSX.Element {
  const room = session.room.value;
  return (
    <ul class="players" aria-label={t().players}>
      <PlayerCard room={room} seat={nearSeat(room)} />
      <PlayerCard room={room} seat={otherSeat(nearSeat(room))} />
    </ul>
  );
}

function PlayerCard({ room, seat }: { room: Room; seat: Seat }): JSX.Element {
  const player = room.players.find((player) => player.seat === seat);
  if (!player) return <li class="empty">{t().emptySeat}</li>;
  const presence = player.connected ? "online" : "away";
  return (
    <li class={sideOf(room, seat)}>
      <p class="who">
        <Name room={room} seat={seat} />
        {seat === room.yourSeat ? (
          <small>{t().you}</small>
        ) : (
          !player.computer &&
          room.phase !== Phase.ENDED && <small class={presence}>{t()[presence]}</small>
        )}
      </p>
      <Secret room={room} seat={seat} ready={player.ready} />
    </li>
  );
}

/** A card has no room for the computer's whole name, so an icon stands for half of it. */
export function Name({ room, seat }: { room: Room; seat: Seat }): JSX.Element {
  const level = levelOf(room, seat);
  if (!level) return <bdi>{nameOf(room, seat)}</bdi>;
  return (
    <span class="computer" role="img" aria-label={nameOf(room, seat)} title={nameOf(room, seat)}>
      <Icon name="robot" />
      {level}
    </span>
  );
}

function Secret({ room, seat, ready }: { room: Room; seat: Seat; ready: boolean }): JSX.Element {
  if (room.outcome) {
    const revealed = room.outcome.secrets.find((shown) => shown.seat === seat);
    if (!revealed) return <p class="secret">{t().notRevealed}</p>;
    return <p class="secret digits">{revealed.secret}</p>;
  }
  if (seat === room.yourSeat && room.yourSecret) {
    const shown = secretShown.value;
    return (
      <p class="secret">
        <span class="unseen">{t().yourSecret}: </span>
        <span class="digits">{shown ? room.yourSecret : "••••"}</span>
        <button
          type="button"
          class="tool"
          aria-label={shown ? t().hideSecret : t().showSecret}
          onClick={() => (secretShown.value = !shown)}
        >
          <Icon name="eye" off={shown} />
        </button>
      </p>
    );
  }
  if (room.phase === Phase.PLAYING)
    return (
      <p class="secret digits" aria-hidden="true">
        ????
      </p>
    );
  return <p class="secret">{ready ? `✓ ${t().ready}` : t().choosing}</p>;
}
