package songindex

import (
	"cmp"
	"slices"
	"sync"

	"github.com/stavefall/stavefall/chart/library"
)

// Scan is how an Index is brought up to date.
type Scan struct {
	Folders []string
	Workers int // how many songs are read at a time; zero means one
	// Proceed, if set, is asked before each piece of work, from any goroutine. It may wait;
	// once it says no, the scan ends with what it has.
	Proceed func() bool
	// Urgent, if set, is asked likewise. It returns the paths of the songs to take before any others, in order.
	Urgent func() []string
	// Progress, if set, is told how many of the new and changed songs have been read. A zip counts as one.
	// It is called on Scan's goroutine, and may use the index.
	Progress func(done, total int)
}

func (s Scan) proceed() bool { return s.Proceed == nil || s.Proceed() }

func (s Scan) urgent() []string {
	if s.Urgent == nil {
		return nil
	}
	return s.Urgent()
}

// Scan reads the folders' new and changed songs, and forgets those that have gone. A file or
// folder that cannot be read becomes an entry with a Fault.
func (x *Index) Scan(s Scan) {
	folders := fullPaths(s.Folders)
	found := library.Walk(folders, s.proceed)
	if !s.proceed() {
		return
	}
	encoding := x.settings.Encoding
	unread := x.keepUnchanged(found, folders)
	x.update(s, unread, func(e library.Entry) []library.Entry { return e.Read(encoding, s.proceed) })
}

// Rate works out the ratings that the folders' songs lack for some lanes, which takes far longer than reading them.
func (x *Index) Rate(s Scan, lanes int) {
	unrated := slices.DeleteFunc(x.Entries(s.Folders), func(e library.Entry) bool { return !e.AwaitsRatings(lanes) })
	slices.SortFunc(unrated, func(a, b library.Entry) int { return cmp.Compare(a.Path, b.Path) }) // so that a pack is listed once
	x.update(s, unrated, func(e library.Entry) []library.Entry {
		// A song that cannot be rated is still listed, and says why when it is opened.
		_ = e.Rate(x.settings.Encoding, lanes)
		return []library.Entry{e}
	})
}

// keepUnchanged forgets the entries in folders that a walk has not found again, and returns what
// it found that is new or changed. A changed song stays listed until it has been read.
func (x *Index) keepUnchanged(found []*library.Entry, folders []string) (unread []library.Entry) {
	indexOf := make(map[string]int, len(found)) // by path
	for i := range found {
		indexOf[found[i].Path] = i
	}
	unchanged := make([]bool, len(found))
	for _, old := range x.entries {
		i, present := indexOf[onDisk(old)]
		switch {
		case present && found[i].Fault == "" && found[i].Stamp == old.Stamp:
			unchanged[i] = true
			if folder := old.FolderUnder(found[i].Folder); folder != old.Folder {
				old.Folder = folder
				x.put(old)
			}
		case present && old.Pack == "": // it is replaced once it has been read
		case withinAny(old.Path, folders):
			x.remove(old.Path)
		}
	}
	for i, e := range found {
		if e.Fault != "" {
			x.put(*e)
		} else if !unchanged[i] {
			unread = append(unread, *e)
		}
	}
	return unread
}

// update has the workers replace each of entries by what work makes of it. Nil leaves it as it was.
func (x *Index) update(s Scan, entries []library.Entry, work func(library.Entry) []library.Entry) {
	type result struct {
		path    string
		entries []library.Entry
	}
	results := make(chan result, 256)
	todo := newBacklog(entries)
	var workers sync.WaitGroup
	for range max(1, s.Workers) {
		workers.Go(func() {
			for s.proceed() {
				e, ok := todo.take(s.urgent())
				if !ok {
					return
				}
				results <- result{e.Path, work(e)}
			}
		})
	}
	go func() {
		workers.Wait()
		close(results)
	}()
	done := 0
	for r := range results {
		if len(r.entries) > 1 { // a pack, which may have been one song or a fault before
			x.remove(r.path)
		}
		for _, e := range r.entries {
			x.put(e)
		}
		done++
		if s.Progress != nil {
			s.Progress(done, len(entries))
		}
	}
}

// onDisk returns the path of the file or folder that an entry's Stamp is of.
func onDisk(e library.Entry) string { return cmp.Or(e.Pack, e.Path) }
