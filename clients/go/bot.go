package picafija

import (
	"context"
	"sync"
	"time"

	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	pb "picafija.example/picafija/gen/picafija/v1"
)

const (
	// soughtAtOnce is how many matches from its own searches a bot plays at once. With no bound, two
	// bots that seek would be paired again and again, faster than they finish.
	soughtAtOnce = 8
	// searchPause is the rest between one search and the next.
	searchPause = time.Second
)

// A Chooser gives a code for the room as it is. Each room calls it from a goroutine of its own, so a
// slow one holds up only that match. Its context is done when the bot stops.
type Chooser func(ctx context.Context, room *pb.Room) (string, error)

// A Bot is a player that sits online, and takes every match, challenge and rematch that comes its
// way.
type Bot struct {
	client    *Client
	profileID string
	// seek is nil for a bot that does not seek.
	seek *pb.SeekRequest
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
		return nil, banned()
	}
	return &Bot{client: client, profileID: answer.GetProfile().GetProfileId()}, nil
}

// ProfileID is what others give as Opponent to challenge this bot.
func (b *Bot) ProfileID() string { return b.profileID }

// Seeking gives the same bot, which also looks for other bots. It rests while eight matches that it
// found go on.
func (b *Bot) Seeking(request *pb.SeekRequest) *Bot {
	return &Bot{client: b.client, profileID: b.profileID, seek: request}
}

// Play plays any number of matches at once, through any outage, until ctx is done or the bot cannot
// go on. If a chooser fails, panics or gives an invalid code, the bot logs that with log/slog and
// resigns that match.
//
// It returns why it stopped: ctx's cause, or a refusal such as BANNED, TOKEN_INVALID or
// PROFILE_NOT_FOUND. By then every chooser has returned. The bot's matches are left as they are.
func (b *Bot) Play(ctx context.Context, chooseSecret, chooseGuess Chooser) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	run := &botRun{
		Bot:     b,
		moves:   botMoves{b.client, chooseSecret, chooseGuess},
		stop:    stop,
		due:     map[string]bool{},
		watched: map[string]chan struct{}{},
	}
	run.start(func() error { return run.followInbox(ctx) })
	if b.seek != nil {
		run.start(func() error { return run.keepSeeking(ctx) })
	}
	run.jobs.Wait()
	return context.Cause(ctx)
}

// botRun is a bot from its start until it stops. Its inbox says which rooms need a move.
type botRun struct {
	*Bot
	moves botMoves
	stop  context.CancelCauseFunc
	jobs  sync.WaitGroup

	mutex sync.Mutex
	// due has each room that has a move's goroutine, and says whether it must be read again.
	due map[string]bool
	// watched has each room where the bot has a stream open, and a channel that closes with it.
	watched map[string]chan struct{}
}

// start does a job in a goroutine, and stops the bot if it fails.
func (r *botRun) start(job func() error) {
	r.jobs.Go(func() {
		if err := job(); err != nil {
			r.stop(err)
		}
	})
}

func (r *botRun) followInbox(ctx context.Context) error {
	for update, err := range r.client.Inbox(ctx, &pb.InboxRequest{}) {
		if err != nil {
			return err
		}
		if room := update.GetRoom(); room != nil {
			r.notice(ctx, room)
			continue
		}
		if snapshot := update.GetSnapshot(); snapshot != nil {
			for _, room := range snapshot.Rooms {
				r.notice(ctx, room)
			}
			r.start(func() error { return try(ctx, r.noticeMissedRematches) })
		}
		r.start(func() error { return try(ctx, r.checkStanding) })
	}
	return nil
}

// noticeMissedRematches finds the offers made while the inbox was closed, since a snapshot has no
// ended room.
func (r *botRun) noticeMissedRematches(ctx context.Context) error {
	page, err := r.client.ListMyRooms(ctx, &pb.ListMyRoomsRequest{PageSize: 100})
	for _, room := range page.GetRooms() {
		if room.Phase == pb.Phase_PHASE_ENDED {
			r.notice(ctx, room)
		}
	}
	return err
}

