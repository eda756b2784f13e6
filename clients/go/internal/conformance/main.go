// Conformance plays the scenario that every client plays: conformance URL [ROOM].
package main

import (
	"cmp"
	"context"
	"fmt"
	"log"
	"os"

	"picafija.example/picafija"
	pb "picafija.example/picafija/gen/picafija/v1"
)

func main() {
	if len(os.Args) < 2 {
		log.Fatal("Usage: conformance URL [ROOM]")
	}
	ctx := context.Background()
	client := must(picafija.NewClient(os.Args[1]))
	defer client.Close()
	var room *pb.Room
	secret := "1234"
	if len(os.Args) > 2 {
		room, secret = must(client.JoinRoom(ctx, &pb.JoinRoomRequest{RoomCode: os.Args[2]})).Room, "5678"
	} else {
		room = must(client.CreateRoom(ctx, &pb.CreateRoomRequest{})).Room
	}
	fmt.Println("room", room.Code)
	_, err := client.SubmitSecret(ctx, &pb.SubmitSecretRequest{RoomCode: room.Code, Secret: "1123"})
	fmt.Println("refused", picafija.Reason(err))
	must(client.SubmitSecret(ctx, &pb.SubmitSecretRequest{RoomCode: room.Code, Secret: secret}))

	for update, err := range client.Events(ctx, &pb.EventsRequest{RoomCode: room.Code, AfterSeq: new(uint32)}) {
		event := must(update, err).GetEvent()
		if event == nil {
			continue
		}
		fmt.Println("event", event.Seq)
		turn := cmp.Or(event.GetMatchStarted().GetTurn(), event.GetGuessScored().GetNextTurn())
		if turn.GetSeat() == room.YourSeat {
			guess := &pb.GuessRequest{RoomCode: room.Code, Turn: turn.Number}
			must(fmt.Scanln(&guess.Guess))
			must(client.Guess(ctx, guess))
		}
		if ended := event.GetMatchEnded(); ended != nil {
			fmt.Println("winner", ended.Outcome.Winner.Number())
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
