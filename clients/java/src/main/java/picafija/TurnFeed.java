package picafija;

import picafija.v1.EventsRequest;
import picafija.v1.EventsResponse;
import picafija.v1.Room;

/** Reads the room again after each event, and stops at each new turn of the player's. */
final class TurnFeed extends Feed<Room> {
  private final Client client;
  private final String roomCode;
  private final Feed<EventsResponse> events;
  private int lastSeq;
  private int lastTurn;

  /** Whether the stream has told of an event that the room lacked when it was last read. */
  private boolean roomIsStale;

  TurnFeed(Client client, String roomCode) {
    this.client = client;
    this.roomCode = roomCode;
    events = client.events(EventsRequest.newBuilder().setRoomCode(roomCode).build());
  }

  @Override
  Room read() {
    var updates = events.iterator();
    while (true) {
      // The room comes before the next update, so a failure to read it loses no turn.
      if (roomIsStale) {
        var room = client.getRoom(roomCode);
        var turn = room.getTurn();
        lastSeq = room.getSeq();
        roomIsStale = false;
        if (turn.getSeat() == room.getYourSeat() && turn.getNumber() > lastTurn) {
          lastTurn = turn.getNumber();
          return room;
        }
      }
      if (!updates.hasNext()) {
        return null;
      }
      note(updates.next());
    }
  }

  private void note(EventsResponse update) {
    if (update.hasSnapshot()) {
      // A snapshot may go back to a turn that was already played.
      lastSeq = 0;
      lastTurn = 0;
    }
    roomIsStale = EventCursor.seqOf(update) > lastSeq;
  }

  @Override
  public void close() {
    events.close();
  }
}
