package picafija;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.grpc.Context;
import io.grpc.ManagedChannel;
import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;

/** Pauses that double, with jitter so that a restarted server is not met by everyone at once. */
final class Backoff {
  private static final long FIRST_PAUSE_MS = 100;
  private static final long LONGEST_PAUSE_MS = 3_000;

  private final ManagedChannel channel;
  private long ceiling = FIRST_PAUSE_MS;

  Backoff(ManagedChannel channel) {
    this.channel = channel;
  }

  void reset() {
    ceiling = FIRST_PAUSE_MS;
  }

  /**
   * Waits for as long as the failure advises, and for the next pause on top. It throws the failure
   * if the advice is beyond the patience or the context's deadline, or the client is closed.
   */
  void pauseOrThrow(PicafijaException failure, long patienceMs) {
    var deadline = Context.current().getDeadline();
    long leftMs =
        deadline == null ? patienceMs : Math.min(patienceMs, deadline.timeRemaining(MILLISECONDS));
    long advisedMs = failure.retryAfter().map(Duration::toMillis).orElse(0L);
    if (advisedMs >= leftMs || channel.isShutdown() || Context.current().isCancelled()) {
      throw failure;
    }
    // The channel's own backoff grows to two minutes, and has no setting.
    channel.resetConnectBackoff();
    long ownPauseMs = ThreadLocalRandom.current().nextLong(ceiling / 2, ceiling);
    try {
      Thread.sleep(Math.min(advisedMs + ownPauseMs, leftMs));
    } catch (InterruptedException cause) {
      throw PicafijaException.interrupted(cause);
    }
    ceiling = Math.min(ceiling * 2, LONGEST_PAUSE_MS);
  }
}
