package picafija;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ServerUrlTest {
  @Test
  void aUrlMeansWhatItDoesToEveryClient() throws IOException {
    var lines = Files.readAllLines(Path.of("../server-urls.txt"));
    var rows = lines.stream().filter(line -> line.startsWith("\"")).toList();
    assertFalse(rows.isEmpty());
    for (var row : rows) {
      var cells = row.split("\"");
      assertEquals(cells[2].strip(), meaningOf(cells[1].translateEscapes()), row);
    }
  }

  @Test
  void aUrlWithNoSchemeNeedsAPort() {
    assertEquals("refused", meaningOf("localhost"));
  }

  private static String meaningOf(String text) {
    try {
      var server = ServerUrl.parse(text);
      return server.scheme() + "://" + server.host() + ":" + server.port();
    } catch (IllegalArgumentException refusal) {
      assertTrue(refusal.getMessage().contains("URL must be"), refusal::getMessage);
      return "refused";
    }
  }
}
