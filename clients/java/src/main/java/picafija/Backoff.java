package picafija;

import io.grpc.Context;
import io.grpc.ManagedChannel;
import java.util.concurrent.ThreadLocalRandom;

/** Pauses that double, with jitter so that a restarted server is not met by everyone at once. */
final class Backoff {
  private static final long FIRST_PAUSE_MS = 100;
  private static final long LONGEST_PAUSE_MS = 3_000;

  private final ManagedChannel connection;
  private long ceiling = FIRST_PAUSE_MS;

  Backoff(ManagedChannel connection) {
    this.connection = connection;
  }

  void reset() {
    ceiling = FIRST_PAUSE_MS;
  }

  /** Throws the failure if waiting cannot mend it. */
  void pauseOrThrow(PicafijaException failure) {
    if (!failure.isTransient() || connection.isShutdown() || Context.current().isCancelled()) {
      throw failure;
    }
    // The channel's own backoff grows to two minutes, and has no setting.
    connection.resetConnectBackoff();
    try {
      Thread.sleep(ThreadLocalRandom.current().nextLong(ceiling / 2, ceiling));
    } catch (InterruptedException cause) {
      throw PicafijaException.interrupted(cause);
    }
    ceiling = Math.min(ceiling * 2, LONGEST_PAUSE_MS);
  }
}
