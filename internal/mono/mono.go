//go:build !windows

// Package mono is the one monotonic clock that stamps both input and sound.
package mono

import "time"

var start = time.Now()

// Now returns the time since the program started.
func Now() time.Duration { return time.Since(start) }
