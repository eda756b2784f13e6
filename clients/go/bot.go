package picafija

import (
	"cmp"
	"context"

	pb "picafija.example/picafija/gen/picafija/v1"
)

// A Chooser gives a code for the room as it is. Each room calls it from a goroutine of its own, so a
// slow one holds up only that match. Its context is done when the bot stops, and its error stops the
// bot.
type Chooser func(ctx context.Context, room *pb.Room) (string, error)

// A Bot is a player that sits online, and takes the matches, challenges and rematches that come its
// way. It plays the classic game, the variant that it seeks, and that of the tournament that it
// joins. It declines or resigns from any other room, unless it comes from EveryVariant.
type Bot struct {
	client    *Client
	profileID string
	// seek is nil for a bot that does not seek.
	seek *pb.SeekRequest
	// tournamentCode is empty for a bot that joins no tournament.
	tournamentCode    string
	playsEveryVariant bool
}

// SignInBot marks the client's profile as a bot's, with the given name.
func SignInBot(ctx context.Context, client *Client, name string) (*Bot, error) {
	// With a token of our own, UpdateProfile is safe to repeat.
	client.token.CompareAndSwap("", randomToken())
	answer, err := client.UpdateProfile(ctx, &pb.UpdateProfileRequest{Name: &name, Bot: new(true)})
	if err != nil {
		return nil, err
	}
	if answer.GetProfile().GetBanned() {
		return nil, bannedError()
	}
	return &Bot{client: client, profileID: answer.GetProfile().GetProfileId()}, nil
}

// ProfileID is what others give as Opponent to challenge this bot.
func (b *Bot) ProfileID() string { return b.profileID }

// Seeking gives the same bot, which also looks for other bots. It rests while eight matches that it
// found go on.
func (b *Bot) Seeking(request *pb.SeekRequest) *Bot {
	bot := *b
	bot.seek = cmp.Or(request, &pb.SeekRequest{})
	return &bot
}

// Joining gives the same bot, which joins this tournament when it begins to play. The empty code
// means none.
func (b *Bot) Joining(code string) *Bot {
	bot := *b
	bot.tournamentCode = code
	return &bot
}

// EveryVariant gives the same bot, which plays every variant. Its choosers must go by the room's
// Variant.
func (b *Bot) EveryVariant() *Bot {
	bot := *b
	bot.playsEveryVariant = true
	return &bot
}

// Play plays any number of matches at once, through any outage, until ctx is done or the bot cannot
// go on. A choice that comes too late is dropped.
//
// It returns why it stopped: ctx's cause, a chooser's error, the refusal of a choice that is not a
// code, a refusal to join its tournament, or one such as BANNED, TOKEN_INVALID or PROFILE_NOT_FOUND.
// By then every chooser has returned. The bot's matches are left as they are.
func (b *Bot) Play(ctx context.Context, chooseSecret, chooseGuess Chooser) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	// It joins first, or it would resign the matches whose variant it has yet to learn.
	tournament, err := b.joinTournament(ctx)
	if err != nil {
		return cmp.Or(context.Cause(ctx), err)
	}
	plays := func(room *pb.Room) bool { return b.plays(room, tournament) }
	jobs := &botJobs{stop: stop}
	moves := newBotMoves(b.client, jobs, plays, chooseSecret, chooseGuess)
	rooms := &botRooms{client: b.client, jobs: jobs, moves: moves, profileID: b.profileID}
	jobs.start(func() error { return rooms.followInbox(ctx) })
	if b.seek != nil {
		jobs.start(func() error { return rooms.keepSeeking(ctx, b.seek) })
	}
	jobs.running.Wait()
	return context.Cause(ctx)
}

// joinTournament joins the bot's tournament, however long an outage lasts. It gives nil if the bot
// has none.
func (b *Bot) joinTournament(ctx context.Context) (*pb.Tournament, error) {
	if b.tournamentCode == "" {
		return nil, nil
	}
	var tournament *pb.Tournament
	err := persist(ctx, func(ctx context.Context) error {
		answer, err := b.client.JoinTournament(ctx, &pb.JoinTournamentRequest{Code: b.tournamentCode})
		tournament = answer.GetTournament()
		return err
	})
	return tournament, err
}

func (b *Bot) plays(room *pb.Room, joined *pb.Tournament) bool {
	offered := variantOf(room.GetVariant())
	isSought := offered == variantOf(b.seek.GetVariant())
	isJoined := offered == variantOf(joined.GetVariant())
	return b.playsEveryVariant || offered == classic || isSought || isJoined
}
