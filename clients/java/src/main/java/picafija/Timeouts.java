package picafija;

import java.time.Duration;

/**
 * How long a client waits for the server.
 *
 * @param call One try of a call that takes longer is taken for lost.
 * @param silence A stream that is quiet for longer is opened again. The server sends a heartbeat
 *     after 15 s of silence.
 * @param retries How long a call keeps trying.
 */
record Timeouts(Duration call, Duration silence, Duration retries) {
  static final Timeouts USUAL =
      new Timeouts(Duration.ofSeconds(10), Duration.ofSeconds(25), Duration.ofMinutes(1));
}
