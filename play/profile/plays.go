package profile

import (
	"database/sql"
	"encoding/json"
	"errors"
	"math"
	"slices"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/judge"
)

// Play is a finished play, without its replay.
type Play struct {
	judge.Record
	storedUnder chart.Hash // differs from Song if that has had another id
	rating      float64    // of the notes that were played, at full speed; 0 until it has been worked out
	analysis    analysis
	unreadable  bool          // its replay could not be read, so it has no analysis
	replay      *judge.Replay // until it is on the disk
}

// Key returns the chart that was played, whichever arranger made it.
func (p Play) Key() Key {
	return Key{Song: p.Song, Part: p.Part, Lanes: p.Lanes, Level: p.Level}.Transposed(p.Transposition)
}

// AddPlay stores a play with its replay, which the caller must not change afterwards.
func (s *Store) AddPlay(r judge.Replay) {
	if s == nil {
		return
	}
	r.Reading = reading
	p := playOf(&r)
	defer s.lock()()
	s.plays[r.Song] = append(s.plays[r.Song], p)
	s.skills = nil
	s.write(insertionOf(p))
}

// Plays returns a song's plays, of every chart, oldest first.
func (s *Store) Plays(song chart.Hash) []Play {
	if s == nil {
		return nil
	}
	defer s.lock()()
	return s.playsOf(song)
}

// AllPlays returns every play once, oldest first.
func (s *Store) AllPlays() []Play {
	if s == nil {
		return nil
	}
	defer s.lock()()
	var all []Play
	for stored := range s.eachPlay {
		p := *stored
		p.Song = s.songOf(stored)
		all = append(all, p)
	}
	slices.SortFunc(all, byDate)
	return all
}

// Replay returns the replay of one of the store's plays. It may read the disk.
func (s *Store) Replay(p Play) (judge.Replay, error) {
	if p.replay != nil {
		return *p.replay, nil
	}
	const query = "SELECT file FROM replays JOIN plays ON play = id WHERE song = ? AND played = ?"
	var file []byte
	if err := s.db.QueryRow(query, p.storedUnder.String(), p.Played.UnixNano()).Scan(&file); err != nil {
		return judge.Replay{}, explain(s.path, err)
	}
	r, err := judge.DecodeReplay(file)
	return r, explain(s.path, err)
}

// playOf returns the play of a replay that is not on the disk yet, analysed.
func playOf(r *judge.Replay) Play {
	p := Play{Record: r.Record, storedUnder: r.Song, replay: r}
	p.analyse(*r)
	return p
}

func byDate(a, b Play) int { return a.Played.Compare(b.Played) }

// eachPlay yields the store's own copy of every play, in no order. The caller holds the mutex.
func (s *Store) eachPlay(yield func(*Play) bool) {
	for _, plays := range s.plays {
		for i := range plays {
			if !yield(&plays[i]) {
				return
			}
		}
	}
}

// playsOf returns a new list of a song's plays, with those that the first release stored under its former ids.
func (s *Store) playsOf(song chart.Hash) []Play {
	plays := slices.Clone(s.plays[song])
	own := len(plays)
	for _, former := range s.formerIDs[song] {
		for _, p := range s.plays[former] {
			if p.Reading < reading {
				p.Song = song
				plays = append(plays, p)
			}
		}
	}
	if len(plays) > own {
		slices.SortStableFunc(plays, byDate)
	}
	return plays
}

// stored returns the store's own copy of a play, or nil. The caller holds the mutex.
func (s *Store) stored(p Play) *Play {
	plays := s.plays[p.storedUnder]
	for i := range plays {
		if plays[i].Played.Equal(p.Played) {
			return &plays[i]
		}
	}
	return nil
}

// insertionOf returns the change that stores a play.
func insertionOf(p Play) change {
	return change{play: &p, apply: func(tx *sql.Tx) error { return insertPlay(tx, p) }}
}

// insertPlay does nothing if the play is already there.
func insertPlay(tx *sql.Tx, p Play) error {
	file, err := p.replay.Encode()
	if err != nil {
		return err
	}
	rules, err := json.Marshal(p.Rules)
	if err != nil {
		return err
	}
	analysis, err := p.analysis.encode()
	if err != nil {
		return err
	}
	const insert = `INSERT INTO plays (
			song, reading, part, lanes, level, transposition, chart, rules, strain_rating,
			title, artist, part_name, speed, ranked, complete, played,
			accuracy, score, max_combo, perfect, great, good, ok, miss,
			shuffle, no_holds, analysis
		) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
		ON CONFLICT DO NOTHING RETURNING id`
	var id int64
	err = tx.QueryRow(insert,
		p.Song.String(), p.Reading, p.Part, p.Lanes, string(p.Level), p.Transposition, p.ChartHash.String(), string(rules), p.rating,
		p.Title, p.Artist, p.PartName, p.Speed, p.Ranked, p.Complete, p.Played.UnixNano(),
		p.Accuracy, p.Score, p.MaxCombo, p.Counts[0], p.Counts[1], p.Counts[2], p.Counts[3], p.Counts[4],
		p.Shuffle, p.NoHolds, analysis,
	).Scan(&id)
	if errors.Is(err, sql.ErrNoRows) {
		return nil
	}
	if err != nil {
		return err
	}
	_, err = tx.Exec("INSERT INTO replays VALUES (?, ?)", id, file)
	return err
}

func (s *Store) readPlays(version int) error {
	var p Play
	into := columns{
		"song": hashColumn{&p.Song}, "reading": &p.Reading, "part": &p.Part, "lanes": &p.Lanes, "level": &p.Level,
		"chart": hashColumn{&p.ChartHash}, "rules": rulesColumn{&p.Rules, map[string]judge.Rules{}}, "strain_rating": &p.rating,
		"title": &p.Title, "artist": &p.Artist, "part_name": &p.PartName, "transposition": &p.Transposition,
		"speed": &p.Speed, "ranked": &p.Ranked, "complete": &p.Complete, "played": timeColumn{&p.Played},
		"accuracy": &p.Accuracy, "score": &p.Score, "max_combo": &p.MaxCombo,
		"perfect": &p.Counts[0], "great": &p.Counts[1], "good": &p.Counts[2], "ok": &p.Counts[3], "miss": &p.Counts[4],
		"shuffle": &p.Shuffle, "no_holds": &p.NoHolds, "analysis": &p.analysis,
	}
	return s.readTable("plays", into, func() {
		if p.Lanes == chart.PianoLanes && version < pianoRatingVersion {
			p.rating = 0 // it is worked out again
		}
		if !s.damaged || addsUp(p.Totals) {
			p.storedUnder = p.Song
			s.plays[p.Song] = append(s.plays[p.Song], p)
		}
		p = Play{}
	})
}

// addsUp reports whether stored totals agree with each other. Where a file was cut in the middle
// of a row, SQLite reads the rest of that row as zeros.
func addsUp(t judge.Totals) bool {
	return t.Counts != (judge.Totals{}).Counts && math.Abs(t.Accuracy*judge.MaxScore-float64(t.Score)) <= 1
}
