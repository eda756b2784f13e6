package picafija;

import io.grpc.ManagedChannel;
import picafija.Connection.Repeat;
import picafija.v1.AbortMatchRequest;
import picafija.v1.AdminServiceGrpc;
import picafija.v1.BanPlayerRequest;
import picafija.v1.CreateMatchRequest;
import picafija.v1.CreateMatchResponse;
import picafija.v1.CreatePlayerRequest;
import picafija.v1.CreatePlayerResponse;
import picafija.v1.ErasePlayerRequest;
import picafija.v1.ListRoomsRequest;
import picafija.v1.ListRoomsResponse;
import picafija.v1.MatchResult;
import picafija.v1.PlatformServiceGrpc;
import picafija.v1.Profile;
import picafija.v1.Room;

/**
 * A platform's backend, safe for concurrent use. Calls block, and fail with {@link
 * PicafijaException}. Each is safe to repeat, and is retried as a {@link Client}'s are.
 */
public final class Platform implements AutoCloseable {
  private final Connection connection;

  /** Takes over a channel, such as one that trusts a private certificate authority. */
  public Platform(ManagedChannel channel, String key) {
    this(channel, key, Timeouts.USUAL);
  }

  Platform(ManagedChannel channel, String key, Timeouts timeouts) {
    connection = new Connection(channel, key, timeouts);
  }

  /** The holder of the server's platform key. The URL is as for {@link Client#connect(String)}. */
  public static Platform connect(String url, String key) {
    return new Platform(Connection.channelTo(url), key);
  }

  /** Opens a room with both players seated. The same external id gives the same room. */
  public CreateMatchResponse createMatch(CreateMatchRequest request) {
    return connection.call(PlatformServiceGrpc.getCreateMatchMethod(), request, Repeat.SAFE);
  }

  /** One page of rooms, newest first. */
  public ListRoomsResponse listRooms(ListRoomsRequest request) {
    return connection.call(PlatformServiceGrpc.getListRoomsMethod(), request, Repeat.SAFE);
  }

  /** Ends any match with no winner. */
  public Room abortMatch(String roomCode) {
    var request = AbortMatchRequest.newBuilder().setRoomCode(roomCode).build();
    var answer = connection.call(PlatformServiceGrpc.getAbortMatchMethod(), request, Repeat.SAFE);
    return answer.getRoom();
  }

  /**
   * Every ended match after the one with this cursor, once and in order, through any break. The
   * empty cursor starts from the oldest. The feed then waits for more.
   *
   * <p>If a restore or a failover has undone the cursor's result, the feed throws {@code
   * FIELD_INVALID} with a {@code resume_cursor} in its {@link PicafijaException#metadata}. From
   * that cursor no result is skipped, though some may come again.
   */
  public Feed<MatchResult> results(String afterCursor) {
    return new ResumingFeed<>(connection, new ResultCursor(afterCursor));
  }

  /** Gives an account a profile and a token. The same id gives the same profile. */
  public CreatePlayerResponse createPlayer(CreatePlayerRequest request) {
    return connection.call(AdminServiceGrpc.getCreatePlayerMethod(), request, Repeat.SAFE);
  }

  /** Resigns a player's matches, and keeps them from every seat. */
  public Profile banPlayer(String profileId) {
    return ban(BanPlayerRequest.newBuilder().setProfileId(profileId).build());
  }

  /** Ends a player's ban. */
  public Profile liftBan(String profileId) {
    return ban(BanPlayerRequest.newBuilder().setProfileId(profileId).setLift(true).build());
  }

  /** Deletes a profile, and takes its player out of every room and result, for good. */
  public void erasePlayer(String profileId) {
    var request = ErasePlayerRequest.newBuilder().setProfileId(profileId).build();
    connection.call(AdminServiceGrpc.getErasePlayerMethod(), request, Repeat.SAFE);
  }

  /** The calls that organise and watch tournaments, as the organiser of them all. */
  public Tournaments tournaments() {
    return new Tournaments(connection);
  }

  /** Ends the platform's calls and feeds. */
  @Override
  public void close() {
    connection.close();
  }

  private Profile ban(BanPlayerRequest request) {
    return connection
        .call(AdminServiceGrpc.getBanPlayerMethod(), request, Repeat.SAFE)
        .getProfile();
  }
}
