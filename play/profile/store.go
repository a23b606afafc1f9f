package profile

import (
	"database/sql"
	"errors"
	"sync"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/coach"
)

// Store keeps scores, replays, practice history and each song's preferences in profile.db.
//
// A change shows in its answers at once and reaches the disk on another goroutine, so no write
// holds up a frame. One that fails is reported, and tried again with the next and at Close.
// Any goroutine may use a Store, and a nil one remembers nothing.
type Store struct {
	path string

	// These are set before loaded closes.
	loaded      chan struct{}
	db          *sql.DB
	lastAttempt int64 // the id of the last one stored before this run
	unread      error // why some or all of the database could not be read
	damaged     bool  // so it is only read, as far as it can be

	writer writer

	mutex    sync.Mutex
	plays    map[chart.Hash][]Play   // by the id that they are stored under, oldest first
	attempts map[Key][]coach.Attempt // those of this run

	inherited   fieldsBySong               // the preferences that the first release stored, which never change
	chosen      fieldsBySong               // those stored since
	preferences map[chart.Hash]Preferences // the two together

	formerIDs map[chart.Hash][]chart.Hash // of each linked song
	laterIDs  map[chart.Hash][]chart.Hash // the same links, from the former id
	inUse     map[chart.Hash]bool         // the stored ids that a linked song still has

	pending  []change
	flushing bool // a goroutine is on its way to take pending
	report   func(error)
	fault    error // the latest
}

// Open returns at once, and reads the database in the background. Answers wait for that reading.
// No file is made until there is something to store.
func Open(path string) *Store {
	s := &Store{
		path:        path,
		loaded:      make(chan struct{}),
		plays:       map[chart.Hash][]Play{},
		attempts:    map[Key][]coach.Attempt{},
		inherited:   fieldsBySong{},
		chosen:      fieldsBySong{},
		preferences: map[chart.Hash]Preferences{},
		formerIDs:   map[chart.Hash][]chart.Hash{},
		laterIDs:    map[chart.Hash][]chart.Hash{},
		inUse:       map[chart.Hash]bool{},
	}
	go func() {
		defer close(s.loaded)
		s.unread = explain(path, s.load())
		s.fail(s.unread)
		s.loadUnsaved()
	}()
	return s
}

// Report has faults passed to tell, from any goroutine, starting with one that has already happened.
// A fault that goes on is told again only for each play that it keeps out of the database.
func (s *Store) Report(tell func(error)) {
	if s == nil {
		return
	}
	s.mutex.Lock()
	fault := s.fault
	s.report = tell
	s.mutex.Unlock()
	if fault != nil {
		tell(fault)
	}
}

// Close flushes and lets go of the file. Without Report, it also says if the database could not be read.
func (s *Store) Close() error {
	if s == nil {
		return nil
	}
	<-s.loaded
	s.writer.running.Wait()
	err := s.Flush()
	defer s.lock()()
	if err == nil && s.report == nil {
		err = s.unread
	}
	if s.db != nil {
		err = errors.Join(err, s.db.Close())
	}
	return err
}

// lock waits for the first reading, and takes the mutex. The result gives it back.
func (s *Store) lock() (unlock func()) {
	<-s.loaded
	s.mutex.Lock()
	return s.mutex.Unlock
}

// fail reports err, unless it is nil or what was reported last.
func (s *Store) fail(err error) {
	if err == nil {
		return
	}
	s.mutex.Lock()
	tell, known := s.report, s.fault != nil && s.fault.Error() == err.Error()
	s.fault = err
	s.mutex.Unlock()
	if tell != nil && !known {
		tell(err)
	}
}
