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
	var rights, lefts, others [][]chart.Note
	alone := true
	for _, i := range pitched {
		switch part := &song.Parts[i]; {
		case part.Program >= keyboards:
			alone = false
		case named(part, "right", "rh"):
			rights = append(rights, part.Notes)
		case named(part, "left", "lh"):
			lefts = append(lefts, part.Notes)
		default:
			others = append(others, part.Notes)
		}
	}
	switch {
	case !alone:
	case len(pitched) == 2 && len(others) == 2 && areStaves(others[0], others[1]):
		if meanPitch(others[0]) < meanPitch(others[1]) {
			return others[1], others[0]
		}
		return others[0], others[1]
	case len(pitched) == 1: // a file of one track has the name of the first that it was made from
		return split(song.Parts[pitched[0]].Notes)
	default:
		right, left = split(merge(others...))
		rights, lefts = append(rights, right), append(lefts, left)
	}
	return merge(rights...), merge(lefts...)
}

// named reports whether a part's name has one of the words.
func named(part *chart.Part, words ...string) bool {
	for word := range strings.FieldsFuncSeq(strings.ToLower(part.Name), func(r rune) bool { return !unicode.IsLetter(r) }) {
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
