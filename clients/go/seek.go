package picafija

import (
	"context"
	"io"
	"iter"

	"google.golang.org/grpc"

	pb "picafija.example/picafija/gen/picafija/v1"
)

// Seek looks for an opponent. It yields Waiting and Heartbeat, and last the Room or an error (a
// refusal, or ctx being done). Leaving the loop or cancelling ctx ends the search.
//
// After a break it looks among this player's unfinished rooms for a match that was made at that
// moment, and seeks again only if there is none.
func (c *Client) Seek(ctx context.Context, request *pb.SeekRequest) iter.Seq2[*pb.SeekResponse, error] {
	return func(yield func(*pb.SeekResponse, error) bool) {
		search := &search{request: request}
		err := follow(ctx, c, search, func(update *pb.SeekResponse) bool {
			if update.Kind == nil {
				return true
			}
			return yield(update, nil) && update.GetRoom() == nil
		})
		if search.found != nil {
			yield(&pb.SeekResponse{Kind: &pb.SeekResponse_Room{Room: search.found}}, nil)
		} else if err != nil {
			yield(nil, err)
		}
	}
}

// A search is the cursor of a Seek.
type search struct {
	request *pb.SeekRequest
	// earlier has the codes of the player's rooms from before the search. It is nil until then.
	earlier map[string]bool
	// found is the match that was made just as a stream broke, if there was one.
	found *pb.Room
}

// open opens no stream, and gives io.EOF, if it finds that the last one made a match.
func (s *search) open(ctx context.Context, client *Client) (grpc.ServerStreamingClient[pb.SeekResponse], error) {
	rooms, err := client.unfinishedRooms(ctx)
	if err != nil {
		return nil, err
	}
	s.found = s.foundAmong(rooms)
	if s.found != nil {
		return nil, io.EOF
	}
	stream, err := client.PlayerServiceClient.Seek(ctx, s.request)
	return endless[pb.SeekResponse]{stream}, err
}

func (s *search) advance(*pb.SeekResponse) {}

func (s *search) recoverFrom(err error) bool {
	return s.found == nil && waitingMayMend(err)
}

// foundAmong gives the search's match, or nil. The first call notes the rooms from before it.
func (s *search) foundAmong(unfinished []*pb.Room) *pb.Room {
	if s.earlier == nil {
		s.earlier = map[string]bool{}
		for _, room := range unfinished {
			s.earlier[room.Code] = true
		}
	}
	for _, room := range unfinished {
		if !s.earlier[room.Code] && s.couldHaveMade(room) {
			return room
		}
	}
	return nil
}

func (s *search) couldHaveMade(room *pb.Room) bool {
	isAPairing := (room.FromSeek || room.Listed) && len(room.Players) == 2
	isSameVariant := variantOf(room.Variant) == variantOf(s.request.GetVariant())
	return isAPairing && isSameVariant && room.Rated == s.request.GetRated()
}

func (c *Client) unfinishedRooms(ctx context.Context) ([]*pb.Room, error) {
	var rooms []*pb.Room
	request := &pb.ListMyRoomsRequest{PageSize: 100, Unfinished: true}
	for {
		page, err := c.ListMyRooms(ctx, request)
		if err != nil {
			return nil, err
		}
		rooms = append(rooms, page.Rooms...)
		request.PageToken = page.NextPageToken
		if request.PageToken == "" {
			return rooms, nil
		}
	}
}
