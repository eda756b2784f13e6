package picafija

import (
	"context"

	"google.golang.org/grpc"
)

// stateCursor opens a stream that starts with all of its state, and so it keeps no place.
type stateCursor[M any] struct {
	openStream func(context.Context) (grpc.ServerStreamingClient[M], error)
	// token gives the client's current token.
	token func() string
	// sentToken is the one that the stream was opened with.
	sentToken string
}

func newStateCursor[M any](client *Client, open func(context.Context) (grpc.ServerStreamingClient[M], error)) *stateCursor[M] {
	return &stateCursor[M]{openStream: open, token: client.Token}
}

func (c *stateCursor[M]) open(ctx context.Context, _ *Client) (grpc.ServerStreamingClient[M], error) {
	c.sentToken = c.token()
	return c.openStream(ctx)
}

func (c *stateCursor[M]) advance(*M) {}

func (c *stateCursor[M]) recoverFrom(err error) bool {
	renewed := Reason(err) == "TOKEN_EXPIRED" && c.token() != c.sentToken
	return renewed || waitingMayMend(err)
}
