package session

import (
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/play/profile"
)

// OpenSong is library.Open with the corrections that a player has stored for the song. The store may be nil.
func OpenSong(path, encoding string, store *profile.Store) (*chart.Song, error) {
	read, err := library.Read(path, encoding)
	if err != nil {
		return nil, err
	}
	return analyze.Song(read, store.Corrections(read)), nil
}

// Corrected analyses the song again with other corrections, and returns a session of the same chart as it is then.
func (s Session) Corrected(corrections chart.Corrections) (Session, error) {
	return s.movedTo(analyze.Song(s.Song, corrections))
}

// Reopen reads the song again, and returns a session of the same chart as it is now. The song keeps
// its corrections, unless its notes have changed and the store has corrections for the new ones.
func (s Session) Reopen(encoding string, store *profile.Store) (Session, error) {
	saved, err := library.Read(s.Song.Origin.Path, encoding)
	if err != nil {
		return s, err
	}
	corrections := store.Corrections(saved)
	if corrections.IsZero() || saved.ID() == s.Song.ID() {
		corrections = s.Song.Untransposed().Corrections
	}
	return s.movedTo(analyze.Song(saved, corrections))
}

// movedTo returns a session of the same chart in another version of the song, to be played in the same way.
// If that chart has gone, it takes the nearest that the song still has.
func (s Session) movedTo(song *chart.Song) (Session, error) {
	choice := library.Choice{Part: s.Part.ID, Lanes: s.Chart.Lanes, Level: s.Chart.Level, Hands: s.Piano.Hands, Kit: s.Kit}
	moved, err := New(song, choice)
	if err != nil { // a part's id changes when its track is moved, and a hand may be left with no notes
		choice.Part = ""
		moved, err = New(song, choice)
	}
	if err != nil {
		moved, err = New(song, library.Choice{})
	}
	if err != nil {
		return moved, err
	}
	return moved.playedLike(s)
}

// playedLike returns a new session with another's bars, speed, way of playing, modifiers and key.
func (s Session) playedLike(other Session) (Session, error) {
	if !other.Whole() && other.Span.From < s.Song.Length {
		s.Span = other.Span
	}
	s.Speed = other.Speed
	s.Wait = other.Wait
	s.Auto = other.Auto
	return s.Modified(other.modifiers).Transposed(other.Song.Transposition)
}

// WithBarsOf returns corrections in which all that concerns the bars is taken from others.
func WithBarsOf(corrections, bars chart.Corrections) chart.Corrections {
	bars.MelodyPart = corrections.MelodyPart
	bars.Hands = corrections.Hands
	bars.Fingers = corrections.Fingers
	return bars
}
