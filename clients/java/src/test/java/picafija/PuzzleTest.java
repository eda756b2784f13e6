package picafija;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The daily puzzle, against the real server. */
@Timeout(30)
class PuzzleTest {
  @Test
  void itIsPlayedToItsEndAndARepeatPlaysNothing(@TempDir Path folder) throws IOException {
    try (var server = new RealServer(folder);
        var client = Client.connect(server.url())) {
      var puzzle = client.getPuzzle("");
      while (!puzzle.getFinished()) {
        puzzle = client.guessPuzzle(puzzle.getDate(), "0123", puzzle.getAttemptsCount() + 1);
      }
      assertEquals(4, puzzle.getSecret().length());
      var repeated = client.guessPuzzle(puzzle.getDate(), "0123", 1);
      assertEquals(puzzle.getAttemptsList(), repeated.getAttemptsList());
    }
  }
}
