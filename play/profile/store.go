package profile

import (
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"github.com/stavefall/stavefall/chart"
)

// Store keeps scores, replays, practice history and each song's preferences in profile.db.
//
// A change shows in its answers at once and reaches the disk on another goroutine, so no write
// holds up a frame. One that fails is reported, and tried again with the next and at Close.
// Any goroutine may use a Store, and a nil one remembers nothing.
type Store struct {
	path    string
	db      *sql.DB
	loaded  chan struct{}
	writing sync.Mutex // held through a transaction; taken before mutex
	writers sync.WaitGroup

	mutex       sync.Mutex
	plays       map[chart.Hash][]Play // by song, oldest first
	preferences map[chart.Hash]Preferences
	attempts    map[Key][]Attempt // those of this run
	lastAttempt int64             // the id of the last one stored before this run
	pending     []change
	fault       error // the latest that nobody has been told of
	closed      error // why nothing may be written
	report      func(error)
}

// Open returns at once, and reads the database in the background. Answers wait for that reading.
// No file is made until there is something to store.
func Open(path string) *Store {
	s := &Store{
		path: path, loaded: make(chan struct{}),
		plays: map[chart.Hash][]Play{}, preferences: map[chart.Hash]Preferences{}, attempts: map[Key][]Attempt{},
	}
	go func() {
		defer close(s.loaded)
		s.fail(s.load())
	}()
	return s
}

// Report has each fault passed to tell, from any goroutine, starting with one that has already happened.
func (s *Store) Report(tell func(error)) {
	if s == nil {
		return
	}
	s.mutex.Lock()
	fault := s.fault
	s.report, s.fault = tell, nil
	s.mutex.Unlock()
	if fault != nil {
		tell(fault)
	}
}

// Flush waits until every change so far is on the disk, or returns why it is not.
func (s *Store) Flush() error {
	if s == nil {
		return nil
	}
	<-s.loaded
	s.writing.Lock()
	defer s.writing.Unlock()
	s.mutex.Lock()
	due, err := s.pending, s.closed
	s.mutex.Unlock()
	if len(due) == 0 {
		return nil
	}
	if err != nil {
		return err
	}
	if err = os.MkdirAll(filepath.Dir(s.path), 0o700); err == nil {
		err = transact(s.db, migrations, due...)
	}
	if err != nil {
		return explain(s.path, err)
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.pending = s.pending[len(due):]
	return nil
}

// Close flushes and lets go of the file. It also returns a fault that was never reported.
func (s *Store) Close() error {
	if s == nil {
		return nil
	}
	<-s.loaded
	s.writers.Wait()
	err := s.Flush()
	if s.mutex.Lock(); err == nil && len(s.pending) == 0 && s.closed != nil {
		err = s.fault
	}
	s.mutex.Unlock()
	if s.db != nil {
		err = errors.Join(err, s.db.Close())
	}
	return err
}

func (s *Store) load() (err error) {
	defer func() {
		if err = explain(s.path, err); errors.Is(err, errUntouchable) || s.db == nil {
			s.closed = err
		}
	}()
	if s.db, err = connect(s.path); err != nil {
		return err
	}
	if _, err := os.Stat(s.path); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	n, err := version(s.db.QueryRow(askVersion), len(migrations))
	if err != nil || n == 0 {
		return err
	}
	if n < len(migrations) {
		if err := transact(s.db, migrations); err != nil {
			return err
		}
	}
	return errors.Join(s.loadPlays(), s.loadPreferences(), s.db.QueryRow("SELECT coalesce(max(id), 0) FROM attempts").Scan(&s.lastAttempt))
}

// lock waits for the first reading, and takes the mutex. The result gives it back.
func (s *Store) lock() (unlock func()) {
	<-s.loaded
	s.mutex.Lock()
	return s.mutex.Unlock
}

// write sends a change on its way. The caller holds the mutex.
func (s *Store) write(c change) {
	s.pending = append(s.pending, c)
	s.writers.Go(func() { s.fail(s.Flush()) })
}

func (s *Store) fail(err error) {
	if err == nil {
		return
	}
	s.mutex.Lock()
	tell := s.report
	if tell == nil {
		s.fault = err
	}
	s.mutex.Unlock()
	if tell != nil {
		tell(err)
	}
}
