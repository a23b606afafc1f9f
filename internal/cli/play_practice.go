package cli

import (
	"cmp"

	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/session"
)

// sessionAsLeft is session for practice: whatever the flags do not choose is as the player left the song.
// If the flags and the last choice make no chart together, such as the band on piano lanes, only the flags count.
func (f choiceFlags) sessionAsLeft(name string) (session.Session, error) {
	song, err := f.open(name)
	if err != nil {
		return session.Session{}, err
	}
	left := loadProfile().choices(song)
	chosen, err := f.completedBy(left).sessionOf(song, name)
	if err != nil {
		chosen, err = f.sessionOf(song, name)
	}
	if err != nil {
		return chosen, err
	}
	return chosen.AsLeft(left.Desk), nil
}

// completedBy returns the flags with the player's last choice in place of those that were not given.
// A part and a level belong to their lanes, so they are not carried over to others.
func (f choiceFlags) completedBy(last profile.Preferences) choiceFlags {
	f.Transpose = cmp.Or(f.Transpose, new(semitones(last.Transposition)))
	f.Lanes = cmp.Or(f.Lanes, lanes(last.Lanes))
	if f.Lanes == lanes(last.Lanes) {
		f.Part = cmp.Or(f.Part, last.Part)
		f.Level = cmp.Or(f.Level, string(last.Level))
	}
	return f
}
