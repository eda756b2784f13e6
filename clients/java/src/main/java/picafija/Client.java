package picafija;

import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import io.grpc.CallOptions;
import io.grpc.Channel;
import io.grpc.ClientInterceptors;
import io.grpc.Grpc;
import io.grpc.InsecureChannelCredentials;
import io.grpc.ManagedChannel;
import io.grpc.Metadata;
import io.grpc.MethodDescriptor;
import io.grpc.StatusRuntimeException;
import io.grpc.TlsChannelCredentials;
import io.grpc.stub.ClientCalls;
import io.grpc.stub.MetadataUtils;
import java.net.URI;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.UUID;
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
  /** A call that takes longer is taken for lost. */
  private static final long CALL_TIMEOUT_SECONDS = 10;

  private static final long RETRY_FOR_SECONDS = 60;

  private final ManagedChannel connection;
  private final Channel authorized;
  private final String token;

  /** Takes over a channel, such as one that trusts a private certificate authority. */
  public Client(ManagedChannel channel, String token) {
    this.connection = channel;
    this.token = token.strip();
    if (!this.token.matches("\\p{Graph}*")) {
      channel.shutdownNow();
      throw new IllegalArgumentException("A token has only visible ASCII characters.");
    }
    var headers = new Metadata();
    if (!this.token.isEmpty()) {
      var authorization = Metadata.Key.of("authorization", Metadata.ASCII_STRING_MARSHALLER);
      headers.put(authorization, "Bearer " + this.token);
    }
    authorized =
        ClientInterceptors.intercept(channel, MetadataUtils.newAttachHeadersInterceptor(headers));
  }

  /** A new guest of the server at an http or https URL. */
  public static Client connect(String url) {
    var random = new byte[20];
    new SecureRandom().nextBytes(random);
    return connect(url, HexFormat.of().formatHex(random));
  }

  /** The holder of a guest's token, a seat token or a JWT. With the empty token, a spectator. */
  public static Client connect(String url, String token) {
    if (!url.strip().matches("(?i)https?://[^/]+.*")) {
      throw new IllegalArgumentException(url + " is not a URL like http://127.0.0.1:50051");
    }
    var server = URI.create(url.strip());
    boolean tls = server.getScheme().equalsIgnoreCase("https");
    // gRPC's default port is 443.
    var address = server.getAuthority() + (tls || server.getPort() >= 0 ? "" : ":80");
    var security = tls ? TlsChannelCredentials.create() : InsecureChannelCredentials.create();
    // Without pings, a silent stream would be opened again on the same dead connection.
    var channel =
        Grpc.newChannelBuilder("dns:///" + address, security)
            .keepAliveTime(EventFeed.LONGEST_SILENCE_SECONDS, SECONDS)
            .keepAliveTimeout(CALL_TIMEOUT_SECONDS, SECONDS);
    return new Client(channel.build(), token);
  }

  /** Who this player is. Keep it, privately, to return to the same seats later. */
  public String token() {
    return token;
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
    return new EventFeed(
        authorized, new Backoff(connection), new EventCursor(request, this::historyOf));
  }

  /**
   * The current room, once at the start of each of this player's turns, until the match ends. A
   * turn that a restore or a failover has undone comes again.
   */
  public Feed<Room> turns(String roomCode) {
    return new TurnFeed(this, roomCode);
  }

  /**
   * The plain stub, with this client's token as the platform's key. It neither retries nor resumes.
   */
  public PlatformServiceGrpc.PlatformServiceBlockingStub platform() {
    return PlatformServiceGrpc.newBlockingStub(authorized);
  }

  /** Ends the client's calls and feeds. */
  @Override
  public void close() {
    connection.shutdownNow();
  }

  /**
   * Asks once for a room's history. A failure gives the empty one, since a stream can do without it
   * and reports its own errors.
   */
  private String historyOf(String roomCode) {
    var request = GetRoomRequest.newBuilder().setRoomCode(roomCode).build();
    try {
      return sendOnce(GameServiceGrpc.getGetRoomMethod(), request).getRoom().getHistory();
    } catch (StatusRuntimeException unknownForNow) {
      return "";
    }
  }

  private <Q, A> A call(MethodDescriptor<Q, A> method, Q request) {
    long giveUpAt = System.nanoTime() + SECONDS.toNanos(RETRY_FOR_SECONDS);
    var backoff = new Backoff(connection);
    while (true) {
      try {
        return sendOnce(method, request);
      } catch (StatusRuntimeException cause) {
        var failure = new PicafijaException(cause);
        if (!mayRetry(request, failure)) {
          throw failure;
        }
        backoff.pauseOrThrow(failure, NANOSECONDS.toMillis(giveUpAt - System.nanoTime()));
      }
    }
  }

  private <Q, A> A sendOnce(MethodDescriptor<Q, A> method, Q request) {
    var options = CallOptions.DEFAULT.withDeadlineAfter(CALL_TIMEOUT_SECONDS, SECONDS);
    return ClientCalls.blockingUnaryCall(authorized, method, options, request);
  }

  /** Whether to send a request again. A limit's refusal changed nothing, so any call may wait. */
  private boolean mayRetry(Object request, PicafijaException failure) {
    boolean toldToWait = failure.isOverALimit() && failure.retryAfter().isPresent();
    return toldToWait || (failure.isTransient() && isSafeToRepeat(request));
  }

  private boolean isSafeToRepeat(Object request) {
    if (request instanceof GuessRequest guess) {
      return guess.getTurn() != 0;
    }
    boolean takesASeat =
        request instanceof CreateRoomRequest
            || request instanceof JoinRoomRequest
            || request instanceof FindMatchRequest;
    return !takesASeat || !token.isEmpty();
  }
}
