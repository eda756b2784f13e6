package picafija;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.grpc.Grpc;
import io.grpc.ManagedChannel;
import io.grpc.Status;
import io.grpc.TlsChannelCredentials;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.UUID;
import javax.net.ssl.SSLHandshakeException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import picafija.v1.CreateRoomRequest;
import picafija.v1.Level;

/** Against the real server, with a certificate from a private authority. */
@Timeout(30)
class TlsTest {
  private static final Timeouts NO_RETRIES =
      new Timeouts(Timeouts.USUAL.call(), Timeouts.USUAL.silence(), Duration.ZERO);

  @TempDir static Path folder;
  private static RealServer server;

  @BeforeAll
  static void start() throws IOException {
    makeCertificate("ours", "");
    makeCertificate("another", "");
    makeCertificate("server", "-CA ours.pem -CAkey ours.key -addext subjectAltName=IP:127.0.0.1");
    server = new RealServer(folder, "--tls-cert=server.pem", "--tls-key=server.key");
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  @Test
  void aTrustedAuthorityLetsAMatchBePlayed() throws IOException {
    var authorityPemFile = folder.resolve("ours.pem").toFile();
    var hostAndPort = server.address();
    var token = UUID.randomUUID().toString();

    var security = TlsChannelCredentials.newBuilder().trustManager(authorityPemFile).build();
    var client = new Client(Grpc.newChannelBuilder(hostAndPort, security).build(), token);

    try (client) {
      var request = CreateRoomRequest.newBuilder().setComputer(Level.LEVEL_EASY).build();
      var code = client.createRoom(request).getCode();
      client.submitSecret(code, "1234");
      assertEquals(1, client.turns(code).iterator().next().getTurn().getNumber());
    }
  }

  @Test
  void anHttpsUrlTrustsOnlyTheUsualAuthorities() {
    assertTheHandshakeFails(Connection.channelTo(server.url()));
  }

  @Test
  void trustInAnotherAuthorityDoesNotHelp() throws IOException {
    var another = folder.resolve("another.pem").toFile();
    var security = TlsChannelCredentials.newBuilder().trustManager(another).build();
    assertTheHandshakeFails(Grpc.newChannelBuilder(server.address(), security).build());
  }

  private static void assertTheHandshakeFails(ManagedChannel channel) {
    try (var client = new Client(channel, "", NO_RETRIES)) {
      var error = assertThrows(PicafijaException.class, () -> client.getRoom("00000000"));
      assertInstanceOf(SSLHandshakeException.class, Status.fromThrowable(error).getCause());
    }
  }

  /** Writes NAME.pem and NAME.key. With no more flags, the certificate signs itself. */
  private static void makeCertificate(String name, String moreFlags) throws IOException {
    var command =
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes"
            + " -subj /CN=%1$s -keyout %1$s.key -out %1$s.pem %2$s".formatted(name, moreFlags);
    var openssl = new ProcessBuilder(command.split(" ")).directory(folder.toFile()).start();
    assertEquals(0, openssl.onExit().join().exitValue());
  }
}
