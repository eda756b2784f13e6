package picafija;

import io.grpc.Status;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import picafija.Bot.Chooser;
import picafija.v1.EventsRequest;
import picafija.v1.ListMyRoomsRequest;
import picafija.v1.Phase;
import picafija.v1.Room;
import picafija.v1.SeekRequest;

/** A {@link Bot} from its start until it stops. Its inbox says which rooms need a move. */
final class BotRun {
  /** How many rooms may be choosing or sending a move. Any more wait for one of those threads. */
  private static final int MOVES_AT_ONCE = 64;

  /** In how many rooms the bot shows as connected. Each takes a thread. It plays the others too. */
  private static final int WATCHED_AT_ONCE = 256;

  /**
   * How many matches from its own searches a bot plays at once. With no bound, two bots that seek
   * would be paired again and again, faster than they finish.
   */
  private static final int SOUGHT_AT_ONCE = 8;

  /** The rest between one search and the next. */
  private static final long SEARCH_PAUSE_MS = 1_000;

  private final Client client;
  private final String profileId;
  private final BotMoves moves;
  private final ExecutorService moveThreads =
      Executors.newFixedThreadPool(MOVES_AT_ONCE, BotRun::daemon);

  /** The threads that follow streams, which no chooser can hold up. */
  private final ExecutorService listeners = Executors.newCachedThreadPool(BotRun::daemon);

  /** It fails with the first failure of any job. */
  private final CompletableFuture<Void> outcome = new CompletableFuture<>();

  /** The rooms that must be read again. */
  private final Set<String> due = new HashSet<>();

  /** The rooms that have a move's thread, or wait for one. */
  private final Set<String> attended = new HashSet<>();

  /** The rooms where the bot has a stream open. Each one's future completes when its match ends. */
  private final Map<String, CompletableFuture<Void>> watched = new HashMap<>();

  BotRun(Client client, String profileId, Chooser chooseSecret, Chooser chooseGuess) {
    this.client = client;
    this.profileId = profileId;
    moves = new BotMoves(client, chooseSecret, chooseGuess, listeners::isShutdown);
  }

  /** Plays until a job fails, or this thread is interrupted. */
  void play(Optional<SeekRequest> seek) {
    try {
      start(listeners, this::followInbox);
      seek.ifPresent(request -> start(listeners, () -> keepSeeking(request)));
      outcome.get();
    } catch (InterruptedException stop) {
      Thread.currentThread().interrupt();
    } catch (ExecutionException failed) {
      if (failed.getCause() instanceof Error error) {
        throw error;
      }
      throw (RuntimeException) failed.getCause();
    } finally {
      listeners.shutdownNow();
      moveThreads.shutdownNow();
    }
  }

  /** Does a job on another thread, and stops the bot if it fails. */
  private void start(ExecutorService threads, Runnable job) {
    threads.execute(
        () -> {
          try {
            job.run();
          } catch (RuntimeException | Error failure) {
            outcome.completeExceptionally(failure);
          }
        });
  }

  private void followInbox() {
    try (var inbox = client.inbox()) {
      for (var update : inbox) {
        if (update.hasRoom()) {
          notice(update.getRoom());
          continue;
        }
        if (update.hasSnapshot()) {
          update.getSnapshot().getRoomsList().forEach(this::notice);
          start(listeners, () -> attempt(this::noticeMissedRematches));
        }
        start(listeners, () -> attempt(this::checkStanding));
      }
    }
  }

  /** Finds the offers made while the inbox was closed, since a snapshot has no ended room. */
  private void noticeMissedRematches() {
    var request = ListMyRoomsRequest.newBuilder().setPageSize(100).build();
    for (var room : client.listMyRooms(request).getRoomsList()) {
      if (room.getPhase() == Phase.PHASE_ENDED) {
        notice(room);
      }
    }
  }

  /** Fails if the bot has been banned or erased. No stream tells of a ban. */
  private void checkStanding() {
    if (client.getProfile(profileId).getBanned()) {
      throw PicafijaException.banned();
    }
  }

  /** Watches a match of the bot's, and has a thread attend to it if it needs a move. */
  private synchronized void notice(Room room) {
    boolean isLive =
        room.getPhase() == Phase.PHASE_CHOOSING || room.getPhase() == Phase.PHASE_PLAYING;
    if (isLive && watched.size() < WATCHED_AT_ONCE) {
      watch(room.getCode());
    }
    if (moves.neededIn(room).isEmpty()) {
      return;
    }
    due.add(room.getCode());
    if (attended.add(room.getCode())) {
      start(moveThreads, () -> attend(room.getCode()));
    }
  }

  private void attend(String roomCode) {
    while (takeDue(roomCode)) {
      // The inbox's copy may be older than the bot's own last move.
      attempt(() -> moves.neededIn(client.getRoom(roomCode)).ifPresent(Runnable::run));
    }
  }

  /** Whether the room must be read again. If not, its thread is done with it. */
  private synchronized boolean takeDue(String roomCode) {
    boolean isDue = due.remove(roomCode);
    if (!isDue) {
      attended.remove(roomCode);
    }
    return isDue;
  }

  /** Keeps a stream open until the match ends, which shows the bot as connected. */
  private synchronized CompletableFuture<Void> watch(String roomCode) {
    if (!watched.containsKey(roomCode)) {
      watched.put(roomCode, new CompletableFuture<>());
      start(listeners, () -> stayToTheEnd(roomCode));
    }
    return watched.get(roomCode);
  }

  private void stayToTheEnd(String roomCode) {
    try (var events = client.events(EventsRequest.newBuilder().setRoomCode(roomCode).build())) {
      attempt(() -> events.forEach(update -> {}));
    }
    synchronized (this) {
      watched.remove(roomCode).complete(null);
    }
  }

  private void keepSeeking(SeekRequest request) {
    var places = new Semaphore(SOUGHT_AT_ONCE);
    try {
      while (true) {
        places.acquire();
        // An erased bot's token stands for a new player, who would be paired as a person.
        attempt(this::checkStanding);
        for (var update : client.seek(request)) {
          if (update.hasRoom()) {
            watch(update.getRoom().getCode()).thenRun(places::release);
          }
        }
        Thread.sleep(SEARCH_PAUSE_MS);
      }
    } catch (InterruptedException stop) {
      throw PicafijaException.interrupted(stop);
    }
  }

  /**
   * Does a step, however long an outage lasts. It passes over a refusal such as {@code MATCH_OVER}
   * or {@code NOT_YOUR_TURN}, which says only that one room is no longer as it was read. The inbox
   * tells of any next move there.
   */
  private void attempt(Runnable step) {
    var backoff = client.connection().newBackoff();
    while (!listeners.isShutdown()) {
      try {
        step.run();
        return;
      } catch (PicafijaException failure) {
        if (endsTheBot(failure)) {
          throw failure;
        }
        if (!failure.isTransient() && !failure.isOverALimit()) {
          return;
        }
        backoff.pauseOrThrow(failure, Long.MAX_VALUE);
      }
    }
  }

  /** Whether a refusal is about the bot itself, and not about one room. */
  private static boolean endsTheBot(PicafijaException failure) {
    boolean isAboutItsToken = failure.code() == Status.Code.UNAUTHENTICATED;
    return isAboutItsToken || Set.of("BANNED", "PROFILE_NOT_FOUND").contains(failure.reason());
  }

  /** A thread that does not keep the program alive, as a chooser that never returns would. */
  private static Thread daemon(Runnable job) {
    var thread = new Thread(job, "picafija-bot");
    thread.setDaemon(true);
    return thread;
  }
}
