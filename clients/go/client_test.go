package picafija_test

import (
	"context"
	"fmt"
	"iter"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	"picafija.example/picafija"
	pb "picafija.example/picafija/gen/picafija/v1"
)

var errLost = status.Error(codes.Unavailable, "lost")

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func equal[T comparable](t *testing.T, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("got %v, want %v", got, want)
	}
}

func connect(t *testing.T, url string, options ...picafija.Option) *picafija.Client {
	client := must(picafija.NewClient(url, options...))
	t.Cleanup(func() { client.Close() })
	return client
}

func startMatch(t *testing.T, client *picafija.Client) (code string) {
	code = must(client.CreateRoom(t.Context(), &pb.CreateRoomRequest{Computer: pb.Level_LEVEL_EASY})).Room.Code
	must(client.SubmitSecret(t.Context(), &pb.SubmitSecretRequest{RoomCode: code, Secret: "1234"}))
	return code
}

// startMatchBetween leaves ana to move. Her secret is 1234, and beto's is 5678.
func startMatchBetween(t *testing.T, ana, beto *picafija.Client) (code string) {
	code = must(ana.CreateRoom(t.Context(), &pb.CreateRoomRequest{})).Room.Code
	must(beto.JoinRoom(t.Context(), &pb.JoinRoomRequest{RoomCode: code}))
	must(ana.SubmitSecret(t.Context(), &pb.SubmitSecretRequest{RoomCode: code, Secret: "1234"}))
	must(beto.SubmitSecret(t.Context(), &pb.SubmitSecretRequest{RoomCode: code, Secret: "5678"}))
	return code
}

// pull returns a function that gives a stream's next item. The stream must have one.
func pull[T any](t *testing.T, stream iter.Seq2[T, error]) func() (T, error) {
	next, stop := iter.Pull2(stream)
	t.Cleanup(stop)
	return func() (T, error) {
		t.Helper()
		item, err, ok := next()
		if !ok {
			t.Fatal("the stream has ended")
		}
		return item, err
	}
}

func TestTheReadmeHandlesAnError(t *testing.T) {
	ctx, client := t.Context(), connect(t, startServer(t).url)
	code := startMatch(t, client)

	_, err := client.Guess(ctx, &pb.GuessRequest{RoomCode: code, Guess: "1123", Turn: 1})
	if picafija.Reason(err) == "CODE_REPEATED_DIGIT" {
		fmt.Println("Use four different digits.")
	}

	equal(t, picafija.Reason(fmt.Errorf("wrapped: %w", err)), "CODE_REPEATED_DIGIT")
}

func TestTheReadmeHasEachExample(t *testing.T) {
	readme := string(must(os.ReadFile("README.md")))
	for _, path := range []string{"examples/bot/main.go", "examples/onlinebot/main.go"} {
		if !strings.Contains(readme, string(must(os.ReadFile(path)))) {
			t.Errorf("the README lacks %s", path)
		}
	}
}

func TestTheReadmesSnippetsAreInTheTests(t *testing.T) {
	text := func(path string) string { return strings.ReplaceAll(string(must(os.ReadFile(path))), "\t", "") }
	var tests string
	for _, path := range must(filepath.Glob("*_test.go")) {
		tests += text(path)
	}
	blocks := strings.Split(text("README.md"), "```go\n")
	// Before the snippets come the README's opening and the two bots, which are examples.
	for _, block := range blocks[3:] {
		if shown, _, _ := strings.Cut(block, "```"); !strings.Contains(tests, shown) {
			t.Errorf("no test has:\n%s", shown)
		}
	}
}

