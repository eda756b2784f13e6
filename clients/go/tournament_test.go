package picafija_test

import (
	"context"
	"testing"

	"picafija.example/picafija"
	pb "picafija.example/picafija/gen/picafija/v1"
)

const roundRobin = pb.TournamentFormat_TOURNAMENT_FORMAT_ROUND_ROBIN

func createTournament(t *testing.T, organiser *picafija.Client, request *pb.CreateTournamentRequest) (code string) {
	return must(organiser.CreateTournament(t.Context(), request)).Tournament.Code
}

func TestBotsPlayARoundRobinThatIsWatchedAcrossARestart(t *testing.T) {
	t.Parallel()
	guessing, restarted := make(chan struct{}, 1), make(chan struct{})
	guessAfterTheRestart := func(ctx context.Context, room *pb.Room) (string, error) {
		select {
		case guessing <- struct{}{}:
		default:
		}
		select {
		case <-restarted:
		case <-ctx.Done():
		}
		return chooseAtRandom(ctx, room)
	}
	ctx, server := t.Context(), startServer(t)
	ana := connect(t, server.url)
	request := &pb.CreateTournamentRequest{Format: roundRobin, Variant: &pb.Variant{Length: 3}, MatchesPerPair: 4}
	code := createTournament(t, ana, request)
	for range 2 {
		keepPlaying(t, signIn(t, server).Joining(code), chooseAtRandom, guessAfterTheRestart)
	}

	spectator := connect(t, server.url, picafija.WithToken(""))
	watch := spectator.WatchTournament(ctx, &pb.WatchTournamentRequest{Code: code})
	until(pull(t, watch), func(tournament *pb.Tournament) bool { return tournament.PlayerCount == 2 })
	must(ana.StartTournament(ctx, &pb.StartTournamentRequest{Code: code}))
	<-guessing
	live := must(ana.ListLiveRooms(ctx, &pb.ListLiveRoomsRequest{TournamentCode: code}))
	equal(t, live.Rooms[0].TournamentCode, code)

	var last *pb.Tournament
	for tournament, err := range watch {
		if isFirst := last == nil; isFirst {
			server.kill()
			server.start()
			close(restarted)
		}
		last = must(tournament, err)
	}
	equal(t, last.Phase, pb.TournamentPhase_TOURNAMENT_PHASE_ENDED)
	equal(t, last.FinishedMatches, 4)
	equal(t, last.Standings[0].Points+last.Standings[1].Points, 8)
}

func TestABotFailsIfItCannotJoin(t *testing.T) {
	ctx, server := t.Context(), startServer(t)
	ana := connect(t, server.url)
	code := createTournament(t, ana, &pb.CreateTournamentRequest{Format: roundRobin})
	must(ana.CancelTournament(ctx, &pb.CancelTournamentRequest{Code: code}))
	err := signIn(t, server).Joining(code).Play(ctx, chooseSecret, chooseGuess)
	equal(t, picafija.Reason(err), "TOURNAMENT_CLOSED")
}

func TestARepeatedCreateMakesOneTournament(t *testing.T) {
	platform := connect(t, startServer(t, "--platform-key", platformKey).url, picafija.WithToken(platformKey))
	request := &pb.CreateTournamentRequest{Format: roundRobin, Rated: true, RequestId: "cup"}
	equal(t, createTournament(t, platform, request), createTournament(t, platform, request))
	page := must(platform.ListTournaments(t.Context(), &pb.ListTournamentsRequest{Yours: true}))
	equal(t, len(page.Tournaments), 1)
}

func TestCreateTournamentKeepsOneRandomRequestIDThroughItsRetries(t *testing.T) {
	created := &pb.CreateTournamentResponse{Tournament: &pb.Tournament{}}
	script, client := startScript(t, answer{errLost}, answer{created}, answer{created})
	request := &pb.CreateTournamentRequest{Format: roundRobin}
	createTournament(t, client, request)
	createTournament(t, client, request)
	idOf := func(call int) string { return requestOf(script, call, &pb.CreateTournamentRequest{}).RequestId }
	equal(t, idOf(1), idOf(0))
	equal(t, idOf(2) == idOf(0), false)
}
