package picafija;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import picafija.v1.Seat;

/** Against the real server, which goes back to a backup in the middle of a match. */
@Timeout(60)
class RestoreTest {
  @Test
  void aMatchGoesOnFromABackup(@TempDir Path folder) throws IOException {
    try (var server = new RealServer(folder);
        var ana = Client.connect(server.url());
        var beto = Client.connect(server.url())) {
      var code = Matches.start(ana, beto);
      var turns = ana.turns(code).iterator();
      assertEquals(1, turns.next().getTurn().getNumber());

      server.backUp();
      ana.guess(code, "9012", 1);
      beto.guess(code, "9012", 1);
      var undone = turns.next();
      assertEquals(2, undone.getTurn().getNumber());

      server.restore();
      var room = turns.next();
      assertEquals(1, room.getTurn().getNumber());
      assertEquals(0, room.getAttemptsCount());
      ana.guess(code, "5678", 1);
      assertFalse(turns.hasNext());
      assertEquals(Seat.SEAT_ONE, ana.getRoom(code).getOutcome().getWinner());
      assertNotEquals(undone.getHistory(), room.getHistory());
    }
  }
}
