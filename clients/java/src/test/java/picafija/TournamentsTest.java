package picafija;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static picafija.Matches.THREE_DIGITS;
import static picafija.Matches.until;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import picafija.Bot.Chooser;
import picafija.v1.CreateTournamentRequest;
import picafija.v1.ListLiveRoomsRequest;
import picafija.v1.ListTournamentsRequest;
import picafija.v1.TournamentFormat;
import picafija.v1.TournamentPhase;

/** Tournaments, against the real server. */
@Timeout(30)
class TournamentsTest {
  private static final Chooser AT_RANDOM = Codes::randomCandidate;
  private static final CreateTournamentRequest ROUND_ROBIN =
      CreateTournamentRequest.newBuilder()
          .setFormat(TournamentFormat.TOURNAMENT_FORMAT_ROUND_ROBIN)
          .build();

  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final List<Client> clients = new ArrayList<>();
  private RealServer server;
  private Tournaments organiser;

  @BeforeEach
  void start(@TempDir Path folder) throws IOException {
    server = new RealServer(folder, "--platform-key", Matches.PLATFORM_KEY);
    organiser = connect().tournaments();
  }

  @AfterEach
  void stop() throws InterruptedException {
    threads.shutdownNow();
    boolean botsHaveStopped = threads.awaitTermination(20, TimeUnit.SECONDS);
    clients.forEach(Client::close);
    server.close();
    assertTrue(botsHaveStopped);
  }

  @Test
  void botsPlayARoundRobinThatIsWatchedAcrossARestart() throws IOException, InterruptedException {
    var guessing = new CountDownLatch(1);
    var restarted = new CountDownLatch(1);
    Chooser guessAfterTheRestart =
        room -> {
          guessing.countDown();
          restarted.await();
          return AT_RANDOM.choose(room);
        };
    var request = ROUND_ROBIN.toBuilder().setVariant(THREE_DIGITS).setMatchesPerPair(4);
    var code = organiser.create(request.build()).getCode();
    for (var name : List.of("Robot", "Other")) {
      var bot = Bot.signIn(connect(), name).joining(code);
      threads.execute(() -> bot.play(AT_RANDOM, guessAfterTheRestart));
    }
    var updates = connect().tournaments().watch(code);
    until(updates, tournament -> tournament.getPlayerCount() == 2);
    organiser.start(code);
    guessing.await();
    var liveRooms = ListLiveRoomsRequest.newBuilder().setTournamentCode(code).build();
    assertEquals(code, organiser.listLiveRooms(liveRooms).get(0).getTournamentCode());

    server.kill();
    server.start();
    restarted.countDown();
    var last = until(updates, each -> each.getPhase() == TournamentPhase.TOURNAMENT_PHASE_ENDED);
    assertFalse(updates.iterator().hasNext());
    assertEquals(4, last.getFinishedMatches());
    assertEquals(8, last.getStandings(0).getPoints() + last.getStandings(1).getPoints());
  }

  @Test
  void aBotFailsIfItCannotJoin() {
    var code = organiser.create(ROUND_ROBIN).getCode();
    organiser.cancel(code);
    var bot = Bot.signIn(connect(), "Robot").joining(code);
    var refusal = assertThrows(PicafijaException.class, () -> bot.play(AT_RANDOM, AT_RANDOM));
    assertEquals("TOURNAMENT_CLOSED", refusal.reason());
  }

  @Test
  void aRepeatedCreateMakesOneTournament() {
    var request = ROUND_ROBIN.toBuilder().setRequestId("cup").build();
    assertEquals(organiser.create(request).getCode(), organiser.create(request).getCode());
    var yours = ListTournamentsRequest.newBuilder().setYours(true).build();
    assertEquals(1, organiser.list(yours).getTournamentsCount());
    var unnamed = organiser.create(ROUND_ROBIN);
    assertNotEquals(unnamed.getCode(), organiser.create(ROUND_ROBIN).getCode());
  }

  @Test
  void aPlatformOrganises() {
    try (var platform = Platform.connect(server.url(), Matches.PLATFORM_KEY)) {
      var tournaments = platform.tournaments();
      var code = tournaments.create(ROUND_ROBIN.toBuilder().setRated(true).build()).getCode();
      var standing = connect().tournaments().join(code, "Ana").getStandings(0);
      assertEquals("Ana", standing.getName());
      assertEquals(0, tournaments.leave(code, standing.getProfileId()).getPlayerCount());
      assertTrue(tournaments.get(code).getRated());
    }
  }

  private Client connect() {
    var client = Client.connect(server.url());
    clients.add(client);
    return client;
  }
}
