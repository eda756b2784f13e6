package picafija

import (
	"context"
	"iter"

	"google.golang.org/grpc"

	pb "picafija.example/picafija/gen/picafija/v1"
)

// WatchTournament yields a tournament as it is, and again after each change or break, until it has
// ended or been cancelled. Its standings are the first 50, and then this player's if they are lower.
// An error (a refusal, or ctx being done) is the last thing that it yields.
func (c *Client) WatchTournament(ctx context.Context, request *pb.WatchTournamentRequest) iter.Seq2[*pb.Tournament, error] {
	open := func(ctx context.Context) (grpc.ServerStreamingClient[pb.WatchTournamentResponse], error) {
		return c.TournamentServiceClient.WatchTournament(ctx, request)
	}
	return func(yield func(*pb.Tournament, error) bool) {
		err := follow(ctx, c, newStateCursor(c, open), func(message *pb.WatchTournamentResponse) bool {
			tournament := message.GetTournament()
			return tournament == nil || yield(tournament, nil)
		})
		if err != nil {
			yield(nil, err)
		}
	}
}
