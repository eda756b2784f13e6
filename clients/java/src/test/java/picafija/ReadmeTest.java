package picafija;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class ReadmeTest {
  @Test
  void itHasEachExample() throws IOException {
    var readme = Files.readString(Path.of("README.md"));
    for (var example : List.of("examples/Bot.java", "examples/OnlineBot.java")) {
      assertTrue(readme.contains(Files.readString(Path.of(example))), example);
    }
  }

  @Test
  void itsSnippetsAreInTheTests() throws IOException {
    var tests = new StringBuilder();
    for (var file : new File("src/test/java/picafija").listFiles()) {
      tests.append(Files.readString(file.toPath()));
    }
    var readme = Files.readString(Path.of("README.md"));
    var blocks = Pattern.compile("(?s)```java\n(.*?)```").matcher(readme).results();
    // The first two blocks are the bots, which are examples.
    var snippets = blocks.skip(2).map(block -> block.group(1)).toList();
    assertFalse(snippets.isEmpty());
    for (var snippet : snippets) {
      assertTrue(tests.toString().contains(snippet.indent(4)), snippet);
    }
  }
}
