package watch

import (
	"context"
	"hash/maphash"
	"io/fs"
	"path/filepath"
	"time"
)

// startComparing watches by listing the target, and comparing each list with the last. Between lists it holds
// nothing in the tree open. The first list is made before it returns, so that no later change is missed.
func startComparing(target string, changed func()) (stop func()) {
	ctx, stop := context.WithCancel(context.Background())
	c := &comparer{target: target, seed: maphash.MakeSeed()}
	reported := c.list()
	go func() {
		previous := reported
		for ctx.Err() == nil {
			alarm := newAlarm(target) // set before the list is made, so that no change falls between them
			current := c.list()
			switch current {
			case reported:
				alarm.wait(ctx, c.took)
			case previous: // the files have settled
				reported = current
				changed()
				alarm.wait(ctx, c.took)
			default:
				sleep(ctx, max(settle, busyRest*c.took))
			}
			previous = current
			alarm.close()
		}
	}()
	return stop
}

type comparer struct {
	target string
	seed   maphash.Seed
	took   time.Duration // to make the latest list
}

// list returns a hash of the name, size and date of each file, and the name of each folder.
// What cannot be read is left out.
func (c *comparer) list() uint64 {
	began := time.Now()
	var hash maphash.Hash
	hash.SetSeed(c.seed)
	_ = filepath.WalkDir(c.target, func(path string, entry fs.DirEntry, err error) error {
		if err == nil {
			return c.add(&hash, path, entry)
		}
		return nil
	})
	c.took = time.Since(began)
	return hash.Sum64()
}

// add hashes one entry. It returns fs.SkipDir for a hidden folder.
func (c *comparer) add(hash *maphash.Hash, path string, entry fs.DirEntry) error {
	if path != c.target && hidden(path) {
		if entry.IsDir() {
			return fs.SkipDir
		}
		return nil
	}
	maphash.WriteComparable(hash, path)
	if entry.IsDir() { // its date also changes with its hidden files
		return nil
	}
	if info, err := entry.Info(); err == nil {
		maphash.WriteComparable(hash, [2]int64{info.Size(), info.ModTime().UnixNano()})
	}
	return nil
}

const (
	// shortestPoll is the least time between two lists, where nothing tells of a change.
	shortestPoll = 200 * time.Millisecond
	// pollRest is how many times as long as a list took the next one waits, which keeps polling to 0.5% of a core.
	pollRest = 200
	// busyRest is the same for a folder that keeps changing.
	busyRest = 4
)

// pollInterval returns the time between two lists, given how long one takes.
func pollInterval(listing time.Duration) time.Duration { return max(shortestPoll, pollRest*listing) }

// sleep ends early if the watch is stopped.
func sleep(ctx context.Context, d time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
}
