package picafija

import (
	"context"
	cryptorand "crypto/rand"
	"math/rand/v2"
	"slices"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	pb "picafija.example/picafija/gen/picafija/v1"
)

const (
	callTimeout  = 10 * time.Second // A call that takes longer is taken for lost.
	retryFor     = time.Minute
	firstPause   = 100 * time.Millisecond
	longestPause = 3 * time.Second
)

// sendOnce is a call option that turns retries off.
type sendOnce struct{ grpc.EmptyCallOption }

// retry intercepts every unary call.
func (c *Client) retry(
	ctx context.Context, method string, request, reply any, conn *grpc.ClientConn,
	send grpc.UnaryInvoker, options ...grpc.CallOption,
) error {
	request = withRequestID(request)
	giveUpAt := time.Now().Add(retryFor)
	if deadline, ok := ctx.Deadline(); ok && deadline.Before(giveUpAt) {
		giveUpAt = deadline
	}
	once := slices.Contains(options, grpc.CallOption(sendOnce{}))
	for failures := 0; ; failures++ {
		attempt, cancel := context.WithTimeout(c.authorize(ctx), callTimeout)
		err := send(attempt, method, request, reply, conn, options...)
		cancel()
		if err == nil {
			c.keepMintedToken(reply)
			return nil
		}
		advisedWait, _ := RetryAfter(err)
		patienceLeft := time.Until(giveUpAt)
		if once || !c.mayRetry(request, err) || advisedWait >= patienceLeft {
			return err
		}
		if err := sleep(ctx, min(pauseAfter(err, failures), patienceLeft)); err != nil {
			return err
		}
	}
}

// withRequestID gives a random RequestId to a request that takes one and has none. It leaves the
// caller's message as it is, so that sending that again is a new call.
func withRequestID(request any) any {
	switch original := request.(type) {
	case *pb.CreateRoomRequest:
		named := &pb.CreateRoomRequest{RequestId: cryptorand.Text()}
		proto.Merge(named, original)
		return named
	case *pb.FindMatchRequest:
		named := &pb.FindMatchRequest{RequestId: cryptorand.Text()}
		proto.Merge(named, original)
		return named
	case *pb.CreateTournamentRequest:
		named := &pb.CreateTournamentRequest{RequestId: cryptorand.Text()}
		proto.Merge(named, original)
		return named
	default:
		return request
	}
}

// mayRetry says whether to send a request again. A limit's refusal changed nothing, so any call may
// wait for as long as it advises.
func (c *Client) mayRetry(request any, err error) bool {
	if _, advised := RetryAfter(err); advised && overALimit(err) {
		return true
	}
	return transient(err) && c.safeToRepeat(request)
}

func (c *Client) safeToRepeat(request any) bool {
	switch request := request.(type) {
	case *pb.GuessRequest:
		return request.GetTurn() > 0
	case *pb.GuessPuzzleRequest:
		return request.GetTurn() > 0 && request.GetDate() != ""
	case *pb.CreateRoomRequest, *pb.JoinRoomRequest, *pb.FindMatchRequest, *pb.UpdateProfileRequest:
		return c.Token() != ""
	case *pb.CreateTokenRequest, *pb.DeleteProfileRequest:
		return false
	default:
		return true
	}
}

// pauseAfter is any wait that err advises, and on top of it a pause that doubles with each failure.
// That has jitter, so that a restarted server is not met by everyone at once.
func pauseAfter(err error, failures int) time.Duration {
	advisedWait, _ := RetryAfter(err)
	half := min(firstPause<<min(failures, 10), longestPause) / 2
	return advisedWait + half + rand.N(half)
}

// sleep waits, unless ctx is done first.
func sleep(ctx context.Context, pause time.Duration) error {
	select {
	case <-time.After(pause):
		return nil
	case <-ctx.Done():
		return status.FromContextError(ctx.Err()).Err()
	}
}