func TestOnlySafeCallsAreRepeatedAfterALostAnswer(t *testing.T) {
	ctx, url := t.Context(), startServer(t).url
	player := connect(t, url)
	code := startMatch(t, player)
	for _, test := range []struct {
		token, method string
		request       proto.Message
		sends         int
	}{
		{player.Token(), "Guess", &pb.GuessRequest{RoomCode: code, Guess: "5678", Turn: 1}, 2},
		{player.Token(), "Guess", &pb.GuessRequest{RoomCode: code, Guess: "5678"}, 1},
		{player.Token(), "GuessPuzzle", &pb.GuessPuzzleRequest{Date: "2020-02-29", Guess: "5678", Turn: 1}, 2},
		{player.Token(), "GuessPuzzle", &pb.GuessPuzzleRequest{Date: "2020-03-01", Guess: "5678"}, 1},
		{player.Token(), "GuessPuzzle", &pb.GuessPuzzleRequest{Guess: "5678", Turn: 1}, 1},
		{player.Token(), "CreateRoom", &pb.CreateRoomRequest{}, 2},
		{"", "CreateRoom", &pb.CreateRoomRequest{}, 1},
		{player.Token(), "JoinRoom", &pb.JoinRoomRequest{RoomCode: code}, 2},
		{"", "JoinRoom", &pb.JoinRoomRequest{RoomCode: code}, 1},
	} {
		sends := 0
		loseFirst := func(ctx context.Context, method string, request, reply any, conn *grpc.ClientConn, send grpc.UnaryInvoker, _ ...grpc.CallOption) error {
			err := send(ctx, method, request, reply, conn)
			if sends++; sends == 1 {
				return errLost
			}
			return err
		}
		client := connect(t, url, picafija.WithToken(test.token), picafija.WithDialOptions(grpc.WithChainUnaryInterceptor(loseFirst)))
		var err error
		switch request := test.request.(type) {
		case *pb.GuessRequest:
			_, err = client.Guess(ctx, request)
		case *pb.GuessPuzzleRequest:
			_, err = client.GuessPuzzle(ctx, request)
		case *pb.CreateRoomRequest:
			_, err = client.CreateRoom(ctx, request)
		case *pb.JoinRoomRequest:
			_, err = client.JoinRoom(ctx, request)
		}
		if sends != test.sends || (err == nil) != (sends == 2) {
			t.Errorf("%s %v was sent %d times, and gave %v", test.method, test.request, sends, err)
		}
	}
}

func TestEachTurnComesOnce(t *testing.T) {
	client := connect(t, startServer(t).url)
	code := startMatch(t, client)
	var turns uint32
	for room, err := range client.Turns(t.Context(), code) {
		turns++
		equal(t, must(room, err).Turn.Number, turns)
		candidates := picafija.Candidates(room)
		equal(t, len(candidates) == 5040, turns == 1)
		must(client.Guess(t.Context(), &pb.GuessRequest{RoomCode: code, Guess: candidates[0], Turn: turns}))
	}
	equal(t, must(client.GetRoom(t.Context(), &pb.GetRoomRequest{RoomCode: code})).Room.Phase, pb.Phase_PHASE_ENDED)
}

func TestAStreamEndsOnWhatWaitingCannotMend(t *testing.T) {
	client := connect(t, startServer(t).url)
	code := startMatch(t, client)
	failure := func(ctx context.Context, code string) (last error) {
		for _, last = range client.Turns(ctx, code) {
		}
		return last
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	equal(t, picafija.Reason(failure(t.Context(), "00000000")), "ROOM_NOT_FOUND")
	equal(t, status.Code(failure(t.Context(), "\xff")), codes.Internal)
	equal(t, status.Code(failure(cancelled, code)), codes.Canceled)
	client.Close()
	equal(t, status.Code(failure(t.Context(), code)), codes.Canceled)
}

// laterServer sends kinds that this client does not know, and breaks after each event but the third.
type laterServer struct {
	pb.UnimplementedGameServiceServer
}

func (laterServer) Events(request *pb.EventsRequest, stream pb.GameService_EventsServer) error {
	field99 := []byte{0x9a, 0x06, 0}
	update, event := &pb.EventsResponse{}, &pb.Event{Seq: request.GetAfterSeq() + 1}
	update.ProtoReflect().SetUnknown(field99)
	event.ProtoReflect().SetUnknown(field99)
	stream.Send(update)
	stream.Send(&pb.EventsResponse{Kind: &pb.EventsResponse_Event{Event: event}})
	if event.Seq < 3 {
		return errLost
	}
	return nil
}

func TestEventsResumePastUnknownKinds(t *testing.T) {
	listener, server := must(net.Listen("tcp", "127.0.0.1:0")), grpc.NewServer()
	pb.RegisterGameServiceServer(server, laterServer{})
	go server.Serve(listener)
	defer server.Stop()
	var seqs []uint32
	for update, err := range connect(t, "http://"+listener.Addr().String()).Events(t.Context(), &pb.EventsRequest{}) {
		seqs = append(seqs, must(update, err).GetEvent().GetSeq())
	}
	if !slices.Equal(seqs, []uint32{1, 2, 3}) {
		t.Fatal(seqs)
	}
}
