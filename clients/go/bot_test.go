package picafija_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"picafija.example/picafija"
	pb "picafija.example/picafija/gen/picafija/v1"
)

func chooseSecret(context.Context, *pb.Room) (string, error) { return "5678", nil }

func chooseGuess(_ context.Context, room *pb.Room) (string, error) {
	return picafija.Candidates(room)[0], nil
}

func signIn(t *testing.T, server *server) *picafija.Bot {
	return must(picafija.SignInBot(t.Context(), connect(t, server.url, picafija.WithToken("")), "Robot"))
}

// keepPlaying has a bot play until the test ends, and fails the test if it stops for another reason.
func keepPlaying(t *testing.T, bot *picafija.Bot, secret, guess picafija.Chooser) {
	stopped := make(chan error)
	go func() { stopped <- bot.Play(t.Context(), secret, guess) }()
	t.Cleanup(func() { equal(t, <-stopped, context.Canceled) })
}

// A challenger is a person who plays against a bot.
type challenger struct {
	*picafija.Client
	t     *testing.T
	botID string
}

func meetBot(t *testing.T, server *server, secret, guess picafija.Chooser) challenger {
	bot := signIn(t, server)
	keepPlaying(t, bot, secret, guess)
	return challenger{connect(t, server.url), t, bot.ProfileID()}
}

func (c challenger) challenge(name string, rules *pb.Rules) (code string) {
	request := &pb.CreateRoomRequest{Opponent: c.botID, PlayerName: name, Rules: rules}
	code = must(c.CreateRoom(c.t.Context(), request)).Room.Code
	c.submitSecret(code)
	return code
}

func (c challenger) submitSecret(code string) {
	must(c.SubmitSecret(c.t.Context(), &pb.SubmitSecretRequest{RoomCode: code, Secret: "1234"}))
}

func (c challenger) miss(code string, turn uint32) {
	must(c.Guess(c.t.Context(), &pb.GuessRequest{RoomCode: code, Guess: "9012", Turn: turn}))
}

// keepMissing plays a match to its end, and gives the reason.
func (c challenger) keepMissing(code string) pb.EndReason {
	for room, err := range c.Turns(c.t.Context(), code) {
		c.miss(code, must(room, err).Turn.Number)
	}
	return must(c.GetRoom(c.t.Context(), &pb.GetRoomRequest{RoomCode: code})).Room.Outcome.Reason
}

func (c challenger) follow(code string) func() (*pb.EventsResponse, error) {
	return pull(c.t, c.Events(c.t.Context(), &pb.EventsRequest{RoomCode: code, AfterSeq: new(uint32(0)), AwaitRematch: true}))
}

// untilEvent reads on to the next event of the kind that get gives.
func untilEvent[K any](next func() (*pb.EventsResponse, error), get func(*pb.Event) *K) *K {
	return get(until(next, func(update *pb.EventsResponse) bool { return get(update.GetEvent()) != nil }).GetEvent())
}

func TestABotPlaysAChallengeAndItsRematch(t *testing.T) {
	ctx, ana := t.Context(), meetBot(t, startServer(t), chooseSecret, chooseGuess)
	code := ana.challenge("", nil)
	updates := ana.follow(code)
	until(updates, func(update *pb.EventsResponse) bool {
		return slices.Contains(update.GetPresence().GetConnected(), pb.Seat_SEAT_TWO)
	})
	equal(t, ana.keepMissing(code), pb.EndReason_END_REASON_SOLVED)
	player := must(ana.GetRoom(ctx, &pb.GetRoomRequest{RoomCode: code})).Room.Players[1]
	equal(t, player.Name, "Robot")
	equal(t, player.Bot, true)

	must(ana.Rematch(ctx, &pb.RematchRequest{RoomCode: code}))
	rematch := untilEvent(updates, (*pb.Event).GetRematchStarted).RoomCode
	ana.submitSecret(rematch)
	equal(t, ana.keepMissing(rematch), pb.EndReason_END_REASON_SOLVED)
}

func TestAChoiceThatComesTooLateStopsNothing(t *testing.T) {
	thinking, mayAnswer := make(chan struct{}, 100), make(chan struct{})
	ana := meetBot(t, startServer(t), chooseSecret, func(ctx context.Context, room *pb.Room) (string, error) {
		if room.Players[0].Name == "Slow" {
			thinking <- struct{}{}
			select {
			case <-mayAnswer:
			case <-ctx.Done():
			}
		}
		return chooseGuess(ctx, room)
	})
	resigned := ana.challenge("Slow", nil)
	untilEvent(ana.follow(resigned), (*pb.Event).GetMatchStarted)
	ana.miss(resigned, 1)
	<-thinking
	must(ana.Resign(t.Context(), &pb.ResignRequest{RoomCode: resigned}))
	// Nobody moves here, so Ana's turn runs out and then the bot's.
	updates := ana.follow(ana.challenge("Slow", &pb.Rules{TurnSeconds: 1}))
	equal(t, ana.keepMissing(ana.challenge("", nil)), pb.EndReason_END_REASON_SOLVED)
	untilEvent(updates, (*pb.Event).GetTurnTimedOut)
	untilEvent(updates, (*pb.Event).GetTurnTimedOut)

	close(mayAnswer)
	equal(t, untilEvent(updates, (*pb.Event).GetGuessScored).Attempt.Turn > 1, true)
}

