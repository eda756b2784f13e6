package picafija;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import picafija.v1.EventsRequest;
import picafija.v1.ListMyRoomsRequest;
import picafija.v1.Phase;
import picafija.v1.Room;
import picafija.v1.SeekRequest;

/** How a {@link Bot} comes by its rooms: through its inbox, and through its own searches. */
final class BotRooms {
  /** In how many rooms the bot shows as connected. Each takes a thread. It plays the others too. */
  private static final int CONNECTED_AT_ONCE = 256;

  /**
   * How many matches from its own searches a bot plays at once. With no bound, two bots that seek
   * would be paired again and again, faster than they finish.
   */
  private static final int SOUGHT_AT_ONCE = 8;

  /** The rest between one search and the next. */
  private static final long SEARCH_PAUSE_MS = 1_000;

  private final Client client;
  private final BotJobs jobs;
  private final BotMoves moves;
  private final String profileId;
  private final Semaphore searchesLeft = new Semaphore(SOUGHT_AT_ONCE);

  /** The codes of the rooms where the bot shows as connected. Only the inbox's thread adds one. */
  private final Set<String> connected = ConcurrentHashMap.newKeySet();

  BotRooms(Client client, BotJobs jobs, BotMoves moves, String profileId) {
    this.client = client;
    this.jobs = jobs;
    this.moves = moves;
    this.profileId = profileId;
  }

  void followInbox() {
    try (var inbox = client.inbox()) {
      for (var update : inbox) {
        if (update.hasRoom()) {
          hearOf(update.getRoom());
        }
        if (update.hasSnapshot() || update.hasHeartbeat()) {
          jobs.start(() -> jobs.persist(this::checkStanding));
        }
        if (update.hasSnapshot()) {
          jobs.start(() -> jobs.persist(this::findMissedRematches));
          update.getSnapshot().getRoomsList().forEach(this::hearOf);
        }
      }
    }
  }

  void keepSeeking(SeekRequest request) {
    try {
      while (true) {
        searchesLeft.acquire();
        seekOneMatch(request);
        Thread.sleep(SEARCH_PAUSE_MS);
      }
    } catch (InterruptedException stop) {
      throw PicafijaException.interrupted(stop);
    }
  }

  private void seekOneMatch(SeekRequest request) {
    // An erased bot's token stands for a new player, who would be paired as a person.
    jobs.persist(this::checkStanding);
    for (var update : client.seek(request)) {
      if (update.hasRoom()) {
        jobs.start(() -> allowASearchAfter(update.getRoom().getCode()));
      }
    }
  }

  private void hearOf(Room room) {
    var phase = room.getPhase();
    boolean isUnderWay = phase == Phase.PHASE_CHOOSING || phase == Phase.PHASE_PLAYING;
    boolean hasAFreeThread = connected.size() < CONNECTED_AT_ONCE;
    if (isUnderWay && hasAFreeThread && !connected.contains(room.getCode())) {
      connected.add(room.getCode());
      jobs.start(() -> stayConnected(room.getCode()));
    }
    moves.hearOf(room);
  }

  /** Finds the offers made while the inbox was closed, since a snapshot has no ended room. */
  private void findMissedRematches() {
    var request = ListMyRoomsRequest.newBuilder().setPageSize(100).build();
    for (var room : client.listMyRooms(request).getRoomsList()) {
      if (room.getPhase() == Phase.PHASE_ENDED) {
        moves.hearOf(room);
      }
    }
  }

  /** Fails if the bot has been banned or erased. No stream tells of a ban. */
  private void checkStanding() {
    if (client.getProfile(profileId).getBanned()) {
      throw PicafijaException.banned();
    }
  }

  private void stayConnected(String roomCode) {
    waitForTheEnd(roomCode);
    connected.remove(roomCode);
  }

  private void allowASearchAfter(String roomCode) {
    waitForTheEnd(roomCode);
    searchesLeft.release();
  }

  /** Keeps a stream open until the match ends, which shows the bot as connected. */
  private void waitForTheEnd(String roomCode) {
    var request = EventsRequest.newBuilder().setRoomCode(roomCode).build();
    try (var events = client.events(request)) {
      jobs.persist(() -> events.forEach(update -> {}));
    }
  }
}
