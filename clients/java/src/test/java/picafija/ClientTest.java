package picafija;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.grpc.Status;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import picafija.v1.CreateRoomRequest;
import picafija.v1.Level;
import picafija.v1.Phase;

/** Against the real server. */
@Timeout(30)
class ClientTest {
  private RealServer server;
  private String url;
  private Client client;
  private String code;

  @BeforeEach
  void startMatch(@TempDir Path folder) throws IOException {
    server = new RealServer(folder);
    url = server.url();
    client = Client.connect(url);
    code =
        client
            .createRoom(CreateRoomRequest.newBuilder().setComputer(Level.LEVEL_EASY).build())
            .getCode();
    client.submitSecret(code, "1234");
  }

  @AfterEach
  void stop() {
    server.close();
    client.close();
  }

  @Test
  void theReadmeHandlesAnError() {
    var stdout = System.out;
    var printed = new ByteArrayOutputStream();
    System.setOut(new PrintStream(printed));

    try {
      client.guess(code, "1123", 1);
    } catch (PicafijaException error) {
      switch (error.reason()) {
        case "CODE_REPEATED_DIGIT" -> System.out.println("Use four different digits.");
        default -> throw error;
      }
    }

    System.setOut(stdout);
    assertEquals("Use four different digits.", printed.toString().strip());
  }

  @Test
  void aTokenReturnsToItsSeat() {
    try (var again = Client.connect(url + "/", client.token() + "\n");
        var spectator = Client.connect(url, "")) {
      assertEquals("1234", again.getRoom(code).getYourSecret());
      assertEquals(
          "TOKEN_MISSING",
          assertThrows(PicafijaException.class, () -> spectator.resign(code)).reason());
    }
  }

  @Test
  void eachTurnComesOnce() {
    int turns = 0;
    for (var room : client.turns(code)) {
      assertEquals(++turns, room.getTurn().getNumber());
      var candidates = Codes.candidates(room);
      assertEquals(turns == 1, candidates.size() == 5040);
      client.guess(code, candidates.get(0), turns);
    }
    assertEquals(Phase.PHASE_ENDED, client.getRoom(code).getPhase());
  }

  @Test
  void aFeedEndsOnWhatWaitingCannotMend() {
    assertEquals("ROOM_NOT_FOUND", failureOfTurns("00000000").reason());
    Thread.currentThread().interrupt();
    assertEquals(Status.Code.CANCELLED, failureOfTurns(code).code());
    assertTrue(Thread.interrupted());
    client.close();
    assertEquals(Status.Code.UNAVAILABLE, failureOfTurns(code).code());
  }

  private PicafijaException failureOfTurns(String roomCode) {
    return assertThrows(PicafijaException.class, client.turns(roomCode).iterator()::next);
  }
}
