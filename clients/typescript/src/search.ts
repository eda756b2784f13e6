import type { SeekRequest } from "./gen/picafija/v1/player_service_pb.js";
import type { Room } from "./gen/picafija/v1/room_pb.js";
import { isSameVariant } from "./variant.js";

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

  #couldHaveMade({ fromSeek, listed, players, rated, variant }: Room): boolean {
    const isAPairing = (fromSeek || listed) && players.length === 2;
    const asked = this.#request;
    return isAPairing && rated === asked.rated && isSameVariant(variant, asked.variant);
  }
}
