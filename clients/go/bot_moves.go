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
	chooseSecret Chooser
	chooseGuess  Chooser

	mutex sync.Mutex
	// busy has the codes of the rooms that have a goroutine.
	busy map[string]bool
	// unread has those of them with news that their goroutine has yet to read.
	unread map[string]bool
}

func newBotMoves(client *Client, jobs *botJobs, chooseSecret, chooseGuess Chooser) *botMoves {
	return &botMoves{
		client:       client,
		jobs:         jobs,
		chooseSecret: chooseSecret,
		chooseGuess:  chooseGuess,
		busy:         map[string]bool{},
		unread:       map[string]bool{},
	}
}

// hearOf has a goroutine make the move that a room needs, if it needs one.
func (m *botMoves) hearOf(ctx context.Context, room *pb.Room) {
	if m.moveFor(room) == nil {
		return
	}
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.unread[room.Code] = true
	if !m.busy[room.Code] {
		m.busy[room.Code] = true
		m.jobs.start(func() error { return m.catchUp(ctx, room.Code) })
	}
}

func (m *botMoves) catchUp(ctx context.Context, roomCode string) error {
	step := func(ctx context.Context) error { return m.readAndMove(ctx, roomCode) }
	for m.takeNews(roomCode) {
		if err := persist(ctx, step); err != nil {
			return err
		}
	}
	return nil
}

// takeNews says whether the room has unread news. If it has none, it stops being busy.
func (m *botMoves) takeNews(roomCode string) bool {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.unread[roomCode] {
		delete(m.unread, roomCode)
		return true
	}
	delete(m.busy, roomCode)
	return false
}

func (m *botMoves) readAndMove(ctx context.Context, roomCode string) error {
	// The inbox's copy may be older than the bot's own last move.
	answer, err := m.client.GetRoom(ctx, &pb.GetRoomRequest{RoomCode: roomCode})
	if err != nil {
		return err
	}
	if move := m.moveFor(answer.Room); move != nil {
		return move(ctx, answer.Room)
	}
	return nil
}

// moveFor gives the move that a room needs from the bot, or nil. It goes by the room's state alone.
func (m *botMoves) moveFor(room *pb.Room) func(context.Context, *pb.Room) error {
	const nobody = pb.Seat_SEAT_UNSPECIFIED
	seat, offeredBy := room.GetYourSeat(), room.GetRematchOfferedBy()
	switch {
	case seat == nobody && room.GetPhase() == pb.Phase_PHASE_WAITING:
		return m.acceptChallenge
	case seat == nobody:
		return nil
	case room.Phase == pb.Phase_PHASE_CHOOSING && room.YourSecret == "":
		return m.submitSecret
	case room.GetTurn().GetSeat() == seat:
		return m.guess
	case offeredBy != nobody && offeredBy != seat && room.RematchRoomCode == "":
		return m.acceptRematch
	default:
		return nil
	}
}

func (m *botMoves) acceptChallenge(ctx context.Context, room *pb.Room) error {
	_, err := m.client.JoinRoom(ctx, &pb.JoinRoomRequest{RoomCode: room.Code})
	return err
}

func (m *botMoves) acceptRematch(ctx context.Context, room *pb.Room) error {
	_, err := m.client.Rematch(ctx, &pb.RematchRequest{RoomCode: room.Code})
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
