package picafija;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.grpc.Status;
import io.grpc.StatusException;
import io.grpc.stub.BlockingClientCall;
import java.util.concurrent.TimeoutException;

/** A stream that is opened again from its cursor whenever it breaks or falls silent. */
final class ResumingFeed<M, T> extends Feed<T> {
  private final Connection connection;
  private final Backoff backoff;
  private final Cursor<M, T> cursor;
  private BlockingClientCall<?, M> stream;
  private boolean closed;

  ResumingFeed(Connection connection, Cursor<M, T> cursor) {
    this.connection = connection;
    this.backoff = connection.newBackoff();
    this.cursor = cursor;
  }

  @Override
  T read() {
    while (!closed) {
      try {
        var message = receive();
        if (message == null && cursor.isEndless()) {
          throw Status.UNAVAILABLE.withDescription("The server ended the stream.").asException();
        }
        backoff.reset();
        if (message == null) {
          close();
          return null;
        }
        var item = cursor.advance(message);
        if (item.isPresent()) {
          return item.get();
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

  private M receive() throws StatusException, InterruptedException {
    if (stream == null) {
      stream = cursor.open(connection.authorized());
    }
    try {
      return stream.read(connection.longestSilence().toMillis(), MILLISECONDS);
    } catch (TimeoutException silence) {
      connection.reconnect();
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
