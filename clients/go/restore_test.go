package picafija_test

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"

	pb "picafija.example/picafija/gen/picafija/v1"
)

// serveFile starts the real server on a database file. stop kills it, and waits until it is gone.
func serveFile(t *testing.T, listen, database string) (address string, stop func()) {
	server := exec.Command(os.Getenv("PICAFIJA_BINARY"), "--listen", listen, "--database", database)
	output := bufio.NewReader(must(server.StdoutPipe()))
	equal(t, server.Start(), nil)
	stop = func() {
		server.Process.Kill()
		server.Wait()
	}
	t.Cleanup(stop)
	return regexp.MustCompile(`http://([\d.:]+)`).FindStringSubmatch(must(output.ReadString('\n')))[1], stop
}

func TestAMatchGoesOnFromABackup(t *testing.T) {
	ctx, folder := t.Context(), t.TempDir()
	database, backup := filepath.Join(folder, "live.db"), filepath.Join(folder, "copy.db")
	address, stop := serveFile(t, "127.0.0.1:0", database)
	ana, beto := connect(t, "http://"+address), connect(t, "http://"+address)
	code := must(ana.CreateRoom(ctx, &pb.CreateRoomRequest{})).Room.Code
	must(beto.JoinRoom(ctx, &pb.JoinRoomRequest{RoomCode: code}))
	must(ana.SubmitSecret(ctx, &pb.SubmitSecretRequest{RoomCode: code, Secret: "1234"}))
	must(beto.SubmitSecret(ctx, &pb.SubmitSecretRequest{RoomCode: code, Secret: "5678"}))

	var turns []uint32
	histories := map[string]bool{}
	for room, err := range ana.Turns(ctx, code) {
		turns = append(turns, must(room, err).Turn.Number)
		histories[room.History] = true
		switch len(turns) {
		case 1:
			must(exec.Command(os.Getenv("PICAFIJA_BINARY"), "backup", "--database", database, backup).Output())
			must(ana.Guess(ctx, &pb.GuessRequest{RoomCode: code, Guess: "9012", Turn: 1}))
			must(beto.Guess(ctx, &pb.GuessRequest{RoomCode: code, Guess: "9012", Turn: 1}))
		case 2:
			stop()
			serveFile(t, address, backup)
		default:
			equal(t, len(room.Attempts), 0)
			must(ana.Guess(ctx, &pb.GuessRequest{RoomCode: code, Guess: "5678", Turn: 1}))
		}
	}
	equal(t, fmt.Sprint(turns), "[1 2 1]")
	equal(t, must(ana.GetRoom(ctx, &pb.GetRoomRequest{RoomCode: code})).Room.Outcome.Winner, pb.Seat_SEAT_ONE)
	equal(t, len(histories), 2)
}
