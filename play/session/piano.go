package session

import (
	"cmp"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/play/internal/typed"
	"github.com/stavefall/stavefall/play/profile"
)

// AllKeys is every MIDI pitch.
var AllKeys = chart.Keys{Highest: chart.PianoLanes - 1}

// TypedKeys is the pitches that the computer's keyboard sends.
var TypedKeys = chart.Keys{Lowest: typed.Lowest, Highest: typed.Lowest + len(typed.Piano) - 1}

// PianoFit is how a session on piano lanes has been fitted to its player.
type PianoFit struct {
	Keyboard
	Hands     arrange.Assignment // zero if the parts are given to the hands automatically
	Whole     chart.Chart        // the chart before the notes out of reach were taken from it
	Shift     int                // octaves from a key to the pitch that it plays
	BestShift int                // the shift that reaches the most notes
}

// Keyboard is what piano lanes are played on.
type Keyboard struct {
	MIDI bool       // a MIDI keyboard, or else the computer's
	Keys chart.Keys // the pitches that it sends
	// Octave is the shift that the player has asked for. On the computer's keyboard it counts from BestShift.
	Octave int
}

// Reach returns the pitches that the player's keys play.
func (f PianoFit) Reach() chart.Keys { return f.Keys.Shifted(f.Shift) }

// Typed reports whether piano lanes are played on the computer's keyboard.
func (f PianoFit) Typed() bool { return f.Whole.Piano() && !f.MIDI }

// Reaches reports whether a shift would leave the player any note to play.
func (f PianoFit) Reaches(shift int) bool {
	return f.Whole.Beyond(f.Keys.Shifted(shift)) < len(f.Whole.Notes)
}

// OutOfReach returns how many notes are played for the player, who lacks their keys.
func (s Session) OutOfReach() int { return max(0, len(s.Piano.Whole.Notes)-len(s.Chart.Notes)) }

// HandsOf returns the parts that a song's preferences give to each hand.
func HandsOf(p profile.Preferences) arrange.Assignment {
	return arrange.Assignment{Right: p.RightHand, Left: p.LeftHand}
}

// StillFits reports whether a fitted session still suits the player, whose keyboard, choice of hands
// or drum kit may have changed since.
func (p Player) StillFits(songID chart.Hash, s Session) bool {
	if !s.hasPianoFit() {
		return p.FitsDrums(s)
	}
	preferences := p.Store.Preferences(songID)
	return p.keyboard(s, preferences) == s.Piano.Keyboard && HandsOf(preferences).Equal(s.Piano.Hands)
}

// OtherHands returns a fitted session as it would be for both hands, the right and the left, in that order.
// It leaves out the session's own part and any hand that has no notes. Only piano lanes have hands.
func (p Player) OtherHands(s Session) []Session {
	if !s.hasPianoFit() {
		return nil
	}
	var others []Session
	piece := arrange.PieceOf(s.Song, s.Piano.Hands)
	for _, hands := range piece.Parts() {
		if hands.ID == s.Part.ID {
			continue
		}
		other := s
		other.Part = hands.Part()
		other.Piano.Whole = piece.Chart(other.Part, s.Chart.Level)
		others = append(others, p.fitPiano(other))
	}
	return others
}

// hasPianoFit reports whether the session's notes depend on the player's keyboard and hands.
func (s Session) hasPianoFit() bool { return s.Chart.Piano() && s.Script == nil }

func (p Player) fitPiano(s Session) Session {
	preferences := p.Store.Preferences(s.Song.ID())
	fit := &s.Piano
	if !fit.Whole.Piano() { // the first fitting
		fit.Whole = s.Chart
	}
	if hands := HandsOf(preferences); !hands.Equal(fit.Hands) {
		s.changeHands(hands)
	}

	fit.Keyboard = p.keyboard(s, preferences)
	fit.BestShift = fit.Whole.BestShift(fit.Keys)
	fit.Shift = fit.Octave
	if !fit.MIDI {
		fit.Shift += fit.BestShift
	}
	if !fit.Reaches(fit.Shift) {
		fit.Shift = fit.BestShift
	}
	s.Chart = fit.Whole.Reaching(fit.Reach())
	if len(s.Chart.Notes) == 0 { // there must be something to play
		s.Chart = fit.Whole
	}
	return s
}

// changeHands arranges the chart again. If the chosen hand is left with no notes, it takes the default part.
func (s *Session) changeHands(hands arrange.Assignment) {
	s.Piano.Hands = hands
	for _, id := range []string{s.Part.ID, ""} {
		part, c, err := library.Choose(s.Song, library.Choice{Part: id, Lanes: chart.PianoLanes, Level: s.Chart.Level, Hands: hands})
		if err == nil {
			s.Part = part
			s.Piano.Whole = c
			return
		}
	}
}

func (p Player) keyboard(s Session, preferences profile.Preferences) Keyboard {
	switch {
	case s.Auto:
		return Keyboard{MIDI: true, Keys: AllKeys}
	case p.MIDIKeyboard && !preferences.Typed:
		return Keyboard{MIDI: true, Keys: p.MIDIKeys(), Octave: preferences.Octave}
	}
	return Keyboard{Keys: TypedKeys, Octave: preferences.TypedOctave}
}

// MIDIKeys returns the range of the player's MIDI keyboard, whose ends the settings may give in either order.
func (p Player) MIDIKeys() chart.Keys {
	keys := chart.Keys{
		Lowest:  min(p.Settings.PianoLowest, p.Settings.PianoHighest),
		Highest: max(p.Settings.PianoLowest, p.Settings.PianoHighest),
	}
	return cmp.Or(keys, AllKeys)
}
