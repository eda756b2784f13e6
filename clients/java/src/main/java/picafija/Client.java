package picafija;

import io.grpc.ManagedChannel;
import io.grpc.MethodDescriptor;
import java.util.List;
import java.util.UUID;
import picafija.Connection.Repeat;
import picafija.v1.Attempt;
import picafija.v1.CreateRoomRequest;
import picafija.v1.CreateTokenRequest;
import picafija.v1.DeleteProfileRequest;
import picafija.v1.EventsRequest;
import picafija.v1.EventsResponse;
import picafija.v1.FindMatchRequest;
import picafija.v1.GameServiceGrpc;
import picafija.v1.GetLeaderboardRequest;
import picafija.v1.GetLeaderboardResponse;
import picafija.v1.GetProfileRequest;
import picafija.v1.GetPuzzleRequest;
import picafija.v1.GetRoomRequest;
import picafija.v1.GuessPuzzleRequest;
import picafija.v1.GuessRequest;
import picafija.v1.InboxResponse;
import picafija.v1.JoinRoomRequest;
import picafija.v1.ListMyRoomsRequest;
import picafija.v1.ListMyRoomsResponse;
import picafija.v1.PlatformServiceGrpc;
import picafija.v1.PlayerServiceGrpc;
import picafija.v1.Profile;
import picafija.v1.Puzzle;
import picafija.v1.PuzzleServiceGrpc;
import picafija.v1.RematchRequest;
import picafija.v1.ResignRequest;
import picafija.v1.ReviewMatchRequest;
import picafija.v1.ReviewedAttempt;
import picafija.v1.RevokeTokensRequest;
import picafija.v1.Room;
import picafija.v1.SeekRequest;
import picafija.v1.SeekResponse;
import picafija.v1.SubmitSecretRequest;
import picafija.v1.UpdateProfileRequest;

/**
 * One player, safe for concurrent use. Calls block, and fail with {@link PicafijaException}. One
 * that is safe to repeat keeps trying for a minute, or until its thread is interrupted. It fails at
 * once if the server advises a longer wait than that.
 */
public final class Client implements AutoCloseable {
  private final Connection connection;

  /** Takes over a channel, such as one that trusts a private certificate authority. */
  public Client(ManagedChannel channel, String token) {
    this(channel, token, Timeouts.USUAL);
  }

  Client(ManagedChannel channel, String token, Timeouts timeouts) {
    connection = new Connection(channel, token, timeouts);
  }

  /**
   * A new guest of the server at {@code HOST:PORT}, or at an http or https URL. The empty URL means
   * {@code http://127.0.0.1:50051}.
   */
  public static Client connect(String url) {
    return connect(url, Bearer.randomToken());
  }

  /**
   * The holder of a guest's token, a seat token or a JWT. With the empty token it is a spectator,
   * until it takes a seat or updates its profile. It then keeps the token that the server mints.
   */
  public static Client connect(String url, String token) {
    return new Client(Connection.channelTo(url), token);
  }

  /** Who this player is. Keep it, privately, to return to the same seats later. */
  public String token() {
    return connection.bearer().token();
  }

  /**
   * Replaces the token, as when a JWT is renewed. Every later try carries the new one, even that of
   * a call or a feed that has already begun.
   *
   * @throws IllegalArgumentException if it has a character that no token can have
   */
  public void setToken(String token) {
    connection.bearer().setToken(token);
  }

  /**
   * Opens a room, which with an opponent is a challenge. An empty request id is given a random one,
   * so retries make only one room.
   */
  public Room createRoom(CreateRoomRequest request) {
    if (request.getRequestId().isEmpty()) {
      request = request.toBuilder().setRequestId(UUID.randomUUID().toString()).build();
    }
    var answer = call(GameServiceGrpc.getCreateRoomMethod(), request);
    keepMintedToken(answer.getToken());
    return answer.getRoom();
  }

  /**
   * Quick match. It returns the same room until that match ends, and then finds another. An empty
   * request id is given a random one.
   */
  public Room findMatch(FindMatchRequest request) {
    if (request.getRequestId().isEmpty()) {
      request = request.toBuilder().setRequestId(UUID.randomUUID().toString()).build();
    }
    var answer = call(GameServiceGrpc.getFindMatchMethod(), request);
    keepMintedToken(answer.getToken());
    return answer.getRoom();
  }

