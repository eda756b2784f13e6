package picafija_test

import (
	"context"
	"slices"
	"testing"

	"picafija.example/picafija"
	pb "picafija.example/picafija/gen/picafija/v1"
)

var (
	threeDigits = &pb.Variant{Length: 3}
	mastermind  = &pb.Variant{Length: 4, DigitCount: 6, Repeats: true}
)

func scored(variant *pb.Variant, guess string, fijas, picas int) *pb.Room {
	attempt := &pb.Attempt{Seat: pb.Seat_SEAT_ONE, Guess: guess, Fijas: uint32(fijas), Picas: uint32(picas)}
	return &pb.Room{Variant: variant, YourSeat: pb.Seat_SEAT_ONE, Attempts: []*pb.Attempt{attempt}}
}

func chooseAtRandom(_ context.Context, room *pb.Room) (string, error) {
	return picafija.RandomCandidate(room), nil
}

func chooseLast(_ context.Context, room *pb.Room) (string, error) {
	return slices.Max(picafija.Candidates(room)), nil
}

func (c challenger) challengeIn(variant *pb.Variant) (code string) {
	return must(c.CreateRoom(c.t.Context(), &pb.CreateRoomRequest{Opponent: c.botID, Variant: variant})).Room.Code
}

func (c challenger) room(code string) *pb.Room {
	return must(c.GetRoom(c.t.Context(), &pb.GetRoomRequest{RoomCode: code})).Room
}

func TestEveryCodeFitsAtFirst(t *testing.T) {
	for _, test := range []struct {
		variant     *pb.Variant
		count       int
		first, last string
	}{
		{nil, 5040, "0123", "9876"},
		{threeDigits, 720, "012", "987"},
		{&pb.Variant{DigitCount: 9}, 3024, "1234", "9876"},
		{mastermind, 1296, "1111", "6666"},
		{&pb.Variant{Length: 6, Repeats: true}, 1_000_000, "000000", "999999"},
	} {
		room := &pb.Room{Variant: test.variant}
		codes := picafija.Candidates(room)
		equal(t, len(codes), test.count)
		equal(t, codes[0], test.first)
		equal(t, codes[len(codes)-1], test.last)
		for code := range picafija.CandidatesSeq(room) {
			equal(t, code, test.first)
			break
		}
		equal(t, slices.Contains(codes, picafija.RandomCandidate(room)), true)
	}
}

func TestEachScoreLeavesTheKnownNumberOfCodes(t *testing.T) {
	check := func(variant *pb.Variant, guess string, sizes [][]int) {
		for fijas, byPicas := range sizes {
			for picas, size := range byPicas {
				equal(t, len(picafija.Candidates(scored(variant, guess, fijas, picas))), size)
			}
		}
	}
	check(threeDigits, "507", [][]int{{210, 252, 63, 2}, {126, 42, 3}, {21, 0}, {1}})
	check(mastermind, "1122", [][]int{{256, 256, 96, 16, 1}, {256, 208, 36, 0}, {114, 32, 4}, {20, 0}, {1}})
}

func TestARandomCandidateMayBeAnyCodeThatFits(t *testing.T) {
	var drawn []string
	for range 200 {
		drawn = append(drawn, picafija.RandomCandidate(scored(mastermind, "1122", 2, 2)))
	}
	slices.Sort(drawn)
	equal(t, slices.Equal(slices.Compact(drawn), []string{"1212", "1221", "2112", "2121"}), true)
	equal(t, picafija.RandomCandidate(scored(mastermind, "1122", 3, 1)), "")
}

func TestAWholeMatchOfMastermind(t *testing.T) {
	ctx, url := t.Context(), startServer(t).url
	ana, beto := connect(t, url), connect(t, url)
	code := must(ana.CreateRoom(ctx, &pb.CreateRoomRequest{Variant: mastermind})).Room.Code
	must(beto.JoinRoom(ctx, &pb.JoinRoomRequest{RoomCode: code}))
	equal(t, reasonOf(ana.SubmitSecret(ctx, &pb.SubmitSecretRequest{RoomCode: code, Secret: "1237"})), "CODE_DIGIT_OUT_OF_RANGE")
	must(ana.SubmitSecret(ctx, &pb.SubmitSecretRequest{RoomCode: code, Secret: "1234"}))
	must(beto.SubmitSecret(ctx, &pb.SubmitSecretRequest{RoomCode: code, Secret: "1122"}))
	score := func(player *picafija.Client, guess string) [2]uint32 {
		attempt := must(player.Guess(ctx, &pb.GuessRequest{RoomCode: code, Guess: guess})).Attempt
		return [2]uint32{attempt.Fijas, attempt.Picas}
	}
	anasRoom := func() *pb.Room { return must(ana.GetRoom(ctx, &pb.GetRoomRequest{RoomCode: code})).Room }

	equal(t, score(ana, "1213"), [2]uint32{1, 2})
	for anasRoom().Outcome == nil {
		equal(t, score(beto, "1111"), [2]uint32{1, 0})
		score(ana, picafija.Candidates(anasRoom())[0])
	}
	equal(t, anasRoom().Outcome.Winner, pb.Seat_SEAT_ONE)
	equal(t, slices.Equal(picafija.Candidates(anasRoom()), []string{"1122"}), true)
}

