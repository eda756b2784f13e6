package picafija

import (
	"context"
	"fmt"
	"log/slog"
	"runtime/debug"
	"unicode/utf8"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	pb "picafija.example/picafija/gen/picafija/v1"
)

// botMoves is what a bot does in a room, going by the room's state alone.
type botMoves struct {
	client       *Client
	chooseSecret Chooser
	chooseGuess  Chooser
}

// makeIn reads a room, since the inbox's copy may be older than the bot's own last move. It then
// makes any move that the room needs.
func (m botMoves) makeIn(ctx context.Context, roomCode string) error {
	answer, err := m.client.GetRoom(ctx, &pb.GetRoomRequest{RoomCode: roomCode})
	if err != nil {
		return err
	}
	if move := m.neededIn(answer.Room); move != nil {
		return move(ctx, answer.Room)
	}
	return nil
}

// neededIn gives the move that a room needs from the bot, or nil.
func (m botMoves) neededIn(room *pb.Room) func(context.Context, *pb.Room) error {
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

func (m botMoves) acceptChallenge(ctx context.Context, room *pb.Room) error {
	_, err := m.client.JoinRoom(ctx, &pb.JoinRoomRequest{RoomCode: room.Code})
	return err
}

func (m botMoves) acceptRematch(ctx context.Context, room *pb.Room) error {
	_, err := m.client.Rematch(ctx, &pb.RematchRequest{RoomCode: room.Code})
	return err
}

func (m botMoves) submitSecret(ctx context.Context, room *pb.Room) error {
	return m.chooseAndSend(ctx, room, m.chooseSecret, func(secret string) error {
		_, err := m.client.SubmitSecret(ctx, &pb.SubmitSecretRequest{RoomCode: room.Code, Secret: secret})
		return err
	})
}

func (m botMoves) guess(ctx context.Context, room *pb.Room) error {
	return m.chooseAndSend(ctx, room, m.chooseGuess, func(guess string) error {
		_, err := m.client.Guess(ctx, &pb.GuessRequest{RoomCode: room.Code, Guess: guess, Turn: room.Turn.Number})
		return err
	})
}

func (m botMoves) chooseAndSend(ctx context.Context, room *pb.Room, choose Chooser, send func(string) error) error {
	code, err := chooseWithoutPanic(ctx, room, choose)
	if err != nil {
		return m.giveUp(ctx, room, err)
	}
	if !utf8.ValidString(code) {
		return m.giveUp(ctx, room, fmt.Errorf("it gave %q, which is not text", code))
	}
	err = send(code)
	if status.Code(err) == codes.InvalidArgument {
		return m.giveUp(ctx, room, fmt.Errorf("it gave %q: %w", code, err))
	}
	return err
}

// giveUp resigns a match whose chooser has failed, so that the opponent is not left waiting.
func (m botMoves) giveUp(ctx context.Context, room *pb.Room, cause error) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	slog.ErrorContext(ctx, "picafija: the bot resigns, since its chooser failed", "room", room.Code, "error", cause)
	_, err := m.client.Resign(ctx, &pb.ResignRequest{RoomCode: room.Code})
	return err
}

// chooseWithoutPanic turns a chooser's panic into an error.
func chooseWithoutPanic(ctx context.Context, room *pb.Room, choose Chooser) (code string, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return choose(ctx, room)
}
