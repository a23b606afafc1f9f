package analyze

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/numeric"
)

// This file reads what a song's parts say of the hands, by their names, instruments and registers.

const (
	keyboardPrograms = 8  // the first so many General MIDI programs are pianos and their kin
	staveDistance    = 5  // the semitones by which two staves' mean pitches differ at least
	sparsePartRatio  = 20 // a part with this many times fewer notes than the busiest is not the bass line
)

// sharing says, by their indices, which whole parts each hand plays, and which are split between the hands note by note.
type sharing struct{ right, left, shared []int }

func (s sharing) isEmpty() bool { return len(s.right)+len(s.left)+len(s.shared) == 0 }

// assignedParts shares out the parts that an assignment names.
func assignedParts(song *chart.Song, a Assignment) (s sharing) {
	for i, part := range song.Parts {
		if part.Drums || !hasMusic(part.Notes) {
			continue
		}
		right, left := slices.Contains(a.Right, part.ID), slices.Contains(a.Left, part.ID)
		switch {
		case right && left:
			s.shared = append(s.shared, i)
		case right:
			s.right = append(s.right, i)
		case left:
			s.left = append(s.left, i)
		}
	}
	return s
}

// keyboardParts shares out the keyboard of a score, a song for keyboard alone, or the keyboard parts that are named
// for a hand. In other music the hands get nothing.
func keyboardParts(song *chart.Song, pitched []int) (s sharing) {
	if printed := printedKeyboard(song); !printed.isEmpty() {
		return printed
	}
	tracks := byTrack(song, pitched)
	keyboardsOnly := true
	for _, i := range pitched {
		part := &song.Parts[i]
		name := part.Name
		if len(tracks) > 1 { // a file of one track has the name of the first of those that it was made from
			name += " " + part.TrackName
		}
		switch {
		case part.Program >= keyboardPrograms:
			keyboardsOnly = false
		case len(pitched) > 1 && hasWord(name, "right", "rh"):
			s.right = append(s.right, i)
		case len(pitched) > 1 && hasWord(name, "left", "lh"):
			s.left = append(s.left, i)
		default:
			s.shared = append(s.shared, i)
		}
	}
	if !keyboardsOnly {
		return sharing{right: s.right, left: s.left}
	}
	if len(s.shared) == len(pitched) {
		if staves, ok := twoStaves(song, pitched, tracks); ok {
			return staves
		}
	}
	return s
}

// byTrack groups parts by their track. A notation program gives each stave a track,
// and each of the stave's voices a channel.
func byTrack(song *chart.Song, parts []int) (tracks [][]int) {
	previous := 0
	for _, i := range parts {
		track := song.Parts[i].Track
		if track == 0 || track != previous {
			tracks = append(tracks, nil)
		}
		tracks[len(tracks)-1] = append(tracks[len(tracks)-1], i)
		previous = track
	}
	return tracks
}

// twoStaves gives a stave to each hand, if the music has two parts or two tracks
// that play at the same time in registers of their own.
func twoStaves(song *chart.Song, parts []int, tracks [][]int) (s sharing, ok bool) {
	switch {
	case len(parts) == 2:
		s = sharing{right: parts[:1], left: parts[1:]}
	case len(tracks) == 2:
		s = sharing{right: tracks[0], left: tracks[1]}
	default:
		return s, false
	}
	distance := meanPitch(song, s.right...) - meanPitch(song, s.left...)
	if distance < 0 {
		s.right, s.left = s.left, s.right
	}
	right, left := startsOf(song, s.right), startsOf(song, s.left)
	return s, right.From <= left.To && left.From <= right.To && numeric.Abs(distance) >= staveDistance
}

// meanPitch returns the mean pitch of some parts, which have music.
func meanPitch(song *chart.Song, parts ...int) int {
	sum, count := 0, 0
	for _, i := range parts {
		for _, n := range song.Parts[i].Notes {
			if !n.Keyswitch {
				sum += int(n.Pitch)
				count++
			}
		}
	}
	return sum / count
}

// startsOf returns when the first and the last note of some parts start.
func startsOf(song *chart.Song, parts []int) chart.Span {
	starts := chart.Span{From: math.MaxInt64}
	for _, i := range parts {
		notes := song.Parts[i].Notes
		starts.From = min(starts.From, notes[0].Time)
		starts.To = max(starts.To, notes[len(notes)-1].Time)
	}
	return starts
}

// hasWord reports whether a name has one of the words, in any letter case.
func hasWord(name string, words ...string) bool {
	isSeparator := func(r rune) bool { return !unicode.IsLetter(r) }
	for word := range strings.FieldsFuncSeq(strings.ToLower(name), isSeparator) {
		if slices.Contains(words, word) {
			return true
		}
	}
	return false
}

// bassOf returns the lowest of parts, passing over those with hardly any notes.
func bassOf(song *chart.Song, parts []int) int {
	busiest := 0
	for _, i := range parts {
		busiest = max(busiest, len(song.Parts[i].Notes))
	}
	bass := -1
	lowest := 0
	for _, i := range parts {
		notes := song.Parts[i].Notes
		pitch := meanPitch(song, i)
		if len(notes) >= busiest/sparsePartRatio && (bass < 0 || pitch < lowest) {
			bass = i
			lowest = pitch
		}
	}
	return bass
}
