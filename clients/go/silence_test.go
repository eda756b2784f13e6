package picafija_test

import (
	"testing"
	"time"

	"picafija.example/picafija"
	pb "picafija.example/picafija/gen/picafija/v1"
)

// The connection answers its pings, so only the stream's own timer can notice.
func TestASilentStreamIsOpenedAgain(t *testing.T) {
	t.Parallel()
	script, url := serveScript(t, answer{event(5), silence{}}, answer{event(6)})
	client := connect(t, url, picafija.WithPatience(2*time.Second))
	equal(t, must(readAfter(t, client, 4, "old")).GetEvent().GetSeq(), 6)
	equal(t, script.placeAsked(1), "5 of old")
}

// This takes 11 s, since gRPC sends a ping only after 10 s of silence or more.
func TestStreamsLeaveAConnectionThatHasFallenSilent(t *testing.T) {
	t.Parallel()
	server := startServer(t, "--platform-key", platformKey)
	cable := startCable(t, server)
	ana := connect(t, server.url)
	code := must(ana.CreateRoom(t.Context(), &pb.CreateRoomRequest{})).Room.Code
	endMatch(t, connect(t, server.url, picafija.WithToken(platformKey)), "first")

	patience := picafija.WithPatience(time.Second)
	spectator := connect(t, cable.address, patience)
	platform := connect(t, cable.address, patience, picafija.WithToken(platformKey))
	nextUpdate := pull(t, spectator.Events(t.Context(), &pb.EventsRequest{RoomCode: code}))
	nextResult := pull(t, platform.Results(t.Context(), &pb.ResultsRequest{}))
	equal(t, must(nextUpdate()).GetSnapshot().GetSeq(), 1)
	equal(t, must(nextResult()).ExternalId, "first")

	cable.silence()
	must(ana.Resign(t.Context(), &pb.ResignRequest{RoomCode: code}))
	update := must(nextUpdate())
	for update.GetPresence() != nil {
		update = must(nextUpdate())
	}
	equal(t, update.GetEvent().GetSeq(), 2)
	equal(t, must(nextResult()).Room.Code, code)
}
