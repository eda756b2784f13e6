package picafija

import (
	"context"
	"fmt"
	"sync"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	pb "picafija.example/picafija/gen/picafija/v1"
)

// botMoves makes one move at a time in each room, and many rooms' moves at once.
type botMoves struct {
	client       *Client
	jobs         *botJobs
	plays        func(*pb.Room) bool
	chooseSecret Chooser
	chooseGuess  Chooser

	mutex sync.Mutex
	// busy has the codes of the rooms that have a goroutine.
	busy map[string]bool
	// nextMoves has what each of those goroutines has yet to begin.
	nextMoves map[string]func(context.Context) error
}

func newBotMoves(client *Client, jobs *botJobs, plays func(*pb.Room) bool, chooseSecret, chooseGuess Chooser) *botMoves {
	return &botMoves{
		client:       client,
		jobs:         jobs,
		plays:        plays,
		chooseSecret: chooseSecret,
		chooseGuess:  chooseGuess,
		busy:         map[string]bool{},
		nextMoves:    map[string]func(context.Context) error{},
	}
}

// hearOf has a goroutine make the move that a room needs, if it needs one. It goes by the room as the
// inbox gave it, since a later read may be behind that.
func (m *botMoves) hearOf(ctx context.Context, room *pb.Room) {
	move := m.moveFor(room)
	if move == nil {
		return
	}
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.nextMoves[room.Code] = func(ctx context.Context) error { return move(ctx, room) }
	if !m.busy[room.Code] {
		m.busy[room.Code] = true
		m.jobs.start(func() error { return m.makeMoves(ctx, room.Code) })
	}
}

func (m *botMoves) makeMoves(ctx context.Context, roomCode string) error {
	for ctx.Err() == nil {
		move := m.takeNextMove(roomCode)
		if move == nil {
			break
		}
		if err := persist(ctx, move); err != nil {
			return err
		}
	}
	return nil
}

// takeNextMove gives the room's next move. If it has none, that is nil, and it stops being busy.
func (m *botMoves) takeNextMove(roomCode string) func(context.Context) error {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	move := m.nextMoves[roomCode]
	delete(m.nextMoves, roomCode)
	if move == nil {
		delete(m.busy, roomCode)
	}
	return move
}

// moveFor gives the move that a room needs from the bot, or nil.
func (m *botMoves) moveFor(room *pb.Room) func(context.Context, *pb.Room) error {
	const nobody = pb.Seat_SEAT_UNSPECIFIED
	seat, offeredBy := room.GetYourSeat(), room.GetRematchOfferedBy()
	switch {
	case !m.plays(room) && room.GetPhase() != pb.Phase_PHASE_ENDED:
		return m.resign
	case seat == nobody && room.GetPhase() == pb.Phase_PHASE_WAITING:
		return m.acceptChallenge
	case seat == nobody:
		return nil
	case room.Phase == pb.Phase_PHASE_CHOOSING && room.YourSecret == "":
		return m.submitSecret
	case room.GetTurn().GetSeat() == seat:
		return m.guess
	case offeredBy != nobody && offeredBy != seat && room.RematchRoomCode == "":
		return m.answerRematch
	default:
		return nil
	}
}

func (m *botMoves) acceptChallenge(ctx context.Context, room *pb.Room) error {
	_, err := m.client.JoinRoom(ctx, &pb.JoinRoomRequest{RoomCode: room.Code})
	return err
}

func (m *botMoves) resign(ctx context.Context, room *pb.Room) error {
	_, err := m.client.Resign(ctx, &pb.ResignRequest{RoomCode: room.Code})
	return err
}

func (m *botMoves) answerRematch(ctx context.Context, room *pb.Room) error {
	_, err := m.client.Rematch(ctx, &pb.RematchRequest{RoomCode: room.Code, Decline: !m.plays(room)})
	return err
}

func (m *botMoves) submitSecret(ctx context.Context, room *pb.Room) error {
	return m.chooseAndSend(ctx, room, m.chooseSecret, func(secret string) error {
		_, err := m.client.SubmitSecret(ctx, &pb.SubmitSecretRequest{RoomCode: room.Code, Secret: secret})
		return err
	})
}

func (m *botMoves) guess(ctx context.Context, room *pb.Room) error {
	return m.chooseAndSend(ctx, room, m.chooseGuess, func(guess string) error {
		_, err := m.client.Guess(ctx, &pb.GuessRequest{RoomCode: room.Code, Guess: guess, Turn: room.Turn.Number})
		return err
	})
}

func (m *botMoves) chooseAndSend(ctx context.Context, room *pb.Room, choose Chooser, send func(string) error) error {
	choice, err := choose(ctx, room)
	if err != nil {
		// This stops the bot here, since persist would take an error with no status for an outage.
		m.jobs.stop(fmt.Errorf("picafija: the chooser failed in room %s: %w", room.Code, err))
		return nil
	}
	err = send(choice)
	if status.Code(err) == codes.InvalidArgument {
		return fmt.Errorf("picafija: the bot chose %q in room %s: %w", choice, room.Code, err)
	}
	return err
}
