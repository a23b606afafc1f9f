package profile

import (
	"time"

	"github.com/stavefall/stavefall/chart"
)

// Summary is what a list of songs shows of the player's past with one of them.
type Summary struct {
	Favourite  bool
	LastPlayed time.Time    // zero if never
	Path       string       // where it was then
	Ranked     bool         // it has a ranked play, of any chart
	Best       float64      // the accuracy of the best of those; of equals, the hardest chart's
	Rating     float64      // of the chart of that same play; 0 if its replay cannot be read
	Lamps      map[int]Lamp // by the number of lanes, the best lamp of the ranked plays
}

// Lamp returns the song's best lamp in a number of lanes or, for 0, in any.
func (s Summary) Lamp(lanes int) Lamp {
	if lanes != 0 {
		return s.Lamps[lanes]
	}
	best := NoLamp
	for _, lamp := range s.Lamps {
		best = max(best, lamp)
	}
	return best
}

// Summaries returns a new map of every song that is a favourite or has been played.
// It may read and write the disk, so it is not for the middle of a frame.
func (s *Store) Summaries() map[chart.Hash]Summary {
	if s == nil {
		return nil
	}
	summaries, unanalysed := s.summarise()
	if len(unanalysed) > 0 {
		s.analyseAndStore(unanalysed)
		summaries, _ = s.summarise()
	}
	return summaries
}

// summarise also returns the best plays that have not been analysed.
func (s *Store) summarise() (summaries map[chart.Hash]Summary, unanalysed []Play) {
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
			if p.Ranked && p.Accuracy == summary.Best && p.awaitsAnalysis() {
				unanalysed = append(unanalysed, p)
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
	return summaries, unanalysed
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
		if p.Ranked && p.Lamp() > summary.Lamps[p.Lanes] {
			if summary.Lamps == nil {
				summary.Lamps = map[int]Lamp{}
			}
			summary.Lamps[p.Lanes] = p.Lamp()
		}
	}
	return summary
}
