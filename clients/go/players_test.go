package picafija_test

import (
	"context"
	"iter"
	"testing"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"picafija.example/picafija"
	pb "picafija.example/picafija/gen/picafija/v1"
)

// reasonOf gives the reason for which a call was refused.
func reasonOf[T any](_ T, err error) string {
	return picafija.Reason(err)
}

// until reads on to the next item that is wanted.
func until[T any](next func() (T, error), isWanted func(T) bool) T {
	for {
		if item := must(next()); isWanted(item) {
			return item
		}
	}
}

// roomOf reads a search to its end, and gives the match that it found.
func roomOf(search iter.Seq2[*pb.SeekResponse, error]) (room *pb.Room) {
	for update, err := range search {
		room = must(update, err).GetRoom()
	}
	return room
}

func profileOf(t *testing.T, client *picafija.Client) *pb.Profile {
	return must(client.GetProfile(t.Context(), &pb.GetProfileRequest{})).Profile
}

func TestAProfileFollowsItsTokensUntilItIsDeleted(t *testing.T) {
	ctx, url := t.Context(), startServer(t).url
	ana := connect(t, url, picafija.WithToken(""))
	updated := must(ana.UpdateProfile(ctx, &pb.UpdateProfileRequest{Name: new("Ana")}))
	equal(t, ana.Token(), updated.Token)

	phone := connect(t, url, picafija.WithToken(must(ana.CreateToken(ctx, &pb.CreateTokenRequest{})).Token))
	equal(t, profileOf(t, phone).Name, "Ana")
	must(ana.RevokeTokens(ctx, &pb.RevokeTokensRequest{}))
	equal(t, reasonOf(phone.GetProfile(ctx, &pb.GetProfileRequest{})), "TOKEN_INVALID")
	equal(t, len(must(ana.GetLeaderboard(ctx, &pb.GetLeaderboardRequest{})).Profiles), 0)

	must(ana.DeleteProfile(ctx, &pb.DeleteProfileRequest{}))
	equal(t, reasonOf(ana.GetProfile(ctx, &pb.GetProfileRequest{ProfileId: updated.Profile.ProfileId})), "PROFILE_NOT_FOUND")
}

func TestAClientWithNoTokenKeepsItsSeat(t *testing.T) {
	client := connect(t, startServer(t).url, picafija.WithToken(""))
	code := startMatch(t, client)
	equal(t, must(client.GetRoom(t.Context(), &pb.GetRoomRequest{RoomCode: code})).Room.YourSecret, "1234")
}

func TestAnOperatorCreatesAPlayer(t *testing.T) {
	url := startServer(t, "--platform-key", platformKey).url
	operator := connect(t, url, picafija.WithToken(platformKey))
	created := must(operator.Admin.CreatePlayer(t.Context(), &pb.CreatePlayerRequest{Id: "pupil-1", Name: "Ana"}))
	equal(t, profileOf(t, connect(t, url, picafija.WithToken(created.Token))).Name, "Ana")
}

func TestThePlayersCallsAreRepeatedOnlyIfThatIsSafe(t *testing.T) {
	ctx := t.Context()
	failingOnce := func(token string) *picafija.Client {
		_, url := serveScript(t, answer{errLost}, answer{&pb.RevokeTokensResponse{}})
		return connect(t, url, picafija.WithToken(token))
	}
	succeeds := func(_ any, err error) bool { return err == nil }
	equal(t, succeeds(failingOnce("token").UpdateProfile(ctx, &pb.UpdateProfileRequest{})), true)
	equal(t, succeeds(failingOnce("token").RevokeTokens(ctx, &pb.RevokeTokensRequest{})), true)
	equal(t, succeeds(failingOnce("token").Admin.ErasePlayer(ctx, &pb.ErasePlayerRequest{})), true)
	equal(t, succeeds(failingOnce("").UpdateProfile(ctx, &pb.UpdateProfileRequest{})), false)
	equal(t, succeeds(failingOnce("token").CreateToken(ctx, &pb.CreateTokenRequest{})), false)
	equal(t, succeeds(failingOnce("token").DeleteProfile(ctx, &pb.DeleteProfileRequest{})), false)
}

