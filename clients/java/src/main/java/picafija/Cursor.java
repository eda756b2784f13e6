package picafija;

import io.grpc.Channel;
import io.grpc.stub.BlockingClientCall;
import java.util.Optional;

/**
 * A place in a stream, from which the stream can be opened again.
 *
 * @param <M> A message of the stream.
 * @param <T> What the reader is given.
 */
interface Cursor<M, T> {
  /** Opens the stream at this place. */
  BlockingClientCall<?, M> open(Channel channel);

  /** Moves past a message, and gives what it holds for the reader. */
  Optional<T> advance(M message);

  /** Whether the stream goes on after a failure. A cursor may move back so that it can. */
  default boolean recoverFrom(PicafijaException failure) {
    return failure.isTransient() || failure.isOverALimit();
  }

  /** Whether the stream is opened again even if the server ends it with OK. */
  default boolean isEndless() {
    return false;
  }
}
