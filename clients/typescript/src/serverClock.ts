import { type Timestamp, timestampMs } from "@bufbuild/protobuf/wkt";

/**
 * The server's time, as this device can know it from the times in the server's messages.
 *
 * A message was written after it was asked for and before it arrived, so each gives bounds. The
 * clock goes by the latest time that the server can have, so no deadline seems further than it is.
 */
export class ServerClock {
  // Each bound is the server's time less `performance.now()`, which setting the date does not move.
  #earliest = -Infinity;
  #latest = Infinity;

  /** Takes in a message's time. `askedAt` is `performance.now()` at the call that it answers. */
  observe(time: Timestamp | undefined, askedAt = -Infinity): void {
    if (!time) return;
    const earliest = timestampMs(time) - performance.now();
    const latest = timestampMs(time) - askedAt;
    // The bounds disagree once the device has slept, or the two clocks have drifted.
    const isOutdated = earliest > this.#latest || latest < this.#earliest;
    this.#earliest = isOutdated ? earliest : Math.max(earliest, this.#earliest);
    this.#latest = isOutdated ? latest : Math.min(latest, this.#latest);
  }

  /** Before the first message, it goes by the device's date. */
  msUntil(deadline: Timestamp): number {
    const offset = [this.#latest, this.#earliest].find(Number.isFinite);
    return timestampMs(deadline) - (offset === undefined ? Date.now() : performance.now() + offset);
  }
}
