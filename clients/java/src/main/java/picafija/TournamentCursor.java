package picafija;

import io.grpc.Channel;
import io.grpc.stub.BlockingClientCall;
import java.util.Optional;
import picafija.v1.Tournament;
import picafija.v1.TournamentServiceGrpc;
import picafija.v1.WatchTournamentRequest;
import picafija.v1.WatchTournamentResponse;

/** Opens the stream of one tournament, which ends when the tournament does. */
final class TournamentCursor extends StateCursor<WatchTournamentResponse, Tournament> {
  private final WatchTournamentRequest request;

  TournamentCursor(Bearer bearer, String code) {
    super(bearer);
    request = WatchTournamentRequest.newBuilder().setCode(code).build();
  }

  @Override
  BlockingClientCall<?, WatchTournamentResponse> call(Channel channel) {
    return TournamentServiceGrpc.newBlockingV2Stub(channel).watchTournament(request);
  }

  @Override
  public Optional<Tournament> advance(WatchTournamentResponse message) {
    return message.hasTournament() ? Optional.of(message.getTournament()) : Optional.empty();
  }
}
