package profile

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/stavefall/stavefall/play/judge"
)

// A play that the database will not take waits as a replay file in this folder beside it,
// from where each later run tries again.
const unsavedFolder = "unsaved"

func (s *Store) unsavedPath(r judge.Record) string {
	name := fmt.Sprintf("%d-%v%s", r.Played.UnixNano(), r.Song, judge.ReplayExt)
	return filepath.Join(filepath.Dir(s.path), unsavedFolder, name)
}

// setAside saves the plays among some changes that failed. It returns their error, which also says
// where the plays are if all of them could be saved.
func (s *Store) setAside(changes []change, failure error) error {
	saved := false
	for _, c := range changes {
		if c.play == nil {
			continue
		}
		if err := s.writeUnsaved(*c.play); err != nil {
			return failure
		}
		saved = true
	}
	if saved {
		return fmt.Errorf("%w; new scores wait in the folder %q", failure, unsavedFolder)
	}
	return failure
}

func (s *Store) writeUnsaved(p Play) error {
	path := s.unsavedPath(p.Record)
	if _, err := os.Stat(path); err == nil {
		return nil // an earlier failure has saved it
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return WriteReplay(path, *p.replay)
}

// removeUnsaved removes the files of any plays among some changes that have reached the database.
func (s *Store) removeUnsaved(changes []change) {
	for _, c := range changes {
		if c.play != nil {
			os.Remove(s.unsavedPath(c.play.Record))
		}
	}
}

// loadUnsaved lists the plays that earlier runs set aside, and tries again to store them.
func (s *Store) loadUnsaved() {
	folder := filepath.Join(filepath.Dir(s.path), unsavedFolder)
	entries, _ := os.ReadDir(folder) // usually there is no such folder
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		r, err := ReadReplay(path)
		if err != nil || path != s.unsavedPath(r.Record) {
			continue // the store did not write this file
		}
		p := playOf(&r)
		if s.stored(p) == nil {
			s.plays[r.Song] = append(s.plays[r.Song], p)
		}
		s.write(insertionOf(p))
	}
}
