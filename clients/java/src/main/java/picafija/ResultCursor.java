package picafija;

import io.grpc.Channel;
import io.grpc.stub.BlockingClientCall;
import java.util.Optional;
import picafija.v1.MatchResult;
import picafija.v1.PlatformServiceGrpc;
import picafija.v1.ResultsRequest;
import picafija.v1.ResultsResponse;

/** A place in the results. */
final class ResultCursor implements Cursor<ResultsResponse, MatchResult> {
  private final ResultsRequest.Builder request;

  ResultCursor(String afterCursor) {
    request = ResultsRequest.newBuilder().setAfterCursor(afterCursor);
  }

  @Override
  public BlockingClientCall<?, ResultsResponse> open(Channel channel) {
    return PlatformServiceGrpc.newBlockingV2Stub(channel).results(request.build());
  }

  @Override
  public Optional<MatchResult> advance(ResultsResponse message) {
    if (!message.hasResult()) {
      return Optional.empty();
    }
    request.setAfterCursor(message.getResult().getCursor());
    return Optional.of(message.getResult());
  }
}
