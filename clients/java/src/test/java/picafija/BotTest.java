package picafija;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static picafija.Matches.MASTERMIND;
import static picafija.Matches.THREE_DIGITS;
import static picafija.Matches.until;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import picafija.Bot.Chooser;
import picafija.v1.CreateRoomRequest;
import picafija.v1.EndReason;
import picafija.v1.Event;
import picafija.v1.EventsRequest;
import picafija.v1.EventsResponse;
import picafija.v1.Rules;
import picafija.v1.Seat;
import picafija.v1.SeekRequest;
import picafija.v1.Variant;

/** A bot that sits online, against the real server. */
@Timeout(30)
class BotTest {
  private static final Chooser SECRET = room -> "5678";
  private static final Chooser GUESS = room -> Codes.candidates(room).get(0);
  private static final Chooser LAST = room -> Collections.max(Codes.candidates(room));

  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final List<Client> clients = new ArrayList<>();
  private RealServer server;
  private Platform platform;
  private Client ana;
  private Bot bot;

  @BeforeEach
  void start(@TempDir Path folder) throws IOException {
    server = new RealServer(folder, "--platform-key", Matches.PLATFORM_KEY);
    platform = Platform.connect(server.url(), Matches.PLATFORM_KEY);
    ana = connect();
    bot = Bot.signIn(connect(), "Robot");
  }

  @AfterEach
  void stop() throws InterruptedException {
    threads.shutdownNow();
    boolean botsHaveStopped = threads.awaitTermination(20, TimeUnit.SECONDS);
    clients.forEach(Client::close);
    platform.close();
    server.close();
    assertTrue(botsHaveStopped);
  }

  @Test
  void itPlaysAChallengeAndItsRematch() {
    play(bot, SECRET, GUESS);
    var code = challenge("", 0);
    var updates = follow(code);
    until(updates, update -> update.getPresence().getConnectedList().contains(Seat.SEAT_TWO));
    assertEquals(EndReason.END_REASON_SOLVED, keepMissing(code));
    var player = ana.getRoom(code).getPlayers(1);
    assertEquals("Robot", player.getName());
    assertTrue(player.getBot());

    ana.rematch(code);
    var rematch = untilEvent(updates, Event::hasRematchStarted).getRematchStarted().getRoomCode();
    ana.submitSecret(rematch, "1234");
    assertEquals(EndReason.END_REASON_SOLVED, keepMissing(rematch));
  }

  @Test
  void aChoiceThatComesTooLateStopsNothing() throws InterruptedException {
    var thinking = new CountDownLatch(1);
    var mayAnswer = new CountDownLatch(1);
    Chooser slowGuess =
        room -> {
          if (room.getPlayers(0).getName().equals("Slow")) {
            thinking.countDown();
            mayAnswer.await();
          }
          return GUESS.choose(room);
        };
    var playing = play(bot, SECRET, slowGuess);
    var resigned = challenge("Slow", 0);
    untilEvent(follow(resigned), Event::hasMatchStarted);
    ana.guess(resigned, "9012", 1);
    thinking.await();
    ana.resign(resigned);
    // Nobody moves here, so Ana's turn runs out and then the bot's.
    var updates = follow(challenge("Slow", 1));
    assertEquals(EndReason.END_REASON_SOLVED, keepMissing(challenge("", 0)));
    untilEvent(updates, Event::hasTurnTimedOut);
    untilEvent(updates, Event::hasTurnTimedOut);

    mayAnswer.countDown();
    assertTrue(
        untilEvent(updates, Event::hasGuessScored).getGuessScored().getAttempt().getTurn() > 1);
    assertFalse(playing.isDone());
  }

  @Test
  void aFailingChooserStopsItAndSaysWhy() {
    challenge("", 0);
    var noIdea = new IOException("No idea.");
    Chooser throwing =
        room -> {
          throw noIdea;
        };
    assertEquals(noIdea, failureOf(play(bot, throwing, GUESS)).getCause());
    var ofNull = failureOf(play(bot, room -> null, GUESS));
    assertEquals("The chooser returned null.", ofNull.getCause().getMessage());
    assertEquals("CODE_REPEATED_DIGIT", reasonOfFailure(play(bot, room -> "1123", GUESS)));
  }

  @Test
  void itReturnsToItsMatchesAndToARematchThatItMissed() throws InterruptedException {
    var firstRun = new Thread(() -> bot.play(SECRET, GUESS));
    firstRun.start();
    var ended = challenge("", 0);
    var unfinished = challenge("", 0);
    keepMissing(ended);
    untilEvent(follow(unfinished), Event::hasMatchStarted);
    firstRun.interrupt();
    firstRun.join();
    ana.guess(unfinished, "9012", 1);
    ana.rematch(ended);

    play(bot, SECRET, GUESS);
    untilEvent(follow(ended), Event::hasRematchStarted);
    assertEquals(EndReason.END_REASON_SOLVED, keepMissing(unfinished));
  }

  @Test
  void itSubmitsAgainASecretThatARestoreUndid() throws IOException {
    var secrets = new AtomicInteger();
    Chooser backUpFirst =
        room -> {
          if (secrets.incrementAndGet() == 1) {
            server.backUp();
          }
          return "5678";
        };
    play(bot, backUpFirst, GUESS);
    var request = CreateRoomRequest.newBuilder().setOpponent(bot.profileId());
    var code = ana.createRoom(request.build()).getCode();
    var updates = follow(code);
    untilEvent(updates, Event::hasSecretSubmitted);
    ana.submitSecret(code, "1234");
    ana.guess(code, "9012", 1);
    untilEvent(updates, Event::hasGuessScored);
    // The bot's guess shows that it is no longer sending its secret, which it would retry.
    untilEvent(updates, Event::hasGuessScored);
    server.restore();
    ana.submitSecret(code, "1234");
    assertEquals(EndReason.END_REASON_SOLVED, keepMissing(code));
    assertEquals(2, secrets.get());
  }

