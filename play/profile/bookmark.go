package profile

import (
	"database/sql"
	"errors"
	"io/fs"
	"os"
)

// Bookmark is a place in the practice history, which only ever grows. It lets a reader ask what is new.
// The zero Bookmark is the beginning.
type Bookmark struct {
	ID     int64 // of the latest attempt
	Played int64 // its date, which tells it from the attempt that has the same id in another database
}

// ErrOtherHistory is returned for a bookmark that was not made in this database, as after a backup has been restored.
var ErrOtherHistory = errors.New("the bookmark is of another practice history")

// PractisedSince returns the keys under which attempts have been stored since a bookmark, and the next bookmark.
// It reads the disk, for a time that grows only with what is new. After an error it still returns the keys that could be read.
func (s *Store) PractisedSince(since Bookmark) (keys []Key, next Bookmark, err error) {
	if s == nil {
		return nil, since, nil
	}
	// Attempts that cannot be written are still in memory. The writer has reported why.
	if s.Flush() != nil {
		unlock := s.lock()
		for key := range s.attempts {
			keys = append(keys, key)
		}
		unlock()
	}
	stored, next, err := s.readKeysSince(since)
	if errors.Is(err, ErrOtherHistory) {
		return nil, since, err
	}
	return append(keys, stored...), next, explain(s.path, err)
}

func (s *Store) readKeysSince(since Bookmark) (keys []Key, next Bookmark, err error) {
	version := 0
	if _, err := os.Stat(s.path); s.db != nil && !errors.Is(err, fs.ErrNotExist) {
		if version, err = readVersion(s.db.QueryRow(askVersion)); err != nil {
			return nil, since, err
		}
	}
	if version == 0 && since == (Bookmark{}) {
		return nil, since, nil
	}
	if version == 0 {
		return nil, since, ErrOtherHistory
	}
	if marked, err := s.readBookmark("id <= ?", since.ID); err == nil && marked != since {
		return nil, since, ErrOtherHistory
	}
	next, nextErr := s.readBookmark("id >= ?", since.ID)

	keyColumns := "song, part, lanes, level"
	if version >= transpositionVersion {
		keyColumns += ", transposition"
	}
	// With the index, SQLite would go through every attempt that there has ever been.
	query := "SELECT DISTINCT " + keyColumns + " FROM attempts NOT INDEXED WHERE id > ?"
	var key Key
	into := columns{
		"song": hashColumn{&key.Song}, "part": &key.Part, "lanes": &key.Lanes, "level": &key.Level, "transposition": &key.Transposition,
	}
	err = s.eachRow(query, []any{since.ID}, into, func() { keys = append(keys, key) })
	if err == nil {
		err = nextErr
	}
	return keys, next, err
}

// readBookmark returns the place of the last attempt whose id meets a condition.
func (s *Store) readBookmark(condition string, id int64) (b Bookmark, err error) {
	err = s.db.QueryRow("SELECT id, played FROM attempts WHERE "+condition+" ORDER BY id DESC LIMIT 1", id).Scan(&b.ID, &b.Played)
	if errors.Is(err, sql.ErrNoRows) {
		return Bookmark{}, nil
	}
	return b, err
}

// Failed reports whether a read or a write has gone wrong in this run, so that the store's answers may lack something.
func (s *Store) Failed() bool {
	if s == nil {
		return false
	}
	defer s.lock()()
	return s.lastErr != nil
}
