import type { Room } from "./gen/picafija/v1/room_pb.js";

/** Finds the match that a search made just as its stream broke. */
export class Search {
  readonly #rated: boolean;
  #earlierCodes: Set<string> | undefined;

  constructor({ rated = false }: { rated?: boolean }) {
    this.#rated = rated;
  }

  /** A match between strangers that is new since the first call, which only takes note. */
  foundAmong(unfinished: Room[]): Room | undefined {
    this.#earlierCodes ??= new Set(unfinished.map(({ code }) => code));
    return unfinished.find(({ code, listed, players, rated, series }) => {
      const isAPairing = listed && players.length === 2 && !series;
      return isAPairing && rated === this.#rated && !this.#earlierCodes?.has(code);
    });
  }
}
