package library

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
)

// Scan is how an Index is brought up to date.
type Scan struct {
	Folders []string
	Workers int // how many songs are read at a time; zero means one
	// Proceed, if set, is asked before each piece of work, from any goroutine. It may wait;
	// once it says no, the scan ends with what it has.
	Proceed func() bool
	// Progress, if set, is told how many of the new and changed songs have been read. A zip counts as one.
	// It is called on Scan's goroutine, and may use the index.
	Progress func(done, total int)
}

func (s Scan) proceed() bool { return s.Proceed == nil || s.Proceed() }

// Scan reads the folders' new and changed songs, and forgets those that have gone. A file or
// folder that cannot be read becomes an entry with a Fault.
func (x *Index) Scan(s Scan) {
	folders := fullPaths(s.Folders)
	found := findSongs(folders, s.proceed)
	if !s.proceed() {
		return
	}
	encoding := x.settings.Encoding
	unread := x.keepUnchanged(found, folders)
	x.update(s, unread, func(e Entry) []Entry {
		if isZip(e.Path) {
			return listZip(e, encoding, s.proceed)
		}
		return []Entry{listSong(e, encoding, func() (source, error) { return locate(e.Path, encoding) })}
	})
}

// Rate works out the ratings that the folders' songs lack, which takes far longer than reading them.
func (x *Index) Rate(s Scan) {
	unrated := slices.DeleteFunc(x.Entries(s.Folders), func(e Entry) bool { return e.Rated })
	slices.SortFunc(unrated, func(a, b Entry) int { return cmp.Compare(a.Path, b.Path) }) // so that a pack is listed once
	x.update(s, unrated, func(e Entry) []Entry {
		// A song that cannot be rated is still listed, and says why when it is opened.
		_ = rateSong(&e, x.settings.Encoding)
		return []Entry{e}
	})
}

// keepUnchanged forgets the entries in folders that a walk has not found again, and returns what
// it found that is new or changed. A changed song stays listed until it has been read.
func (x *Index) keepUnchanged(found []Entry, folders []string) (unread []Entry) {
	indexOf := make(map[string]int, len(found)) // by path
	for i := range found {
		indexOf[found[i].Path] = i
	}
	unchanged := make([]bool, len(found))
	for _, old := range x.entries {
		i, present := indexOf[old.onDisk()]
		switch {
		case present && found[i].Fault == "" && found[i].Stamp == old.Stamp:
			unchanged[i] = true
			if folder := old.folderUnder(found[i].Folder); folder != old.Folder {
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
			x.put(e)
		} else if !unchanged[i] {
			unread = append(unread, e)
		}
	}
	return unread
}

// folderUnder returns the entry's Folder, given that of the file or folder that it is on disk.
func (e Entry) folderUnder(folder string) string {
	if e.Pack == "" {
		return folder
	}
	inside := filepath.ToSlash(filepath.Dir(strings.TrimPrefix(e.Path, e.Pack)))
	return path.Join(folder, filepath.Base(e.Pack), inside)
}

// update has the workers replace each of entries by what work makes of it. Nil leaves it as it was.
func (x *Index) update(s Scan, entries []Entry, work func(Entry) []Entry) {
	type result struct {
		path    string
		entries []Entry
	}
	results := make(chan result, 256)
	var taken atomic.Int64
	var workers sync.WaitGroup
	for range max(1, s.Workers) {
		workers.Go(func() {
			for {
				i := int(taken.Add(1)) - 1
				if i >= len(entries) || !s.proceed() {
					return
				}
				results <- result{entries[i].Path, work(entries[i])}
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

// listZip returns the entries for the songs in the zip of e, or e with the reason why there are none.
// It returns nil if the scan is not to proceed.
func listZip(e Entry, encoding string, proceed func() bool) []Entry {
	a, err := openArchive(e.Path, encoding)
	if err != nil {
		return []Entry{withFault(e, err)}
	}
	if len(a.songs) <= 1 {
		return []Entry{listSong(e, encoding, a.locateFirst)}
	}
	songs := make([]Entry, len(a.songs))
	for i, name := range a.songs {
		if !proceed() {
			return nil
		}
		song := Entry{Path: a.pathOf(name), Pack: e.Path, Stamp: e.Stamp}
		song.Folder = song.folderUnder(e.Folder)
		songs[i] = listSong(song, encoding, func() (source, error) { return a.locate(name) })
	}
	if !slices.ContainsFunc(songs, func(song Entry) bool { return song.Fault == "" }) {
		first := strings.TrimSuffix(a.songs[0], "/")
		return []Entry{withFault(e, fmt.Errorf("none of its %d songs can be read: %s: %s", len(songs), first, songs[0].Fault))}
	}
	return songs
}

// listSong returns e with what a list shows of the song that find locates, or with why it cannot be read.
func listSong(e Entry, encoding string, find func() (source, error)) Entry {
	read := func() (err error) {
		defer recoverAs(&err, e.Path)
		s, err := find()
		if err != nil {
			return err
		}
		done := s.takeTurn()
		defer done()
		found, err := s.summarize(encoding)
		e.describe(found)
		e.Huge = found.notes > mostRatedNotes || s.size > mostRatedBytes
		e.Rated = e.Huge
		return err
	}
	if err := read(); err != nil {
		return withFault(e, err)
	}
	return e
}

func withFault(e Entry, err error) Entry {
	e.fail(err)
	if _, fromSystem := errors.AsType[syscall.Errno](err); fromSystem {
		e.Stamp = Stamp{} // such a fault can pass with the file unchanged, so it is tried at every scan
	}
	return e
}

// rateSong gives e its rating. If the song cannot be opened, the next scan tries again.
func rateSong(e *Entry, encoding string) (err error) {
	defer recoverAs(&err, e.Path)
	s, err := locate(e.Path, encoding)
	if err != nil {
		return err
	}
	done := s.takeTurn()
	defer done()
	song, err := s.read(encoding)
	if err != nil {
		return err
	}
	e.Rated = true // even if arranging it panics
	e.rate(song)
	return nil
}
