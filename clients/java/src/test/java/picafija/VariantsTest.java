package picafija;

import static java.util.stream.Collectors.toSet;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static picafija.Matches.MASTERMIND;
import static picafija.Matches.THREE_DIGITS;
import static picafija.Matches.until;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import picafija.v1.Attempt;
import picafija.v1.CreateRoomRequest;
import picafija.v1.Room;
import picafija.v1.Seat;
import picafija.v1.SeekRequest;
import picafija.v1.SeekResponse;
import picafija.v1.Variant;

/** Codes other than the classic game's: listing them, and playing with them. */
@Timeout(30)
class VariantsTest {
  @Test
  void everyCodeFitsAtFirst() {
    assertCodes(Variant.getDefaultInstance(), 5040, "0123", "9876");
    assertCodes(THREE_DIGITS, 720, "012", "987");
    assertCodes(Variant.newBuilder().setDigitCount(9).build(), 3024, "1234", "9876");
    assertCodes(MASTERMIND, 1296, "1111", "6666");
    var largest = Variant.newBuilder().setLength(6).setRepeats(true).build();
    assertCodes(largest, 1_000_000, "000000", "999999");
  }

  @Test
  void eachScoreLeavesTheKnownNumberOfCodes() {
    assertSizes(THREE_DIGITS, "507", new int[][] {{210, 252, 63, 2}, {126, 42, 3}, {21, 0}, {1}});
    int[][] sizes = {{256, 256, 96, 16, 1}, {256, 208, 36, 0}, {114, 32, 4}, {20, 0}, {1}};
    assertSizes(MASTERMIND, "1122", sizes);
  }

  @Test
  void aRandomCandidateMayBeAnyCodeThatFits() {
    var room = scored(MASTERMIND, "1122", 2, 2);
    var drawn = Stream.generate(() -> Codes.randomCandidate(room)).limit(200).collect(toSet());
    assertEquals(Set.of("1212", "1221", "2112", "2121"), drawn);
    var impossible = scored(MASTERMIND, "1122", 3, 1);
    assertThrows(NoSuchElementException.class, () -> Codes.randomCandidate(impossible));
  }

  @Test
  void aWholeMatchOfMastermind(@TempDir Path folder) throws IOException {
    try (var server = new RealServer(folder);
        var ana = Client.connect(server.url());
        var beto = Client.connect(server.url())) {
      var code =
          ana.createRoom(CreateRoomRequest.newBuilder().setVariant(MASTERMIND).build()).getCode();
      assertEquals(MASTERMIND, beto.joinRoom(code, "").getVariant());
      var refusal = assertThrows(PicafijaException.class, () -> ana.submitSecret(code, "1237"));
      assertEquals("CODE_DIGIT_OUT_OF_RANGE", refusal.reason());
      ana.submitSecret(code, "1234");
      beto.submitSecret(code, "1122");

      assertScore(1, 2, ana.guess(code, "1213", 1));
      for (int turn = 1; !ana.getRoom(code).hasOutcome(); turn++) {
        assertScore(1, 0, beto.guess(code, "1111", turn));
        ana.guess(code, Codes.candidates(ana.getRoom(code)).get(0), turn + 1);
      }
      assertEquals(Seat.SEAT_ONE, ana.getRoom(code).getOutcome().getWinner());
      assertEquals(List.of("1122"), Codes.candidates(ana.getRoom(code)));
    }
  }

  @Test
  void aBrokenSeekTakesOnlyAMatchOfItsVariant(@TempDir Path folder) throws IOException {
    try (var server = new RealServer(folder);
        var ana = Client.connect(server.url());
        var beto = Client.connect(server.url());
        var search = ana.seek(SeekRequest.newBuilder().setVariant(THREE_DIGITS).build())) {
      until(search, SeekResponse::hasWaiting);
      server.kill();
      server.start();
      // The broken search is not being read, so to it these were made during the break.
      pair(ana, beto, Variant.getDefaultInstance());
      var missed = pair(ana, beto, THREE_DIGITS);
      pair(ana, beto, MASTERMIND);
      assertEquals(missed, until(search, SeekResponse::hasRoom).getRoom().getCode());
    }
  }

  private static String pair(Client ana, Client beto, Variant variant) {
    var request = SeekRequest.newBuilder().setVariant(variant).build();
    try (var search = ana.seek(request)) {
      until(search, SeekResponse::hasWaiting);
      return until(beto.seek(request), SeekResponse::hasRoom).getRoom().getCode();
    }
  }

  private static Room scored(Variant variant, String guess, int fijas, int picas) {
    var attempt = Attempt.newBuilder().setSeat(Seat.SEAT_ONE).setGuess(guess);
    attempt.setFijas(fijas).setPicas(picas);
    var room = Room.newBuilder().setVariant(variant).setYourSeat(Seat.SEAT_ONE);
    return room.addAttempts(attempt).build();
  }

  private static void assertScore(int fijas, int picas, Attempt attempt) {
    assertEquals(List.of(fijas, picas), List.of(attempt.getFijas(), attempt.getPicas()));
  }

  private static void assertCodes(Variant variant, int count, String first, String last) {
    var room = Room.newBuilder().setVariant(variant).build();
    var codes = Codes.candidates(room);
    assertEquals(count, codes.size());
    assertEquals(first, Codes.streamCandidates(room).findFirst().orElseThrow());
    assertEquals(last, codes.get(count - 1));
    assertTrue(codes.contains(Codes.randomCandidate(room)));
  }

  private static void assertSizes(Variant variant, String guess, int[][] sizes) {
    for (int fijas = 0; fijas < sizes.length; fijas++) {
      for (int picas = 0; picas < sizes[fijas].length; picas++) {
        var room = scored(variant, guess, fijas, picas);
        assertEquals(sizes[fijas][picas], Codes.candidates(room).size());
      }
    }
  }
}
