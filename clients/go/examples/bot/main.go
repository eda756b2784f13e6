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
	ctx := context.Background()
	client := must(picafija.NewClient(cmp.Or(os.Getenv("PICAFIJA_SERVER"), "http://127.0.0.1:50051")))
	defer client.Close()
	code := must(client.CreateRoom(ctx, &pb.CreateRoomRequest{Computer: pb.Level_LEVEL_EASY})).Room.Code
	must(client.SubmitSecret(ctx, &pb.SubmitSecretRequest{RoomCode: code, Secret: "4071"}))
	for room, err := range client.Turns(ctx, code) {
		guess := picafija.Candidates(must(room, err))[0]
		attempt, err := client.Guess(ctx, &pb.GuessRequest{RoomCode: code, Guess: guess, Turn: room.Turn.Number})
		switch picafija.Reason(err) {
		case "MATCH_OVER", "NOT_YOUR_TURN", "WRONG_TURN_NUMBER":
			// These mean that the turn or the match ended first. Turns brings any next turn.
		default:
			must(attempt, err)
		}
	}
	if room := must(client.GetRoom(ctx, &pb.GetRoomRequest{RoomCode: code})).Room; room.Outcome.Winner == room.YourSeat {
		fmt.Println("I won")
	} else {
		fmt.Println("I lost")
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
