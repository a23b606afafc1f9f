package skin

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/stavefall/stavefall/internal/watch"
)

// Watcher loads a pack again whenever one of its files is saved. It loads on a goroutine of its own,
// so the game goes on meanwhile. Call its methods from one goroutine.
type Watcher struct {
	changed  func(Reload)
	location string // the folder or zip being watched; empty if there is none
	stop     func() // stops watching location

	pack    atomic.Pointer[Pack] // the pack in use; nil after Close
	refused atomic.Bool          // whether the latest reload was refused
}

// Reload is the result of loading a pack again. Either Pack or Err is set.
// Err and Warning name their file from the top of the pack, so that they fit in a notice.
type Reload struct {
	Pack    *Pack // the pack as its files are now
	Err     error // why the reload is refused: the pack does not load, or has an error that it did not have before
	Warning error // the first warning that the pack did not have before, if any
	Mended  bool  // this reload succeeded, and the one before it was refused

	previous *Pack
}

// Replaces reports whether the reload is of the same skin, in the same language, as the pack in use.
// It is false if the game changed either while the files were loading.
func (r Reload) Replaces(inUse *Pack) bool {
	return inUse.Location == r.previous.Location && inUse.Options.Language == r.previous.Options.Language
}

// NewWatcher returns a Watcher that calls changed, on the watcher's goroutine, after each reload.
// It watches nothing until Follow is called.
func NewWatcher(changed func(Reload)) *Watcher {
	return &Watcher{changed: changed}
}

// Follow watches a pack in place of the one before. Call it whenever the game changes its pack.
// An embedded pack has no files to watch.
func (w *Watcher) Follow(pack *Pack) error {
	w.pack.Store(pack)
	if pack.Location == w.location {
		return nil
	}
	w.stopWatching()
	if pack.Location == "" {
		return nil
	}
	w.location = pack.Location
	stop, err := watch.Start(pack.Location, w.reload)
	w.stop = stop
	return err
}

// Close stops watching. It does not wait for a reload that is under way.
func (w *Watcher) Close() {
	w.pack.Store(nil)
	w.stopWatching()
}

func (w *Watcher) stopWatching() {
	if w.stop != nil {
		w.stop()
	}
	w.stop = nil
	w.location = ""
}

func (w *Watcher) reload() {
	previous := w.pack.Load()
	if previous == nil {
		return
	}
	result := Reload{previous: previous}
	pack, err := previous.Reopen(previous.Name, previous.Options)
	if err == nil {
		err = firstNewProblem(pack.Errors(), previous.Problems)
	}
	if err != nil {
		result.Err = RelativeTo(previous.Location, err)
		w.refused.Store(true)
	} else {
		result.Pack = pack
		result.Warning = RelativeTo(previous.Location, firstNewProblem(pack.Problems, previous.Problems))
		result.Mended = w.refused.Swap(false)
		w.pack.CompareAndSwap(previous, pack)
	}
	w.changed(result)
}

// firstNewProblem returns the first of problems that is not a known one, or nil.
// It ignores line numbers, which change whenever a line is added above.
func firstNewProblem(problems, known []Problem) error {
	for _, p := range problems {
		same := func(k Problem) bool { return k.File == p.File && k.Message == p.Message }
		if !slices.ContainsFunc(known, same) {
			return p
		}
	}
	return nil
}

// RelativeTo takes a pack's location off the file name in a Problem, so that a notice has room for the cause.
func RelativeTo(location string, err error) error {
	p, ok := errors.AsType[Problem](err)
	if !ok {
		return err
	}
	p.File = strings.TrimPrefix(p.File, filepath.Clean(location)+string(filepath.Separator))
	return p
}
