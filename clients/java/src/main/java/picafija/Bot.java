package picafija;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import picafija.v1.Room;
import picafija.v1.SeekRequest;
import picafija.v1.UpdateProfileRequest;
import picafija.v1.Variant;

/**
 * A player that sits online, and takes the matches, challenges and rematches that come its way.
 *
 * <p>It plays the classic game, the variant that it seeks, and that of the tournament that it
 * joins. It declines or resigns from any other room, unless it comes from {@link #everyVariant}.
 */
public final class Bot {
  /** Gives a code for the room as it is. Up to 256 rooms call it at once, each on a thread. */
  @FunctionalInterface
  public interface Chooser {
    String choose(Room room) throws Exception;
  }

  private final Client client;
  private final String profileId;
  private final Optional<SeekRequest> seek;
  private final boolean playsEveryVariant;

  /** Empty for a bot that joins no tournament. */
  private final String tournamentCode;

  private Bot(
      Client client,
      String profileId,
      Optional<SeekRequest> seek,
      boolean playsEveryVariant,
      String tournamentCode) {
    this.client = client;
    this.profileId = profileId;
    this.seek = seek;
    this.playsEveryVariant = playsEveryVariant;
    this.tournamentCode = tournamentCode;
  }

  /** Marks the client's profile as a bot's, with the given name. */
  public static Bot signIn(Client client, String name) {
    // With a token of our own, updateProfile is safe to repeat.
    client.connection().bearer().setTokenIfEmpty(Bearer.randomToken());
    var request = UpdateProfileRequest.newBuilder().setName(name).setBot(true);
    var profile = client.updateProfile(request.build());
    if (profile.getBanned()) {
      throw PicafijaException.banned();
    }
    return new Bot(client, profile.getProfileId(), Optional.empty(), false, "");
  }

  /** What others give as {@code opponent} to challenge this bot. */
  public String profileId() {
    return profileId;
  }

  /**
   * The same bot, which also looks for other bots. It rests while eight matches that it found go
   * on.
   */
  public Bot seeking(SeekRequest request) {
    return new Bot(client, profileId, Optional.of(request), playsEveryVariant, tournamentCode);
  }

  /** The same bot, which joins this tournament when it begins to play. The empty code is none. */
  public Bot joining(String code) {
    return new Bot(client, profileId, seek, playsEveryVariant, code);
  }

  /** The same bot, which plays every variant. Its choosers must go by the room's variant. */
  public Bot everyVariant() {
    return new Bot(client, profileId, seek, true, tournamentCode);
  }

  /**
   * Plays through any outage, until this thread is interrupted. It then interrupts the choosers,
   * and returns with the thread's interrupt still set. The bot's matches are left as they are.
   *
   * <p>A choice that comes too late is dropped.
   *
   * @throws PicafijaException if playing on cannot mend it, as with {@code BANNED}, {@code
   *     TOKEN_INVALID}, {@code PROFILE_NOT_FOUND}, a refusal to join its tournament, or the refusal
   *     of a choice that is not a code
   * @throws IllegalStateException if a chooser throws an exception, which is then the cause
   */
  public void play(Chooser chooseSecret, Chooser chooseGuess) {
    try (var jobs = new BotJobs(client.connection())) {
      jobs.start(() -> begin(jobs, chooseSecret, chooseGuess));
      jobs.awaitFailure();
    } catch (InterruptedException stop) {
      Thread.currentThread().interrupt();
    }
  }

  /** Joins first, or it would resign the matches whose variant it has yet to learn. */
  private void begin(BotJobs jobs, Chooser chooseSecret, Chooser chooseGuess) {
    var joined = joinTournament(jobs);
    var moves = new BotMoves(client, jobs, room -> plays(room, joined), chooseSecret, chooseGuess);
    var rooms = new BotRooms(client, jobs, moves, profileId);
    jobs.start(rooms::followInbox);
    seek.ifPresent(request -> jobs.start(() -> rooms.keepSeeking(request)));
  }

  /** Joins the bot's tournament, and gives its variant. With none, that is the classic game. */
  private Variant joinTournament(BotJobs jobs) {
    var variant = new AtomicReference<>(Variants.CLASSIC);
    if (!tournamentCode.isEmpty()) {
      jobs.persist(() -> variant.set(client.tournaments().join(tournamentCode, "").getVariant()));
    }
    return variant.get();
  }

  private boolean plays(Room room, Variant joined) {
    var sought = seek.map(SeekRequest::getVariant).orElse(Variants.CLASSIC);
    return playsEveryVariant
        || Variants.areSame(room.getVariant(), Variants.CLASSIC)
        || Variants.areSame(room.getVariant(), sought)
        || Variants.areSame(room.getVariant(), joined);
  }
}
