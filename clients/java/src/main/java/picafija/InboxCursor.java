package picafija;

import io.grpc.Channel;
import io.grpc.stub.BlockingClientCall;
import java.util.Optional;
import picafija.v1.InboxRequest;
import picafija.v1.InboxResponse;
import picafija.v1.PlayerServiceGrpc;

/** Opens an inbox, which never ends. */
final class InboxCursor extends StateCursor<InboxResponse, InboxResponse> {
  InboxCursor(Bearer bearer) {
    super(bearer);
  }

  @Override
  BlockingClientCall<?, InboxResponse> call(Channel channel) {
    return PlayerServiceGrpc.newBlockingV2Stub(channel).inbox(InboxRequest.getDefaultInstance());
  }

  @Override
  public Optional<InboxResponse> advance(InboxResponse update) {
    boolean isOfAKnownKind = update.getKindCase() != InboxResponse.KindCase.KIND_NOT_SET;
    return isOfAKnownKind ? Optional.of(update) : Optional.empty();
  }

  @Override
  public boolean isEndless() {
    return true;
  }
}
