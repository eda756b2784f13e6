package picafija;

import java.util.Set;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** The threads of one {@link Bot}. Closing it interrupts them all. */
final class BotJobs implements AutoCloseable {
  /** The refusals that say only that one room has moved on, gone back or gone. */
  private static final Set<String> ROOM_HAS_CHANGED =
      Set.of(
          "MATCH_NOT_OVER",
          "MATCH_NOT_STARTED",
          "MATCH_OVER",
          "NOT_A_PLAYER",
          "NOT_YOUR_TURN",
          "REMATCH_UNAVAILABLE",
          "ROOM_DAMAGED",
          "ROOM_FULL",
          "ROOM_NOT_FOUND",
          "SECRET_LOCKED",
          "WRONG_TURN_NUMBER");

  private final Connection connection;
  private final ExecutorService threads = Executors.newCachedThreadPool(BotJobs::daemon);
  private final BlockingQueue<Throwable> firstFailure = new ArrayBlockingQueue<>(1);

  BotJobs(Connection connection) {
    this.connection = connection;
  }

  /** Runs a job on a thread of its own. */
  void start(Runnable job) {
    threads.execute(
        () -> {
          try {
            job.run();
          } catch (Throwable failure) {
            firstFailure.offer(failure);
          }
        });
  }

  /**
   * Does a step, however long an outage lasts. It drops a step whose room has changed, since the
   * inbox tells of any next move there.
   */
  void persist(Runnable step) {
    var backoff = connection.newBackoff();
    while (!threads.isShutdown()) {
      try {
        step.run();
        return;
      } catch (PicafijaException failure) {
        if (ROOM_HAS_CHANGED.contains(failure.reason())) {
          return;
        }
        if (!failure.isTransient() && !failure.isOverALimit()) {
          throw failure;
        }
        backoff.pauseOrThrow(failure, Long.MAX_VALUE);
      }
    }
  }

  /** Waits until a job fails, and throws its failure. */
  void awaitFailure() throws InterruptedException {
    var failure = firstFailure.take();
    if (failure instanceof Error error) {
      throw error;
    }
    throw (RuntimeException) failure;
  }

  @Override
  public void close() {
    threads.shutdownNow();
  }

  /** A thread that does not keep the program alive, as a chooser that never returns would. */
  private static Thread daemon(Runnable job) {
    var thread = new Thread(job, "picafija-bot");
    thread.setDaemon(true);
    return thread;
  }
}
