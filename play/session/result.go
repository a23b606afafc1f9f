package session

import (
	"cmp"
	"path/filepath"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/chart/songindex"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/profile"
)

// Result is a session and how it was played.
type Result struct {
	Session
	Judge  *judge.Judge
	Played time.Time // when it ended; zero is now
}

// CanBeBest reports whether the result can be a personal best: the player's own play of the whole
// song, not in wait mode. It competes only with plays under the same rules and at the same speed.
func (r Result) CanBeBest() bool { return !r.Auto && !r.Wait && r.Whole() }

// FullSpeed reports whether the result can be a best, and was never slowed.
func (r Result) FullSpeed() bool { return r.CanBeBest() && r.Judge.Slowest() >= 1 }

// Replay returns the result as the replay of a play that has just ended.
func (r Result) Replay() judge.Replay {
	return judge.Replay{
		Record: judge.Record{
			Song: r.Song.ID(), Title: r.Song.Title, Artist: r.Song.Artist,
			Part: r.Chart.Part, PartName: r.Part.Name, Lanes: r.Chart.Lanes, Level: r.Chart.Level, ChartHash: r.unshuffledChart().Hash(),
			Transposition: r.Song.Transposition, Shuffle: r.modifiers.Shuffle, NoHolds: r.modifiers.NoHolds,
			Rules: r.Judge.Rules(), Speed: r.Judge.Slowest(), Ranked: r.FullSpeed(), Complete: r.CanBeBest(),
			Played: cmp.Or(r.Played, time.Now()).UTC(), Totals: r.Judge.Tally().Totals(),
		},
		File:      filepath.Base(r.Song.Origin.Path),
		Span:      r.Span,
		Chart:     r.Judge.Chart(),
		Inputs:    r.Judge.Inputs(),
		DrumParts: r.drumParts(),
	}
}

// Replayed returns the session in which the game plays as the result was played.
func (r Result) Replayed() Session {
	s := r.Session
	s.Rules = r.Judge.Rules()
	s.Wait = false
	s.Auto = true
	s.Script = append([]judge.Input{}, r.Judge.Inputs()...) // never nil, which would mean perfect play
	return s
}

// drumParts returns the index of each of the song's drum parts, if the chart may have keys for any.
func (r Result) drumParts() (parts []int32) {
	if r.Chart.Part != chart.BandPart && !r.Part.Drums {
		return nil
	}
	for i, part := range r.Song.Parts {
		if part.Drums {
			parts = append(parts, int32(i))
		}
	}
	return parts
}

// Save stores the play with its replay, and notes where its song is. It stores nothing of autoplay.
func (r Result) Save(store *profile.Store) {
	if r.Auto || store == nil {
		return
	}
	replay := r.Replay()
	store.AddPlay(replay)
	r.RememberSong(store, replay.Song)
}

// RememberSong notes where the session's song is, and enough to list it when its file has gone.
func (s Session) RememberSong(store *profile.Store, id chart.Hash) {
	if onDisk := len(s.Song.Origin.Watch) > 0; !onDisk {
		return
	}
	store.Prefer(id, func(p *profile.Preferences) {
		p.Path = songindex.FullPath(s.Song.Origin.Path)
		p.Title = s.Song.Title
		p.Bars = s.BarCount()
	})
}

// WeakSpots returns up to count passages that went worst, the weakest first.
// There are none if the game played or waited, because that says nothing about the player.
func (r Result) WeakSpots(count int) []coach.WeakSpot {
	if r.Auto || r.Wait {
		return nil
	}
	return coach.WeakSpots(r.Song.Grid, r.Chart, r.Judge, count)
}
