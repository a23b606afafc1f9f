package profile

import (
	"database/sql"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/judge"
)

// Play is a finished play, without its replay.
type Play struct {
	judge.Record
	replay *judge.Replay // until it is on the disk
}

// Key returns the chart that was played, whichever arranger made it.
func (p Play) Key() Key { return Key{p.Song, p.Part, p.Lanes, p.Level} }

// Board is what makes scores comparable: the very same notes, under the same rules.
// Levels that come out the same therefore share one.
type Board struct {
	Song  chart.Hash
	Part  string
	Chart chart.Hash
	Rules judge.Rules
}

// BoardOf returns the board of a song's chart.
func BoardOf(song chart.Hash, c chart.Chart, rules judge.Rules) Board {
	return Board{song, c.Part, c.Hash(), rules}
}

// Board returns the board that the play is on.
func (p Play) Board() Board { return Board{p.Song, p.Part, p.ChartHash, p.Rules} }

// AddPlay stores a play with its replay, which the caller must not change afterwards.
func (s *Store) AddPlay(r judge.Replay) {
	if s == nil {
		return
	}
	defer s.lock()()
	s.plays[r.Song] = append(s.plays[r.Song], Play{r.Record, &r})
	s.write(storing(&r))
}

// release lets go of a replay that is now on the disk. Callers of Plays keep the list that they had.
func (s *Store) release(r *judge.Replay) {
	if i := slices.IndexFunc(s.plays[r.Song], func(p Play) bool { return p.replay == r }); i >= 0 {
		plays := slices.Clone(s.plays[r.Song])
		plays[i].replay, s.plays[r.Song] = nil, plays
	}
}

func storing(r *judge.Replay) change {
	return change{apply: func(tx *sql.Tx) error { return insertPlay(tx, *r) }, play: r}
}

// Plays returns a song's plays, of every chart, oldest first. The caller must not change them.
func (s *Store) Plays(song chart.Hash) []Play {
	if s == nil {
		return nil
	}
	defer s.lock()()
	return slices.Clip(s.plays[song])
}

// AllPlays returns every play, oldest first.
func (s *Store) AllPlays() (all []Play) {
	if s == nil {
		return nil
	}
	defer s.lock()()
	for _, plays := range s.plays {
		all = append(all, plays...)
	}
	slices.SortFunc(all, func(a, b Play) int { return a.Played.Compare(b.Played) })
	return all
}

// Best returns the personal best on a board.
func (s *Store) Best(board Board) (best Play, found bool) { return BestOf(s.Plays(board.Song), board) }

// BestOf returns the ranked play on a board with the highest score; of equals, the first.
func BestOf(plays []Play, board Board) (best Play, found bool) {
	for _, p := range plays {
		if p.Ranked && p.Board() == board && (!found || p.Score > best.Score) {
			best, found = p, true
		}
	}
	return best, found
}

// Replay returns the replay of one of the store's plays. It may read the disk.
func (s *Store) Replay(p Play) (judge.Replay, error) {
	if p.replay != nil {
		return *p.replay, nil
	}
	var file []byte
	err := s.db.QueryRow("SELECT file FROM replays JOIN plays ON play = id WHERE song = ? AND played = ?", p.Song.String(), p.Played.UnixNano()).Scan(&file)
	if err != nil {
		return judge.Replay{}, explain(s.path, err)
	}
	r, err := judge.DecodeReplay(file)
	return r, explain(s.path, err)
}

// insertPlay does nothing if the play is already there.
func insertPlay(tx *sql.Tx, r judge.Replay) error {
	file, errFile := r.Encode()
	rules, errRules := json.Marshal(r.Rules)
	if err := errors.Join(errFile, errRules); err != nil {
		return err
	}
	var id int64
	err := tx.QueryRow("INSERT INTO plays VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING RETURNING id",
		r.Song.String(), r.Part, r.Lanes, string(r.Level), r.ChartHash.String(), string(rules), r.Title, r.Artist, r.PartName,
		r.Speed, r.Ranked, r.Played.UnixNano(), r.Accuracy, r.Score, r.MaxCombo, r.Counts[0], r.Counts[1], r.Counts[2], r.Counts[3], r.Counts[4]).Scan(&id)
	if errors.Is(err, sql.ErrNoRows) {
		return nil
	}
	if err == nil {
		_, err = tx.Exec("INSERT INTO replays VALUES (?, ?)", id, file)
	}
	return err
}

func (s *Store) loadPlays() error {
	rows, err := s.db.Query(`SELECT song, part, lanes, level, chart, rules, title, artist, part_name,
		speed, ranked, played, accuracy, score, max_combo, perfect, great, good, ok, miss FROM plays ORDER BY id`)
	if err != nil {
		return err
	}
	return eachRow(rows, func() error {
		var p Play
		err := rows.Scan(hashColumn{&p.Song}, &p.Part, &p.Lanes, &p.Level, hashColumn{&p.ChartHash}, jsonColumn[judge.Rules]{&p.Rules},
			&p.Title, &p.Artist, &p.PartName, &p.Speed, &p.Ranked, timeColumn{&p.Played}, &p.Accuracy, &p.Score, &p.MaxCombo,
			&p.Counts[0], &p.Counts[1], &p.Counts[2], &p.Counts[3], &p.Counts[4])
		if err == nil {
			s.plays[p.Song] = append(s.plays[p.Song], p)
		}
		return err
	})
}

// Summary is what a list of songs shows of the player's past with one of them.
type Summary struct {
	Favourite  bool
	LastPlayed time.Time // zero if never
	Path       string    // where it was then
	Ranked     bool      // it has a ranked play, of any chart
	Best       float64   // the accuracy of the best of those
}

// Summaries returns a new map of every song that is a favourite or has been played.
func (s *Store) Summaries() map[chart.Hash]Summary {
	if s == nil {
		return nil
	}
	defer s.lock()()
	summaries := make(map[chart.Hash]Summary, len(s.plays))
	for song, preferences := range s.preferences {
		if preferences.Favourite {
			summaries[song] = Summary{Favourite: true}
		}
	}
	for song, plays := range s.plays {
		summary := summaries[song]
		summary.Path = s.preferences[song].Path
		for _, p := range plays {
			if summary.LastPlayed = p.Played; p.Ranked {
				summary.Ranked, summary.Best = true, max(summary.Best, p.Accuracy)
			}
		}
		summaries[song] = summary
	}
	return summaries
}
