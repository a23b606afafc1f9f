package profile

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"maps"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// Preferences are what the player has chosen for one song. Each field is stored by itself, under
// its JSON name, so two copies of the game that change different ones keep both.
// Its lists and maps are replaced, never changed in place.
type Preferences struct {
	Part          string        `json:"part"` // with Lanes and Level, the last choice; zero for the default
	Lanes         int           `json:"lanes"`
	Level         chart.Level   `json:"level"`
	Transposition int           `json:"transposition"` // in semitones; it is part of that choice
	Speed         float64       `json:"speed"`         // of a play; 0 is as written. Practice has its own, in Desk
	Shuffled      bool          `json:"shuffled"`
	NoHolds       bool          `json:"no_holds"`
	Favourite     bool          `json:"favourite"`
	Collections   Places        `json:"collections"`
	Offset        time.Duration `json:"offset_ns"` // the song's own, in song time
	LeftHand      []string      `json:"left_hand"` // part ids
	RightHand     []string      `json:"right_hand"`
	Typed         bool          `json:"typed"`        // play piano lanes on the computer's keys, even with a MIDI keyboard
	Octave        int           `json:"octave"`       // how far a MIDI keyboard is shifted up
	TypedOctave   int           `json:"typed_octave"` // the same for the computer's keys, from their best place
	Path          string        `json:"path"`         // where it was last played: a hint for finding a replay's song

	// With Path, these are what the diary knows of a song whose file has gone.
	Title string `json:"title"`
	Bars  int    `json:"bars"`

	Planned []PlanItem `json:"planned"` // those that were done on the latest day that had any

	ListFilter ListFilter `json:"list_filter"` // belongs to no song; see Store.ListFilter

	Corrections chart.Corrections `json:"corrections"`

	Desk  Desk        `json:"desk"`
	Loops []NamedLoop `json:"loops"`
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
		if bytes.Equal(value, before[name]) {
			continue
		}
		s.chosen.set(song, name, value)
		s.write(change{apply: func(tx *sql.Tx) error {
			_, err := tx.Exec("REPLACE INTO choices VALUES (?, ?, ?)", song.String(), name, string(value))
			return err
		}})
	}
}

// fields are some of one song's preferences as they are stored: a JSON value for each name.
type fields map[string]json.RawMessage

func (p Preferences) fields() fields {
	var f fields
	whole, _ := json.Marshal(p) // neither call can fail on such plain data
	_ = json.Unmarshal(whole, &f)
	return f
}

func (f fields) preferences() Preferences {
	var p Preferences
	whole, _ := json.Marshal(f)   // a value that is not JSON leaves every field zero
	_ = json.Unmarshal(whole, &p) // a value of the wrong type leaves its field zero
	return p
}

type fieldsBySong map[chart.Hash]fields

func (m fieldsBySong) set(song chart.Hash, name string, value json.RawMessage) {
	if m[song] == nil {
		m[song] = fields{}
	}
	m[song][name] = value
}

func (s *Store) readPreferences(table string, into fieldsBySong) error {
	var song chart.Hash
	var name string
	var value json.RawMessage
	row := columns{"song": hashColumn{&song}, "name": &name, "value": jsonColumn[json.RawMessage]{&value}}
	return s.readTable(table, row, func() { into.set(song, name, slices.Clone(value)) })
}

func (s *Store) resolveAllPreferences() {
	for song := range s.inherited {
		s.resolvePreferences(song)
	}
	for song := range s.chosen {
		s.resolvePreferences(song)
	}
}

// resolvePreferences works out a song's preferences. What has been chosen since the first release
// overrides what that release stored, under the song's id or a former one.
func (s *Store) resolvePreferences(song chart.Hash) {
	all := fields{}
	for _, former := range s.formerIDs[song] {
		maps.Copy(all, s.inherited[former])
	}
	maps.Copy(all, s.inherited[song])
	maps.Copy(all, s.chosen[song])
	s.preferences[song] = all.preferences()
}
