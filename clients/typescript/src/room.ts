import type { Event } from "./gen/picafija/v1/event_pb.js";
import type { Presence } from "./gen/picafija/v1/game_service_pb.js";
import { Level, Phase, type Room, Seat } from "./gen/picafija/v1/room_pb.js";

export function otherSeat(seat: Seat): Seat {
  return seat === Seat.ONE ? Seat.TWO : Seat.ONE;
}

/** The room after an event. An event that the room already reflects changes nothing. */
export function applyEvent(room: Room, event: Event): Room {
  return event.seq <= room.seq ? room : { ...room, ...changes(room, event), seq: event.seq };
}

export function applyPresence(room: Room, { connected }: Presence): Room {
  const players = room.players.map((player) => ({
    ...player,
    connected: player.computer !== Level.UNSPECIFIED || connected.includes(player.seat),
  }));
  return { ...room, players };
}

function changes(room: Room, { kind }: Event): Partial<Room> {
  switch (kind.case) {
    case "playerJoined": {
      const { player, secretDeadline, invited } = kind.value;
      const players = player ? [...room.players, player] : room.players;
      return {
        players,
        secretDeadline,
        // Only a challenger's event has it, so seat two's clears it.
        invited,
        phase: players.length > 1 ? Phase.CHOOSING : Phase.WAITING,
      };
    }
    case "secretSubmitted": {
      const { seat } = kind.value;
      return {
        players: room.players.map((player) =>
          player.seat === seat ? { ...player, ready: true } : player,
        ),
      };
    }
    case "matchStarted":
      return { phase: Phase.PLAYING, turn: kind.value.turn, secretDeadline: undefined };
    case "guessScored": {
      const { attempt, nextTurn } = kind.value;
      return { attempts: attempt ? [...room.attempts, attempt] : room.attempts, turn: nextTurn };
    }
    case "turnTimedOut":
      return { turn: kind.value.nextTurn };
    case "deadlineExtended": {
      const { deadline } = kind.value;
      return room.turn ? { turn: { ...room.turn, deadline } } : { secretDeadline: deadline };
    }
    case "matchEnded":
      return {
        phase: Phase.ENDED,
        outcome: kind.value.outcome,
        turn: undefined,
        secretDeadline: undefined,
      };
    case "rematchOffered":
      return { rematchOfferedBy: kind.value.seat, rematchDeclinedBy: Seat.UNSPECIFIED };
    case "rematchDeclined":
      return { rematchOfferedBy: Seat.UNSPECIFIED, rematchDeclinedBy: kind.value.seat };
    case "rematchStarted":
      return { rematchRoomCode: kind.value.roomCode };
    default:
      return {};
  }
}
