// How a tab that opens a room's link gets its seat.
import { Phase, PicafijaError, type Player, type Room, Seat } from "picafija";
import { type Grant, grantIn, isSeatGrant } from "./grants";
import {
  clientFor,
  exists,
  type Identity,
  identityIn,
  isTokenRefusal,
  setIdentityIn,
} from "./identity";
import { cleanName } from "./preferences";
import { codeIn } from "./route";
import { Session } from "./session";

/** One way for this browser to be in the room. With no `player`, it is the free seat. */
export interface SeatOption {
  identity: Identity;
  player?: Player;
}

/** Goes straight in, unless this browser could be either player. */
export async function enter(code: string): Promise<Session | SeatOption[]> {
  const grant = grantIn(codeIn(code));
  if (grant) return enterWith(grant, code);
  try {
    return await enterAsGuest(code);
  } catch (error) {
    if (!isTokenRefusal(error)) throw error;
    const client = clientFor("spectator");
    return new Session("spectator", client, await client.getRoom(code));
  }
}

/** After a new token has come. The stay goes on, unless the token is someone else's. */
export async function reenter(session: Session): Promise<Session | SeatOption[]> {
  const { code } = session.room.peek();
  const same = grantIn(code) === session.identity && (await session.renewToken());
  return same ? session : enter(code);
}

/** The session that takes over from an outdated one, with nothing of it left but who is playing. */
export async function startOver(outdated: Session): Promise<Session> {
  const { identity, client } = outdated;
  const room = await client.getRoom(outdated.room.peek().code);
  const lostSeat = outdated.seated.peek() && room.yourSeat === Seat.UNSPECIFIED;
  const session = lostSeat
    ? await takeSeat(room.code, identity)
    : new Session(identity, client, room);
  session.restored.value = true;
  return session;
}

async function enterWith(grant: Grant, code: string): Promise<Session> {
  const client = clientFor(grant);
  const room = await client.getRoom(code);
  const mayJoin = room.yourSeat === Seat.UNSPECIFIED && !isSeatGrant(grant);
  return mayJoin ? takeSeat(code, grant) : new Session(grant, client, room);
}

async function enterAsGuest(code: string): Promise<Session | SeatOption[]> {
  const room = await clientFor("token").getRoom(code);
  const known = identityIn(room.code);
  if (known) return takeSeat(room.code, known);

  const options: SeatOption[] = [];
  const player = ownPlayer(room);
  if (player) options.push({ identity: "token", player });
  if (player && room.phase === Phase.WAITING) {
    options.push({ identity: "second-token" });
  } else if (exists("second-token")) {
    const second = ownPlayer(await clientFor("second-token").getRoom(code));
    if (second) options.push({ identity: "second-token", player: second });
  }
  return options.length > 1 ? options : takeSeat(room.code, options[0]?.identity ?? "token");
}

/** Whoever finds no seat watches. */
export async function takeSeat(code: string, identity: Identity): Promise<Session> {
  const client = clientFor(identity);
  const room = await client
    .joinRoom(code, identity === "second-token" ? "" : cleanName())
    .catch((error) => {
      const noSeat =
        error instanceof PicafijaError && ["ROOM_FULL", "MATCH_OVER"].includes(error.reason ?? "");
      if (noSeat) return client.getRoom(code);
      throw error;
    });
  setIdentityIn(room.code, identity);
  return new Session(identity, client, room);
}

function ownPlayer(room: Room): Player | undefined {
  return room.players.find((player) => player.seat === room.yourSeat);
}