func TestAnInboxBringsChallengesAcrossARestart(t *testing.T) {
	ctx, server := t.Context(), startServer(t)
	ana, beto := connect(t, server.url), connect(t, server.url)
	profileID := profileOf(t, beto).ProfileId
	next := pull(t, beto.Inbox(ctx, &pb.InboxRequest{}))
	equal(t, len(must(next()).GetSnapshot().Rooms), 0)
	code := must(ana.CreateRoom(ctx, &pb.CreateRoomRequest{Opponent: profileID})).Room.Code
	equal(t, must(next()).GetRoom().Invited.ProfileId, profileID)

	server.kill()
	server.start()
	equal(t, must(next()).GetSnapshot().Rooms[0].Code, code)
	must(beto.Resign(ctx, &pb.ResignRequest{RoomCode: code}))
	equal(t, must(next()).GetRoom().Outcome.Reason, pb.EndReason_END_REASON_ABORTED)
}

func TestAnInboxOutlastsAnEndAndASilence(t *testing.T) {
	room := func(code string) *pb.InboxResponse {
		return &pb.InboxResponse{Kind: &pb.InboxResponse_Room{Room: &pb.Room{Code: code}}}
	}
	_, url := serveScript(t, answer{&pb.InboxResponse{}, room("A")}, answer{room("B"), silence{}}, answer{room("C")})
	next := pull(t, connect(t, url, picafija.WithPatience(advisedWait)).Inbox(t.Context(), &pb.InboxRequest{}))
	for _, code := range []string{"A", "B", "C"} {
		equal(t, must(next()).GetRoom().GetCode(), code)
	}
}

func TestASeekGoesOnAcrossARestart(t *testing.T) {
	ctx, server, rated := t.Context(), startServer(t), &pb.SeekRequest{Rated: true}
	next := pull(t, connect(t, server.url).Seek(ctx, rated))
	equal(t, must(next()).GetWaiting().GetSeekers(), 1)
	server.kill()
	server.start()
	equal(t, must(next()).GetWaiting() != nil, true)
	found := roomOf(connect(t, server.url).Seek(ctx, rated))
	last := until(next, func(update *pb.SeekResponse) bool { return update.GetRoom() != nil })
	equal(t, last.GetRoom().Code, found.Code)
}

func TestASeekFindsTheMatchThatWasMadeDuringItsBreak(t *testing.T) {
	ctx, server := t.Context(), startServer(t)
	ana, beto := connect(t, server.url), connect(t, server.url)
	beginSearch := func() func() (*pb.SeekResponse, error) {
		next := pull(t, ana.Seek(ctx, &pb.SeekRequest{}))
		must(next())
		return next
	}
	pair := func() string {
		beginSearch()
		return roomOf(beto.Seek(ctx, &pb.SeekRequest{})).Code
	}
	pair()
	next := beginSearch()
	server.kill()
	server.start()
	// The broken search is not being read, so to it these were made during the break.
	missed := pair()
	challenge := must(beto.CreateRoom(ctx, &pb.CreateRoomRequest{Opponent: profileOf(t, ana).ProfileId}))
	must(ana.JoinRoom(ctx, &pb.JoinRoomRequest{RoomCode: challenge.Room.Code}))
	last := until(next, func(update *pb.SeekResponse) bool { return update.GetRoom() != nil })
	equal(t, last.GetRoom().Code, missed)
}

func TestASeekEndsWhenItsLoopIsLeftOrItsContextIsDone(t *testing.T) {
	client := connect(t, startServer(t).url)
	counts := pull(t, client.Seek(t.Context(), &pb.SeekRequest{Rules: &pb.Rules{TurnSeconds: 7}}))
	seekersBecome := func(count uint32) {
		until(counts, func(update *pb.SeekResponse) bool { return update.GetWaiting().GetSeekers() == count })
	}
	seekersBecome(1)
	for range client.Seek(t.Context(), &pb.SeekRequest{}) {
		seekersBecome(2)
		break
	}
	seekersBecome(1)

	ctx, cancel := context.WithCancel(t.Context())
	next := pull(t, client.Seek(ctx, &pb.SeekRequest{}))
	must(next())
	seekersBecome(2)
	cancel()
	seekersBecome(1)
	_, err := next()
	equal(t, status.Code(err), codes.Canceled)
}
