package play

import (
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/skin/scene"
)

var (
	everyKey  = chart.Keys{Highest: chart.PianoLanes - 1}
	typedKeys = chart.Keys{Lowest: input.LowestTyped, Highest: input.LowestTyped + len(input.TypedPiano) - 1}
)

// instrument is what the player plays piano lanes on, and how they have asked for it to be shifted.
type instrument struct {
	midi   bool       // or else the computer's keyboard
	keys   chart.Keys // the pitches that it sends
	octave int        // for the computer's keyboard, from where it reaches the most notes
}

// pianoFit is how a session in piano lanes has been suited to its player.
type pianoFit struct {
	instrument
	hands arrange.Assignment
	whole chart.Chart // before the notes out of reach were given
	shift int         // octaves from a key to the pitch that it plays
	best  int         // the shift that reaches the most notes
}

func (f *pianoFit) reach() chart.Keys { return f.keys.Shifted(f.shift) }

func handsOf(p profile.Preferences) arrange.Assignment {
	return arrange.Assignment{Right: p.RightHand, Left: p.LeftHand}
}

// instrumentFor returns what plays a session of a song with these preferences.
func (who player) instrumentFor(s *Session, p profile.Preferences) instrument {
	switch {
	case s.Auto:
		return instrument{midi: true, keys: everyKey}
	case who.keyboard && !p.Typed:
		return instrument{true, who.keys, p.Octave}
	}
	return instrument{false, typedKeys, p.TypedOctave}
}

// fitted returns a session in piano lanes with the hands that the player has chosen for its song,
// asking only for the notes that their keys reach. Any other session, or a replay, is as it was.
func (who player) fitted(s Session) Session {
	if !s.Chart.Piano() || s.Script != nil {
		return s
	}
	preferences, fit := who.store.Preferences(s.Song.ID()), &s.piano
	if !fit.whole.Piano() {
		fit.whole = s.Chart
	}
	if hands := handsOf(preferences); !hands.Equal(fit.hands) {
		fit.hands = hands
		for _, id := range []string{s.Part.ID, ""} { // a hand may have been left with nothing
			if part, c, err := library.Choose(s.Song, library.Choice{Part: id, Lanes: chart.PianoLanes, Level: s.Chart.Level, Hands: hands}); err == nil {
				s.Part, fit.whole = part, c
				break
			}
		}
	}
	fit.instrument = who.instrumentFor(&s, preferences)
	if fit.shift, fit.best = fit.octave, fit.whole.BestShift(fit.keys); !fit.midi {
		fit.shift += fit.best
	}
	if fit.whole.Beyond(fit.reach()) == len(fit.whole.Notes) {
		fit.shift = fit.best
	}
	if s.Chart = fit.whole.Reaching(fit.reach()); len(s.Chart.Notes) == 0 { // there must be something to play
		s.Chart = fit.whole
	}
	return s
}

// refitted returns the session to carry on with, if the player's keys or hands have changed under it.
func (p *playing) refitted() (Session, bool) {
	s := &p.session
	if !s.Chart.Piano() || s.Script != nil {
		return Session{}, false
	}
	preferences := p.game.Store.Preferences(p.history.Song)
	if p.game.player().instrumentFor(s, preferences) == s.piano.instrument && handsOf(preferences).Equal(s.piano.hands) {
		return Session{}, false
	}
	return p.game.player().fitted(*s), true
}

// typed reports whether the session is played in piano lanes on the computer's keyboard.
func (s *Session) typed() bool { return s.piano.whole.Piano() && !s.piano.midi }

// outOfReach returns how many notes are played for the player because they lack the keys.
func (s *Session) outOfReach() int { return max(0, len(s.piano.whole.Notes)-len(s.Chart.Notes)) }

// describeFit offers the values that every screen with a keyboard has.
func (s *Session) describeFit(v *scene.View) {
	v.Int("out-of-reach", "how many notes are played for the player, who lacks their keys", s.outOfReach)
	v.Int("shift", "octaves from a key to the pitch that it plays", func() int { return s.piano.shift })
	v.Flag("shifted", "whether a MIDI keyboard is shifted", func() bool { return s.piano.midi && s.piano.shift != 0 })
	v.Int("better-shift", "by how many octaves more it would reach the most notes; 0 if it does", func() int {
		if s.outOfReach() == 0 {
			return 0
		}
		return s.piano.best - s.piano.shift
	})
}
