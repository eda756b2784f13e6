package picafija;

import io.grpc.Channel;
import io.grpc.stub.BlockingClientCall;

/** Opens a stream that starts with all of its state, and so it keeps no place. */
abstract class StateCursor<M, T> implements Cursor<M, T> {
  private final Bearer bearer;

  /** The token that the stream was opened with. */
  private String sentToken = "";

  StateCursor(Bearer bearer) {
    this.bearer = bearer;
  }

  /** Makes the stream's call. */
  abstract BlockingClientCall<?, M> call(Channel channel);

  @Override
  public final BlockingClientCall<?, M> open(Channel channel) {
    sentToken = bearer.token();
    return call(channel);
  }

  @Override
  public final boolean recoverFrom(PicafijaException failure) {
    boolean isRenewed =
        failure.reason().equals("TOKEN_EXPIRED") && !bearer.token().equals(sentToken);
    return isRenewed || Cursor.super.recoverFrom(failure);
  }
}
