package picafija_test

import (
	"context"
	"fmt"
	"net"
	"sync"
	"testing"
	"time"

	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/durationpb"
	"google.golang.org/protobuf/types/known/emptypb"

	"picafija.example/picafija"
	pb "picafija.example/picafija/gen/picafija/v1"
)

// advisedWait is longer than the client's own first pause.
const advisedWait = 400 * time.Millisecond

var errSeqAhead = refusal(codes.OutOfRange, "SEQ_AHEAD", 0)

// An answer is what one call is sent: messages, and perhaps an error or silence at the end.
type answer []any

// silence keeps a stream open, and sends nothing more.
type silence struct{}

// A script is a server on loopback that gives each call the next answer.
type script struct {
	mutex    sync.Mutex
	answers  []answer
	requests [][]byte
	times    []time.Time
}

func startScript(t *testing.T, answers ...answer) (*script, *picafija.Client) {
	script, url := serveScript(t, answers...)
	return script, connect(t, url)
}

func serveScript(t *testing.T, answers ...answer) (_ *script, url string) {
	script := &script{answers: answers}
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	server := grpc.NewServer(grpc.UnknownServiceHandler(script.handle))
	go server.Serve(listener)
	t.Cleanup(server.Stop)
	return script, "http://" + listener.Addr().String()
}

func (s *script) handle(_ any, stream grpc.ServerStream) error {
	// An Empty keeps every field of any request, as unknown ones.
	request := &emptypb.Empty{}
	if err := stream.RecvMsg(request); err != nil {
		return err
	}
	for _, step := range s.answerTo(request) {
		switch step := step.(type) {
		case error:
			return step
		case silence:
			<-stream.Context().Done()
		default:
			stream.SendMsg(step)
		}
	}
	return nil
}

// answerTo records a request, and gives the next answer.
func (s *script) answerTo(request proto.Message) answer {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	call := len(s.requests)
	s.requests = append(s.requests, must(proto.Marshal(request)))
	s.times = append(s.times, time.Now())
	if call >= len(s.answers) {
		return answer{status.Error(codes.Unimplemented, "the script has ended")}
	}
	return s.answers[call]
}

// requestOf reads the request of one call, counted from 0, into message.
func requestOf[M proto.Message](s *script, call int, message M) M {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return must(message, proto.Unmarshal(s.requests[call], message))
}

// placeAsked says where a call to Events asked to start.
func (s *script) placeAsked(call int) string {
	request := requestOf(s, call, &pb.EventsRequest{})
	if request.AfterSeq == nil {
		return "snapshot" + request.History
	}
	return fmt.Sprint(*request.AfterSeq, " of ", request.History)
}

func (s *script) firstPause() time.Duration {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.times[1].Sub(s.times[0])
}

// refusal is an error as the real server words it. A wait of 0 gives no advice.
func refusal(code codes.Code, reason string, wait time.Duration) error {
	facts := map[string]string{"resume_cursor": "here"}
	info := &errdetails.ErrorInfo{Domain: "picafija", Reason: reason, Metadata: facts}
	refused := must(status.New(code, reason).WithDetails(info))
	if wait > 0 {
		refused = must(refused.WithDetails(&errdetails.RetryInfo{RetryDelay: durationpb.New(wait)}))
	}
	return refused.Err()
}

func roomAtTurn(number uint32, history string) *pb.Room {
	turn := &pb.Turn{Seat: pb.Seat_SEAT_ONE, Number: number}
	return &pb.Room{YourSeat: pb.Seat_SEAT_ONE, Turn: turn, Seq: 3 + 2*number, History: history}
}

func snapshot(room *pb.Room) *pb.EventsResponse {
	return &pb.EventsResponse{Kind: &pb.EventsResponse_Snapshot{Snapshot: room}}
}

func event(seq uint32) *pb.EventsResponse {
	return &pb.EventsResponse{Kind: &pb.EventsResponse_Event{Event: &pb.Event{Seq: seq}}}
}

// readAfter reads a stream from a place to its end, and returns the last thing that it yields.
func readAfter(t *testing.T, client *picafija.Client, seq uint32, history string) (last *pb.EventsResponse, err error) {
	for last, err = range client.Events(t.Context(), &pb.EventsRequest{AfterSeq: &seq, History: history}) {
	}
	return last, err
}

