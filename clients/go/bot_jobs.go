package picafija

import (
	"context"
	"slices"
	"sync"
)

// roomHasChanged lists the refusals that say only that one room has moved on, gone back or gone.
var roomHasChanged = []string{
	"MATCH_NOT_OVER",
	"MATCH_NOT_STARTED",
	"MATCH_OVER",
	"NOT_A_PLAYER",
	"NOT_YOUR_TURN",
	"REMATCH_UNAVAILABLE",
	"ROOM_DAMAGED",
	"ROOM_FULL",
	"ROOM_NOT_FOUND",
	"SECRET_LOCKED",
	"WRONG_TURN_NUMBER",
}

// botJobs is the goroutines of one bot. They all stop together, at the first failure of any.
type botJobs struct {
	// stop cancels the context that the jobs share.
	stop    context.CancelCauseFunc
	running sync.WaitGroup
}

func (j *botJobs) start(job func() error) {
	j.running.Go(func() {
		if err := job(); err != nil {
			j.stop(err)
		}
	})
}

// persist does a step, however long an outage lasts. It drops a step whose room has changed, since
// the inbox tells of any next move there.
func persist(ctx context.Context, step func(context.Context) error) error {
	for failures := 0; ; failures++ {
		err := step(ctx)
		if slices.Contains(roomHasChanged, Reason(err)) {
			return nil
		}
		if !waitingMayMend(err) {
			return err
		}
		if err := sleep(ctx, pauseAfter(err, failures)); err != nil {
			return err
		}
	}
}
