package songindex

import (
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/watch"
)

const (
	// catalogEvery is how often a long scan shows what it has found.
	catalogEvery = 500 * time.Millisecond
	// catalogRest makes a large library wait longer: so many times what its last catalog took to make.
	catalogRest   = 10
	progressEvery = 100 * time.Millisecond
	saveEvery     = 20 * time.Second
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
	Rating        // their default charts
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
		roots, isNew, ok := x.awaitScan()
		if !ok {
			return
		}
		s.scan(roots, isNew)
		time.Sleep(rescanGap)
	}
}

// awaitScan waits until a scan is due, and returns its roots and whether they are new.
// It reports false once the indexer is stopped.
func (x *Indexer) awaitScan() (roots Roots, isNew, ok bool) {
	x.mutex.Lock()
	defer x.mutex.Unlock()
	for !x.stopped && (x.paused || !x.scanDue) {
		x.changed.Wait()
	}
	isNew = x.newRoots
	x.scanDue = false
	x.newRoots = false
	return x.roots, isNew, !x.stopped
}

// mayProceed waits out any pause. It then reports whether work may go on: whether the indexer is not
// stopped, and giveUp, which is one of its fields, is not set.
func (x *Indexer) mayProceed(giveUp *bool) bool {
	x.mutex.Lock()
	defer x.mutex.Unlock()
	for !x.stopped && x.paused {
		x.changed.Wait()
	}
	return !x.stopped && !*giveUp
}

// scanner is what an Indexer's own goroutine works with.
type scanner struct {
	indexer *Indexer
	folders []string
	index   *Index
	watches map[string]func() // by folder: what stops its watch

	catalogEdits int  // the index's edits when the last catalog was made
	catalogStale bool // that catalog is of other roots

	nextProgress, nextCatalog, nextSave time.Time
}

// scan brings the index up to date. New roots interrupt the reading, and any change interrupts the rating.
func (s *scanner) scan(roots Roots, isNew bool) {
	x := s.indexer
	s.folders = roots.Folders
	s.catalogStale = isNew
	if s.index == nil || s.index.settings.Encoding != roots.Encoding {
		s.index = LoadIndex(x.indexPath, roots.Encoding)
	}
	s.report(Progress{Stage: Looking})
	s.watch(roots.Folders)

	x.working.Lock()
	defer x.working.Unlock()
	s.nextSave = time.Now().Add(saveEvery)
	s.index.Scan(s.stage(Reading, runtime.GOMAXPROCS(0)-1, &x.newRoots))
	s.enter(Rating)
	s.index.Rate(s.stage(Rating, 1, &x.scanDue))
	s.enter(Idle)
}

// stage returns a Scan that reports its progress, saves the index now and then, and ends once giveUp is set.
func (s *scanner) stage(stage Stage, workers int, giveUp *bool) Scan {
	proceed := func() bool { return s.indexer.mayProceed(giveUp) }
	progress := func(done, total int) {
		p := Progress{Stage: stage, Done: done, Total: total}
		now := time.Now()
		if now.After(s.nextSave) {
			p.Err = s.index.Save()
			s.nextSave = now.Add(saveEvery)
		}
		if now.After(s.nextProgress) || p.Err != nil {
			s.report(p)
		}
	}
	return Scan{Folders: s.folders, Workers: workers, Proceed: proceed, Progress: progress}
}

// enter saves and shows all that the last stage found, and reports the next.
func (s *scanner) enter(stage Stage) {
	s.nextCatalog = time.Time{}
	s.report(Progress{Stage: stage, Err: s.index.Save()})
}

// report waits out any pause, and passes p on with a new catalog if one is due.
func (s *scanner) report(p Progress) {
	x := s.indexer
	if !x.mayProceed(&x.stopped) {
		return
	}
	began := time.Now()
	if s.catalogStale || s.catalogEdits != s.index.edits && began.After(s.nextCatalog) {
		p.Catalog = NewCatalog(append(s.index.Entries(s.folders), x.embedded...))
		s.catalogEdits = s.index.edits
		s.catalogStale = false
		s.nextCatalog = time.Now().Add(max(catalogEvery, catalogRest*time.Since(began)))
	}
	s.nextProgress = time.Now().Add(progressEvery)
	x.report(p)
}

// watch makes the watched folders those given. One that cannot be watched is tried again at the next scan.
func (s *scanner) watch(folders []string) {
	folders = fullPaths(folders)
	for folder, stop := range s.watches {
		if !slices.Contains(folders, folder) {
			stop()
			delete(s.watches, folder)
		}
	}
	for _, folder := range folders {
		if s.watches[folder] != nil {
			continue
		}
		if stop, err := watch.Start(folder, s.indexer.Rescan); err == nil {
			s.watches[folder] = stop
		}
	}
}
