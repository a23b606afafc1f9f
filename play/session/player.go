package session

import (
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/internal/word"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/profile"
)

// Player is a snapshot of what decides the notes and the rules that someone plays by.
// The zero Player has the default settings, a computer keyboard and no history.
type Player struct {
	Store    *profile.Store
	Settings profile.Settings
	Date     time.Time // when the snapshot was taken, by the game's calendar

	NoReleases   bool // the computer's keys do not report being released
	Drumming     bool // lanes are played on a drum kit
	MIDIKeyboard bool // a MIDI keyboard is plugged in
}

// Fit returns a session as this player plays it: under their rules and, on piano lanes, with their
// choice of hands and only the notes that their keys reach. A drum part is arranged for their kit or their fingers.
// A replay stays as it is.
func (p Player) Fit(s Session) Session {
	s = p.fitDrums(s)
	if s.hasPianoFit() {
		s = p.fitPiano(s)
	}
	s.Rules = p.Rules(s)
	return s
}

// Rules returns the rules by which this player is judged in a session that has been fitted.
func (p Player) Rules(s Session) judge.Rules {
	if s.Auto {
		return s.Rules
	}
	timing := judge.Standard
	switch p.Settings.Timing {
	case word.Relaxed:
		timing = judge.Relaxed
	case word.Strict:
		timing = judge.Strict
	}
	rules := rulesFor(s.Chart, timing)
	rules.AutoHolds = p.CannotHold(s)
	if s.Wait {
		rules.Early = rules.Widest() // a press that comes too soon leaves its note open
		rules.TimedReleases = false
		rules.Mines = false // the music runs a little past each row, so a key could not come up in time
	}
	return rules
}

// CannotHold reports whether the player has no way to keep a key down and then release it, in a session that asks for that.
func (p Player) CannotHold(s Session) bool {
	if s.Chart.Piano() {
		return p.NoReleases && !s.Piano.MIDI
	}
	needsRelease := func(n chart.LaneNote) bool { return n.Length > 0 || n.Kind == chart.Lift }
	return p.NoReleases || p.Drumming && slices.ContainsFunc(s.Chart.Notes, needsRelease)
}

// Best returns the score that a session has to beat: the best with the same notes, rules and speed.
// It is nil if there is none. The caller passes the id of the session's song, which takes time to work out.
func (p Player) Best(songID chart.Hash, s Session) *profile.Play {
	if len(p.Store.Plays(songID)) == 0 {
		return nil // without the work of fitting the chart
	}
	s = p.Fit(s)
	best, found := p.Store.Best(s.Board(songID, s.Rules, s.Speed))
	if !found {
		return nil
	}
	return &best
}

// EarlierBest returns the best full-speed play of a fitted session's part, lanes, level and modifiers
// from when they had other notes, as before a correction. It is nil if there is none.
func (p Player) EarlierBest(songID chart.Hash, s Session) (best *profile.Play) {
	key := s.HistoryKey(songID)
	today := sync.OnceValue(s.ChartHashes)
	for _, play := range p.Store.Plays(songID) {
		earlier := play.Ranked && play.Key() == key && s.modifiers.Match(play.Record) && !slices.Contains(today(), play.ChartHash)
		if earlier && (best == nil || play.Score > best.Score) {
			best = &play
		}
	}
	return best
}

// HistoryKey returns the key under which the session's practice is stored.
func (s Session) HistoryKey(songID chart.Hash) profile.Key {
	return profile.KeyOf(songID, s.Chart).Transposed(s.Song.Transposition)
}

// Coach returns the coach of a session's chart, who knows the player's history with it.
func (p Player) Coach(songID chart.Hash, s Session) *coach.Coach {
	return coach.New(s.Song, s.Chart, p.Attempts(songID, s))
}

// Attempts returns the player's history with a session's chart, oldest first. It reads the disk.
func (p Player) Attempts(songID chart.Hash, s Session) []coach.Attempt {
	return p.Store.AttemptsWithFormer(s.HistoryKey(songID), s.succeeds())
}

// Inherits reports whether the session's part has the first release's attempts at a part that the song does not have.
func (s Session) Inherits(part string) bool { return s.succeeds()(part) }

// succeeds returns a function that reports whether the session's part stands in for a part of the first release.
// That release found parts that the song does not have, because it took drums, keyswitches and charts for music.
// The part that was its default stands in for those: the first but for the band. The left hand is the exception:
// it held only the notes that were misread.
func (s Session) succeeds() func(part string) bool {
	parts := sync.OnceValue(func() []arrange.Outline {
		return slices.DeleteFunc(library.Outlines(s.Song), func(o arrange.Outline) bool { return o.ID == arrange.Band })
	})
	return func(part string) bool {
		if part == arrange.Left || s.Chart.Piano() { // piano lanes have their hands in every song
			return false
		}
		remains := slices.ContainsFunc(parts(), func(o arrange.Outline) bool { return strings.EqualFold(o.ID, part) })
		return !remains && len(parts()) > 0 && parts()[0].ID == s.Chart.Part
	}
}

// Mastery returns how well the player knows a session's chart on their Date, from 0 to 1.
func (p Player) Mastery(songID chart.Hash, s Session) float64 {
	return p.Coach(songID, s).Overall(p.Date)
}
