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
	return filepath.Join(filepath.Dir(s.path), unsavedFolder, fmt.Sprintf("%d-%v%s", r.Played.UnixNano(), r.Song, judge.ReplayExt))
}

// setAside keeps the plays among changes that failed, and adds to their fault that it has.
func (s *Store) setAside(changes []change, fault error) error {
	kept := false
	for _, c := range changes {
		if c.play == nil {
			continue
		}
		path := s.unsavedPath(c.play.Record)
		if _, err := os.Stat(path); err != nil && (os.MkdirAll(filepath.Dir(path), 0o700) != nil || WriteReplay(path, *c.play.replay) != nil) {
			return fault
		}
		kept = true
	}
	if kept {
		return fmt.Errorf("%w; new scores wait in the folder %q", fault, unsavedFolder)
	}
	return fault
}

func (s *Store) loadUnsaved() {
	folder := filepath.Join(filepath.Dir(s.path), unsavedFolder)
	entries, _ := os.ReadDir(folder) // there is seldom one
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		r, err := ReadReplay(path)
		if err != nil || path != s.unsavedPath(r.Record) {
			continue // it is not the store's
		}
		p := playOf(&r)
		if s.stored(p) == nil {
			s.plays[r.Song] = append(s.plays[r.Song], p)
		}
		s.write(storing(p))
	}
}
