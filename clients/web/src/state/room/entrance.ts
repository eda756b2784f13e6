// How a tab that opens a room's link gets its seat. Every call is given up when `signal` aborts.
import { Phase, type Player, type Room, Seat } from "picafija";
import { clientFor, isTokenRefusal, reasonOf } from "../connection";
import { type Grant, grantIn, isSeatGrant } from "../grants";
import { type Guest, guestIn, type Identity, tabGuest, tokenOf } from "../identity";
import { nameOf } from "../ownProfile";
import { type RoomPlace, takeRequestForSeat } from "../route";
import { Session } from "./session";

/** One way for this browser to be in the room. With no `player`, it is the free seat. */
export interface SeatOption {
  guest: Guest;
  player?: Player;
}

/** A free seat, which is taken only once the visitor has seen who and what awaits them. */
export interface Invitation {
  case: "invitation";
  identity: Identity;
  room: Room;
}

/** The room itself, or a question on the way in. */
export type Arrival =
  { case: "inside"; session: Session } | { case: "which-seat"; options: SeatOption[] } | Invitation;

export async function enter({ code, watching }: RoomPlace, signal: AbortSignal): Promise<Arrival> {
  const wantsSeat = takeRequestForSeat(code);
  const grant = grantIn(code);
  if (watching) return watch(code, signal);
  const arrival = await (grant ? enterWith(grant, code, signal) : enterOrWatch(code, signal));
  const skipsInvitation = arrival.case === "invitation" && wantsSeat;
  return skipsInvitation ? takeSeat(code, arrival.identity, signal) : arrival;
}

/** A guest whom the server will not have can still watch. */
async function enterOrWatch(code: string, signal: AbortSignal): Promise<Arrival> {
  try {
    return await enterAsGuest(code, signal);
  } catch (error) {
    if (!isTokenRefusal(error)) throw error;
    return watch(code, signal);
  }
}

/** The session that takes over from an outdated one, with nothing of it left but who is playing. */
export async function startOver(outdated: Session, signal: AbortSignal): Promise<Arrival> {
  const { identity, client, seated, notes } = outdated;
  notes.update({ draft: "" });
  const room = await client.getRoom(outdated.room.peek().code);
  const lostSeat = seated && room.yourSeat === Seat.UNSPECIFIED;
  const session = lostSeat
    ? await sitDown(room.code, identity, signal)
    : new Session(identity, client, room);
  session.restored.value = true;
  return { case: "inside", session };
}

/** Takes the free seat, or returns to the identity's own. Whoever finds neither watches. */
export async function takeSeat(
  code: string,
  identity: Identity,
  signal: AbortSignal,
): Promise<Arrival> {
  return { case: "inside", session: await sitDown(code, identity, signal) };
}

async function sitDown(code: string, identity: Identity, signal: AbortSignal): Promise<Session> {
  const client = clientFor(identity, signal);
  try {
    return new Session(identity, client, await client.joinRoom(code, nameOf(identity)));
  } catch (error) {
    if (!["ROOM_FULL", "MATCH_OVER"].includes(reasonOf(error))) throw error;
    const session = new Session(identity, client, await client.getRoom(code));
    session.error.value = error;
    return session;
  }
}

async function watch(code: string, signal: AbortSignal): Promise<Arrival> {
  return (await lookAs("spectator", code, signal)).inside();
}

async function enterWith(grant: Grant, code: string, signal: AbortSignal): Promise<Arrival> {
  const look = await lookAs(grant, code, signal);
  return look.player || isSeatGrant(grant) ? look.inside() : look.fromOutside();
}

/** Goes straight in, unless there is a free seat or this browser could be either player. */
async function enterAsGuest(code: string, signal: AbortSignal): Promise<Arrival> {
  const guest = guestIn(code) ?? tabGuest.peek();
  const own = await lookAs(guest, code, signal);
  if (own.player && guestIn(own.room.code) === guest) return own.inside();

  const otherGuest = guest === "token" ? "second-token" : "token";
  const other = tokenOf(otherGuest) ? await lookAs(otherGuest, code, signal) : undefined;
  const seated = own.player ? own : other?.player && other;
  if (!seated) return own.fromOutside();

  const hasAFreeSeat = own.room.phase === Phase.WAITING && !own.room.invited;
  if (!hasAFreeSeat && !(own.player && other?.player)) return seated.inside();
  const options: SeatOption[] = [
    { guest, player: own.player },
    { guest: otherGuest, player: other?.player },
  ];
  return { case: "which-seat", options };
}

/** A room as one identity sees it, and the ways on from there. */
interface Look {
  room: Room;
  /** The identity's own seat, if it has one. */
  player: Player | undefined;
  inside(): Arrival;
  /** Invites the identity to a seat that it may take, and otherwise has it watch. */
  fromOutside(): Promise<Arrival>;
}

async function lookAs(identity: Identity, code: string, signal: AbortSignal): Promise<Look> {
  const client = clientFor(identity, signal);
  const room = await client.getRoom(code);
  const inside = (): Arrival => ({ case: "inside", session: new Session(identity, client, room) });
  const fromOutside = async (): Promise<Arrival> => {
    if (room.phase !== Phase.WAITING) return inside();
    const isForAnother =
      room.invited && room.invited.profileId !== (await client.getProfile()).profileId;
    return isForAnother ? inside() : { case: "invitation", identity, room };
  };
  const player = room.players.find(({ seat }) => seat === room.yourSeat);
  return { room, player, inside, fromOutside };
}
