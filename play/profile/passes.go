package profile

import (
	"database/sql"
	"encoding/binary"
	"slices"
	"time"

	"github.com/stavefall/stavefall/play/coach"
)

// keptHitBytes is how much of a chart's hits is kept, besides those of the pass that crosses the limit.
// It is about 19,000 notes. The coach speaks only of the latest passes, so older hits are deleted.
const keptHitBytes = 256 << 10

// storedPass is a coach.Pass with its hits encoded, which takes a third of the memory.
type storedPass struct {
	at    time.Time
	speed float64
	wait  bool
	hits  []byte
}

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
	stored := encodePass(pass)
	defer s.lock()()
	attempts = slices.Clone(attempts)
	s.attempts[key] = append(s.attempts[key], attempts...)
	s.passes[key] = latestPasses(append(s.passes[key], stored))
	s.write(change{apply: func(tx *sql.Tx) error {
		if err := insertAttempts(tx, key, attempts); err != nil {
			return err
		}
		return insertPass(tx, key, stored)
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
	var passes []coach.Pass
	for _, pass := range latestPasses(append(stored, recent...)) {
		passes = append(passes, pass.decode())
	}
	return passes
}

// latestPasses drops the passes that are followed by keptHitBytes or more.
func latestPasses(passes []storedPass) []storedPass {
	later := 0
	for i, pass := range slices.Backward(passes) {
		later += len(pass.hits)
		if later >= keptHitBytes {
			return slices.Delete(passes, 0, i)
		}
	}
	return passes
}

func insertPass(tx *sql.Tx, key Key, pass storedPass) error {
	const insert = `INSERT INTO passes (song, part, lanes, level, transposition, played, speed, wait, hits)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`
	_, err := tx.Exec(insert, key.Song.String(), key.Part, key.Lanes, string(key.Level), key.Transposition,
		pass.at.UnixNano(), pass.speed, pass.wait, pass.hits)
	if err != nil {
		return err
	}
	const prune = `DELETE FROM passes WHERE id IN (SELECT id FROM (
		SELECT id, sum(length(hits)) OVER (ORDER BY id DESC) - length(hits) AS later
		FROM passes WHERE song = ? AND part = ? AND lanes = ? AND level = ? AND transposition = ?) WHERE later >= ?)`
	_, err = tx.Exec(prune, key.Song.String(), key.Part, key.Lanes, string(key.Level), key.Transposition, keptHitBytes)
	return err
}

// readPasses returns the passes that were stored before this run.
func (s *Store) readPasses(key Key) ([]storedPass, error) {
	if s.lastPass == 0 {
		return nil, nil
	}
	const query = `SELECT * FROM passes WHERE song = ? AND part = ? AND lanes = ? AND level = ? AND id <= ? ORDER BY id`
	var passes []storedPass
	var pass storedPass
	var transposition int
	into := columns{
		"transposition": &transposition, "played": timeColumn{&pass.at}, "speed": &pass.speed, "wait": &pass.wait, "hits": &pass.hits,
	}
	err := s.eachRow(query, []any{key.Song.String(), key.Part, key.Lanes, string(key.Level), s.lastPass}, into, func() {
		if transposition == key.Transposition {
			passes = append(passes, pass)
		}
	})
	return passes, err
}

func encodePass(pass coach.Pass) storedPass {
	hits := make([]storedHit, len(pass.Hits))
	for i, h := range pass.Hits {
		hits[i] = storedHit{
			Time: int64(h.Time), Off: int16(h.Off.Milliseconds()), Lane: uint8(h.Lane), Instead: int8(h.Instead),
			Pressed: h.Pressed, Short: h.Short,
		}
	}
	data := make([]byte, binary.Size(hits))
	_, _ = binary.Encode(data, binary.LittleEndian, hits) // it fails only if data is too short
	return storedPass{at: pass.At, speed: pass.Speed, wait: pass.Wait, hits: data}
}

func (p storedPass) decode() coach.Pass {
	stored := make([]storedHit, len(p.hits)/binary.Size(storedHit{}))
	_, _ = binary.Decode(p.hits, binary.LittleEndian, stored) // it fails only if the hits are too short
	pass := coach.Pass{At: p.at, Speed: p.speed, Wait: p.wait, Hits: make([]coach.Hit, len(stored))}
	for i, h := range stored {
		pass.Hits[i] = coach.Hit{
			Time: time.Duration(h.Time), Off: time.Duration(h.Off) * time.Millisecond, Lane: int(h.Lane), Instead: int(h.Instead),
			Pressed: h.Pressed, Short: h.Short,
		}
	}
	return pass
}
