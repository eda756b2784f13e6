package picafija

import (
	"context"
	"io"
	"iter"
	"time"

	"google.golang.org/protobuf/proto"

	pb "picafija.example/picafija/gen/picafija/v1"
)

// The server sends a heartbeat after 15 s of silence.
const longestSilence = 25 * time.Second

// Events follows a room to its end, through any break, with no event missed or doubled. It passes
// over messages of an unknown kind; an event of an unknown kind comes with a nil Kind. An error
// (a refusal, or ctx being done) is the last thing that it yields.
func (c *Client) Events(ctx context.Context, request *pb.EventsRequest) iter.Seq2[*pb.EventsResponse, error] {
	return func(yield func(*pb.EventsResponse, error) bool) {
		request := proto.CloneOf(request)
		for failures := 0; ; failures++ {
			err := c.readEvents(ctx, request, func(update *pb.EventsResponse) bool {
				failures = 0
				if seq := seqOf(update); seq > 0 {
					request.AfterSeq = &seq
				}
				return update.Kind == nil || yield(update, nil)
			})
			if err == nil {
				return
			}
			if transient(err) {
				err = pause(ctx, failures)
			}
			if err != nil {
				yield(nil, err)
				return
			}
		}
	}
}

// readEvents reads one stream until it ends, breaks or falls silent, or handle returns false.
func (c *Client) readEvents(ctx context.Context, request *pb.EventsRequest, handle func(*pb.EventsResponse) bool) error {
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	stream, err := c.GameServiceClient.Events(ctx, request)
	if err != nil {
		return err
	}
	for {
		watchdog := time.AfterFunc(longestSilence, hangUp)
		update, err := stream.Recv()
		watchdog.Stop()
		if err == io.EOF {
			return nil
		}
		if err != nil || !handle(update) {
			return err
		}
	}
}

// seqOf is 0 unless the update is a snapshot or an event.
func seqOf(update *pb.EventsResponse) uint32 {
	return max(update.GetSnapshot().GetSeq(), update.GetEvent().GetSeq())
}

// Turns yields the current room once at the start of each of this player's turns, and ends with
// the match. Errors are as in [Client.Events].
func (c *Client) Turns(ctx context.Context, roomCode string) iter.Seq2[*pb.Room, error] {
	return func(yield func(*pb.Room, error) bool) {
		var room *pb.Room
		var lastTurn uint32
		for update, err := range c.Events(ctx, &pb.EventsRequest{RoomCode: roomCode}) {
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
