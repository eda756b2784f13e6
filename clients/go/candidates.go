package picafija

import (
	"iter"
	"math/rand/v2"
	"slices"

	pb "picafija.example/picafija/gen/picafija/v1"
)

// Candidates lists, in order, the secrets that fit this player's scores so far. Before their first
// guess that is every code of the room's variant, which may be a million.
func Candidates(room *pb.Room) []string {
	return slices.Collect(CandidatesSeq(room))
}

// CandidatesSeq yields the same codes as Candidates, one at a time.
func CandidatesSeq(room *pb.Room) iter.Seq[string] {
	return fitting(room, variantOf(room.GetVariant()).places())
}

// RandomCandidate gives one of Candidates without listing them, or "" if there is none. It serves as
// a secret or as a guess. Before the player's first guess every code is as likely as any other. After
// it, some are likelier.
func RandomCandidate(room *pb.Room) string {
	places := variantOf(room.GetVariant()).places()
	for _, digits := range places {
		rand.Shuffle(len(digits), func(i, j int) { digits[i], digits[j] = digits[j], digits[i] })
	}
	for code := range fitting(room, places) {
		return code
	}
	return ""
}

// fitting yields the codes that fit. places has each place's digits, in the order to try them.
func fitting(room *pb.Room, places [][]byte) iter.Seq[string] {
	return func(yield func(string) bool) {
		// extend yields the codes that begin with a prefix, and says whether to go on.
		var extend func(prefix []byte) bool
		extend = func(prefix []byte) bool {
			if len(prefix) == len(places) {
				return !fitsOwnScores(prefix, room) || yield(string(prefix))
			}
			for _, digit := range places[len(prefix)] {
				isAllowed := room.GetVariant().GetRepeats() || !slices.Contains(prefix, digit)
				if isAllowed && !extend(append(prefix, digit)) {
					return false
				}
			}
			return true
		}
		extend(make([]byte, 0, len(places)))
	}
}

func fitsOwnScores(secret []byte, room *pb.Room) bool {
	for _, attempt := range room.GetAttempts() {
		if attempt.Seat == room.YourSeat && !fits(secret, attempt) {
			return false
		}
	}
	return true
}

// fits says whether a secret would give an attempt its score.
func fits(secret []byte, attempt *pb.Attempt) bool {
	if len(secret) != len(attempt.Guess) {
		return false
	}
	// Each digit of the secret answers at most one of the guess.
	var unused [256]uint8
	for _, digit := range secret {
		unused[digit]++
	}
	var fijas, shared uint32
	for place, digit := range []byte(attempt.Guess) {
		if digit == secret[place] {
			fijas++
		}
		if unused[digit] > 0 {
			unused[digit]--
			shared++
		}
	}
	return fijas == attempt.Fijas && shared-fijas == attempt.Picas
}
