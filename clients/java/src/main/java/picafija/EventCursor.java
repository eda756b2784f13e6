package picafija;

import java.util.function.UnaryOperator;
import picafija.v1.EventsRequest;
import picafija.v1.EventsResponse;

/** A place in a room's events, which goes back to a snapshot when the server goes back. */
final class EventCursor {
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

  /** The request that goes on from here. At an unconfirmed place it first learns the history. */
  EventsRequest prepareRequest() {
    if (unconfirmed) {
      learnedHistory = historyOf.apply(request.getRoomCode());
    }
    return request.build();
  }

  /** Moves past a message. */
  void advance(EventsResponse update) {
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
  }

  /** Whether the stream goes on. If the server went back, it goes on from a snapshot. */
  boolean recoverFrom(PicafijaException failure) {
    // At an unconfirmed place, SEQ_AHEAD is the caller's mistake and not a restore.
    if (failure.reason().equals("SEQ_AHEAD") && !unconfirmed) {
      request.clearAfterSeq().clearHistory();
      return true;
    }
    return failure.isTransient() || failure.isOverALimit();
  }
}
