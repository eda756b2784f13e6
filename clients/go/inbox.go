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
	return func(yield func(*pb.InboxResponse, error) bool) {
		err := follow(ctx, c, &inboxCursor{request: request, token: c.Token}, func(update *pb.InboxResponse) bool {
			return update.Kind == nil || yield(update, nil)
		})
		if err != nil {
			yield(nil, err)
		}
	}
}

// inboxCursor opens an inbox. It keeps no place, since each stream starts with all of the state.
type inboxCursor struct {
	request *pb.InboxRequest
	// token gives the client's current token.
	token func() string
	// sentToken is the one that the stream was opened with.
	sentToken string
}

func (c *inboxCursor) open(ctx context.Context, client *Client) (grpc.ServerStreamingClient[pb.InboxResponse], error) {
	c.sentToken = c.token()
	stream, err := client.PlayerServiceClient.Inbox(ctx, c.request)
	return endless[pb.InboxResponse]{stream}, err
}

func (c *inboxCursor) advance(*pb.InboxResponse) {}

func (c *inboxCursor) recoverFrom(err error) bool {
	renewed := Reason(err) == "TOKEN_EXPIRED" && c.token() != c.sentToken
	return renewed || waitingMayMend(err)
}
