package arrange

import (
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/stavefall/stavefall/chart"
)

// keyboards is how many General MIDI programs, from the first, are pianos and their kin.
const keyboards = 8

// Hands returns what a pianist's hands play of a song, each in time order. In piano music they share
// all the notes. In any other the right hand has the lead, and the left the bass line.
func Hands(song *chart.Song) (right, left []chart.Note) {
	song = withoutKeyswitches(song)
	v := volumesOf(song)
	pitched := pitchedParts(song, v)
	if right, left = pianoHands(song, pitched); len(right)+len(left) > 0 || len(pitched) == 0 {
		return right, left
	}
	if len(pitched) == 1 {
		return split(song.Parts[pitched[0]].Notes)
	}
	right = leadOf(song, pitched, v)
	bass := bassOf(song, pitched)
	var inLead []chart.Note // a part of the bass's notes, in their order
	for _, n := range right {
		if int(n.Part) == bass {
			inLead = append(inLead, n)
		}
	}
	for _, n := range song.Parts[bass].Notes {
		if len(inLead) > 0 && inLead[0] == n {
			inLead = inLead[1:]
		} else {
			left = append(left, n)
		}
	}
	return right, left
}

// pianoHands shares out a song for keyboard alone, or the keyboard parts that are named for a hand.
// It returns nothing for other music.
func pianoHands(song *chart.Song, pitched []int) (right, left []chart.Note) {
	tracks := byTrack(song, pitched)
	var rights, lefts, unnamed [][]chart.Note
	keyboardsOnly := true
	for _, i := range pitched {
		part := &song.Parts[i]
		name := part.Name
		if len(tracks) > 1 { // a file of one track has the name of the first of those that it was made from
			name += " " + part.TrackName
		}
		switch {
		case part.Program >= keyboards:
			keyboardsOnly = false
		case hasWord(name, "right", "rh"):
			rights = append(rights, part.Notes)
		case hasWord(name, "left", "lh"):
			lefts = append(lefts, part.Notes)
		default:
			unnamed = append(unnamed, part.Notes)
		}
	}
	if !keyboardsOnly {
		return merge(rights...), merge(lefts...)
	}
	if len(pitched) == 1 {
		return split(song.Parts[pitched[0]].Notes)
	}
	if len(unnamed) == len(pitched) {
		if upper, lower, ok := twoStaves(unnamed, tracks); ok {
			return upper, lower
		}
	}
	right, left = split(merge(unnamed...))
	return merge(append(rights, right)...), merge(append(lefts, left)...)
}

// byTrack groups the notes of parts by their track. A notation program gives each stave a track,
// and each of the stave's voices a channel.
func byTrack(song *chart.Song, parts []int) (tracks [][][]chart.Note) {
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

// twoStaves returns the staves of music that has two tracks, or two parts, in registers of their own.
func twoStaves(parts [][]chart.Note, tracks [][][]chart.Note) (upper, lower []chart.Note, ok bool) {
	switch {
	case len(parts) == 2:
		upper, lower = parts[0], parts[1]
	case len(tracks) == 2:
		upper, lower = merge(tracks[0]...), merge(tracks[1]...)
	default:
		return nil, nil, false
	}
	if meanPitch(upper) < meanPitch(lower) {
		upper, lower = lower, upper
	}
	return upper, lower, areStaves(upper, lower)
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

// areStaves reports whether two parts play at the same time, in registers of their own.
func areStaves(a, b []chart.Note) bool {
	const apart = 5 // semitones
	return a[0].Time <= b[len(b)-1].Time && b[0].Time <= a[len(a)-1].Time && abs(meanPitch(a)-meanPitch(b)) >= apart
}

// bassOf returns the lowest of parts, passing over those with hardly any notes.
func bassOf(song *chart.Song, parts []int) int {
	const fewest = 20 // times fewer notes than the busiest part
	most := 0
	for _, i := range parts {
		most = max(most, len(song.Parts[i].Notes))
	}
	bass, lowest := -1, 0
	for _, i := range parts {
		notes := song.Parts[i].Notes
		if pitch := meanPitch(notes); len(notes) >= most/fewest && (bass < 0 || pitch < lowest) {
			bass, lowest = i, pitch
		}
	}
	return bass
}

func meanPitch(notes []chart.Note) int {
	var sum int64
	for _, n := range notes {
		sum += int64(n.Pitch)
	}
	return int(sum / int64(len(notes)))
}

// merge returns the notes of runs in time order. One run is returned as it is.
func merge(runs ...[]chart.Note) []chart.Note {
	if runs = slices.DeleteFunc(runs, func(run []chart.Note) bool { return len(run) == 0 }); len(runs) == 1 {
		return runs[0]
	}
	return chart.Merge(runs, func(n *chart.Note) time.Duration { return n.Time })
}
