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
// way. It plays the classic game and the variant that it seeks. It declines or resigns from any other
// room, unless it comes from EveryVariant.
type Bot struct {
	client    *Client
	profileID string
	// seek is nil for a bot that does not seek.
	seek              *pb.SeekRequest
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
// code, or a refusal such as BANNED, TOKEN_INVALID or PROFILE_NOT_FOUND. By then every chooser has
// returned. The bot's matches are left as they are.
func (b *Bot) Play(ctx context.Context, chooseSecret, chooseGuess Chooser) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	jobs := &botJobs{stop: stop}
	moves := newBotMoves(b.client, jobs, b.plays, chooseSecret, chooseGuess)
	rooms := &botRooms{client: b.client, jobs: jobs, moves: moves, profileID: b.profileID}
	jobs.start(func() error { return rooms.followInbox(ctx) })
	if b.seek != nil {
		jobs.start(func() error { return rooms.keepSeeking(ctx, b.seek) })
	}
	jobs.running.Wait()
	return context.Cause(ctx)
}

func (b *Bot) plays(room *pb.Room) bool {
	offered := variantOf(room.GetVariant())
	return b.playsEveryVariant || offered == classic || offered == variantOf(b.seek.GetVariant())
}
