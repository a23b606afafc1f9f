package profile

import (
	"database/sql"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// Key names a chart for practice history. It has no chart hash, so the history outlives an arranger.
type Key struct {
	Song  chart.Hash
	Part  string
	Lanes int
	Level chart.Level
}

// KeyOf returns the key of a song's chart.
func KeyOf(song chart.Hash, c chart.Chart) Key { return Key{song, c.Part, c.Lanes, c.Level} }

// Attempt is one go at one bar.
type Attempt struct {
	Bar             int // counted from 1
	At              time.Time
	Speed, Accuracy float64
}

// AddAttempts adds to a chart's practice history.
func (s *Store) AddAttempts(key Key, attempts ...Attempt) {
	if s == nil || len(attempts) == 0 {
		return
	}
	defer s.lock()()
	attempts = slices.Clone(attempts)
	s.attempts[key] = append(s.attempts[key], attempts...)
	s.write(change{apply: func(tx *sql.Tx) error {
		for _, a := range attempts {
			if _, err := tx.Exec("INSERT INTO attempts VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
				key.Song.String(), key.Part, key.Lanes, string(key.Level), a.Bar, a.At.UnixNano(), a.Speed, a.Accuracy); err != nil {
				return err
			}
		}
		return nil
	}})
}

// Attempts returns a chart's practice history, oldest first. It reads the disk, so it is not for
// the middle of a song.
func (s *Store) Attempts(key Key) []Attempt {
	if s == nil {
		return nil
	}
	<-s.loaded
	stored, err := s.storedAttempts(key)
	s.fail(explain(s.path, err))
	defer s.lock()()
	return append(stored, s.attempts[key]...)
}

func (s *Store) storedAttempts(key Key) (attempts []Attempt, err error) {
	if s.lastAttempt == 0 {
		return nil, nil
	}
	rows, err := s.db.Query(`SELECT bar, played, speed, accuracy FROM attempts
		WHERE song = ? AND part = ? AND lanes = ? AND level = ? AND id <= ? ORDER BY id`,
		key.Song.String(), key.Part, key.Lanes, string(key.Level), s.lastAttempt)
	if err != nil {
		return nil, err
	}
	err = eachRow(rows, func() error {
		var a Attempt
		err := rows.Scan(&a.Bar, timeColumn{&a.At}, &a.Speed, &a.Accuracy)
		attempts = append(attempts, a)
		return err
	})
	return attempts, err
}
