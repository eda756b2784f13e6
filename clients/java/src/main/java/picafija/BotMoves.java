package picafija;

import java.util.HashSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Semaphore;
import picafija.Bot.Chooser;
import picafija.v1.Phase;
import picafija.v1.Room;
import picafija.v1.Seat;

/** Makes one of a {@link Bot}'s moves at a time in each room, and many rooms' moves at once. */
final class BotMoves {
  /** How many rooms may be choosing or sending a move. Each takes a thread, and any more wait. */
  private static final int MOVES_AT_ONCE = 256;

  private final Client client;
  private final BotJobs jobs;
  private final Chooser chooseSecret;
  private final Chooser chooseGuess;
  private final Semaphore freeThreads = new Semaphore(MOVES_AT_ONCE);

  /** The codes of the rooms that have a thread. */
  private final Set<String> busy = new HashSet<>();

  /** Those of them with news that their thread has yet to read. */
  private final Set<String> unread = new HashSet<>();

  BotMoves(Client client, BotJobs jobs, Chooser chooseSecret, Chooser chooseGuess) {
    this.client = client;
    this.jobs = jobs;
    this.chooseSecret = chooseSecret;
    this.chooseGuess = chooseGuess;
  }

  /** Has a thread make the move that a room needs, if it needs one. */
  void hearOf(Room room) {
    if (moveFor(room).isEmpty()) {
      return;
    }
    var roomCode = room.getCode();
    synchronized (this) {
      unread.add(roomCode);
      if (busy.contains(roomCode)) {
        return;
      }
      busy.add(roomCode);
    }
    freeThreads.acquireUninterruptibly();
    jobs.start(() -> catchUp(roomCode));
  }

  private void catchUp(String roomCode) {
    try {
      while (takeNews(roomCode)) {
        jobs.persist(() -> readAndMove(roomCode));
      }
    } finally {
      freeThreads.release();
    }
  }

  /** Whether the room has unread news. If it has none, it stops being busy. */
  private synchronized boolean takeNews(String roomCode) {
    boolean hasNews = unread.remove(roomCode);
    if (!hasNews) {
      busy.remove(roomCode);
    }
    return hasNews;
  }

  private void readAndMove(String roomCode) {
    // The inbox's copy may be older than the bot's own last move.
    var room = client.getRoom(roomCode);
    moveFor(room).ifPresent(Runnable::run);
  }

  /** The move that a room needs from the bot, if any. It goes by the room's state alone. */
  private Optional<Runnable> moveFor(Room room) {
    var code = room.getCode();
    var seat = room.getYourSeat();
    if (seat == Seat.SEAT_UNSPECIFIED) {
      boolean isChallenge = room.getPhase() == Phase.PHASE_WAITING;
      return isChallenge ? Optional.of(() -> client.joinRoom(code, "")) : Optional.empty();
    }
    if (room.getPhase() == Phase.PHASE_CHOOSING && room.getYourSecret().isEmpty()) {
      return Optional.of(() -> client.submitSecret(code, choiceOf(chooseSecret, room)));
    }
    if (room.getTurn().getSeat() == seat) {
      int turn = room.getTurn().getNumber();
      return Optional.of(() -> client.guess(code, choiceOf(chooseGuess, room), turn));
    }
    var offeredBy = room.getRematchOfferedBy();
    boolean isOffered = offeredBy != Seat.SEAT_UNSPECIFIED && offeredBy != seat;
    if (isOffered && room.getRematchRoomCode().isEmpty()) {
      return Optional.of(() -> client.rematch(code));
    }
    return Optional.empty();
  }

  private static String choiceOf(Chooser chooser, Room room) {
    try {
      return Objects.requireNonNull(chooser.choose(room), "The chooser returned null.");
    } catch (Exception cause) {
      throw new IllegalStateException("The chooser failed in room " + room.getCode() + ".", cause);
    }
  }
}
