package songindex

import (
	"sync"

	"github.com/stavefall/stavefall/chart/library"
)

// backlog hands entries out to workers, each once. They go in order, except that urgent ones go first.
type backlog struct {
	entries []library.Entry

	mutex   sync.Mutex
	waiting map[string]int // by path, the index of each entry that has not been handed out
	next    int            // no entry before this is waiting
}

func newBacklog(entries []library.Entry) *backlog {
	b := &backlog{entries: entries, waiting: make(map[string]int, len(entries))}
	for i := range entries {
		b.waiting[entries[i].Path] = i
	}
	return b
}

// take returns the first waiting entry among some urgent paths, or else the first of all. It reports false if none is left.
func (b *backlog) take(urgent []string) (_ library.Entry, ok bool) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	for _, path := range urgent {
		if e, ok := b.remove(path); ok {
			return e, true
		}
	}
	for ; b.next < len(b.entries); b.next++ {
		if e, ok := b.remove(b.entries[b.next].Path); ok {
			return e, true
		}
	}
	return library.Entry{}, false
}

func (b *backlog) remove(path string) (_ library.Entry, wasWaiting bool) {
	i, wasWaiting := b.waiting[path]
	if !wasWaiting {
		return library.Entry{}, false
	}
	delete(b.waiting, path)
	return b.entries[i], true
}
