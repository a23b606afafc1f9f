package profile

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// Preferences are what the player has chosen for one song. Each field is stored by itself, under
// its JSON name, so two copies of the game that change different ones keep both.
// Its lists are replaced, never changed in place.
type Preferences struct {
	Part        string        `json:"part"` // the last choices; zero for the default
	Lanes       int           `json:"lanes"`
	Level       chart.Level   `json:"level"`
	Favourite   bool          `json:"favourite"`
	Offset      time.Duration `json:"offset_ns"` // the song's own, in song time
	LeftHand    []string      `json:"left_hand"` // part ids
	RightHand   []string      `json:"right_hand"`
	Typed       bool          `json:"typed"`        // piano lanes are played on the computer's keyboard, even with a MIDI one there
	Octave      int           `json:"octave"`       // how far a MIDI keyboard is shifted up
	TypedOctave int           `json:"typed_octave"` // and the computer's, from where it reaches the most notes
	Path        string        `json:"path"`         // where it was last opened: only a hint, for finding a replay's song
}

// Preferences returns those of a song.
func (s *Store) Preferences(song chart.Hash) Preferences {
	if s == nil {
		return Preferences{}
	}
	defer s.lock()()
	return s.preferences[song]
}

// Prefer has edit change a song's preferences, and stores the fields that it changed.
func (s *Store) Prefer(song chart.Hash, edit func(*Preferences)) {
	if s == nil {
		return
	}
	defer s.lock()()
	preferences := s.preferences[song]
	before := preferences.fields()
	edit(&preferences)
	s.preferences[song] = preferences
	for name, value := range preferences.fields() {
		if !bytes.Equal(value, before[name]) {
			s.write(change{apply: func(tx *sql.Tx) error {
				_, err := tx.Exec("REPLACE INTO preferences VALUES (?, ?, ?)", song.String(), name, string(value))
				return err
			}})
		}
	}
}

func (p Preferences) fields() (fields map[string]json.RawMessage) {
	whole, _ := json.Marshal(p) // neither can fail on such plain data
	_ = json.Unmarshal(whole, &fields)
	return fields
}

func (s *Store) loadPreferences() error {
	rows, err := s.db.Query("SELECT song, json_group_object(name, json(value)) FROM preferences GROUP BY song")
	if err != nil {
		return err
	}
	return eachRow(rows, func() error {
		var song chart.Hash
		var preferences Preferences
		err := rows.Scan(hashColumn{&song}, jsonColumn[Preferences]{&preferences})
		s.preferences[song] = preferences
		return err
	})
}
