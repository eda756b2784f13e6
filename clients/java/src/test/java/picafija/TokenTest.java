package picafija;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.Iterator;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import picafija.v1.Room;

/** Against the real server, with a JWT that expires in the middle of a match. */
@Timeout(60)
class TokenTest {
  private static final Duration HOUR = Duration.ofHours(1);

  private Accounts accounts;
  private RealServer server;
  private Cable cable;
  private Client ana;
  private Client beto;
  private String code;

  @BeforeEach
  void startMatch(@TempDir Path folder) throws Exception {
    accounts = new Accounts();
    server = accounts.startServer(folder);
    cable = new Cable(server);
    ana = Client.connect(cable.address(), accounts.jwt("ana", HOUR));
    beto = Client.connect(server.url(), accounts.jwt("beto", HOUR));
    code = Matches.start(ana, beto);
  }

  @AfterEach
  void stop() throws IOException {
    server.close();
    cable.close();
    ana.close();
    beto.close();
  }

  @Test
  void aMatchGoesOnWithARenewedJwt() throws Exception {
    var turns = takeTheFirstTurnAndLetTheJwtExpire();
    assertExpired(() -> ana.guess(code, "5678", 1));
    renew();
    Matches.playFirstTurns(ana, beto, code);
    assertEquals(2, turns.next().getTurn().getNumber());
  }

  @Test
  void aFeedReconnectsWithAJwtThatIsRenewedDuringTheOutage() throws Exception {
    var turns = takeTheFirstTurnAndLetTheJwtExpire();
    var next = renewDuringAnOutageOf(turns::next);
    Matches.playFirstTurns(ana, beto, code);
    assertEquals(2, next.get().getTurn().getNumber());
  }

  @Test
  void aRetryCarriesTheRenewedJwt() throws Exception {
    ana.setToken(accounts.jwt("ana", HOUR.negated()));
    var room = renewDuringAnOutageOf(() -> ana.getRoom(code));
    assertEquals("1234", room.get().getYourSecret());
  }

  @Test
  void aFeedThatWasRefusedGoesOnAfterALateRenewal() throws Exception {
    var turns = takeTheFirstTurnAndLetTheJwtExpire();
    cable.cut();
    assertExpired(turns::next);
    renew();
    Matches.playFirstTurns(ana, beto, code);
    assertEquals(2, turns.next().getTurn().getNumber());
  }

  @Test
  void aTurnThatComesBeforeALateRenewalIsNotLost() throws Exception {
    var turns = beto.turns(code).iterator();
    ana.guess(code, "9012", 1);
    assertEquals(1, turns.next().getTurn().getNumber());
    beto.guess(code, "9012", 1);
    ana.guess(code, "9012", 2);
    beto.setToken(accounts.jwt("beto", HOUR.negated()));
    // Two events have come. A feed that dropped one with each refusal would now have none.
    assertExpired(turns::next);
    assertExpired(turns::next);
    beto.setToken(accounts.jwt("beto", HOUR));
    assertEquals(2, turns.next().getTurn().getNumber());
  }

  @Test
  void aTokenIsTrimmedAndChecked() {
    ana.setToken(" trimmed\n");
    assertThrows(IllegalArgumentException.class, () -> ana.setToken("two\nlines"));
    assertEquals("trimmed", ana.token());
    assertThrows(IllegalArgumentException.class, () -> Client.connect(server.url(), "two\nlines"));
  }

  private void renew() throws GeneralSecurityException {
    ana.setToken(accounts.jwt("ana", HOUR));
  }

  /** Kills the server, lets the work try in vain, renews the JWT, and starts the server again. */
  private CompletableFuture<Room> renewDuringAnOutageOf(Supplier<Room> work) throws Exception {
    server.kill();
    var outcome = CompletableFuture.supplyAsync(work);
    cable.awaitRefusal();
    renew();
    server.start();
    return outcome;
  }

  private Iterator<Room> takeTheFirstTurnAndLetTheJwtExpire() throws Exception {
    var turns = takeTheFirstTurn(Duration.ofSeconds(1));
    assertExpired(
        () -> {
          while (true) {
            ana.getRoom(code);
            Thread.sleep(50);
          }
        });
    return turns;
  }

  /** Opens Ana's turns with a JWT of this life, or a longer one if the machine is too slow. */
  private Iterator<Room> takeTheFirstTurn(Duration life) throws GeneralSecurityException {
    ana.setToken(accounts.jwt("ana", life));
    var feed = ana.turns(code);
    try {
      assertEquals(1, feed.iterator().next().getTurn().getNumber());
      return feed.iterator();
    } catch (PicafijaException refusal) {
      assertEquals("TOKEN_EXPIRED", refusal.reason());
      feed.close();
      return takeTheFirstTurn(life.multipliedBy(2));
    }
  }

  private static void assertExpired(Executable call) {
    assertEquals("TOKEN_EXPIRED", assertThrows(PicafijaException.class, call).reason());
  }
}
