package picafija

import (
	"context"
	"math/rand/v2"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/status"

	pb "picafija.example/picafija/gen/picafija/v1"
)

const (
	callTimeout  = 10 * time.Second // A call that takes longer is taken for lost.
	retryFor     = time.Minute
	firstPause   = 100 * time.Millisecond
	longestPause = 3 * time.Second
)

// retry intercepts every unary call.
func (c *Client) retry(
	ctx context.Context, method string, request, reply any, conn *grpc.ClientConn,
	send grpc.UnaryInvoker, options ...grpc.CallOption,
) error {
	giveUpAt := time.Now().Add(retryFor)
	for failures := 0; ; failures++ {
		attempt, cancel := context.WithTimeout(c.authorize(ctx), callTimeout)
		err := send(attempt, method, request, reply, conn, options...)
		cancel()
		if !transient(err) || !c.safeToRepeat(request) || time.Now().After(giveUpAt) {
			return err
		}
		if err := pause(ctx, failures); err != nil {
			return err
		}
	}
}

func (c *Client) safeToRepeat(request any) bool {
	switch request := request.(type) {
	case *pb.CreateRoomRequest:
		return false
	case *pb.GuessRequest:
		return request.GetTurn() > 0
	case *pb.JoinRoomRequest, *pb.FindMatchRequest:
		return c.token != ""
	default:
		return true
	}
}

// pause doubles with each failure, with jitter so that a restarted server is not met by everyone
// at once.
func pause(ctx context.Context, failures int) error {
	half := min(firstPause<<min(failures, 10), longestPause) / 2
	select {
	case <-time.After(half + rand.N(half)):
		return nil
	case <-ctx.Done():
		return status.FromContextError(ctx.Err()).Err()
	}
}
