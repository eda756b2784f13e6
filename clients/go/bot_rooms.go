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

// botRooms is how a bot comes by its rooms: through its inbox, and through its own searches.
type botRooms struct {
	client    *Client
	jobs      *botJobs
	moves     *botMoves
	profileID string
	// connected has, as its keys, the codes of the rooms where the bot shows as connected.
	connected sync.Map
}

func (r *botRooms) followInbox(ctx context.Context) error {
	for update, err := range r.client.Inbox(ctx, &pb.InboxRequest{}) {
		if err != nil {
			return err
		}
		switch kind := update.Kind.(type) {
		case *pb.InboxResponse_Room:
			r.hearOf(ctx, kind.Room)
		case *pb.InboxResponse_Heartbeat:
			r.jobs.start(func() error { return persist(ctx, r.checkStanding) })
		case *pb.InboxResponse_Snapshot:
			r.jobs.start(func() error { return persist(ctx, r.checkStanding) })
			r.jobs.start(func() error { return persist(ctx, r.findMissedRematches) })
			for _, room := range kind.Snapshot.Rooms {
				r.hearOf(ctx, room)
			}
		}
	}
	return nil
}

func (r *botRooms) keepSeeking(ctx context.Context, request *pb.SeekRequest) error {
	// sought holds one item for the search, and one for each match that it found and that goes on.
	sought := make(chan struct{}, soughtAtOnce)
	for {
		sought <- struct{}{}
		room, err := r.seekOneMatch(ctx, request)
		if err != nil {
			return err
		}
		r.jobs.start(func() error {
			defer func() { <-sought }()
			return r.waitForTheEnd(ctx, room.GetCode())
		})
		if err := sleep(ctx, searchPause); err != nil {
			return err
		}
	}
}

func (r *botRooms) seekOneMatch(ctx context.Context, request *pb.SeekRequest) (*pb.Room, error) {
	// An erased bot's token stands for a new player, who would be paired as a person.
	if err := persist(ctx, r.checkStanding); err != nil {
		return nil, err
	}
	var found *pb.Room
	for update, err := range r.client.Seek(ctx, request) {
		if err != nil {
			return nil, err
		}
		found = update.GetRoom()
	}
	return found, nil
}

func (r *botRooms) hearOf(ctx context.Context, room *pb.Room) {
	if room.Phase == pb.Phase_PHASE_CHOOSING || room.Phase == pb.Phase_PHASE_PLAYING {
		r.stayConnected(ctx, room.Code)
	}
	r.moves.hearOf(ctx, room)
}

// findMissedRematches finds the offers made while the inbox was closed, since a snapshot has no
// ended room.
func (r *botRooms) findMissedRematches(ctx context.Context) error {
	page, err := r.client.ListMyRooms(ctx, &pb.ListMyRoomsRequest{PageSize: 100})
	if err != nil {
		return err
	}
	for _, room := range page.Rooms {
		if room.Phase == pb.Phase_PHASE_ENDED {
			r.moves.hearOf(ctx, room)
		}
	}
	return nil
}

// checkStanding fails if the bot has been banned or erased. No stream tells of a ban.
func (r *botRooms) checkStanding(ctx context.Context) error {
	answer, err := r.client.GetProfile(ctx, &pb.GetProfileRequest{ProfileId: r.profileID})
	if answer.GetProfile().GetBanned() {
		return bannedError()
	}
	return err
}

// stayConnected has the bot show as connected in a room until its match ends.
func (r *botRooms) stayConnected(ctx context.Context, roomCode string) {
	if _, isConnected := r.connected.LoadOrStore(roomCode, true); isConnected {
		return
	}
	r.jobs.start(func() error {
		defer r.connected.Delete(roomCode)
		return r.waitForTheEnd(ctx, roomCode)
	})
}

// waitForTheEnd keeps a stream open until the match ends.
func (r *botRooms) waitForTheEnd(ctx context.Context, roomCode string) error {
	return persist(ctx, func(ctx context.Context) error {
		for _, err := range r.client.Events(ctx, &pb.EventsRequest{RoomCode: roomCode}) {
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// bannedError is the refusal that a banned bot would get for any seat.
func bannedError() error {
	refusal := status.New(codes.PermissionDenied, "This bot is banned from the server.")
	detailed, err := refusal.WithDetails(&errdetails.ErrorInfo{Domain: "picafija", Reason: "BANNED"})
	if err != nil {
		return refusal.Err()
	}
	return detailed.Err()
}
