package picafija;

import io.grpc.ManagedChannel;
import io.grpc.MethodDescriptor;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.UUID;
import picafija.Connection.Repeat;
import picafija.v1.Attempt;
import picafija.v1.CreateRoomRequest;
import picafija.v1.EventsRequest;
import picafija.v1.EventsResponse;
import picafija.v1.FindMatchRequest;
import picafija.v1.GameServiceGrpc;
import picafija.v1.GetRoomRequest;
import picafija.v1.GuessRequest;
import picafija.v1.JoinRoomRequest;
import picafija.v1.ListMyRoomsRequest;
import picafija.v1.ListMyRoomsResponse;
import picafija.v1.PlatformServiceGrpc;
import picafija.v1.RematchRequest;
import picafija.v1.ResignRequest;
import picafija.v1.ReviewMatchRequest;
import picafija.v1.ReviewedAttempt;
import picafija.v1.Room;
import picafija.v1.SubmitSecretRequest;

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
    var random = new byte[20];
    new SecureRandom().nextBytes(random);
    return connect(url, HexFormat.of().formatHex(random));
  }

  /** The holder of a guest's token, a seat token or a JWT. With the empty token, a spectator. */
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

  /** Opens a room. An empty request id is given a random one, so retries make only one room. */
  public Room createRoom(CreateRoomRequest request) {
    if (request.getRequestId().isEmpty()) {
      request = request.toBuilder().setRequestId(UUID.randomUUID().toString()).build();
    }
    return call(GameServiceGrpc.getCreateRoomMethod(), request).getRoom();
  }

  /**
   * Quick match. It returns the same room until that match ends, and then finds another. An empty
   * request id is given a random one.
   */
  public Room findMatch(FindMatchRequest request) {
    if (request.getRequestId().isEmpty()) {
      request = request.toBuilder().setRequestId(UUID.randomUUID().toString()).build();
    }
    return call(GameServiceGrpc.getFindMatchMethod(), request).getRoom();
  }

  /** Takes the free seat. The name may be empty. */
  public Room joinRoom(String roomCode, String playerName) {
    var request = JoinRoomRequest.newBuilder().setRoomCode(roomCode).setPlayerName(playerName);
    return call(GameServiceGrpc.getJoinRoomMethod(), request.build()).getRoom();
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

  public Room resign(String roomCode) {
    var request = ResignRequest.newBuilder().setRoomCode(roomCode);
    return call(GameServiceGrpc.getResignMethod(), request.build()).getRoom();
  }

  /** Offers or accepts a rematch. The new room's code is empty until both players have asked. */
  public String rematch(String roomCode) {
    var request = RematchRequest.newBuilder().setRoomCode(roomCode);
    return call(GameServiceGrpc.getRematchMethod(), request.build()).getRoomCode();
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
    boolean takesASeat =
        request instanceof CreateRoomRequest
            || request instanceof JoinRoomRequest
            || request instanceof FindMatchRequest;
    return !takesASeat || !token().isEmpty();
  }
}
