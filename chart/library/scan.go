package library

import (
	"errors"
	"maps"
	"sync"
	"sync/atomic"
	"syscall"
)

// Scan is how an Index is brought up to date.
type Scan struct {
	Folders []string
	Workers int // how many songs are read at a time
	// Proceed, if set, is asked before each piece of work, from any goroutine. It may wait;
	// once it says no, the scan ends with what it has.
	Proceed func() bool
	// Progress, if set, is told how many of the new and changed songs have been read.
	// It is called on Scan's goroutine, and may use the index.
	Progress func(done, total int)
}

func (s Scan) proceed() bool { return s.Proceed == nil || s.Proceed() }

// Scan reads the folders' new and changed songs, and forgets those that have gone. A file or
// folder that cannot be read becomes an entry with a Fault.
func (x *Index) Scan(s Scan) {
	folders := absolute(s.Folders)
	w := walker{known: x.entries, proceed: s.proceed, visited: map[string]bool{}}
	if w.walk(folders); !s.proceed() {
		return
	}
	var unread []Entry
	present := make(map[string]bool, len(w.found))
	for _, e := range w.found {
		present[e.Path] = true
		switch old, known := x.entries[e.Path]; {
		case e.Fault != "":
			x.put(e)
		case known && old.Stamp == e.Stamp:
			old.Folder = e.Folder
			x.put(old)
		default:
			unread = append(unread, e)
		}
	}
	before := len(x.entries)
	maps.DeleteFunc(x.entries, func(path string, _ Entry) bool { return !present[path] && withinAny(path, folders) })
	x.edits += before - len(x.entries)
	x.each(s, unread, func(e *Entry) {
		song, err := Open(e.Path, x.made.Encoding)
		e.describe(song, err)
		if _, systems := errors.AsType[syscall.Errno](err); systems {
			e.Stamp = Stamp{} // such a fault can pass with the file unchanged, so it is tried every time
		}
	})
}

// Rate works out the ratings that the folders' songs lack, which takes far longer than reading them.
func (x *Index) Rate(s Scan) {
	var unrated []Entry
	for _, e := range x.Entries(s.Folders) {
		if !e.Rated {
			unrated = append(unrated, e)
		}
	}
	x.each(s, unrated, func(e *Entry) {
		if song, err := Open(e.Path, x.made.Encoding); err == nil {
			e.rate(song)
		}
	})
}

// each has the workers improve entries, and takes each one in as it is done.
func (x *Index) each(s Scan, entries []Entry, improve func(*Entry)) {
	var next atomic.Int64
	var workers sync.WaitGroup
	finished := make(chan *Entry, 256)
	for range max(1, s.Workers) {
		workers.Go(func() {
			for i := next.Add(1); i <= int64(len(entries)) && s.proceed(); i = next.Add(1) {
				done := TakeTurn(entries[i-1].Path)
				improve(&entries[i-1])
				done()
				finished <- &entries[i-1]
			}
		})
	}
	go func() {
		workers.Wait()
		close(finished)
	}()
	done := 0
	for e := range finished {
		x.put(*e)
		if done++; s.Progress != nil {
			s.Progress(done, len(entries))
		}
	}
}
