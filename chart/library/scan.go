package library

import (
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze"
	"github.com/stavefall/stavefall/internal/problem"
)

// FolderUnder returns the entry's Folder, given that of the file or folder that it is on disk.
func (e Entry) FolderUnder(folder string) string {
	if e.Pack == "" {
		return folder
	}
	inside := filepath.ToSlash(filepath.Dir(strings.TrimPrefix(e.Path, e.Pack)))
	return path.Join(folder, filepath.Base(e.Pack), inside)
}

// Read fills in an entry that Walk found, or gives it a Fault. A zip of several songs becomes an entry for each,
// and proceed is asked before each of those: if it says no, Read returns nil. Encoding is as for Open.
func (e Entry) Read(encoding string, proceed func() bool) []Entry {
	if isZip(e.Path) {
		return listZip(e, encoding, proceed)
	}
	return []Entry{listSong(e, encoding, func() (source, error) { return locate(e.Path, encoding) })}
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
		song.Folder = song.FolderUnder(e.Folder)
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
		defer problem.Recover(e.Path, &err)
		s, err := find()
		if err != nil {
			return err
		}
		done := s.takeTurn()
		defer done()
		found, err := s.summarize(encoding)
		e.describe(found)
		isWordy := formatOf(s.candidates[0][0].Name).score // it takes hundreds of bytes for a note
		e.Huge = found.notes > mostRatedNotes || s.size > mostRatedBytes && !isWordy
		e.Unratable = e.Huge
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

// Rate gives e its ratings for some lanes, which takes far longer than Read. If the song cannot be opened, e stays unrated.
func (e *Entry) Rate(encoding string, lanes int) (err error) {
	defer problem.Recover(e.Path, &err)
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
	e.Unratable = true // it stays so if arranging fails or panics
	ratings, err := RatingsOf(analyze.Song(song, chart.Corrections{}), lanes)
	if err != nil {
		return err
	}
	e.Unratable = false
	e.Ratings = append(slices.Clip(e.Ratings), ratings)
	return nil
}
