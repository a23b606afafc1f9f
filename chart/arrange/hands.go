package arrange

import (
	"slices"
	"strings"
	"unicode"

	"github.com/stavefall/stavefall/chart"
)

const (
	keyboardPrograms = 8  // the first so many General MIDI programs are pianos and their kin
	staveDistance    = 5  // the semitones by which two staves' mean pitches differ at least
	sparsePartRatio  = 20 // a part with this many times fewer notes than the busiest is not the bass line
)

// usualHands shares a song out between a pianist's hands. In piano music they share all the notes.
// In any other music the right hand has the lead, and the left hand has the bass line.
func usualHands(song *chart.Song) sharing {
	volumes := volumesOf(song)
	pitched := pitchedParts(song, volumes)
	if s := pianoHands(song, pitched); !s.isEmpty() || len(pitched) == 0 {
		return s
	}
	if len(pitched) == 1 {
		return sharing{shared: runs{song.Parts[pitched[0]].Notes}}
	}
	lead := leadOf(song, pitched, volumes)
	return sharing{right: runs{lead}, left: runs{notesOutside(song, bassOf(song, pitched), lead)}}
}

// pianoHands shares out a song for keyboard alone, or the keyboard parts that are named for a hand.
// In other music the hands get nothing.
func pianoHands(song *chart.Song, pitched []int) (s sharing) {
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
			s.right = append(s.right, part.Notes)
		case len(pitched) > 1 && hasWord(name, "left", "lh"):
			s.left = append(s.left, part.Notes)
		default:
			s.shared = append(s.shared, part.Notes)
		}
	}
	if !keyboardsOnly {
		return sharing{right: s.right, left: s.left}
	}
	if len(s.shared) == len(pitched) {
		if staves, ok := twoStaves(s.shared, tracks); ok {
			return staves
		}
	}
	return s
}

// byTrack groups the notes of parts by their track. A notation program gives each stave a track,
// and each of the stave's voices a channel.
func byTrack(song *chart.Song, parts []int) (tracks []runs) {
	previous := 0
	for _, i := range parts {
		part := &song.Parts[i]
		if part.Track == 0 || part.Track != previous {
			tracks = append(tracks, nil)
		}
		tracks[len(tracks)-1] = append(tracks[len(tracks)-1], part.Notes)
		previous = part.Track
	}
	return tracks
}

// twoStaves gives a stave to each hand, if the music has two parts or two tracks
// that play at the same time in registers of their own.
func twoStaves(parts runs, tracks []runs) (s sharing, ok bool) {
	switch {
	case len(parts) == 2:
		s = sharing{right: parts[:1], left: parts[1:]}
	case len(tracks) == 2:
		s = sharing{right: tracks[0], left: tracks[1]}
	default:
		return s, false
	}
	distance := s.right.meanPitch() - s.left.meanPitch()
	if distance < 0 {
		s.right, s.left = s.left, s.right
	}
	rightFirst, rightLast := s.right.starts()
	leftFirst, leftLast := s.left.starts()
	return s, rightFirst <= leftLast && leftFirst <= rightLast && abs(distance) >= staveDistance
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
		pitch := runs{notes}.meanPitch()
		if len(notes) >= busiest/sparsePartRatio && (bass < 0 || pitch < lowest) {
			bass = i
			lowest = pitch
		}
	}
	return bass
}

// notesOutside returns the notes of a part that the lead has not taken.
func notesOutside(song *chart.Song, part int, lead []chart.Note) []chart.Note {
	var taken []chart.Note // in the part's own order
	for _, n := range lead {
		if int(n.Part) == part {
			taken = append(taken, n)
		}
	}
	notes := song.Parts[part].Notes
	if len(taken) == 0 {
		return notes
	}
	rest := make([]chart.Note, 0, len(notes))
	for _, n := range notes {
		if len(taken) > 0 && taken[0] == n {
			taken = taken[1:]
		} else {
			rest = append(rest, n)
		}
	}
	return rest
}