func TestEachCallHasItsOwnRequestIDAndKeepsIt(t *testing.T) {
	lost, done := answer{errLost}, answer{&emptypb.Empty{}}
	script, client := startScript(t, lost, done, done, done, lost, done, done, done)
	create, find := &pb.CreateRoomRequest{}, &pb.FindMatchRequest{}
	for _, request := range []*pb.CreateRoomRequest{create, create, {RequestId: "mine"}} {
		must(client.CreateRoom(t.Context(), request))
	}
	for _, request := range []*pb.FindMatchRequest{find, find, {RequestId: "mine"}} {
		must(client.FindMatch(t.Context(), request))
	}
	createID := func(call int) string { return requestOf(script, call, &pb.CreateRoomRequest{}).RequestId }
	findID := func(call int) string { return requestOf(script, 4+call, &pb.FindMatchRequest{}).RequestId }
	for _, id := range []func(int) string{createID, findID} {
		equal(t, id(1), id(0))
		equal(t, id(2) != id(0), true)
		equal(t, id(3), "mine")
	}
}

func TestACallWaitsAsLongAsItIsAdvised(t *testing.T) {
	// A limit's refusal changes nothing, so even a guess with no turn number is sent again.
	for turn, refused := range map[uint32]error{
		0: refusal(codes.ResourceExhausted, "SERVER_FULL", advisedWait),
		1: refusal(codes.Unavailable, "ROOM_TOO_NEW", advisedWait),
	} {
		script, client := startScript(t, answer{refused}, answer{&pb.GuessResponse{}})
		must(client.Guess(t.Context(), &pb.GuessRequest{Turn: turn}))
		equal(t, script.firstPause() >= advisedWait, true)
	}
}

func TestAdviceBeyondThePatienceFailsAtOnceWithItsDetails(t *testing.T) {
	hurried, cancel := context.WithTimeout(t.Context(), 20*time.Second)
	defer cancel()
	for wait, ctx := range map[time.Duration]context.Context{61 * time.Second: t.Context(), 21 * time.Second: hurried} {
		_, client := startScript(t, answer{refusal(codes.ResourceExhausted, "RATE_LIMITED", wait)})
		_, err := client.GetRoom(ctx, &pb.GetRoomRequest{})
		advised, _ := picafija.RetryAfter(err)
		equal(t, advised, wait)
		equal(t, picafija.Metadata(err)["resume_cursor"], "here")
	}
}

func TestAStreamWaitsOutALimit(t *testing.T) {
	full := refusal(codes.ResourceExhausted, "TOO_MANY_STREAMS", advisedWait)
	script, client := startScript(t, answer{full}, answer{event(5)})
	equal(t, must(readAfter(t, client, 4, "old")).GetEvent().GetSeq(), 5)
	equal(t, script.placeAsked(1), "4 of old")
	equal(t, script.firstPause() >= advisedWait, true)
}

func TestTurnsComeAgainWhenTheServerGoesBack(t *testing.T) {
	first, second, third := roomAtTurn(3, "first"), roomAtTurn(2, "second"), roomAtTurn(2, "third")
	script, client := startScript(t,
		answer{snapshot(first), errLost},
		answer{&pb.GetRoomResponse{Room: first}},
		answer{errSeqAhead},                   // The reopened stream is refused.
		answer{snapshot(second), errSeqAhead}, // The open stream is ended.
		answer{&pb.GetRoomResponse{Room: second}},
		answer{snapshot(third)},
		answer{&pb.GetRoomResponse{Room: third}},
	)
	var turns []any
	for room, err := range client.Turns(t.Context(), "ROOM") {
		turns = append(turns, must(room, err).Turn.Number, room.History)
	}
	equal(t, fmt.Sprint(turns), "[3 first 2 second 2 third]")
	equal(t, script.placeAsked(2), "9 of first")
	equal(t, script.placeAsked(3), "snapshot")
	equal(t, script.placeAsked(5), "snapshot")
}

func TestACallersHistoryLeadsToASnapshotOnTheFirstOpen(t *testing.T) {
	script, client := startScript(t, answer{errSeqAhead}, answer{snapshot(roomAtTurn(1, "new"))})
	equal(t, must(readAfter(t, client, 9, "old")).GetSnapshot().GetHistory(), "new")
	equal(t, script.placeAsked(0), "9 of old")
}

func TestAStreamFromABareSeqLearnsTheHistory(t *testing.T) {
	room := answer{&pb.GetRoomResponse{Room: roomAtTurn(1, "old")}}
	script, client := startScript(t, room, answer{event(5), errLost}, answer{})
	must(readAfter(t, client, 4, ""))
	equal(t, script.placeAsked(2), "5 of old")
}

func TestAMadeUpSeqIsAnErrorEvenIfTheHistoryCannotBeLearned(t *testing.T) {
	_, client := startScript(t, answer{errLost}, answer{errSeqAhead})
	_, err := readAfter(t, client, 99, "")
	equal(t, picafija.Reason(err), "SEQ_AHEAD")
}