// checkStanding fails if the bot has been banned or erased. No stream tells of a ban.
func (r *botRun) checkStanding(ctx context.Context) error {
	answer, err := r.client.GetProfile(ctx, &pb.GetProfileRequest{ProfileId: r.profileID})
	if answer.GetProfile().GetBanned() {
		return banned()
	}
	return err
}

// notice watches a match of the bot's, and has a goroutine attend to it if it needs a move.
func (r *botRun) notice(ctx context.Context, room *pb.Room) {
	if room.Phase == pb.Phase_PHASE_CHOOSING || room.Phase == pb.Phase_PHASE_PLAYING {
		r.watch(ctx, room.Code)
	}
	if r.moves.neededIn(room) == nil {
		return
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	_, attended := r.due[room.Code]
	r.due[room.Code] = true
	if !attended {
		r.start(func() error { return r.attend(ctx, room.Code) })
	}
}

func (r *botRun) attend(ctx context.Context, roomCode string) error {
	move := func(ctx context.Context) error { return r.moves.makeIn(ctx, roomCode) }
	for r.takeDue(roomCode) {
		if err := try(ctx, move); err != nil {
			return err
		}
	}
	return nil
}

// takeDue says whether the room must be read again. If not, its goroutine is done with it.
func (r *botRun) takeDue(roomCode string) bool {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.due[roomCode] {
		r.due[roomCode] = false
		return true
	}
	delete(r.due, roomCode)
	return false
}

// watch keeps a stream open until the match ends, which shows the bot as connected. The channel
// closes then, or when the bot stops.
func (r *botRun) watch(ctx context.Context, roomCode string) <-chan struct{} {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.watched[roomCode] == nil {
		r.watched[roomCode] = make(chan struct{})
		r.start(func() error { return r.stayToTheEnd(ctx, roomCode) })
	}
	return r.watched[roomCode]
}

func (r *botRun) stayToTheEnd(ctx context.Context, roomCode string) error {
	err := try(ctx, func(ctx context.Context) (last error) {
		for _, last = range r.client.Events(ctx, &pb.EventsRequest{RoomCode: roomCode}) {
		}
		return last
	})
	r.mutex.Lock()
	defer r.mutex.Unlock()
	close(r.watched[roomCode])
	delete(r.watched, roomCode)
	return err
}

func (r *botRun) keepSeeking(ctx context.Context) error {
	places := make(chan struct{}, soughtAtOnce)
	for {
		places <- struct{}{}
		room, err := r.seekOneMatch(ctx)
		if err != nil {
			return err
		}
		ended := r.watch(ctx, room.Code)
		r.jobs.Go(func() {
			<-ended
			<-places
		})
		if err := sleep(ctx, searchPause); err != nil {
			return err
		}
	}
}

func (r *botRun) seekOneMatch(ctx context.Context) (*pb.Room, error) {
	// An erased bot's token stands for a new player, who would be paired as a person.
	err := try(ctx, r.checkStanding)
	if err != nil {
		return nil, err
	}
	var last *pb.SeekResponse
	for last, err = range r.client.Seek(ctx, r.seek) {
	}
	return last.GetRoom(), err
}

// try does a step, however long an outage lasts. It passes over a refusal such as MATCH_OVER or
// NOT_YOUR_TURN, which says only that one room is no longer as it was read. The inbox tells of any
// next move there.
func try(ctx context.Context, step func(context.Context) error) error {
	for failures := 0; ; failures++ {
		err := step(ctx)
		if endsTheBot(err) {
			return err
		}
		if !waitingMayMend(err) {
			return nil
		}
		if err := sleep(ctx, pauseAfter(err, failures)); err != nil {
			return err
		}
	}
}

// endsTheBot says whether a refusal is about the bot itself, and not about one room.
func endsTheBot(err error) bool {
	reason := Reason(err)
	return status.Code(err) == codes.Unauthenticated || reason == "BANNED" || reason == "PROFILE_NOT_FOUND"
}

// banned is the refusal that a banned bot would get for any seat.
func banned() error {
	refusal := status.New(codes.PermissionDenied, "This bot is banned from the server.")
	detailed, err := refusal.WithDetails(&errdetails.ErrorInfo{Domain: "picafija", Reason: "BANNED"})
	if err != nil {
		return refusal.Err()
	}
	return detailed.Err()
}
