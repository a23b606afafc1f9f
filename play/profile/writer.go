package profile

import (
	"database/sql"
	"os"
	"path/filepath"
	"slices"
	"sync"
)

// writer is the side of a Store that waits for the disk.
type writer struct {
	sync.Mutex // held through a transaction; taken before the store's
	running    sync.WaitGroup
	checked    bool // the database has been found sound
}

// change is a write that is waiting for its transaction.
type change struct {
	apply func(*sql.Tx) error
	play  *Play // the play that it stores, or nil
}

// write queues a change, and has it flushed in the background. The caller holds the mutex.
func (s *Store) write(c change) {
	s.pending = append(s.pending, c)
	if c.play != nil && s.report != nil {
		s.lastErr = nil // the player must hear of each play that is not stored, even for an old reason
	}
	if !s.flushing {
		s.flushing = true
		s.writer.running.Go(func() { s.fail(s.Flush()) })
	}
}

// Flush waits until every change so far is on the disk, or returns why it is not.
func (s *Store) Flush() error {
	if s == nil {
		return nil
	}
	<-s.loaded
	s.writer.Lock()
	defer s.writer.Unlock()
	s.mutex.Lock()
	due := s.pending
	s.flushing = false
	s.mutex.Unlock()
	if len(due) == 0 {
		return nil
	}
	if err := explain(s.path, s.commit(due)); err != nil {
		return s.setAside(due, err)
	}
	s.removeUnsaved(due)
	defer s.lock()()
	for _, c := range due {
		if c.play != nil {
			s.stored(*c.play).replay = nil // it is on the disk
		}
	}
	s.pending = slices.Clone(s.pending[len(due):])
	return nil
}

// commit writes changes in one transaction. Before the first it checks the whole file, because
// writing to a damaged database can spoil more of it.
func (s *Store) commit(changes []change) error {
	if s.db == nil || s.damaged {
		return s.loadErr
	}
	if err := os.MkdirAll(filepath.Dir(s.path), 0o700); err != nil {
		return err
	}
	if !s.writer.checked {
		if err := check(s.db); err != nil {
			return err
		}
		s.writer.checked = true
	}
	return transact(s.db, changes)
}
