// Package session says what is to be played, by whom, and what came of it. Its values are plain data
// that any goroutine may use. It knows no game, clock or screen.
package session

import (
	"fmt"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/audio/bank"
	"github.com/stavefall/stavefall/audio/song"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/judge"
)

// The slowest and the fastest that a song can be played; 1 is as written.
const (
	MinSpeed = 0.25
	MaxSpeed = 2
)

// Session is what is to be played, and how. Make one with Open, New or OfChart.
type Session struct {
	Song   *chart.Song
	Part   chart.Part
	Chart  chart.Chart
	Span   chart.Span // the whole song, unless bars were chosen
	Rules  judge.Rules
	Speed  float64       // 1 is as written
	Wait   bool          // the music stands still at each row until it is pressed
	Auto   bool          // the game plays by itself
	Script []judge.Input // with Auto, a replay's inputs, to play in place of perfect ones
	Piano  PianoFit      // on piano lanes
	Kit    bool          // a drum part is arranged for a drum kit, and not for the fingers

	modifiers Modifiers
	written   chart.Chart // Chart before its modifiers, if it has any
}

// Open reads the song at a path, or the embedded song of that name, and returns a session of the chosen chart.
func Open(path string, choice library.Choice) (Session, error) {
	opened, err := library.Open(path, "")
	if err != nil {
		return Session{}, err
	}
	return New(opened, choice)
}

// New arranges the chosen chart of a song, and returns a session of all of it at full speed.
func New(of *chart.Song, choice library.Choice) (Session, error) {
	picked, err := library.Pick(of, choice)
	return OfPicked(of, choice, picked), err
}

// OfPicked is New for a choice whose chart has been picked already.
func OfPicked(of *chart.Song, choice library.Choice, picked library.Picked) Session {
	s := OfChart(of, picked.Part, picked.Chart)
	s.Piano.Hands = choice.Hands
	s.Kit = choice.Kit
	return s
}

// OfChart returns a session of all of a chart, at full speed.
func OfChart(of *chart.Song, part chart.Part, c chart.Chart) Session {
	s := Session{Song: of.ForChart(c), Part: part, Chart: c, Rules: rulesFor(c, judge.Standard), Speed: 1}
	s.Span = s.WholeSong()
	return s
}

// rulesFor returns a set of timing windows as they apply to a chart.
func rulesFor(c chart.Chart, timing judge.Rules) judge.Rules {
	timing.TimedReleases = !c.UntimedReleases
	return timing
}

// WholeSong returns a span that holds every note, even one of no length at the very end.
func (s Session) WholeSong() chart.Span { return chart.Span{To: s.Song.Length + 1} }

// Whole reports whether the session covers all of its song.
func (s Session) Whole() bool { return s.Span == s.WholeSong() }

// WithBars returns the session cut down to the bars from first to last, counted from 1.
func (s Session) WithBars(first, last int) (Session, error) {
	bars := s.BarCount()
	if first > bars {
		return s, fmt.Errorf("there is no bar %d: the song has %d", first, bars)
	}
	s.Span = chart.Span{From: s.Song.Grid.BarTime(first), To: s.Song.Grid.BarTime(min(last, bars) + 1)}
	return s, nil
}

// BarCount returns how many bars the song has.
func (s Session) BarCount() int {
	last := s.Song.Grid.BarAt(s.Song.Length)
	if s.Song.Length <= s.Song.Grid.BarTime(last) {
		return max(1, last-1) // the song ends on a bar line
	}
	return last
}

// BarAt returns the bar that a time in the song lies in, counted from 1.
func (s Session) BarAt(t time.Duration) int { return coach.BarAt(s.Song.Grid, t) }

// SongTime returns how much of the song passes in a stretch of real time.
func (s Session) SongTime(realTime time.Duration) time.Duration {
	return time.Duration(float64(realTime) * s.Speed)
}

// Judged returns the part of the chart that lies in the span.
func (s Session) Judged() chart.Chart { return s.Chart.Within(s.Span) }

// NewJudge returns a judge for the session, with the song at a time before the first note.
func (s Session) NewJudge(from time.Duration) *judge.Judge {
	j := judge.New(s.Judged(), s.Rules)
	j.Apply(judge.Input{Time: from, Kind: judge.Speed, Speed: s.Speed})
	return j
}

// Autoplay plays the session perfectly, without waiting.
func (s Session) Autoplay() Result {
	j := s.NewJudge(s.Span.From)
	j.Autoplay()
	j.Finish()
	return Result{Session: s, Judge: j}
}

// Sound returns the sound of the song, in which the session's notes are the player's. See song.Open.
// A cue can change it to the notes of other sessions of the same song.
func (s Session) Sound(instruments bank.Bank, others ...Session) (audio.Source, error) {
	var players []song.Player
	for _, other := range others {
		players = append(players, other.soundPlayer())
	}
	return song.Open(s.Song, instruments, s.soundPlayer(), players...)
}

func (s Session) soundPlayer() song.Player {
	return song.Player{Part: s.Part, Chart: s.Judged(), From: s.Span.From}
}
