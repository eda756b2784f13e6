package picafija;

import static java.util.stream.Collectors.toSet;

import io.grpc.Channel;
import io.grpc.stub.BlockingClientCall;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import picafija.v1.ListMyRoomsRequest;
import picafija.v1.PlayerServiceGrpc;
import picafija.v1.Room;
import picafija.v1.SeekRequest;
import picafija.v1.SeekResponse;

/** A search. After a break it seeks again, unless a match was made just as the stream broke. */
final class SeekFeed extends Feed<SeekResponse> {
  private final Client client;
  private final SeekRequest request;
  private final Backoff backoff;
  private final Feed<SeekResponse> stream;

  /** The codes of the player's rooms from before the search. Null until it begins. */
  private Set<String> earlierCodes;

  private boolean isStreamOpen;
  private boolean isOver;

  SeekFeed(Client client, SeekRequest request) {
    this.client = client;
    this.request = request;
    backoff = client.connection().newBackoff();
    stream = new ResumingFeed<>(client.connection(), new OneTry(request));
  }

  @Override
  SeekResponse read() {
    while (!isOver) {
      try {
        var update = nextUpdate();
        backoff.reset();
        if (update.hasRoom()) {
          close();
        }
        return update;
      } catch (PicafijaException failure) {
        isStreamOpen = false;
        if (!failure.isTransient() && !failure.isOverALimit()) {
          throw failure;
        }
        backoff.pauseOrThrow(failure, Long.MAX_VALUE);
      }
    }
    return null;
  }

  @Override
  public void close() {
    isOver = true;
    stream.close();
  }

  private SeekResponse nextUpdate() {
    if (!isStreamOpen) {
      var found = foundAmong(unfinishedRooms());
      if (found.isPresent()) {
        return SeekResponse.newBuilder().setRoom(found.get()).build();
      }
      isStreamOpen = true;
    }
    return stream.read();
  }

  /** The search's match, if it has one. The first call notes the rooms from before it. */
  private Optional<Room> foundAmong(List<Room> unfinished) {
    if (earlierCodes == null) {
      earlierCodes = unfinished.stream().map(Room::getCode).collect(toSet());
    }
    return unfinished.stream()
        .filter(room -> !earlierCodes.contains(room.getCode()))
        .filter(this::couldHaveMade)
        .findFirst();
  }

  private boolean couldHaveMade(Room room) {
    boolean isAPairing = (room.getFromSeek() || room.getListed()) && room.getPlayersCount() == 2;
    boolean isSameVariant = Variants.areSame(room.getVariant(), request.getVariant());
    return isAPairing && isSameVariant && room.getRated() == request.getRated();
  }

  private List<Room> unfinishedRooms() {
    var rooms = new ArrayList<Room>();
    var next = ListMyRoomsRequest.newBuilder().setPageSize(100).setUnfinished(true);
    do {
      var page = client.listMyRooms(next.build());
      rooms.addAll(page.getRoomsList());
      next.setPageToken(page.getNextPageToken());
    } while (!next.getPageToken().isEmpty());
    return rooms;
  }

  /**
   * Opens a stream whose every failure is thrown. Its reader leaves at the room, so an end is a
   * failure too.
   */
  private record OneTry(SeekRequest request) implements Cursor<SeekResponse, SeekResponse> {
    @Override
    public BlockingClientCall<?, SeekResponse> open(Channel channel) {
      return PlayerServiceGrpc.newBlockingV2Stub(channel).seek(request);
    }

    @Override
    public Optional<SeekResponse> advance(SeekResponse update) {
      boolean isOfAKnownKind = update.getKindCase() != SeekResponse.KindCase.KIND_NOT_SET;
      return isOfAKnownKind ? Optional.of(update) : Optional.empty();
    }

    @Override
    public boolean recoverFrom(PicafijaException failure) {
      return false;
    }

    @Override
    public boolean isEndless() {
      return true;
    }
  }
}