  /** Takes the free seat, or accepts a challenge. The name may be empty. */
  public Room joinRoom(String roomCode, String playerName) {
    var request = JoinRoomRequest.newBuilder().setRoomCode(roomCode).setPlayerName(playerName);
    var answer = call(GameServiceGrpc.getJoinRoomMethod(), request.build());
    keepMintedToken(answer.getToken());
    return answer.getRoom();
  }

  public Room submitSecret(String roomCode, String secret) {
    var request = SubmitSecretRequest.newBuilder().setRoomCode(roomCode).setSecret(secret);
    return call(GameServiceGrpc.getSubmitSecretMethod(), request.build()).getRoom();
  }

  /**
   * With the player's own turn number it is retried, and played only once. With 0 it is not retried
   * after an outage.
   */
  public Attempt guess(String roomCode, String guess, int turn) {
    var request = GuessRequest.newBuilder().setRoomCode(roomCode).setGuess(guess).setTurn(turn);
    return call(GameServiceGrpc.getGuessMethod(), request.build()).getAttempt();
  }

  public Room getRoom(String roomCode) {
    var request = GetRoomRequest.newBuilder().setRoomCode(roomCode);
    return call(GameServiceGrpc.getGetRoomMethod(), request.build()).getRoom();
  }

  /** Gives up, or declines a challenge. */
  public Room resign(String roomCode) {
    var request = ResignRequest.newBuilder().setRoomCode(roomCode);
    return call(GameServiceGrpc.getResignMethod(), request.build()).getRoom();
  }

  /** Offers or accepts a rematch. The new room's code is empty until both players have asked. */
  public String rematch(String roomCode) {
    var request = RematchRequest.newBuilder().setRoomCode(roomCode);
    return call(GameServiceGrpc.getRematchMethod(), request.build()).getRoomCode();
  }

  /** Refuses the other player's offer of a rematch, or withdraws this player's own. */
  public void declineRematch(String roomCode) {
    var request = RematchRequest.newBuilder().setRoomCode(roomCode).setDecline(true);
    call(GameServiceGrpc.getRematchMethod(), request.build());
  }

  /** Both players' guesses in an ended match, oldest first. */
  public List<ReviewedAttempt> reviewMatch(String roomCode) {
    var request = ReviewMatchRequest.newBuilder().setRoomCode(roomCode);
    return call(GameServiceGrpc.getReviewMatchMethod(), request.build()).getAttemptsList();
  }

  /** One page of this player's rooms, newest first. */
  public ListMyRoomsResponse listMyRooms(ListMyRoomsRequest request) {
    return call(GameServiceGrpc.getListMyRoomsMethod(), request);
  }

  /**
   * Follows a room to its end, through any break, with no event missed or doubled. It passes over
   * messages of an unknown kind; an event of an unknown kind comes as {@code KIND_NOT_SET}.
   *
   * <p>If a restore or a failover may have undone events, it gives a snapshot, which replaces all
   * that came before. With {@code after_seq}, give the history of the room that the number came
   * from. Without it the client asks the server for one, and a number that is past the room's end
   * is an error.
   */
  public Feed<EventsResponse> events(EventsRequest request) {
    return new ResumingFeed<>(connection, new EventCursor(request, this::historyOf));
  }

  /**
   * The current room, once at the start of each of this player's turns, until the match ends. A
   * turn that a restore or a failover has undone comes again.
   */
  public Feed<Room> turns(String roomCode) {
    return new TurnFeed(this, roomCode);
  }

  /** Reads a profile. The empty id means this player's own. */
  public Profile getProfile(String profileId) {
    var request = GetProfileRequest.newBuilder().setProfileId(profileId);
    return call(PlayerServiceGrpc.getGetProfileMethod(), request.build()).getProfile();
  }

  /** Changes the fields that are set, in this player's profile. */
  public Profile updateProfile(UpdateProfileRequest request) {
    var answer = call(PlayerServiceGrpc.getUpdateProfileMethod(), request);
    keepMintedToken(answer.getToken());
    return answer.getProfile();
  }

  /** Mints another token for the same guest. It is not retried after an outage. */
  public String createToken() {
    var request = CreateTokenRequest.getDefaultInstance();
    return call(PlayerServiceGrpc.getCreateTokenMethod(), request).getToken();
  }

