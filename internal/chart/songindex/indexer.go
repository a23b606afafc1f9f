package songindex

import (
	"slices"
	"sync"
	"time"

	"github.com/stavefall/stavefall/chart/library"
)

const (
	// rescanGap keeps a folder that changes all the time from being scanned without a break.
	rescanGap = 250 * time.Millisecond
	// stopWait is how long Stop waits for the index to be saved.
	stopWait = 2 * time.Second
)

// Indexer keeps a catalog of the embedded songs and the player's folders up to date, on a goroutine
// of its own: first from the stored index, then by scanning, then whenever a folder changes.
// The methods of a nil Indexer do nothing.
type Indexer struct {
	indexPath string
	embedded  []library.Entry
	report    func(Progress)
	working   sync.Mutex // held while there may be something to save

	mutex    sync.Mutex // guards the rest
	changed  *sync.Cond
	roots    Roots
	scanDue  bool // something has changed since the scan in progress began
	newRoots bool // the roots have, so that the scan in progress is of no use
	lanes    int  // that songs are rated for; 0 until RateFor is called
	newLanes bool // they have changed since the rating in progress began
	urgent   []string
	paused   bool
	stopped  bool
}

// Roots say where the player's songs are.
type Roots struct {
	Folders  []string
	Encoding string // as for library.Open
}

// Stage is what an Indexer is doing.
type Stage int

// The stages, in order.
const (
	Idle    Stage = iota
	Looking       // for songs in the folders
	Reading       // the new and changed ones
	Rating        // their levels, for the player's lanes
)

// Progress is how far an Indexer has come.
type Progress struct {
	Stage       Stage
	Done, Total int      // songs, in this stage
	Catalog     *Catalog // nil if it is as before
	Err         error    // why the index was not saved
}

// StartIndexer starts an Indexer, which calls report from its own goroutine.
func StartIndexer(indexPath string, embedded []library.Entry, roots Roots, report func(Progress)) *Indexer {
	x := &Indexer{indexPath: indexPath, embedded: embedded, report: report, roots: roots, scanDue: true, newRoots: true}
	x.changed = sync.NewCond(&x.mutex)
	go x.run()
	return x
}

// Pause leaves the processor and the disk alone until Resume, once the songs in hand are read.
func (x *Indexer) Pause() {
	x.change(func() { x.paused = true })
}

// Resume ends a pause, and scans afresh if the roots differ from the last.
func (x *Indexer) Resume(roots Roots) {
	x.change(func() {
		x.paused = false
		if roots.Encoding != x.roots.Encoding || !slices.Equal(roots.Folders, x.roots.Folders) {
			x.roots = roots
			x.scanDue = true
			x.newRoots = true
		}
	})
}

// RateFor has the songs rated for some lanes. Until it is called, none are. Ratings for other lanes are kept.
func (x *Indexer) RateFor(lanes int) {
	x.change(func() {
		x.newLanes = x.newLanes || lanes != x.lanes
		x.lanes = lanes
	})
}

// Prioritise has the songs at some paths taken before any others, in that order. The caller must not change paths afterwards.
func (x *Indexer) Prioritise(paths []string) {
	x.change(func() { x.urgent = paths })
}

// Rescan looks at the folders again. Changes are noticed without it, except on some network drives.
func (x *Indexer) Rescan() {
	x.change(func() { x.scanDue = true })
}

// Stop ends the work, and waits a short while for the index to be saved.
func (x *Indexer) Stop() {
	if x == nil {
		return
	}
	x.change(func() { x.stopped = true })
	saved := make(chan struct{})
	go func() {
		x.working.Lock()
		defer x.working.Unlock()
		close(saved)
	}()
	select {
	case <-saved:
	case <-time.After(stopWait):
	}
}

// change calls apply under the mutex, and wakes whatever waits for a change.
func (x *Indexer) change(apply func()) {
	if x == nil {
		return
	}
	x.mutex.Lock()
	defer x.mutex.Unlock()
	apply()
	x.changed.Broadcast()
}

func (x *Indexer) run() {
	s := scanner{indexer: x, watches: map[string]func(){}}
	defer s.watch(nil)
	for {
		next, ok := x.awaitJob()
		if !ok {
			return
		}
		s.do(next)
		time.Sleep(rescanGap)
	}
}

// job is one round of an Indexer's work. Every round ends by rating what is unrated.
type job struct {
	roots    Roots
	scan     bool
	newRoots bool
}

// awaitJob waits until there is work to do. It reports false once the indexer is stopped.
func (x *Indexer) awaitJob() (_ job, ok bool) {
	x.mutex.Lock()
	defer x.mutex.Unlock()
	for !x.stopped && (x.paused || !x.scanDue && !x.newLanes) {
		x.changed.Wait()
	}
	next := job{roots: x.roots, scan: x.scanDue, newRoots: x.newRoots}
	x.scanDue = false
	x.newRoots = false
	return next, !x.stopped
}

// takeLanes returns the lanes to rate for, which are then no longer new.
func (x *Indexer) takeLanes() int {
	x.mutex.Lock()
	defer x.mutex.Unlock()
	x.newLanes = false
	return x.lanes
}

func (x *Indexer) urgentPaths() []string {
	x.mutex.Lock()
	defer x.mutex.Unlock()
	return x.urgent
}

// mayProceed waits out any pause. It then reports whether work may go on: whether the indexer is not
// stopped, and none of giveUp, which are some of its fields, is set.
func (x *Indexer) mayProceed(giveUp ...*bool) bool {
	x.mutex.Lock()
	defer x.mutex.Unlock()
	for !x.stopped && x.paused {
		x.changed.Wait()
	}
	return !x.stopped && !slices.ContainsFunc(giveUp, func(flag *bool) bool { return *flag })
}
