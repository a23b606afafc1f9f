package play

import (
	"cmp"
	"slices"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/profile"
)

// player is what decides the notes and rules that a session is played by: the player's settings and
// devices at one moment. Unlike the Game, it may be used on any goroutine.
type player struct {
	store    *profile.Store
	timing   judge.Rules
	releases bool       // the computer's keys report coming up
	drumming bool       // lanes are played on a drum kit
	keyboard bool       // a MIDI keyboard is plugged in
	keys     chart.Keys // and has these
}

var timings = map[string]judge.Rules{profile.Relaxed: judge.Relaxed, profile.Strict: judge.Strict}

func (g *Game) player() player {
	low, high := g.Settings.PianoLowest, g.Settings.PianoHighest
	return player{
		store: g.Store, timing: cmp.Or(timings[g.Settings.Timing], judge.Standard),
		releases: g.hasReleases(), drumming: g.devices.drumming,
		keyboard: g.devices.keyboard(), keys: chart.Keys{Lowest: min(low, high), Highest: max(low, high)},
	}
}

// rulesFor returns the rules that a session is played by.
func (who player) rulesFor(s Session) judge.Rules {
	if s.Auto {
		return s.Rules
	}
	rules := rulesOf(s.Chart, who.timing)
	if rules.AutoHolds = who.autoHolds(s); s.Wait { // a press before its time is let be
		rules.Early, rules.TimedReleases = rules.Widest(), false
	}
	return rules
}

// autoHolds reports whether the player has no way to keep a session's holds down and then let go.
func (who player) autoHolds(s Session) bool {
	if s.Chart.Piano() {
		return !who.releases && !s.piano.midi
	}
	return !who.releases || who.drumming && slices.ContainsFunc(s.Chart.Notes, func(n chart.LaneNote) bool { return n.Length > 0 })
}

// bestOf returns the score that a session has to beat: that of the same notes, rules and speed.
func (who player) bestOf(song chart.Hash, s Session) best {
	if len(who.store.Plays(song)) == 0 {
		return best{}
	}
	s = who.fitted(s)
	play, found := who.store.Best(profile.BoardOf(song, s.Chart, who.rulesFor(s), s.Speed))
	return best{play, found}
}
