package picafija;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.function.Predicate;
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
  private final Predicate<Room> plays;
  private final Chooser chooseSecret;
  private final Chooser chooseGuess;
  private final Semaphore freeThreads = new Semaphore(MOVES_AT_ONCE);

  /** The codes of the rooms that have a thread. */
  private final Set<String> busy = new HashSet<>();

  /** What each of those threads has yet to begin. */
  private final Map<String, Runnable> nextMoves = new HashMap<>();

  BotMoves(
      Client client,
      BotJobs jobs,
      Predicate<Room> plays,
      Chooser chooseSecret,
      Chooser chooseGuess) {
    this.client = client;
    this.jobs = jobs;
    this.plays = plays;
    this.chooseSecret = chooseSecret;
    this.chooseGuess = chooseGuess;
  }

  /**
   * Has a thread make the move that a room needs, if it needs one. It goes by the room as the inbox
   * gave it, since a later read may be behind that.
   */
  void hearOf(Room room) {
    var move = moveFor(room);
    if (move.isEmpty()) {
      return;
    }
    var roomCode = room.getCode();
    synchronized (this) {
      nextMoves.put(roomCode, move.get());
      if (busy.contains(roomCode)) {
        return;
      }
      busy.add(roomCode);
    }
    freeThreads.acquireUninterruptibly();
    jobs.start(() -> makeMoves(roomCode));
  }

  private void makeMoves(String roomCode) {
    try {
      for (var move = takeNextMove(roomCode); move != null; move = takeNextMove(roomCode)) {
        jobs.persist(move);
      }
    } finally {
      freeThreads.release();
    }
  }

  /** The room's next move. If it has none, that is null, and it stops being busy. */
  private synchronized Runnable takeNextMove(String roomCode) {
    var move = nextMoves.remove(roomCode);
    if (move == null) {
      busy.remove(roomCode);
    }
    return move;
  }

  /** The move that a room needs from the bot, if any. */
  private Optional<Runnable> moveFor(Room room) {
    var code = room.getCode();
    boolean isDeclined = !plays.test(room);
    if (isDeclined && room.getPhase() != Phase.PHASE_ENDED) {
      return Optional.of(() -> client.resign(code));
    }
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
      return Optional.of(
          isDeclined ? () -> client.declineRematch(code) : () -> client.rematch(code));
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
