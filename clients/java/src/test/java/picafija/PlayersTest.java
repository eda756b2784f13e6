package picafija;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static picafija.Matches.until;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import picafija.v1.CreatePlayerRequest;
import picafija.v1.CreateRoomRequest;
import picafija.v1.EndReason;
import picafija.v1.FindMatchRequest;
import picafija.v1.GetLeaderboardRequest;
import picafija.v1.InboxResponse;
import picafija.v1.ListMyRoomsRequest;
import picafija.v1.Rules;
import picafija.v1.Seat;
import picafija.v1.SeekRequest;
import picafija.v1.SeekResponse;
import picafija.v1.UpdateProfileRequest;

/**
 * Profiles, tokens, challenges, the inbox, seeks and the operator's calls, against the real server.
 */
@Timeout(30)
class PlayersTest {
  private static final SeekRequest UNRATED = SeekRequest.getDefaultInstance();

  private RealServer server;
  private Client ana;
  private Client beto;

  @BeforeEach
  void start(@TempDir Path folder) throws IOException {
    server = new RealServer(folder, "--platform-key", Matches.PLATFORM_KEY);
    ana = Client.connect(server.url());
    beto = Client.connect(server.url());
  }

  @AfterEach
  void stop() {
    ana.close();
    beto.close();
    server.close();
  }

  @Test
  void aClientWithNoTokenKeepsTheOneThatIsMinted() {
    var code = ana.createRoom(CreateRoomRequest.getDefaultInstance()).getCode();
    List<Consumer<Client>> mintingCalls =
        List.of(
            client -> client.createRoom(CreateRoomRequest.getDefaultInstance()),
            client -> client.joinRoom(code, ""),
            client -> client.findMatch(FindMatchRequest.getDefaultInstance()));
    for (var call : mintingCalls) {
      beto.setToken("");
      call.accept(beto);
      var rooms = beto.listMyRooms(ListMyRoomsRequest.getDefaultInstance());
      assertEquals(1, rooms.getRoomsCount());
    }
  }

  @Test
  void aProfileFollowsItsTokensUntilItIsDeleted() {
    ana.setToken("");
    var profile = ana.updateProfile(UpdateProfileRequest.newBuilder().setName("Ana").build());
    try (var phone = Client.connect(server.url(), ana.createToken())) {
      assertEquals(profile.getProfileId(), phone.getProfile("").getProfileId());
      ana.revokeTokens();
      assertRefused("TOKEN_INVALID", () -> phone.getProfile(""));
    }
    assertEquals("Ana", beto.getProfile(profile.getProfileId()).getName());
    assertEquals(
        0, beto.getLeaderboard(GetLeaderboardRequest.getDefaultInstance()).getProfilesCount());
    ana.deleteProfile();
    assertRefused("PROFILE_NOT_FOUND", () -> beto.getProfile(profile.getProfileId()));
  }

  @Test
  void anOperatorCreatesBansAndErasesAPlayer() {
    try (var platform = Platform.connect(server.url(), Matches.PLATFORM_KEY)) {
      var created =
          platform.createPlayer(CreatePlayerRequest.newBuilder().setId("pupil-1").build());
      var profileId = created.getProfile().getProfileId();
      ana.setToken(created.getToken());
      assertTrue(platform.banPlayer(profileId).getBanned());
      assertRefused("BANNED", () -> ana.createRoom(CreateRoomRequest.getDefaultInstance()));
      assertFalse(platform.liftBan(profileId).getBanned());
      platform.erasePlayer(profileId);
      assertRefused("PROFILE_NOT_FOUND", () -> beto.getProfile(profileId));
    }
  }

  @Test
  void anInboxBringsChallengesAcrossARestart() throws IOException {
    try (var inbox = beto.inbox()) {
      assertEquals(0, until(inbox, InboxResponse::hasSnapshot).getSnapshot().getRoomsCount());
      var code = challenge(ana, beto);
      assertEquals(code, until(inbox, InboxResponse::hasRoom).getRoom().getCode());

      server.terminate();
      server.start();
      var snapshot = until(inbox, InboxResponse::hasSnapshot).getSnapshot();
      assertEquals(code, snapshot.getRooms(0).getCode());
      beto.resign(code);
      var declined = until(inbox, InboxResponse::hasRoom).getRoom();
      assertEquals(EndReason.END_REASON_ABORTED, declined.getOutcome().getReason());
    }
  }

  @Test
  void aRematchCanBeDeclined() {
    var code = Matches.start(ana, beto);
    ana.resign(code);
    ana.rematch(code);
    beto.declineRematch(code);
    assertEquals(Seat.SEAT_TWO, ana.getRoom(code).getRematchDeclinedBy());
  }

  @Test
  void aSeekGoesOnAcrossARestart() throws IOException {
    var rated = SeekRequest.newBuilder().setRated(true).build();
    try (var search = ana.seek(rated)) {
      until(search, SeekResponse::hasWaiting);
      server.kill();
      server.start();
      until(search, SeekResponse::hasWaiting);
      assertEquals(codeFoundBy(beto.seek(rated)), codeFoundBy(search));
      assertFalse(search.iterator().hasNext());
    }
  }

  @Test
  void aSeekFindsTheMatchThatWasMadeDuringItsBreak() throws IOException {
    pair();
    try (var search = ana.seek(UNRATED)) {
      until(search, SeekResponse::hasWaiting);
      server.kill();
      server.start();
      // The broken search is not being read, so to it these were made during the break.
      var missed = pair();
      ana.joinRoom(challenge(beto, ana), "");
      assertEquals(missed, codeFoundBy(search));
    }
  }

  @Test
  void aSeekEndsWhenItIsClosedOrItsReaderIsInterrupted() {
    var otherRules = SeekRequest.newBuilder().setRules(Rules.newBuilder().setTurnSeconds(7));
    try (var counts = beto.seek(otherRules.build())) {
      Consumer<Integer> seekersBecome =
          count -> until(counts, update -> update.getWaiting().getSeekers() == count);
      seekersBecome.accept(1);
      try (var search = ana.seek(UNRATED)) {
        until(search, SeekResponse::hasWaiting);
        seekersBecome.accept(2);
      }
      seekersBecome.accept(1);

      var search = ana.seek(UNRATED);
      until(search, SeekResponse::hasWaiting);
      seekersBecome.accept(2);
      Thread.currentThread().interrupt();
      assertThrows(PicafijaException.class, () -> codeFoundBy(search));
      assertTrue(Thread.interrupted());
      seekersBecome.accept(1);
    }
  }

  /** Has Ana and Beto seek each other, and gives their room's code. */
  private String pair() {
    try (var search = ana.seek(UNRATED)) {
      until(search, SeekResponse::hasWaiting);
      return codeFoundBy(beto.seek(UNRATED));
    }
  }

  private static String codeFoundBy(Feed<SeekResponse> search) {
    return until(search, SeekResponse::hasRoom).getRoom().getCode();
  }

  private static String challenge(Client challenger, Client opponent) {
    var request =
        CreateRoomRequest.newBuilder().setOpponent(opponent.getProfile("").getProfileId());
    return challenger.createRoom(request.build()).getCode();
  }

  private static void assertRefused(String reason, Executable call) {
    assertEquals(reason, assertThrows(PicafijaException.class, call).reason());
  }
}
