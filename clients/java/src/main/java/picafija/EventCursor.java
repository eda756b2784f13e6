package picafija;

import io.grpc.Channel;
import io.grpc.stub.BlockingClientCall;
import java.util.Optional;
import java.util.function.UnaryOperator;
import picafija.v1.EventsRequest;
import picafija.v1.EventsResponse;
import picafija.v1.GameServiceGrpc;

/** A place in a room's events, which goes back to a snapshot when the server goes back. */
final class EventCursor implements Cursor<EventsResponse, EventsResponse> {
  private final EventsRequest.Builder request;

  /** Gives the history of the room with a code, or the empty one if it cannot. */
  private final UnaryOperator<String> historyOf;

  /** Whether the place is an after_seq with no history, which the server has yet to accept. */
  private boolean unconfirmed;

  /** The room's history from just before the stream opened at an unconfirmed place. */
  private String learnedHistory = "";

  EventCursor(EventsRequest request, UnaryOperator<String> historyOf) {
    this.request = request.toBuilder();
    this.historyOf = historyOf;
    unconfirmed = request.hasAfterSeq() && request.getHistory().isEmpty();
  }

  /** 0 unless the update is a snapshot or an event. */
  static int seqOf(EventsResponse update) {
    return Math.max(update.getSnapshot().getSeq(), update.getEvent().getSeq());
  }

  /** Opens the stream. At an unconfirmed place it first learns the history. */
  @Override
  public BlockingClientCall<?, EventsResponse> open(Channel channel) {
    if (unconfirmed) {
      learnedHistory = historyOf.apply(request.getRoomCode());
    }
    return GameServiceGrpc.newBlockingV2Stub(channel).events(request.build());
  }

  @Override
  public Optional<EventsResponse> advance(EventsResponse update) {
    if (unconfirmed) {
      unconfirmed = false;
      request.setHistory(learnedHistory);
    }
    if (update.hasSnapshot()) {
      request.setHistory(update.getSnapshot().getHistory());
    }
    if (seqOf(update) > 0) {
      request.setAfterSeq(seqOf(update));
    }
    boolean isOfAKnownKind = update.getKindCase() != EventsResponse.KindCase.KIND_NOT_SET;
    return isOfAKnownKind ? Optional.of(update) : Optional.empty();
  }

  /** Whether the stream goes on. If the server went back, it goes on from a snapshot. */
  @Override
  public boolean recoverFrom(PicafijaException failure) {
    // At an unconfirmed place, SEQ_AHEAD is the caller's mistake and not a restore.
    if (failure.reason().equals("SEQ_AHEAD") && !unconfirmed) {
      request.clearAfterSeq().clearHistory();
      return true;
    }
    return Cursor.super.recoverFrom(failure);
  }
}
