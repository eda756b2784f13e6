package picafija

import (
	"fmt"
	"slices"
	"strings"

	pb "picafija.example/picafija/gen/picafija/v1"
)

// Candidates lists, in order, the secrets that fit this player's scores so far.
func Candidates(room *pb.Room) []string {
	var fitting []string
	for number := range 10_000 {
		code := fmt.Sprintf("%04d", number)
		repeats := func(digit rune) bool { return strings.Count(code, string(digit)) > 1 }
		rulesOut := func(attempt *pb.Attempt) bool { return attempt.Seat == room.YourSeat && !fits(code, attempt) }
		if !strings.ContainsFunc(code, repeats) && !slices.ContainsFunc(room.GetAttempts(), rulesOut) {
			fitting = append(fitting, code)
		}
	}
	return fitting
}

func fits(secret string, attempt *pb.Attempt) bool {
	var fijas, picas uint32
	for place, digit := range attempt.Guess {
		if found := strings.IndexRune(secret, digit); found == place {
			fijas++
		} else if found >= 0 {
			picas++
		}
	}
	return fijas == attempt.Fijas && picas == attempt.Picas
}
