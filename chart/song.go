// Package chart holds songs and the lane charts made from them. They are plain data, which nobody
// changes once it is built. The package knows no file format, no sound and no screen.
package chart

import (
	"slices"
	"sort"
	"time"

	"github.com/stavefall/stavefall/internal/merge"
	"github.com/stavefall/stavefall/internal/problem"
)

// Problem is a fault that a reader found in a file, and what it did about it.
type Problem = problem.Problem

// Song is a piece of music. Its times count from the start of the file.
type Song struct {
	Title, Artist string
	Romanised     string // the title and artist in Latin letters, where the file gives them; for searching
	Credits       Credits
	Length        time.Duration  // until the last note or hazard ends, whether it sounds or is only charted
	Grid          Grid           // the bars and beats that the game uses
	Sections      []Section      // in time order
	KeySignatures []KeySignature // those that the file states, in time order
	Lyrics        []Lyric        // in time order
	Score         *Score         // nil unless the song was read from sheet music
	Parts         []Part         // those that have notes
	Imported      []Part         // another game's parts, which have charts and no notes
	Charts        []Authored     // the default part's first, and each part's from the easiest
	Controls      []Control      // in time order
	SysEx         [][]byte       // the bodies, after F0, that Controls refer to
	Recording     Recording
	Cover         File        // a picture; Read is nil if there is none
	Background    File        // a picture to show behind the lanes; likewise
	Banner        File        // a wide picture of the title; likewise
	Unplayed      []string    // what came with it that the game does not play, such as "video"
	Corrections   Corrections // the player's, which analysis follows
	Properties    Properties  // as a MIDI file stores them
	Origin        Origin
	Former        Former
	Problems      []Problem

	Transposition int   // the semitones by which Transposed has moved it from its own key
	original      *Song // in its own key, if it has been moved
}

// Credits is what a published song says about itself besides its title and artist.
type Credits struct {
	Album, Genre, Year, Charter     string
	RomanisedTitle, RomanisedArtist string        // in Latin letters
	Tags                            string        // words to search by, separated by spaces
	Preview                         time.Duration // the song time at which a preview starts; 0 if none is chosen
}

// Section is a named place in a song, such as a verse.
type Section struct {
	Time  time.Duration
	Name  string
	Found bool // it was found from the repeats in the notes, and is not in the file
}

// Lyric is one sung syllable.
type Lyric struct {
	Time    time.Duration
	Text    string // ends in a space if it ends a word
	NewLine bool   // a line of the lyrics starts with it
}

// Part is what one player plays: a channel of a track, or a line drawn from several.
type Part struct {
	ID, Name      string
	Drums         bool
	Authored      bool   // somebody wrote its charts, so they have their own lanes
	Track         int    // of the MIDI file, counted from 1; 0 if the part has no one track
	TrackName     string // which the parts on the track's other channels share
	Port, Channel uint8  // counted from 0
	Program       uint8  // the General MIDI instrument at the first note
	Notes         []Note // in time order
}

// IsBass reports whether a pitch of the part belongs to the bass: any note of General MIDI's basses, and any below C3.
func (p *Part) IsBass(pitch uint8) bool {
	const firstBassProgram, lastBassProgram, lowestAboveBass = 32, 39, 48
	return pitch < lowestAboveBass || p.Program >= firstBassProgram && p.Program <= lastBassProgram
}

// Note is one sounding note. Its length is without the pedal.
type Note struct {
	Time, Length    time.Duration
	Tick            int64 // in the song's Grid
	Part            int32 // index in Song.Parts of the part that sounds it
	Pitch, Velocity uint8
	Keyswitch       bool // it tells a sampler how to play, and belongs in no chart
}

// End returns when the note is let go.
func (n Note) End() time.Duration { return n.Time + n.Length }

// Control is a MIDI message other than a note.
type Control struct {
	Time    time.Duration
	Port    uint8
	Message [3]byte // status and data; status F0 stands for Song.SysEx[SysEx]
	SysEx   int32
}

// NoteCount returns how many notes the song has.
func (s *Song) NoteCount() int {
	count := 0
	for _, part := range s.Parts {
		count += len(part.Notes)
	}
	return count
}

// Silent reports whether the song has no notes, recording or key sounds, so that only a metronome can be heard.
func (s *Song) Silent() bool {
	return len(s.Parts) == 0 && len(s.Recording.Stems) == 0 && s.KeySoundsOf(Chart{}) == nil
}

// Synthesized reports whether the song is heard through its notes, because it has some and no recording.
func (s *Song) Synthesized() bool { return len(s.Parts) > 0 && len(s.Recording.Stems) == 0 }

// Recorded reports whether the song is heard through audio files, which need no instruments: a recording or key sounds.
func (s *Song) Recorded() bool { return !s.Synthesized() && !s.Silent() }

// Notes returns every part's notes in time order. The list must not be changed.
func (s *Song) Notes() []Note {
	if len(s.Parts) == 1 {
		return slices.Clip(s.Parts[0].Notes)
	}
	runs := make([][]Note, len(s.Parts))
	for i, part := range s.Parts {
		runs[i] = part.Notes
	}
	return merge.ByTime(runs, func(n *Note) time.Duration { return n.Time })
}

// FirstAt returns the index of the first of notes that starts at or after t.
func FirstAt(notes []Note, t time.Duration) int {
	return sort.Search(len(notes), func(i int) bool { return notes[i].Time >= t })
}

// StartingWith returns those of notes that a key pressed at t stands for: the chord that starts
// within ChordSpread after t or, if there is none, within ChordSpread before it.
func StartingWith(notes []Note, t time.Duration) []Note {
	first := FirstAt(notes, t)
	if end := FirstAt(notes, t+ChordSpread); end > first {
		return notes[first:end]
	}
	return notes[FirstAt(notes, t-ChordSpread):first]
}

// NoteOf returns the note that a key stands for: the one of the key's part and pitch that starts within
// ChordSpread after it or, failing that, before it. A key of another game's chart stands for none.
func (s *Song) NoteOf(key LaneNote) (_ Note, ok bool) {
	if key.Part < 0 || int(key.Part) >= len(s.Parts) {
		return Note{}, false
	}
	notes := s.Parts[key.Part].Notes
	first := FirstAt(notes, key.Time)
	for i := first; i < len(notes) && notes[i].Time <= key.Time+ChordSpread; i++ {
		if notes[i].Pitch == key.Pitch {
			return notes[i], true
		}
	}
	for i := first - 1; i >= 0 && notes[i].Time >= key.Time-ChordSpread; i-- {
		if notes[i].Pitch == key.Pitch {
			return notes[i], true
		}
	}
	return Note{}, false
}

// Together returns the first of notes and those that are heard as starting with it.
func Together(notes []Note) []Note {
	n := 1
	for n < len(notes) && notes[n].Time-notes[0].Time <= ChordSpread {
		n++
	}
	return notes[:n]
}

// Musical returns notes itself, or a copy without the keyswitches if it has any.
func Musical(notes []Note) []Note {
	isKeyswitch := func(n Note) bool { return n.Keyswitch }
	if !slices.ContainsFunc(notes, isKeyswitch) {
		return notes
	}
	return slices.DeleteFunc(slices.Clone(notes), isKeyswitch)
}
