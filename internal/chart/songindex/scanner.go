package songindex

import (
	"runtime"
	"slices"
	"time"

	"github.com/stavefall/stavefall/internal/watch"
)

const (
	// catalogEvery is how often a long scan shows what it has found.
	catalogEvery = 500 * time.Millisecond
	// catalogRest makes a large library wait longer: so many times what its last catalog took to make.
	catalogRest   = 10
	progressEvery = 100 * time.Millisecond
	saveEvery     = 20 * time.Second
)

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

// do brings the index up to date. New roots interrupt the reading, and any change interrupts the rating.
func (s *scanner) do(j job) {
	x := s.indexer
	s.folders = j.roots.Folders
	s.catalogStale = j.newRoots
	if s.index == nil || s.index.settings.Encoding != j.roots.Encoding {
		s.index = LoadIndex(x.indexPath, j.roots.Encoding)
	}
	s.report(Progress{Stage: Looking})
	s.watch(s.folders)

	x.working.Lock()
	defer x.working.Unlock()
	s.nextSave = time.Now().Add(saveEvery)
	if j.scan {
		s.index.Scan(s.stage(Reading, runtime.GOMAXPROCS(0)-1, &x.newRoots))
	}
	s.enter(Rating)
	if lanes := x.takeLanes(); lanes != 0 {
		s.index.Rate(s.stage(Rating, 1, &x.scanDue, &x.newLanes), lanes)
	}
	s.enter(Idle)
}

// stage returns a Scan that reports its progress, saves the index now and then, and ends once any of giveUp is set.
func (s *scanner) stage(stage Stage, workers int, giveUp ...*bool) Scan {
	proceed := func() bool { return s.indexer.mayProceed(giveUp...) }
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
	return Scan{Folders: s.folders, Workers: workers, Proceed: proceed, Urgent: s.indexer.urgentPaths, Progress: progress}
}

// enter saves and shows all that the last stage found, and reports the next.
func (s *scanner) enter(stage Stage) {
	s.nextCatalog = time.Time{}
	s.report(Progress{Stage: stage, Err: s.index.Save()})
}

// report waits out any pause, and passes p on with a new catalog if one is due.
func (s *scanner) report(p Progress) {
	x := s.indexer
	if !x.mayProceed() {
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
