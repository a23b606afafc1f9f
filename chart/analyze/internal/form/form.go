// Package form finds the sections of a song from the bars that repeat. It knows no file and no chart.
//
// Each bar gets a fingerprint, and bars that are near enough in the song are compared. Sections tend to start where
// a run of like bars starts or ends, and to be eight bars long. Sections whose bars are alike get one letter.
package form

import (
	"slices"
	"strconv"

	"github.com/stavefall/stavefall/chart"
)

// Sections returns a song's sections, from time zero and on its bar lines. If no section returns, there are none.
func Sections(song *chart.Song) []chart.Section {
	bars, first := fingerprints(song)
	if len(bars) < 2*shortestSection {
		return nil
	}
	likeness := compare(bars)
	sections := divide(bars, boundaries(bars, likeness))
	sections = slices.DeleteFunc(sections, func(s section) bool { return s.silent(bars) })
	if letters := assignLetters(sections, likeness); letters == len(sections) {
		return nil
	}
	sections = joinPhrases(sections)
	if len(sections) < 2 {
		return nil
	}
	found := make([]chart.Section, len(sections))
	for i, s := range sections {
		found[i] = chart.Section{Time: song.Grid.BarTime(first + s.first), Name: letterName(s.letter), Found: true}
	}
	found[0].Time = 0 // it takes in a pickup, and any silence before that
	return found
}

// section is some bars, by the index of the first and their count.
type section struct {
	first, length int
	letter        int // 0 for A
}

func (s section) silent(bars []bar) bool {
	return !slices.ContainsFunc(bars[s.first:][:s.length], func(b bar) bool { return b.notes > 0 })
}

// assignLetters gives each section the letter of the earlier one that is most like it, or else a new letter.
// It returns how many letters it used.
func assignLetters(sections []section, l *likeness) (letters int) {
	for i := range sections {
		s := &sections[i]
		s.letter = letters
		best := l.sameSection - 1
		for _, earlier := range slices.Backward(sections[:i]) {
			if s.first-earlier.first > l.lags {
				break
			}
			if alike := l.ofSections(earlier, *s); alike > best {
				best = alike
				s.letter = earlier.letter
			}
		}
		if s.letter == letters {
			letters++
		}
	}
	return letters
}

// joinPhrases makes one section of a short phrase and its immediate repeat. It pairs them from the end,
// because the odd one out is usually an introduction.
func joinPhrases(sections []section) []section {
	var joined []section
	for i := len(sections) - 1; i >= 0; i-- {
		s := sections[i]
		if i > 0 && sections[i-1].letter == s.letter && s.first+s.length-sections[i-1].first <= longestJoined {
			i--
			s.length += s.first - sections[i].first
			s.first = sections[i].first
		}
		joined = append(joined, s)
	}
	slices.Reverse(joined)
	return joined
}

// letterName returns "A" to "Z", and then "A2" and so on.
func letterName(letter int) string {
	name := string(rune('A' + letter%26))
	if letter >= 26 {
		name += strconv.Itoa(letter/26 + 1)
	}
	return name
}
