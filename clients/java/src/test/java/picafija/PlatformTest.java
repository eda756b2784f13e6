package picafija;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static picafija.Matches.PLATFORM_KEY;

import io.grpc.Status;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import picafija.v1.ListRoomsRequest;
import picafija.v1.MatchResult;

/** A platform's backend, against the real server. */
@Timeout(60)
class PlatformTest {
  /** The external id of each stored result, by its cursor. */
  private final Map<String, String> stored = new LinkedHashMap<>();

  private RealServer server;
  private Cable cable;
  private Platform platform;

  @BeforeEach
  void start(@TempDir Path folder) throws IOException {
    server = new RealServer(folder, "--platform-key", PLATFORM_KEY);
    cable = new Cable(server);
    platform = Platform.connect(cable.address(), PLATFORM_KEY);
  }

  @AfterEach
  void stop() throws IOException {
    server.close();
    cable.close();
    platform.close();
  }

  @Test
  void resultsResumeThroughCutsAndRestarts() throws IOException {
    var results = platform.results("").iterator();
    Matches.end(platform, "first");
    var first = results.next();
    assertEquals("first", first.getExternalId());

    cable.cut();
    Matches.end(platform, "after a cut");
    assertEquals("after a cut", results.next().getExternalId());

    server.kill();
    server.start();
    Matches.end(platform, "after a kill");
    assertEquals("after a kill", results.next().getExternalId());

    server.terminate();
    server.start();
    Matches.end(platform, "after a stop");
    assertEquals("after a stop", results.next().getExternalId());

    var later = platform.results(first.getCursor()).iterator();
    assertEquals("after a cut", later.next().getExternalId());
    assertEquals(4, platform.listRooms(ListRoomsRequest.getDefaultInstance()).getRoomsCount());
  }

  @Test
  void anUndoneResultEndsTheFeedWithACursorToResumeFrom() throws IOException {
    Matches.end(platform, "kept");
    server.backUp();
    Matches.end(platform, "undone");
    var results = platform.results("").iterator();
    store(results.next());
    store(results.next());

    server.restore();
    Matches.end(platform, "last");
    var error = assertThrows(PicafijaException.class, results::next);
    assertEquals("FIELD_INVALID", error.reason());
    assertThrows(
        PicafijaException.class, () -> storeResults(error.metadata().get("resume_cursor")));
    assertEquals(List.of("kept", "undone", "last"), List.copyOf(stored.values()));
  }

  @Test
  void resultsEndOnWhatWaitingCannotMend() {
    try (var stranger = Platform.connect(server.url(), "not-" + PLATFORM_KEY)) {
      assertEquals("TOKEN_INVALID", failureOf(stranger.results("")).reason());
    }
    assertEquals("FIELD_INVALID", failureOf(platform.results("made up")).reason());
    platform.close();
    assertEquals(Status.Code.UNAVAILABLE, failureOf(platform.results("")).code());
  }

  /** The README's loop. */
  private void storeResults(String cursor) {
    try (var results = platform.results(cursor)) {
      for (var result : results) {
        store(result);
      }
    }
  }

  /** Keeps a result. The one named "last" closes the platform, so that its feed throws. */
  private void store(MatchResult result) {
    stored.put(result.getCursor(), result.getExternalId());
    if (result.getExternalId().equals("last")) {
      platform.close();
    }
  }

  private static PicafijaException failureOf(Feed<MatchResult> results) {
    return assertThrows(PicafijaException.class, results.iterator()::next);
  }
}
