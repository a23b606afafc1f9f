package profile

import (
	"database/sql"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
)

// Summary is what a list of songs shows of the player's past with one of them.
type Summary struct {
	Favourite  bool
	LastPlayed time.Time // zero if never
	Path       string    // where it was then
	Ranked     bool      // it has a ranked play, of any chart
	Best       float64   // the accuracy of the best of those; of equals, the hardest chart's
	Rating     float64   // of the chart of that same play; 0 if its replay cannot be read
}

// Summaries returns a new map of every song that is a favourite or has been played.
// It may read and write the disk, so it is not for the middle of a frame.
func (s *Store) Summaries() map[chart.Hash]Summary {
	if s == nil {
		return nil
	}
	summaries, unrated := s.summarise()
	if len(unrated) > 0 {
		s.rate(unrated)
		summaries, _ = s.summarise()
	}
	return summaries
}

// summarise also returns the best plays whose ratings are not yet known.
func (s *Store) summarise() (summaries map[chart.Hash]Summary, unrated []Play) {
	defer s.lock()()
	summaries = make(map[chart.Hash]Summary, len(s.plays))
	add := func(song chart.Hash) {
		if _, done := summaries[song]; done {
			return
		}
		plays := s.playsOf(song)
		preferences := s.preferences[song]
		if len(plays) == 0 && !preferences.Favourite {
			return
		}
		summary := summaryOf(plays, preferences)
		summaries[song] = summary
		for _, p := range plays {
			if p.Ranked && p.Accuracy == summary.Best && p.rating == 0 {
				unrated = append(unrated, p)
			}
		}
	}
	for song := range s.plays {
		add(song)
	}
	for song := range s.preferences {
		add(song)
	}
	for song := range s.formerIDs {
		add(song)
	}
	return summaries, unrated
}

func summaryOf(plays []Play, preferences Preferences) Summary {
	summary := Summary{Favourite: preferences.Favourite}
	for _, p := range plays {
		summary.LastPlayed = p.Played
		summary.Path = preferences.Path
		better := p.Accuracy > summary.Best || p.Accuracy == summary.Best && p.rating >= summary.Rating
		if p.Ranked && better {
			summary.Ranked = true
			summary.Best = p.Accuracy
			summary.Rating = p.rating
		}
	}
	return summary
}

// rate works out the ratings of plays that were stored without one, from their replays.
func (s *Store) rate(plays []Play) {
	var changes []change
	for _, p := range plays {
		replay, err := s.Replay(p)
		if err != nil {
			continue // watching the replay says what is wrong with it
		}
		rating := arrange.Rating(replay.Chart)
		unlock := s.lock()
		s.stored(p).rating = rating
		unlock()
		changes = append(changes, change{apply: func(tx *sql.Tx) error {
			const update = "UPDATE plays SET strain_rating = ? WHERE song = ? AND played = ?"
			_, err := tx.Exec(update, rating, p.storedUnder.String(), p.Played.UnixNano())
			return err
		}})
	}
	if len(changes) == 0 {
		return
	}
	s.writer.Lock()
	defer s.writer.Unlock()
	_ = s.commit(changes) // the ratings are only a cache, which the next run can fill again
}
