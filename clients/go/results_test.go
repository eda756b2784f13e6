package picafija_test

import (
	"context"
	"fmt"
	"syscall"
	"testing"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"picafija.example/picafija"
	pb "picafija.example/picafija/gen/picafija/v1"
)

const platformKey = "a-platform-key-for-the-client-tests"

// endMatch makes a match and aborts it, which gives a result.
func endMatch(t *testing.T, platform *picafija.Client, externalID string) {
	request := &pb.CreateMatchRequest{ExternalId: externalID, Players: []*pb.PlatformPlayer{{}, {}}}
	code := must(platform.Platform.CreateMatch(t.Context(), request)).Room.Code
	must(platform.Platform.AbortMatch(t.Context(), &pb.AbortMatchRequest{RoomCode: code}))
}

// recordResults is the README's loop.
func recordResults(ctx context.Context, client *picafija.Client, cursor string, record func(*pb.MatchResult)) error {
	for result, err := range client.Results(ctx, &pb.ResultsRequest{AfterCursor: cursor}) {
		if err != nil {
			return err
		}
		record(result)
	}
	return nil
}

func TestResultsResumeThroughCutsAndRestarts(t *testing.T) {
	server := startServer(t, "--platform-key", platformKey)
	cable := startCable(t, server)
	platform := connect(t, cable.address, picafija.WithToken(platformKey))
	request := &pb.ResultsRequest{}
	next := pull(t, platform.Results(t.Context(), request))
	endMatch(t, platform, "first")
	first := must(next())
	equal(t, first.ExternalId, "first")

	cable.cut()
	endMatch(t, platform, "after a cut")
	equal(t, must(next()).ExternalId, "after a cut")
	for _, signal := range []syscall.Signal{syscall.SIGKILL, syscall.SIGTERM} {
		server.stop(signal)
		server.start()
		endMatch(t, platform, signal.String())
		equal(t, must(next()).ExternalId, signal.String())
	}
	equal(t, request.AfterCursor, "")

	later := pull(t, platform.Results(t.Context(), &pb.ResultsRequest{AfterCursor: first.Cursor}))
	equal(t, must(later()).ExternalId, "after a cut")
}

func TestAnUndoneResultEndsResultsWithACursorToResumeFrom(t *testing.T) {
	server := startServer(t, "--platform-key", platformKey)
	platform := connect(t, server.url, picafija.WithToken(platformKey))
	endMatch(t, platform, "kept")
	server.backUp()
	endMatch(t, platform, "undone")

	var recorded []string
	seen := map[string]bool{}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	record := func(result *pb.MatchResult) {
		if !seen[result.Cursor] {
			seen[result.Cursor] = true
			recorded = append(recorded, result.ExternalId)
		}
		switch result.ExternalId {
		case "undone":
			server.restore()
			endMatch(t, platform, "new")
		case "new":
			cancel()
		}
	}
	err := recordResults(ctx, platform, "", record)
	equal(t, picafija.Reason(err), "FIELD_INVALID")
	cursor, given := picafija.Metadata(err)["resume_cursor"]
	equal(t, given, true)
	equal(t, status.Code(recordResults(ctx, platform, cursor, record)), codes.Canceled)
	equal(t, fmt.Sprint(recorded), "[kept undone new]")
}

func TestResultsEndOnWhatWaitingCannotMend(t *testing.T) {
	server := startServer(t, "--platform-key", platformKey)
	stranger := connect(t, server.url, picafija.WithToken("not-"+platformKey))
	equal(t, picafija.Reason(recordResults(t.Context(), stranger, "", nil)), "TOKEN_INVALID")
	platform := connect(t, server.url, picafija.WithToken(platformKey))
	equal(t, picafija.Reason(recordResults(t.Context(), platform, "made up", nil)), "FIELD_INVALID")
	platform.Close()
	equal(t, status.Code(recordResults(t.Context(), platform, "", nil)), codes.Canceled)
}

func TestResultsPassOverOtherKindsAndWaitOutALimit(t *testing.T) {
	result := func(cursor string) *pb.ResultsResponse {
		return &pb.ResultsResponse{Kind: &pb.ResultsResponse_Result{Result: &pb.MatchResult{Cursor: cursor}}}
	}
	heartbeat := &pb.ResultsResponse{Kind: &pb.ResultsResponse_Heartbeat{Heartbeat: &pb.Heartbeat{}}}
	unknownKind := &pb.ResultsResponse{}
	full := refusal(codes.ResourceExhausted, "TOO_MANY_STREAMS", advisedWait)
	script, client := startScript(t, answer{result("a"), heartbeat, unknownKind, full}, answer{result("b")})

	var cursors []string
	record := func(result *pb.MatchResult) { cursors = append(cursors, result.Cursor) }
	equal(t, recordResults(t.Context(), client, "", record), nil)
	equal(t, fmt.Sprint(cursors), "[a b]")
	equal(t, requestOf(script, 1, &pb.ResultsRequest{}).AfterCursor, "a")
	equal(t, script.firstPause() >= advisedWait, true)
}
