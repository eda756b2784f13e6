package picafija

import (
	"context"

	"google.golang.org/grpc"
	"google.golang.org/protobuf/proto"

	pb "picafija.example/picafija/gen/picafija/v1"
)

// eventCursor is a place in a room's events.
type eventCursor struct {
	// request goes on from here.
	request *pb.EventsRequest
	// unconfirmed marks an AfterSeq with no History, which the server has yet to accept.
	unconfirmed bool
	// learnedHistory is the room's, from just before the stream opened at an unconfirmed place.
	learnedHistory string
}

func newEventCursor(request *pb.EventsRequest) *eventCursor {
	own := &pb.EventsRequest{}
	proto.Merge(own, request)
	return &eventCursor{request: own, unconfirmed: own.AfterSeq != nil && own.History == ""}
}

// open opens the stream. At an unconfirmed place it first learns the history.
func (c *eventCursor) open(ctx context.Context, client *Client) (grpc.ServerStreamingClient[pb.EventsResponse], error) {
	if c.unconfirmed {
		c.learnedHistory = client.historyOf(ctx, c.request.RoomCode)
	}
	return client.GameServiceClient.Events(ctx, c.request)
}

// advance moves past a message.
func (c *eventCursor) advance(update *pb.EventsResponse) {
	if c.unconfirmed {
		c.unconfirmed = false
		c.request.History = c.learnedHistory
	}
	if snapshot := update.GetSnapshot(); snapshot != nil {
		c.request.History = snapshot.History
	}
	if seq := seqOf(update); seq > 0 {
		c.request.AfterSeq = &seq
	}
}

// recoverFrom says whether the stream goes on after err. If the server went back, it goes on from a
// snapshot.
func (c *eventCursor) recoverFrom(err error) bool {
	// At an unconfirmed place, SEQ_AHEAD is the caller's mistake and not a restore.
	if Reason(err) == "SEQ_AHEAD" && !c.unconfirmed {
		c.request.AfterSeq = nil
		c.request.History = ""
		return true
	}
	return waitingMayMend(err)
}

// seqOf is 0 unless the update is a snapshot or an event.
func seqOf(update *pb.EventsResponse) uint32 {
	return max(update.GetSnapshot().GetSeq(), update.GetEvent().GetSeq())
}
