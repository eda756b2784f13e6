package picafija

import (
	"context"
	"io"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
)

// longestSilence is how long a stream may be quiet before it is opened again. The server sends a
// heartbeat after 15 s of silence.
const longestSilence = 25 * time.Second

// A cursor is a place in a stream of M, from which the stream can be opened again.
type cursor[M any] interface {
	// open opens the stream at this place.
	open(ctx context.Context, client *Client) (grpc.ServerStreamingClient[M], error)
	// advance moves past a message.
	advance(message *M)
	// recoverFrom says whether the stream goes on after err, and moves back if it must.
	recoverFrom(err error) bool
}

// endless is a stream that the server is not meant to end, so an end with OK counts as a break.
type endless[M any] struct{ grpc.ServerStreamingClient[M] }

func (s endless[M]) Recv() (*M, error) {
	message, err := s.ServerStreamingClient.Recv()
	if err == io.EOF {
		return nil, status.Error(codes.Unavailable, "The server ended the stream.")
	}
	return message, err
}

// follow gives each message of a stream to handle, and opens the stream again whenever it breaks or
// falls silent. It returns nil once the stream ends or handle returns false.
func follow[M any](ctx context.Context, client *Client, place cursor[M], handle func(*M) bool) error {
	for failures := 0; ; failures++ {
		err := readOnce(ctx, client, place, func(message *M) bool {
			failures = 0
			place.advance(message)
			return handle(message)
		})
		if err == nil || !place.recoverFrom(err) {
			return err
		}
		if err := sleep(ctx, pauseAfter(err, failures)); err != nil {
			return err
		}
	}
}

// readOnce reads one stream until it ends, breaks or falls silent, or handle returns false.
func readOnce[M any](ctx context.Context, client *Client, place cursor[M], handle func(*M) bool) error {
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	stream, err := place.open(ctx, client)
	if err != nil {
		return err
	}
	for {
		watchdog := time.AfterFunc(client.longestSilence, hangUp)
		message, err := stream.Recv()
		fellSilent := !watchdog.Stop()
		if err == io.EOF {
			return nil
		}
		if err != nil && fellSilent {
			return status.Error(codes.Unavailable, "The stream fell silent.")
		}
		if err != nil || !handle(message) {
			return err
		}
	}
}
