package picafija

import (
	"context"
	"iter"

	pb "picafija.example/picafija/gen/picafija/v1"
)

// Events follows a room to its end, through any break, with no event missed or doubled. It passes
// over messages of an unknown kind; an event of an unknown kind comes with a nil Kind. An error
// (a refusal, or ctx being done) is the last thing that it yields.
//
// If a restore or a failover may have undone events, it yields a snapshot, which replaces all that
// came before. With AfterSeq, give the History of the room that the number came from. Without it
// the client asks the server for one, and a number that is past the room's end is an error.
func (c *Client) Events(ctx context.Context, request *pb.EventsRequest) iter.Seq2[*pb.EventsResponse, error] {
	return func(yield func(*pb.EventsResponse, error) bool) {
		err := follow(ctx, c, newEventCursor(request), func(update *pb.EventsResponse) bool {
			return update.Kind == nil || yield(update, nil)
		})
		if err != nil {
			yield(nil, err)
		}
	}
}

// historyOf asks once for a room's history. A failure gives the empty one, since the stream can do
// without it and reports its own errors.
func (c *Client) historyOf(ctx context.Context, roomCode string) string {
	answer, _ := c.GetRoom(ctx, &pb.GetRoomRequest{RoomCode: roomCode}, sendOnce{})
	return answer.GetRoom().GetHistory()
}

// Turns yields the current room once at the start of each of this player's turns, and ends with
// the match. A turn that a restore or a failover has undone comes again. Errors are as in
// [Client.Events].
func (c *Client) Turns(ctx context.Context, roomCode string) iter.Seq2[*pb.Room, error] {
	return func(yield func(*pb.Room, error) bool) {
		var room *pb.Room
		var lastTurn uint32
		for update, err := range c.Events(ctx, &pb.EventsRequest{RoomCode: roomCode}) {
			if update.GetSnapshot() != nil {
				room, lastTurn = nil, 0
			}
			if err == nil && seqOf(update) > room.GetSeq() {
				var answer *pb.GetRoomResponse
				answer, err = c.GetRoom(ctx, &pb.GetRoomRequest{RoomCode: roomCode})
				room = answer.GetRoom()
			}
			if err != nil {
				yield(nil, err)
				return
			}
			if turn := room.GetTurn(); turn.GetSeat() == room.GetYourSeat() && turn.GetNumber() > lastTurn {
				lastTurn = turn.Number
				if !yield(room, nil) {
					return
				}
			}
		}
	}
}
