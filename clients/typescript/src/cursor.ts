import type { PicafijaError } from "./error.js";
import type { EventsResponse } from "./gen/picafija/v1/game_service_pb.js";

/** The fields of an `Events` request that say where it starts. With neither, from a snapshot. */
export interface Place {
  afterSeq?: number;
  history?: string;
}

/** A place in a room's events, which goes back to a snapshot when the server goes back. */
export class EventCursor {
  #place: Place;
  /** Whether the place is an `afterSeq` with no history, which the server has yet to accept. */
  #unconfirmed: boolean;
  /** The room's history from just before the stream opened at an unconfirmed place. */
  #learnedHistory = "";

  constructor(place: Place) {
    this.#place = place;
    this.#unconfirmed = place.afterSeq !== undefined && !place.history;
  }

  /** Where to open the stream. At an unconfirmed place it first learns the history. */
  async prepare(askForHistory: () => Promise<string>): Promise<Place> {
    if (this.#unconfirmed) this.#learnedHistory = await askForHistory();
    return this.#place;
  }

  /** Moves past a message. */
  advance({ kind }: EventsResponse): void {
    if (this.#unconfirmed) {
      this.#unconfirmed = false;
      this.#place = { ...this.#place, history: this.#learnedHistory };
    }
    if (kind.case === "snapshot") {
      this.#place = { afterSeq: kind.value.seq, history: kind.value.history };
    } else if (kind.case === "event") {
      this.#place = { ...this.#place, afterSeq: kind.value.seq };
    }
  }

  /** Goes back to a snapshot if the refusal means that the server went back, and says if it did. */
  startOverAfter(refusal: PicafijaError): boolean {
    // At an unconfirmed place, SEQ_AHEAD is the caller's mistake and not a restore.
    const serverWentBack = refusal.reason === "SEQ_AHEAD" && !this.#unconfirmed;
    if (serverWentBack) this.#place = {};
    return serverWentBack;
  }
}
