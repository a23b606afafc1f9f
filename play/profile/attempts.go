package profile

import (
	"database/sql"
	"encoding/json"
	"slices"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/coach"
)

// Key names a chart for practice history. It has no chart hash, so the history outlives an arranger.
type Key struct {
	Song  chart.Hash
	Part  string
	Lanes int
	Level chart.Level
	// Transposition is in semitones. It is 0 except on piano lanes, where another key has other notes to learn.
	Transposition int
}

// KeyOf returns the key of a song's chart, untransposed.
func KeyOf(song chart.Hash, c chart.Chart) Key {
	return Key{Song: song, Part: c.Part, Lanes: c.Lanes, Level: c.Level}
}

// Transposed returns the key of the same chart when its song has been moved by some semitones.
func (k Key) Transposed(semitones int) Key {
	if k.Lanes == chart.PianoLanes {
		k.Transposition = semitones
	}
	return k
}

// AddAttempts adds to a chart's practice history.
func (s *Store) AddAttempts(key Key, attempts ...coach.Attempt) {
	if s == nil || len(attempts) == 0 {
		return
	}
	defer s.lock()()
	attempts = slices.Clone(attempts)
	s.attempts[key] = append(s.attempts[key], attempts...)
	s.write(change{apply: func(tx *sql.Tx) error { return insertAttempts(tx, key, attempts) }})
}

// Attempts returns a chart's practice history, oldest first. It reads the disk, so it is not for
// the middle of a song.
func (s *Store) Attempts(key Key) []coach.Attempt {
	return s.AttemptsWithFormer(key, func(string) bool { return false })
}

// AttemptsWithFormer is Attempts for a part that the first release may have known by other ids.
// WasCalled is asked about each other part that has attempts from that release.
func (s *Store) AttemptsWithFormer(key Key, wasCalled func(part string) bool) []coach.Attempt {
	if s == nil {
		return nil
	}
	unlock := s.lock()
	formerIDs := slices.Clone(s.formerIDs[key.Song])
	recent := slices.Clone(s.attempts[key])
	unlock()

	stored, err := s.readAttempts(key, formerIDs, wasCalled)
	s.fail(explain(s.path, err))
	return append(stored, recent...)
}

func insertAttempts(tx *sql.Tx, key Key, attempts []coach.Attempt) error {
	const insert = `INSERT INTO attempts
		(song, part, lanes, level, transposition, bar, played, speed, accuracy, from_ns, to_ns, adrift, keys, wait, hand, spent_ns)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`
	for _, a := range attempts {
		_, err := tx.Exec(insert, key.Song.String(), key.Part, key.Lanes, string(key.Level), key.Transposition,
			a.Bar, a.At.UnixNano(), a.Speed, a.Accuracy, a.Span.From, a.Span.To, a.Adrift, a.Keys, a.Wait, a.Hand, a.Spent)
		if err != nil {
			return err
		}
	}
	return nil
}

// readAttempts returns the attempts that were stored before this run. Under the former ids of the song
// and the part, it takes only those of the first release, which have no span.
func (s *Store) readAttempts(key Key, formerIDs []chart.Hash, wasCalled func(part string) bool) ([]coach.Attempt, error) {
	if s.lastAttempt == 0 {
		return nil, nil
	}
	songs, err := json.Marshal(append(formerIDs, key.Song))
	if err != nil {
		return nil, err
	}
	const query = `SELECT * FROM attempts
		WHERE song IN (SELECT value FROM json_each(?)) AND lanes = ? AND level = ? AND id <= ? ORDER BY id`
	type partAttempt struct {
		part string
		coach.Attempt
	}
	var attempts []partAttempt
	var song chart.Hash
	var part string
	var transposition int
	var a coach.Attempt
	into := columns{
		"song": hashColumn{&song}, "part": &part, "transposition": &transposition, "bar": &a.Bar, "played": timeColumn{&a.At},
		"speed": &a.Speed, "accuracy": &a.Accuracy, "from_ns": &a.Span.From, "to_ns": &a.Span.To,
		"adrift": &a.Adrift, "keys": &a.Keys, "wait": &a.Wait, "hand": &a.Hand, "spent_ns": &a.Spent,
	}
	args := []any{string(songs), key.Lanes, string(key.Level), s.lastAttempt}
	err = s.eachRow(query, args, into, func() {
		if transposition != key.Transposition { // the query cannot ask, as an older database lacks the column
			return
		}
		ofFirstRelease := a.Span == chart.Span{}
		if ofFirstRelease || song == key.Song && part == key.Part {
			attempts = append(attempts, partAttempt{part, a})
		}
	})

	var kept []coach.Attempt // wasCalled may be slow, so it is not asked while the query is open
	for _, a := range attempts {
		if a.part == key.Part || wasCalled(a.part) {
			kept = append(kept, a.Attempt)
		}
	}
	return kept, err
}
