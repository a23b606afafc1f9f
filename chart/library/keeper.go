package library

import (
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/stavefall/stavefall/internal/watch"
)

const (
	// catalogEvery is how often a long scan shows what it has found; a large library waits longer,
	// so that no more than a part in catalogShare of the time goes on showing.
	catalogEvery = 500 * time.Millisecond
	catalogShare = 10
	newsEvery    = 100 * time.Millisecond
	saveEvery    = 20 * time.Second
	// rescanGap keeps a folder that never lies still from being scanned without a break.
	rescanGap = 250 * time.Millisecond
	stopWait  = 2 * time.Second
)

// Keeper keeps a catalog of the embedded songs and the player's folders up to date, on a goroutine
// of its own: first from the index, then by scanning, then whenever a folder changes.
// A nil one does nothing.
type Keeper struct {
	indexPath string
	embedded  []Entry
	tell      func(News)
	working   sync.Mutex // held while there may be something to save

	mutex   sync.Mutex
	changed *sync.Cond
	wanted  Shelves
	due     bool // something has changed since the scan in progress began
	moved   bool // and it is the shelves, so that the scan is of no more use
	resting bool
	stopped bool
}

// Shelves say where the player's songs are, and the character set of their legacy titles.
type Shelves struct {
	Folders  []string
	Encoding string
}

// Stage is what a Keeper is doing.
type Stage int

// The stages, in order.
const (
	Idle Stage = iota
	Looking
	Reading
	Rating
)

// News is a Keeper's progress.
type News struct {
	Stage       Stage
	Done, Total int
	Catalog     *Catalog // nil if it is as before
	Err         error    // why the index was not saved
}

// Keep starts a Keeper, which calls tell from its own goroutine.
func Keep(indexPath string, embedded []Entry, shelves Shelves, tell func(News)) *Keeper {
	k := &Keeper{indexPath: indexPath, embedded: embedded, tell: tell, wanted: shelves, due: true, moved: true}
	k.changed = sync.NewCond(&k.mutex)
	go k.run()
	return k
}

// Resume ends a rest, and changes the shelves if they differ.
func (k *Keeper) Resume(shelves Shelves) {
	k.change(func() {
		if k.resting = false; shelves.Encoding != k.wanted.Encoding || !slices.Equal(shelves.Folders, k.wanted.Folders) {
			k.wanted, k.due, k.moved = shelves, true, true
		}
	})
}

// Rest leaves the processor and the disk alone until Resume, once the songs in hand are read.
func (k *Keeper) Rest() { k.change(func() { k.resting = true }) }

// Rescan looks at the folders again. Changes are noticed without it, except on some network drives.
func (k *Keeper) Rescan() { k.change(func() { k.due = true }) }

// Stop ends the work, and waits a short while for the index to be saved.
func (k *Keeper) Stop() {
	if k == nil {
		return
	}
	k.change(func() { k.stopped = true })
	saved := make(chan struct{})
	go func() {
		k.working.Lock()
		defer k.working.Unlock()
		close(saved)
	}()
	select {
	case <-saved:
	case <-time.After(stopWait):
	}
}

func (k *Keeper) change(apply func()) {
	if k == nil {
		return
	}
	k.mutex.Lock()
	defer k.mutex.Unlock()
	apply()
	k.changed.Broadcast()
}

// await waits out any rest, and until ready holds. It returns what then says, unless the keeper has stopped.
// Both are called under the mutex.
func (k *Keeper) await(ready, then func() bool) bool {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	for !k.stopped && (k.resting || !ready()) {
		k.changed.Wait()
	}
	return !k.stopped && then()
}

// unless returns a Scan's Proceed, which gives up once flag is set.
func (k *Keeper) unless(flag *bool) func() bool {
	return func() bool { return k.await(func() bool { return true }, func() bool { return !*flag }) }
}

func (k *Keeper) run() {
	var r round
	watching := map[string]func(){}
	defer k.watch(watching, nil)
	for k.await(func() bool { return k.due }, func() bool {
		r.Shelves, r.stale, k.due, k.moved = k.wanted, k.moved, false, false
		return true
	}) {
		if r.index == nil || r.index.settings.Encoding != r.Encoding {
			r.Keeper, r.index = k, LoadIndex(k.indexPath, r.Encoding)
		}
		r.report(News{Stage: Looking})
		k.watch(watching, r.Folders)
		r.scan()
		time.Sleep(rescanGap)
	}
}

// watch makes the watched folders those given. One that cannot be watched is tried again at the next scan.
func (k *Keeper) watch(watching map[string]func(), folders []string) {
	folders = fullPaths(folders)
	for folder, stop := range watching {
		if !slices.Contains(folders, folder) {
			stop()
			delete(watching, folder)
		}
	}
	for _, folder := range folders {
		if watching[folder] == nil {
			if stop, err := watch.Start(folder, k.Rescan); err == nil {
				watching[folder] = stop
			}
		}
	}
}

// round is what the keeper's own goroutine works with.
type round struct {
	*Keeper
	Shelves
	index                           *Index
	shown                           int  // the index's edits when the last catalog was made
	stale                           bool // that catalog is of other shelves
	nextNews, nextCatalog, nextSave time.Time
}

func (r *round) scan() {
	r.working.Lock()
	defer r.working.Unlock()
	r.nextSave = time.Now().Add(saveEvery)
	r.index.Scan(Scan{r.Folders, runtime.GOMAXPROCS(0) - 1, r.unless(&r.moved), r.progress(Reading)})
	r.nextCatalog = time.Time{}
	r.report(News{Stage: Rating, Err: r.index.Save()})
	r.index.Rate(Scan{r.Folders, 1, r.unless(&r.due), r.progress(Rating)})
	r.nextCatalog = time.Time{}
	r.report(News{Stage: Idle, Err: r.index.Save()})
}

func (r *round) progress(stage Stage) func(done, total int) {
	return func(done, total int) {
		now, news := time.Now(), News{Stage: stage, Done: done, Total: total}
		if now.After(r.nextSave) {
			news.Err, r.nextSave = r.index.Save(), now.Add(saveEvery)
		}
		if now.After(r.nextNews) || news.Err != nil {
			r.report(news)
		}
	}
}

// report tells the news, with a new catalog if one is due. That too waits out a rest.
func (r *round) report(news News) {
	if !r.unless(&r.stopped)() {
		return
	}
	if began := time.Now(); r.stale || r.shown != r.index.edits && began.After(r.nextCatalog) {
		news.Catalog = NewCatalog(append(r.index.Entries(r.Folders), r.embedded...))
		r.shown, r.stale = r.index.edits, false
		r.nextCatalog = time.Now().Add(max(catalogEvery, catalogShare*time.Since(began)))
	}
	r.nextNews = time.Now().Add(newsEvery)
	r.tell(news)
}