func TestAFailingChooserStopsItsBotAndSaysWhy(t *testing.T) {
	server := startServer(t)
	playWith := func(choice string, failure error) error {
		bot := signIn(t, server)
		challenger{connect(t, server.url), t, bot.ProfileID()}.challenge("", nil)
		choose := func(context.Context, *pb.Room) (string, error) { return choice, failure }
		return bot.Play(t.Context(), choose, chooseGuess)
	}
	noIdea := errors.New("no idea")
	equal(t, errors.Is(playWith("", noIdea), noIdea), true)
	equal(t, picafija.Reason(playWith("1123", nil)), "CODE_REPEATED_DIGIT")
	equal(t, strings.Contains(playWith("\xff", nil).Error(), "UTF-8"), true)
}

func TestABotReturnsToItsMatchesAndToARematchThatItMissed(t *testing.T) {
	server := startServer(t)
	bot := signIn(t, server)
	ana := challenger{connect(t, server.url), t, bot.ProfileID()}
	firstRun, stop := context.WithCancel(t.Context())
	stopped := make(chan error, 1)
	go func() { stopped <- bot.Play(firstRun, chooseSecret, chooseGuess) }()
	ended, unfinished := ana.challenge("", nil), ana.challenge("", nil)
	ana.keepMissing(ended)
	untilEvent(ana.follow(unfinished), (*pb.Event).GetMatchStarted)
	stop()
	equal(t, <-stopped, context.Canceled)
	ana.miss(unfinished, 1)
	must(ana.Rematch(t.Context(), &pb.RematchRequest{RoomCode: ended}))

	keepPlaying(t, bot, chooseSecret, chooseGuess)
	untilEvent(ana.follow(ended), (*pb.Event).GetRematchStarted)
	equal(t, ana.keepMissing(unfinished), pb.EndReason_END_REASON_SOLVED)
}

func TestABotSubmitsAgainASecretThatARestoreUndid(t *testing.T) {
	server := startServer(t)
	var secrets atomic.Int32
	backUpFirst := func(context.Context, *pb.Room) (string, error) {
		if secrets.Load() == 0 {
			server.backUp()
		}
		secrets.Add(1)
		return "5678", nil
	}
	ana := meetBot(t, server, backUpFirst, chooseGuess)
	code := must(ana.CreateRoom(t.Context(), &pb.CreateRoomRequest{Opponent: ana.botID})).Room.Code
	updates := ana.follow(code)
	untilEvent(updates, (*pb.Event).GetSecretSubmitted)
	ana.submitSecret(code)
	ana.miss(code, 1)
	untilEvent(updates, (*pb.Event).GetGuessScored)
	// The bot's guess shows that it is no longer sending its secret, which it would retry.
	untilEvent(updates, (*pb.Event).GetGuessScored)
	equal(t, secrets.Load(), 1)
	server.restore()
	ana.submitSecret(code)
	equal(t, ana.keepMissing(code), pb.EndReason_END_REASON_SOLVED)
	equal(t, secrets.Load(), 2)
}

func TestTwoBotsThatSeekPlayEachOtherAgainAndAgain(t *testing.T) {
	server := startServer(t, "--platform-key", platformKey)
	for range 2 {
		keepPlaying(t, signIn(t, server).Seeking(&pb.SeekRequest{}), chooseSecret, chooseGuess)
	}
	next := pull(t, connect(t, server.url, picafija.WithToken(platformKey)).Results(t.Context(), &pb.ResultsRequest{}))
	for range 2 {
		equal(t, must(next()).Room.Outcome.Reason, pb.EndReason_END_REASON_SOLVED)
	}
}

func TestABotStopsOnceItIsBannedOrErased(t *testing.T) {
	ctx, server := t.Context(), startServer(t, "--platform-key", platformKey)
	admin := connect(t, server.url, picafija.WithToken(platformKey)).Admin
	banned, erased := signIn(t, server), signIn(t, server)
	stopped := make(chan error)
	go func() { stopped <- erased.Play(ctx, chooseSecret, chooseGuess) }()
	must(admin.BanPlayer(ctx, &pb.BanPlayerRequest{ProfileId: banned.ProfileID()}))
	equal(t, picafija.Reason(banned.Play(ctx, chooseSecret, chooseGuess)), "BANNED")
	must(admin.ErasePlayer(ctx, &pb.ErasePlayerRequest{ProfileId: erased.ProfileID()}))
	equal(t, picafija.Reason(<-stopped), "PROFILE_NOT_FOUND")
}
