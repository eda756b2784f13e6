package picafija_test

import (
	"fmt"
	"testing"

	pb "picafija.example/picafija/gen/picafija/v1"
)

func TestAMatchGoesOnFromABackup(t *testing.T) {
	ctx, server := t.Context(), startServer(t)
	ana, beto := connect(t, server.url), connect(t, server.url)
	code := startMatchBetween(t, ana, beto)

	var turns []uint32
	histories := map[string]bool{}
	for room, err := range ana.Turns(ctx, code) {
		turns = append(turns, must(room, err).Turn.Number)
		histories[room.History] = true
		switch len(turns) {
		case 1:
			server.backUp()
			must(ana.Guess(ctx, &pb.GuessRequest{RoomCode: code, Guess: "9012", Turn: 1}))
			must(beto.Guess(ctx, &pb.GuessRequest{RoomCode: code, Guess: "9012", Turn: 1}))
		case 2:
			server.restore()
		default:
			equal(t, len(room.Attempts), 0)
			must(ana.Guess(ctx, &pb.GuessRequest{RoomCode: code, Guess: "5678", Turn: 1}))
		}
	}
	equal(t, fmt.Sprint(turns), "[1 2 1]")
	equal(t, must(ana.GetRoom(ctx, &pb.GetRoomRequest{RoomCode: code})).Room.Outcome.Winner, pb.Seat_SEAT_ONE)
	equal(t, len(histories), 2)
}