  @Test
  void twoBotsThatSeekPlayEachOtherAgainAndAgain() {
    for (var seeker : List.of(bot, Bot.signIn(connect(), "Other"))) {
      play(seeker.seeking(SeekRequest.getDefaultInstance()), SECRET, GUESS);
    }
    var results = platform.results("").iterator();
    for (var result : List.of(results.next(), results.next())) {
      assertEquals(EndReason.END_REASON_SOLVED, result.getRoom().getOutcome().getReason());
    }
  }

  @Test
  void itDeclinesAVariantAndStillPlaysTheClassicGame() {
    var playing = play(bot, SECRET, GUESS);
    var noZero = Variant.newBuilder().setDigitCount(9).build();
    var repeats = Variant.newBuilder().setRepeats(true).build();
    for (var variant : List.of(THREE_DIGITS, noZero, repeats)) {
      var code = challengeIn(variant);
      untilEvent(follow(code), Event::hasMatchEnded);
      assertEquals(EndReason.END_REASON_ABORTED, ana.getRoom(code).getOutcome().getReason());
      assertEquals(1, ana.getRoom(code).getPlayersCount());
    }
    assertEquals(EndReason.END_REASON_SOLVED, keepMissing(challenge("", 0)));
    assertFalse(playing.isDone());
  }

  @Test
  void itLeavesAMatchInAVariantAndDeclinesItsRematch() {
    var client = connect();
    bot = Bot.signIn(client, "Other");
    var code = challengeIn(MASTERMIND);
    client.joinRoom(code, "");
    play(bot, SECRET, GUESS);
    var updates = follow(code);
    untilEvent(updates, Event::hasMatchEnded);
    ana.rematch(code);
    untilEvent(updates, Event::hasRematchDeclined);
  }

  @Test
  void withEveryVariantItPlaysThreeDigitsAndMastermind() {
    play(
        bot.everyVariant().seeking(SeekRequest.getDefaultInstance()), LAST, Codes::randomCandidate);
    for (var game : Map.of(THREE_DIGITS, "123", MASTERMIND, "1122").entrySet()) {
      var code = challengeIn(game.getKey());
      var secret = game.getValue();
      ana.submitSecret(code, secret);
      for (var room : ana.turns(code)) {
        ana.guess(code, secret, room.getTurn().getNumber());
      }
      assertEquals(Seat.SEAT_TWO, ana.getRoom(code).getOutcome().getWinner());
    }
  }

  @Test
  void itPlaysTheVariantThatItSeeksAndTheClassicGame() {
    for (var seeker : List.of(bot, Bot.signIn(connect(), "Other"))) {
      play(seeker.seeking(SeekRequest.newBuilder().setVariant(THREE_DIGITS).build()), LAST, GUESS);
    }
    var room = platform.results("").iterator().next().getRoom();
    assertEquals(3, room.getVariant().getLength());
    assertEquals(EndReason.END_REASON_SOLVED, room.getOutcome().getReason());
    assertEquals(EndReason.END_REASON_SOLVED, keepMissing(challenge("", 0)));
  }

  @Test
  void itStopsOnceItIsBannedOrErased() {
    var erased = Bot.signIn(connect(), "Other");
    var playing = play(erased, SECRET, GUESS);
    platform.banPlayer(bot.profileId());
    assertEquals("BANNED", reasonOfFailure(play(bot, SECRET, GUESS)));
    platform.erasePlayer(erased.profileId());
    assertEquals("PROFILE_NOT_FOUND", reasonOfFailure(playing));
  }

  /** A client with no token yet. */
  private Client connect() {
    var client = Client.connect(server.url(), "");
    clients.add(client);
    return client;
  }

  private Future<?> play(Bot player, Chooser chooseSecret, Chooser chooseGuess) {
    return threads.submit(() -> player.play(chooseSecret, chooseGuess));
  }

  private String challenge(String name, int turnSeconds) {
    var request = CreateRoomRequest.newBuilder().setOpponent(bot.profileId()).setPlayerName(name);
    request.setRules(Rules.newBuilder().setTurnSeconds(turnSeconds));
    var code = ana.createRoom(request.build()).getCode();
    ana.submitSecret(code, "1234");
    return code;
  }

  private String challengeIn(Variant variant) {
    var request = CreateRoomRequest.newBuilder().setOpponent(bot.profileId()).setVariant(variant);
    return ana.createRoom(request.build()).getCode();
  }

  /** Plays a match to its end, and gives the reason. */
  private EndReason keepMissing(String code) {
    for (var room : ana.turns(code)) {
      ana.guess(code, "9012", room.getTurn().getNumber());
    }
    return ana.getRoom(code).getOutcome().getReason();
  }

  private Feed<EventsResponse> follow(String code) {
    var request = EventsRequest.newBuilder().setRoomCode(code).setAfterSeq(0).setAwaitRematch(true);
    return ana.events(request.build());
  }

  private static Event untilEvent(Feed<EventsResponse> updates, Predicate<Event> isWanted) {
    return until(updates, update -> isWanted.test(update.getEvent())).getEvent();
  }

  private static Throwable failureOf(Future<?> playing) {
    return assertThrows(ExecutionException.class, playing::get).getCause();
  }

  private static String reasonOfFailure(Future<?> playing) {
    return ((PicafijaException) failureOf(playing)).reason();
  }
}
