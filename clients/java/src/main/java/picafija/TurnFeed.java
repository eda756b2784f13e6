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

  TurnFeed(Client client, String roomCode) {
    this.client = client;
    this.roomCode = roomCode;
    events = client.events(EventsRequest.newBuilder().setRoomCode(roomCode).build());
  }

  @Override
  Room read() {
    for (var update : events) {
      if (update.hasSnapshot()) {
        // A snapshot may go back to a turn that was already played.
        lastSeq = 0;
        lastTurn = 0;
      }
      if (EventCursor.seqOf(update) > lastSeq) {
        var room = client.getRoom(roomCode);
        var turn = room.getTurn();
        lastSeq = room.getSeq();
        if (turn.getSeat() == room.getYourSeat() && turn.getNumber() > lastTurn) {
          lastTurn = turn.getNumber();
          return room;
        }
      }
    }
    return null;
  }

  @Override
  public void close() {
    events.close();
  }
}
