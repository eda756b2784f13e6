package picafija;

import static java.util.concurrent.TimeUnit.SECONDS;

import io.grpc.Channel;
import io.grpc.Status;
import io.grpc.StatusException;
import io.grpc.stub.BlockingClientCall;
import java.util.concurrent.TimeoutException;
import picafija.v1.EventsResponse;
import picafija.v1.GameServiceGrpc;

/** The Events stream, opened again after its last event whenever it breaks or falls silent. */
final class EventFeed extends Feed<EventsResponse> {
  /** The server sends a heartbeat after 15 s of silence. */
  static final long LONGEST_SILENCE_SECONDS = 25;

  private final Channel channel;
  private final Backoff backoff;
  private final EventCursor cursor;
  private BlockingClientCall<?, EventsResponse> stream;
  private boolean closed;

  EventFeed(Channel channel, Backoff backoff, EventCursor cursor) {
    this.channel = channel;
    this.backoff = backoff;
    this.cursor = cursor;
  }

  @Override
  EventsResponse read() {
    while (!closed) {
      try {
        var update = receive();
        backoff.reset();
        if (update == null) {
          close();
          return null;
        }
        cursor.advance(update);
        if (update.getKindCase() != EventsResponse.KindCase.KIND_NOT_SET) {
          return update;
        }
      } catch (StatusException cause) {
        hangUp();
        var failure = new PicafijaException(cause);
        if (!cursor.recoverFrom(failure)) {
          throw failure;
        }
        backoff.pauseOrThrow(failure, Long.MAX_VALUE);
      } catch (InterruptedException cause) {
        hangUp();
        throw PicafijaException.interrupted(cause);
      }
    }
    return null;
  }

  @Override
  public void close() {
    closed = true;
    hangUp();
  }

  private EventsResponse receive() throws StatusException, InterruptedException {
    if (stream == null) {
      stream = GameServiceGrpc.newBlockingV2Stub(channel).events(cursor.prepareRequest());
    }
    try {
      return stream.read(LONGEST_SILENCE_SECONDS, SECONDS);
    } catch (TimeoutException silence) {
      throw Status.UNAVAILABLE.withDescription("The stream fell silent.").asException();
    }
  }

  private void hangUp() {
    if (stream != null) {
      stream.cancel("The reader hung up.", null);
      stream = null;
    }
  }
}
