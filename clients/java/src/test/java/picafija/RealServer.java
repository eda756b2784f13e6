package picafija;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;

/** The real binary, on a port and a database that it keeps across restarts. */
final class RealServer implements AutoCloseable {
  private final Path folder;
  private final List<String> flags;
  private String database = "live.db";
  private URI url = URI.create("http://127.0.0.1:0");
  private Process process;

  /** Starts a server that works in the folder. */
  RealServer(Path folder, String... flags) throws IOException {
    this.folder = folder;
    this.flags = List.of(flags);
    start();
  }

  String url() {
    return url.toString();
  }

  /** HOST:PORT. */
  String address() {
    return url.getAuthority();
  }

  int port() {
    return url.getPort();
  }

  void start() throws IOException {
    var serve = command("--listen", address(), "--database", database, "--computer-delay-ms=0");
    serve.command().addAll(flags);
    process = serve.start();
    url = URI.create(process.inputReader().readLine().replaceAll(".*(https?://[\\d.:]+).*", "$1"));
  }

  /** Asks the server to stop, and waits until it is gone. */
  void terminate() {
    process.toHandle().destroy();
    process.onExit().join();
  }

  /** Kills the server, and waits until it is gone. */
  void kill() {
    process.destroyForcibly().onExit().join();
  }

  /** Copies the running server's database. */
  void backUp() throws IOException {
    var backup = command("backup", "--database", database, "copy.db").start();
    assertEquals(0, backup.onExit().join().exitValue());
  }

  /** Kills the server, and serves the copy on the same port. */
  void restore() throws IOException {
    kill();
    database = "copy.db";
    start();
  }

  @Override
  public void close() {
    kill();
  }

  private ProcessBuilder command(String... arguments) {
    var builder = new ProcessBuilder(System.getenv("PICAFIJA_BINARY")).directory(folder.toFile());
    builder.command().addAll(List.of(arguments));
    return builder;
  }
}
