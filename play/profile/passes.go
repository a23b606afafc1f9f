package profile

import (
	"database/sql"
	"encoding/binary"
	"slices"
	"time"

	"github.com/stavefall/stavefall/play/coach"
)

// keptHitBytes is how much of a chart's hits is kept, besides those of the pass that crosses the limit.
// It is about 17,000 notes. The coach speaks only of the latest passes, so older hits are deleted.
const keptHitBytes = 256 << 10

// storedHit is a coach.Hit as the database holds it. A pass has one after another, little-endian.
type storedHit struct {
	Time           int64 // nanoseconds
	Off            int16 // milliseconds
	Lane           uint8
	Instead        int8
	Pressed, Short bool
}

// AddPass adds a pass to a chart's practice history: its attempts and its hits, in one transaction.
func (s *Store) AddPass(key Key, pass coach.Pass, attempts ...coach.Attempt) {
	if s == nil || len(attempts) == 0 {
		return
	}
	defer s.lock()()
	attempts = slices.Clone(attempts)
	s.attempts[key] = append(s.attempts[key], attempts...)
	s.passes[key] = latestPasses(append(s.passes[key], pass))
	s.write(change{apply: func(tx *sql.Tx) error {
		if err := insertAttempts(tx, key, attempts); err != nil {
			return err
		}
		return insertPass(tx, key, pass)
	}})
}

// Passes returns the hits of a chart's latest passes, oldest first. It reads the disk, as Attempts does.
func (s *Store) Passes(key Key) []coach.Pass {
	if s == nil {
		return nil
	}
	unlock := s.lock()
	recent := slices.Clone(s.passes[key])
	unlock()

	stored, err := s.readPasses(key)
	s.fail(explain(s.path, err))
	return latestPasses(append(stored, recent...))
}

// latestPasses drops the passes that are followed by keptHitBytes or more.
func latestPasses(passes []coach.Pass) []coach.Pass {
	later := 0
	for i, pass := range slices.Backward(passes) {
		later += len(pass.Hits) * binary.Size(storedHit{})
		if later >= keptHitBytes {
			return passes[i:]
		}
	}
	return passes
}

func insertPass(tx *sql.Tx, key Key, pass coach.Pass) error {
	hits := make([]storedHit, len(pass.Hits))
	for i, h := range pass.Hits {
		hits[i] = storedHit{
			Time: int64(h.Time), Off: int16(h.Off.Milliseconds()), Lane: uint8(h.Lane), Instead: int8(h.Instead),
			Pressed: h.Pressed, Short: h.Short,
		}
	}
	data, err := binary.Append([]byte{}, binary.LittleEndian, hits)
	if err != nil {
		return err
	}
	const insert = `INSERT INTO passes (song, part, lanes, level, played, speed, wait, hits) VALUES (?, ?, ?, ?, ?, ?, ?, ?)`
	_, err = tx.Exec(insert, key.Song.String(), key.Part, key.Lanes, string(key.Level), pass.At.UnixNano(), pass.Speed, pass.Wait, data)
	if err != nil {
		return err
	}
	const prune = `DELETE FROM passes WHERE id IN (SELECT id FROM (
		SELECT id, sum(length(hits)) OVER (ORDER BY id DESC) - length(hits) AS later
		FROM passes WHERE song = ? AND part = ? AND lanes = ? AND level = ?) WHERE later >= ?)`
	_, err = tx.Exec(prune, key.Song.String(), key.Part, key.Lanes, string(key.Level), keptHitBytes)
	return err
}

// readPasses returns the passes that were stored before this run.
func (s *Store) readPasses(key Key) ([]coach.Pass, error) {
	if s.lastPass == 0 {
		return nil, nil
	}
	const query = `SELECT * FROM passes WHERE song = ? AND part = ? AND lanes = ? AND level = ? AND id <= ? ORDER BY id`
	var passes []coach.Pass
	var pass coach.Pass
	var data []byte
	into := columns{"played": timeColumn{&pass.At}, "speed": &pass.Speed, "wait": &pass.Wait, "hits": &data}
	err := s.eachRow(query, []any{key.Song.String(), key.Part, key.Lanes, string(key.Level), s.lastPass}, into, func() {
		pass.Hits = decodeHits(data)
		passes = append(passes, pass)
	})
	return passes, err
}

func decodeHits(data []byte) []coach.Hit {
	stored := make([]storedHit, len(data)/binary.Size(storedHit{}))
	_, _ = binary.Decode(data, binary.LittleEndian, stored) // it fails only if data is too short, and stored is cut to fit
	hits := make([]coach.Hit, len(stored))
	for i, h := range stored {
		hits[i] = coach.Hit{
			Time: time.Duration(h.Time), Off: time.Duration(h.Off) * time.Millisecond, Lane: int(h.Lane), Instead: int(h.Instead),
			Pressed: h.Pressed, Short: h.Short,
		}
	}
	return hits
}
