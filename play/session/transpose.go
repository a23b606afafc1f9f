package session

import (
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
)

// Transposed returns the session with its song moved from its own key by some semitones, or says why it cannot be.
// Ordinary lanes keep what is pressed. Piano lanes move with the notes, and must then be fitted to the player again.
func (s Session) Transposed(semitones int) (Session, error) {
	by := semitones - s.Song.Transposition
	if by == 0 {
		return s, nil
	}
	moved, err := s.Song.Transposed(semitones)
	if err != nil {
		return s, err
	}
	s.Part.Notes = s.Song.TransposeNotes(s.Part.Notes, by)
	if s.Chart.Piano() {
		s.Chart = arrange.PieceOf(moved, s.Piano.Hands).Chart(s.Part, s.Chart.Level)
		s.Piano.Whole = chart.Chart{}
	} else {
		s.Chart = s.Song.TransposeLanes(s.Chart, by)
		s.written = s.Song.TransposeLanes(s.written, by)
	}
	s.Song = moved
	return s, nil
}

// Untransposed returns the session in its song's own key.
func (s Session) Untransposed() Session {
	s, _ = s.Transposed(0) // every song can be in its own key
	return s
}