  /** Revokes each of this guest's tokens but the one that this client has. */
  public void revokeTokens() {
    call(PlayerServiceGrpc.getRevokeTokensMethod(), RevokeTokensRequest.getDefaultInstance());
  }

  /** Erases this player, which cannot be undone. It is not retried after an outage. */
  public void deleteProfile() {
    call(PlayerServiceGrpc.getDeleteProfileMethod(), DeleteProfileRequest.getDefaultInstance());
  }

  /** One page of the people's or the bots' leaderboard, best first. */
  public GetLeaderboardResponse getLeaderboard(GetLeaderboardRequest request) {
    return call(PlayerServiceGrpc.getGetLeaderboardMethod(), request);
  }

  /**
   * Follows all of this player's rooms and the challenges to them, through any break and for ever.
   * It starts with a snapshot, and gives another after each break.
   */
  public Feed<InboxResponse> inbox() {
    return new ResumingFeed<>(connection, new InboxCursor(connection.bearer()));
  }

  /**
   * Looks for an opponent, from the first read of the feed. It gives {@code waiting} and {@code
   * heartbeat}, and last the {@code room}. Closing the feed, or interrupting its reader, ends the
   * search.
   *
   * <p>After a break it looks among this player's unfinished rooms for a match that was made at
   * that moment, and seeks again only if there is none.
   */
  public Feed<SeekResponse> seek(SeekRequest request) {
    return new SeekFeed(this, request);
  }

  /** Reads the puzzle of a date such as {@code 2026-03-01}. The empty date is today in UTC. */
  public Puzzle getPuzzle(String date) {
    var request = GetPuzzleRequest.newBuilder().setDate(date);
    return call(PuzzleServiceGrpc.getGetPuzzleMethod(), request.build()).getPuzzle();
  }

  /**
   * Guesses a date's secret. With both the date and the guess's number, from 1, it is retried and
   * played only once. Otherwise it is not retried after an outage.
   */
  public Puzzle guessPuzzle(String date, String guess, int turn) {
    var request = GuessPuzzleRequest.newBuilder().setDate(date).setGuess(guess).setTurn(turn);
    return call(PuzzleServiceGrpc.getGuessPuzzleMethod(), request.build()).getPuzzle();
  }

  /** The calls that organise, join and watch tournaments, as this player. */
  public Tournaments tournaments() {
    return new Tournaments(connection);
  }

  /**
   * The plain stub, with this client's token as the platform's key. It neither retries nor resumes,
   * and {@link Platform} does both.
   */
  public PlatformServiceGrpc.PlatformServiceBlockingStub platform() {
    return PlatformServiceGrpc.newBlockingStub(connection.authorized());
  }

  /** Ends the client's calls and feeds. */
  @Override
  public void close() {
    connection.close();
  }

  Connection connection() {
    return connection;
  }

  /**
   * Takes the token that the server mints for a caller who has none. Without it, the player could
   * not return to the seat or the profile that the call made.
   */
  private void keepMintedToken(String token) {
    connection.bearer().setTokenIfEmpty(token);
  }

  /**
   * Asks once for a room's history. A failure gives the empty one, since a stream can do without it
   * and reports its own errors.
   */
  private String historyOf(String roomCode) {
    var request = GetRoomRequest.newBuilder().setRoomCode(roomCode).build();
    try {
      return connection
          .sendOnce(GameServiceGrpc.getGetRoomMethod(), request)
          .getRoom()
          .getHistory();
    } catch (PicafijaException unknownForNow) {
      return "";
    }
  }

  private <Q, A> A call(MethodDescriptor<Q, A> method, Q request) {
    return connection.call(method, request, isSafeToRepeat(request) ? Repeat.SAFE : Repeat.UNSAFE);
  }

  private boolean isSafeToRepeat(Object request) {
    if (request instanceof GuessRequest guess) {
      return guess.getTurn() != 0;
    }
    if (request instanceof GuessPuzzleRequest guess) {
      return guess.getTurn() != 0 && !guess.getDate().isEmpty();
    }
    if (request instanceof CreateTokenRequest || request instanceof DeleteProfileRequest) {
      return false;
    }
    boolean mintsAToken =
        request instanceof CreateRoomRequest
            || request instanceof JoinRoomRequest
            || request instanceof FindMatchRequest
            || request instanceof UpdateProfileRequest;
    return !mintsAToken || !token().isEmpty();
  }
}
