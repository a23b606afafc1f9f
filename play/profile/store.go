package profile

import (
	"database/sql"
	"errors"
	"sync"
	"sync/atomic"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/coach"
)

// Store keeps scores, replays, practice history and each song's preferences in profile.db.
//
// A change shows in the store's answers at once, and reaches the disk on another goroutine, so no write
// holds up a frame. A write that fails is reported, and tried again with the next write and at Close.
// Any goroutine may use a Store, and a nil one remembers nothing.
type Store struct {
	path string

	// These are set before loaded closes.
	loaded      chan struct{}
	db          *sql.DB
	lastAttempt int64 // the id of the last attempt stored before this run
	lastPass    int64 // and of the last pass
	loadErr     error // why some or all of the database could not be read
	damaged     bool  // the database must not be written to

	writer    writer
	analysing atomic.Bool // AnalyseInBackground has been called
	closing   atomic.Bool // Close has been called, so background analysis stops

	analysisGate gate // is shut while a song is being played

	// mutex guards all the fields below.
	mutex    sync.Mutex
	plays    map[chart.Hash][]Play   // by the id that they are stored under, oldest first
	skills   map[int]float64         // by the number of lanes; nil when the plays have changed since it was worked out
	attempts map[Key][]coach.Attempt // those of this run
	passes   map[Key][]storedPass    // the latest of this run

	inherited   fieldsBySong               // the preferences that the first release stored, which never change
	chosen      fieldsBySong               // those stored since
	preferences map[chart.Hash]Preferences // the two together

	formerIDs map[chart.Hash][]chart.Hash // of each linked song
	laterIDs  map[chart.Hash][]chart.Hash // the same links, from the former id
	inUse     map[chart.Hash]bool         // the stored ids that a linked song still has

	pending  []change
	flushing bool // a goroutine has been started to write pending
	report   func(error)
	lastErr  error // the latest that was, or will be, reported
}

// Open returns at once, and loads the database in the background. The store's methods wait for that.
// No file is made until there is something to store.
func Open(path string) *Store {
	s := &Store{
		path:        path,
		loaded:      make(chan struct{}),
		plays:       map[chart.Hash][]Play{},
		attempts:    map[Key][]coach.Attempt{},
		passes:      map[Key][]storedPass{},
		inherited:   fieldsBySong{},
		chosen:      fieldsBySong{},
		preferences: map[chart.Hash]Preferences{},
		formerIDs:   map[chart.Hash][]chart.Hash{},
		laterIDs:    map[chart.Hash][]chart.Hash{},
		inUse:       map[chart.Hash]bool{},
	}
	go func() {
		defer close(s.loaded)
		s.loadErr = explain(path, s.load())
		s.fail(s.loadErr)
		s.loadUnsaved()
	}()
	return s
}

// Report sets the function that is called with each error, on any goroutine. If there has been one already,
// it is called at once. The same error is reported again only when it keeps another play out of the database.
func (s *Store) Report(report func(error)) {
	if s == nil {
		return
	}
	s.mutex.Lock()
	err := s.lastErr
	s.report = report
	s.mutex.Unlock()
	if err != nil {
		report(err)
	}
}

// Close flushes and closes the file. If Report was never called, it also returns any error from loading.
func (s *Store) Close() error {
	if s == nil {
		return nil
	}
	<-s.loaded
	s.closing.Store(true)
	s.analysisGate.setShut(false)
	s.writer.running.Wait()
	err := s.Flush()
	defer s.lock()()
	if err == nil && s.report == nil {
		err = s.loadErr
	}
	if s.db != nil {
		err = errors.Join(err, s.db.Close())
	}
	return err
}

// lock waits for the database to load, and takes the mutex.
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
	report := s.report
	repeated := s.lastErr != nil && s.lastErr.Error() == err.Error()
	s.lastErr = err
	s.mutex.Unlock()
	if report != nil && !repeated {
		report(err)
	}
}
