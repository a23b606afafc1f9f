//go:build !windows

package watch

import (
	"context"
	"time"
)

// alarm says when a target may have changed. Here it knows only the time.
type alarm struct{}

func newAlarm(string) alarm { return alarm{} }

// wait returns when the target should be listed again, given how long that takes.
func (alarm) wait(ctx context.Context, listing time.Duration) { sleep(ctx, pollInterval(listing)) }

func (alarm) close() {}
