package picafija;

import io.grpc.Channel;
import io.grpc.stub.BlockingClientCall;
import java.util.Optional;
import picafija.v1.InboxRequest;
import picafija.v1.InboxResponse;
import picafija.v1.PlayerServiceGrpc;

/** Opens an inbox. It keeps no place, since each stream starts with all of the state. */
final class InboxCursor implements Cursor<InboxResponse, InboxResponse> {
  private final Bearer bearer;

  /** The token that the stream was opened with. */
  private String sentToken = "";

  InboxCursor(Bearer bearer) {
    this.bearer = bearer;
  }

  @Override
  public BlockingClientCall<?, InboxResponse> open(Channel channel) {
    sentToken = bearer.token();
    return PlayerServiceGrpc.newBlockingV2Stub(channel).inbox(InboxRequest.getDefaultInstance());
  }

  @Override
  public Optional<InboxResponse> advance(InboxResponse update) {
    boolean isOfAKnownKind = update.getKindCase() != InboxResponse.KindCase.KIND_NOT_SET;
    return isOfAKnownKind ? Optional.of(update) : Optional.empty();
  }

  @Override
  public boolean recoverFrom(PicafijaException failure) {
    boolean isRenewed =
        failure.reason().equals("TOKEN_EXPIRED") && !bearer.token().equals(sentToken);
    return isRenewed || Cursor.super.recoverFrom(failure);
  }

  @Override
  public boolean isEndless() {
    return true;
  }
}
