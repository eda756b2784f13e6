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

// choose picks any code of the room's variant that fits the bot's scores. For a secret, every code does.
func choose(_ context.Context, room *pb.Room) (string, error) {
	return picafija.RandomCandidate(room), nil
}

func main() {
	client, err := picafija.NewClient(os.Getenv("PICAFIJA_SERVER"), picafija.WithToken(os.Getenv("PICAFIJA_TOKEN")))
	if err != nil {
		log.Fatal(err)
	}
	bot, err := picafija.SignInBot(context.Background(), client, cmp.Or(os.Getenv("PICAFIJA_NAME"), "Go bot"))
	if err != nil {
		log.Fatal(err)
	}
	bot = bot.Joining(os.Getenv("PICAFIJA_TOURNAMENT"))
	fmt.Println("Challenge me:", bot.ProfileID())
	log.Fatal(bot.EveryVariant().Play(context.Background(), choose, choose))
}
