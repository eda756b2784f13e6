package picafija;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import picafija.v1.CreateRoomRequest;
import picafija.v1.Seat;

/** Against the real server, which goes back to a backup in the middle of a match. */
@Timeout(60)
class RestoreTest {
  private static final String BINARY = System.getenv("PICAFIJA_BINARY");

  private Process server;

  @AfterEach
  void stopServer() throws InterruptedException {
    server.destroyForcibly().waitFor();
  }

  @Test
  void aMatchGoesOnFromABackup(@TempDir Path folder) throws IOException, InterruptedException {
    var database = folder.resolve("live.db").toString();
    var copy = folder.resolve("copy.db").toString();
    var address = serve("127.0.0.1:0", database);
    try (var ana = Client.connect("http://" + address);
        var beto = Client.connect("http://" + address)) {
      var code = ana.createRoom(CreateRoomRequest.getDefaultInstance()).getCode();
      beto.joinRoom(code, "");
      ana.submitSecret(code, "1234");
      beto.submitSecret(code, "5678");
      var turns = ana.turns(code).iterator();
      assertEquals(1, turns.next().getTurn().getNumber());

      var backup = new ProcessBuilder(BINARY, "backup", "--database", database, copy);
      assertEquals(0, backup.start().waitFor());
      ana.guess(code, "9012", 1);
      beto.guess(code, "9012", 1);
      var undone = turns.next();
      assertEquals(2, undone.getTurn().getNumber());

      stopServer();
      serve(address, copy);
      var room = turns.next();
      assertEquals(1, room.getTurn().getNumber());
      assertEquals(0, room.getAttemptsCount());
      ana.guess(code, "5678", 1);
      assertFalse(turns.hasNext());
      assertEquals(Seat.SEAT_ONE, ana.getRoom(code).getOutcome().getWinner());
      assertNotEquals(undone.getHistory(), room.getHistory());
    }
  }

  /** Starts the server, and returns the address that it listens on. */
  private String serve(String listen, String database) throws IOException {
    server = new ProcessBuilder(BINARY, "--listen", listen, "--database", database).start();
    return server.inputReader().readLine().replaceAll(".*http://([\\d.:]+).*", "$1");
  }
}
