package picafija

import (
	"context"
	"iter"

	"google.golang.org/grpc"

	pb "picafija.example/picafija/gen/picafija/v1"
)

// Inbox follows all of this player's rooms and the challenges to them, through any break and for
// ever. It starts with a snapshot, and yields another after each break. It passes over messages of
// an unknown kind. An error (a refusal, or ctx being done) is the last thing that it yields.
func (c *Client) Inbox(ctx context.Context, request *pb.InboxRequest) iter.Seq2[*pb.InboxResponse, error] {
	open := func(ctx context.Context) (grpc.ServerStreamingClient[pb.InboxResponse], error) {
		stream, err := c.PlayerServiceClient.Inbox(ctx, request)
		return endless[pb.InboxResponse]{stream}, err
	}
	return func(yield func(*pb.InboxResponse, error) bool) {
		err := follow(ctx, c, newStateCursor(c, open), func(update *pb.InboxResponse) bool {
			return update.Kind == nil || yield(update, nil)
		})
		if err != nil {
			yield(nil, err)
		}
	}
}
