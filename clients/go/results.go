package picafija

import (
	"context"
	"iter"

	"google.golang.org/grpc"
	"google.golang.org/protobuf/proto"

	pb "picafija.example/picafija/gen/picafija/v1"
)

// Results yields every ended match after the request's cursor, once and in order, through any
// break. It then waits for more. The client's token must be the platform's key. An error (a refusal,
// or ctx being done) is the last thing that it yields.
//
// If a restore or a failover has undone the cursor's result, the error's [Reason] is
// "FIELD_INVALID" and its [Metadata] has a "resume_cursor". From that cursor no result is skipped,
// though some may come again.
func (c *Client) Results(ctx context.Context, request *pb.ResultsRequest) iter.Seq2[*pb.MatchResult, error] {
	return func(yield func(*pb.MatchResult, error) bool) {
		err := follow(ctx, c, newResultCursor(request), func(message *pb.ResultsResponse) bool {
			result := message.GetResult()
			return result == nil || yield(result, nil)
		})
		if err != nil {
			yield(nil, err)
		}
	}
}

// resultCursor is a place in the results.
type resultCursor struct {
	// request goes on from here.
	request *pb.ResultsRequest
}

func newResultCursor(request *pb.ResultsRequest) *resultCursor {
	own := &pb.ResultsRequest{}
	proto.Merge(own, request)
	return &resultCursor{request: own}
}

func (c *resultCursor) open(ctx context.Context, client *Client) (grpc.ServerStreamingClient[pb.ResultsResponse], error) {
	return client.Platform.Results(ctx, c.request)
}

func (c *resultCursor) advance(message *pb.ResultsResponse) {
	if result := message.GetResult(); result != nil {
		c.request.AfterCursor = result.Cursor
	}
}

func (c *resultCursor) recoverFrom(err error) bool {
	return waitingMayMend(err)
}