func TestABrokenSeekTakesOnlyAMatchOfItsVariant(t *testing.T) {
	ctx, server := t.Context(), startServer(t)
	ana, beto := connect(t, server.url), connect(t, server.url)
	beginSearch := func(variant *pb.Variant) func() (*pb.SeekResponse, error) {
		next := pull(t, ana.Seek(ctx, &pb.SeekRequest{Variant: variant}))
		must(next())
		return next
	}
	pair := func(variant *pb.Variant) string {
		beginSearch(variant)
		return roomOf(beto.Seek(ctx, &pb.SeekRequest{Variant: variant})).Code
	}
	next := beginSearch(threeDigits)
	server.kill()
	server.start()
	// The broken search is not being read, so to it these were made during the break.
	pair(nil)
	missed := pair(threeDigits)
	pair(mastermind)
	last := until(next, func(update *pb.SeekResponse) bool { return update.GetRoom() != nil })
	equal(t, last.GetRoom().Code, missed)
}

func TestABotDeclinesAVariantAndStillPlaysTheClassicGame(t *testing.T) {
	ana := meetBot(t, startServer(t), chooseSecret, chooseGuess)
	for _, variant := range []*pb.Variant{threeDigits, {DigitCount: 9}, {Repeats: true}} {
		code := ana.challengeIn(variant)
		untilEvent(ana.follow(code), (*pb.Event).GetMatchEnded)
		equal(t, ana.room(code).Outcome.Reason, pb.EndReason_END_REASON_ABORTED)
		equal(t, len(ana.room(code).Players), 1)
	}
	equal(t, ana.keepMissing(ana.challenge("", nil)), pb.EndReason_END_REASON_SOLVED)
}

func TestABotLeavesAMatchInAVariantAndDeclinesItsRematch(t *testing.T) {
	ctx, url := t.Context(), startServer(t).url
	client := connect(t, url)
	bot := must(picafija.SignInBot(ctx, client, "Robot"))
	ana := challenger{connect(t, url), t, bot.ProfileID()}
	code := ana.challengeIn(mastermind)
	must(client.JoinRoom(ctx, &pb.JoinRoomRequest{RoomCode: code}))
	keepPlaying(t, bot, chooseSecret, chooseGuess)
	updates := ana.follow(code)
	untilEvent(updates, (*pb.Event).GetMatchEnded)
	must(ana.Rematch(ctx, &pb.RematchRequest{RoomCode: code}))
	untilEvent(updates, (*pb.Event).GetRematchDeclined)
}

func TestABotOfEveryVariantPlaysThreeDigitsAndMastermind(t *testing.T) {
	ctx, server := t.Context(), startServer(t)
	bot := signIn(t, server).EveryVariant().Seeking(nil)
	keepPlaying(t, bot, chooseLast, chooseAtRandom)
	ana := challenger{connect(t, server.url), t, bot.ProfileID()}
	for secret, variant := range map[string]*pb.Variant{"123": threeDigits, "1122": mastermind} {
		code := ana.challengeIn(variant)
		must(ana.SubmitSecret(ctx, &pb.SubmitSecretRequest{RoomCode: code, Secret: secret}))
		for room, err := range ana.Turns(ctx, code) {
			must(ana.Guess(ctx, &pb.GuessRequest{RoomCode: code, Guess: secret, Turn: must(room, err).Turn.Number}))
		}
		equal(t, ana.room(code).Outcome.Winner, pb.Seat_SEAT_TWO)
	}
}

func TestABotPlaysTheVariantThatItSeeksAndTheClassicGame(t *testing.T) {
	server := startServer(t, "--platform-key", platformKey)
	bots := []*picafija.Bot{signIn(t, server), signIn(t, server)}
	for _, bot := range bots {
		keepPlaying(t, bot.Seeking(&pb.SeekRequest{Variant: threeDigits}), chooseLast, chooseGuess)
	}
	next := pull(t, connect(t, server.url, picafija.WithToken(platformKey)).Results(t.Context(), &pb.ResultsRequest{}))
	room := must(next()).Room
	equal(t, room.Variant.Length, 3)
	equal(t, room.Outcome.Reason, pb.EndReason_END_REASON_SOLVED)
	ana := challenger{connect(t, server.url), t, bots[0].ProfileID()}
	equal(t, ana.keepMissing(ana.challenge("", nil)), pb.EndReason_END_REASON_SOLVED)
}
