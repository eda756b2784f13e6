import type { SeekRequest } from "./gen/picafija/v1/player_service_pb.js";
import { Level, type Room } from "./gen/picafija/v1/room_pb.js";

// The clocks that the server gives to a search that asks for none.
const USUAL_TURN_SECONDS = 60;
const USUAL_SECRET_SECONDS = 120;

/** One search, across all of its streams. It finds the match that was made just as one broke. */
export class Search {
  readonly #request: SeekRequest;
  #earlierCodes: Set<string> | undefined;

  constructor(request: SeekRequest) {
    this.#request = request;
  }

  /** The search's match, if it has one. The first call notes the rooms from before it. */
  foundAmong(unfinished: Room[]): Room | undefined {
    this.#earlierCodes ??= new Set(unfinished.map(({ code }) => code));
    const newRooms = unfinished.filter(({ code }) => !this.#earlierCodes?.has(code));
    return newRooms.find((room) => this.#couldHaveMade(room));
  }

  /** Goes by the room's players and clocks, since no field says that a search made it. */
  #couldHaveMade(room: Room): boolean {
    const asked = this.#request.rules;
    const opponents = room.players.filter(({ computer }) => computer === Level.UNSPECIFIED);
    return (
      opponents.length === 2 &&
      !room.platformMatch &&
      !room.series &&
      room.rated === this.#request.rated &&
      room.rules?.turnSeconds === (asked?.turnSeconds || USUAL_TURN_SECONDS) &&
      room.rules.secretSeconds === (asked?.secretSeconds || USUAL_SECRET_SECONDS)
    );
  }
}
