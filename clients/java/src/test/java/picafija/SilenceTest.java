package picafija;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static picafija.Matches.PLATFORM_KEY;

import io.grpc.Grpc;
import io.grpc.InsecureChannelCredentials;
import io.grpc.ManagedChannel;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import picafija.v1.CreateRoomRequest;
import picafija.v1.EventsRequest;

/** Against the real server, over a connection that stops carrying anything and never closes. */
@Timeout(30)
class SilenceTest {
  private static final Timeouts SHORT =
      new Timeouts(Duration.ofSeconds(1), Duration.ofSeconds(1), Timeouts.USUAL.retries());

  private RealServer server;
  private Cable cable;
  private Client ana;
  private String code;

  @BeforeEach
  void start(@TempDir Path folder) throws IOException {
    server = new RealServer(folder, "--platform-key", PLATFORM_KEY);
    cable = new Cable(server);
    ana = Client.connect(server.url());
    code = ana.createRoom(CreateRoomRequest.getDefaultInstance()).getCode();
  }

  @AfterEach
  void stop() throws IOException {
    server.close();
    cable.close();
    ana.close();
  }

  @Test
  void eventsResumeOnANewConnection() {
    try (var spectator = new Client(channelWithNoPings(), "", SHORT)) {
      var request = EventsRequest.newBuilder().setRoomCode(code).build();
      var updates = spectator.events(request).iterator();
      assertEquals(1, updates.next().getSnapshot().getSeq());
      cable.silence();
      ana.resign(code);
      var update = updates.next();
      while (update.hasPresence()) {
        update = updates.next();
      }
      assertEquals(2, update.getEvent().getSeq());
    }
  }

  @Test
  void resultsResumeOnANewConnection() {
    try (var platform = new Platform(channelWithNoPings(), PLATFORM_KEY, SHORT)) {
      Matches.end(platform, "first");
      var results = platform.results("").iterator();
      assertEquals("first", results.next().getExternalId());
      cable.silence();
      ana.resign(code);
      assertEquals(code, results.next().getRoom().getCode());
    }
  }

  @Test
  void aCallIsSentAgainOnANewConnection() {
    try (var again = new Client(channelWithNoPings(), ana.token(), SHORT)) {
      again.getRoom(code);
      cable.silence();
      assertEquals("1234", again.submitSecret(code, "1234").getYourSecret());
    }
  }

  /** A channel as a user would build it, which by itself never leaves a dead connection. */
  private ManagedChannel channelWithNoPings() {
    return Grpc.newChannelBuilder(cable.address(), InsecureChannelCredentials.create()).build();
  }
}
