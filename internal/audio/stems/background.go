package stems

import (
	"context"
	"runtime"
	"time"
)

// pollEvery is how often idle background work looks at the play head. Waking it would take a lock.
const pollEvery = 4 * time.Millisecond

// inBackground calls step over and over on a goroutine of its own, with a pause whenever it reports that it had
// nothing to do. That ends when stop is called, or when owner becomes garbage. So step must not refer to owner.
func inBackground[T any](owner *T, step func() (busy bool)) (stop context.CancelFunc) {
	ctx, stop := context.WithCancel(context.Background())
	runtime.AddCleanup(owner, func(stop context.CancelFunc) { stop() }, stop)
	go repeat(ctx, step)
	return stop
}

func repeat(ctx context.Context, step func() (busy bool)) {
	for ctx.Err() == nil {
		if !step() {
			time.Sleep(pollEvery)
		}
	}
}
