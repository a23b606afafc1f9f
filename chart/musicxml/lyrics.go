package musicxml

import (
	"math/bits"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/stavefall/stavefall/chart"
)

const mostVerses = 32

// verseSet has a bit for each verse.
type verseSet uint32

func (v verseSet) has(verse int) bool { return v>>verse&1 != 0 }

// syllable is what is sung to one chord in one verse.
type syllable struct {
	text     string
	verse    int
	endsWord bool
	endsLine bool
}

// readLyric takes in a syllable. Several that are sung to one note are joined by a space.
func (r *measureReader) readLyric(lyric element, c *chord) {
	s := syllable{verse: verseOf(lyric.attr("number")), endsWord: true, endsLine: lyric.has("end-line") || lyric.has("end-paragraph")}
	var pieces []string
	for e := range lyric.children() {
		switch e.name() {
		case "text":
			pieces = append(pieces, e.value().words())
		case "syllabic":
			s.endsWord = e.value() != "begin" && e.value() != "middle"
		}
	}
	s.text = strings.TrimSpace(strings.Join(pieces, " "))
	if s.text == "" || slices.ContainsFunc(c.syllables, func(other syllable) bool { return other.verse == s.verse }) {
		return
	}
	r.part.voices[c.Voice].holdsWord = r.part.staves == 1 || !s.endsWord || lyric.has("extend")
	r.part.syllables++
	r.shared.verses |= 1 << s.verse
	c.sung = true
	c.syllables = append(c.syllables, s)

	printed := chart.Direction{Offset: c.Offset, Staff: c.Staff, Kind: chart.Syllable, Text: s.text, Verse: s.verse}
	if !s.endsWord {
		printed.Text = strings.TrimSuffix(s.text, "-") + "-"
	}
	r.print(lyric, printed)
}

// verseOf returns the verse that a number such as "2" or "part1verse2" stands for, counted from 0.
func verseOf(number value) int {
	digits := number[len(strings.TrimRightFunc(string(number), unicode.IsDigit)):]
	return min(max(digits.integer(), 1), mostVerses) - 1
}

// chooseVerses gives each bar the verse that is sung in it: the second on the second time through, and so on.
// Where that verse has no words, as in a refrain, it is the nearest that has.
func (s *score) chooseVerses(bars []bar) {
	versesAt := func(index int) verseSet {
		if index < 0 || index >= len(s.measures) {
			return 0
		}
		return s.measures[index].verses
	}
	for i := range bars {
		b := &bars[i]
		wanted := min(b.pass, mostVerses-1)
		before, after := versesAt(b.index-1).has(wanted), versesAt(b.index+1).has(wanted)
		earlier := b.verses & (1<<wanted - 1)
		switch {
		case b.verses.has(wanted) || b.verses == 0 || before && after: // the last is a syllable held through the bar
			b.verse = wanted
		case earlier != 0:
			b.verse = bits.Len32(uint32(earlier)) - 1
		case !before && !after:
			b.verse = bits.TrailingZeros32(uint32(b.verses))
		default:
			b.verse = wanted
		}
	}
}

// singer returns the top part among those with much of the lyrics, or nil if the score has none.
func (s *score) singer() *part {
	most := 0
	for _, p := range s.parts {
		most = max(most, p.syllables)
	}
	for _, p := range s.parts {
		if p.syllables > most/2 {
			return p
		}
	}
	return nil
}

// verseNumber matches the number that is printed before a verse's first word.
var verseNumber = regexp.MustCompile(`^\d+\.\s*`)

// lyrics returns what the singer sings, as the bars are played.
func (s *score) lyrics(grid chart.Grid, bars []bar) []chart.Lyric {
	singer := s.singer()
	if singer == nil {
		return nil
	}
	var lyrics []chart.Lyric
	var line lineBreaker
	latest := int64(-1)
	for _, b := range bars {
		for _, c := range singer.measures[b.index].chords {
			tick := b.tick + min(c.Offset, b.length)
			i := slices.IndexFunc(c.syllables, func(sung syllable) bool { return sung.verse == b.verse })
			if i >= 0 && tick > latest {
				sung := c.syllables[i]
				sung.text = verseNumber.ReplaceAllString(sung.text, "")
				lyric := chart.Lyric{Time: grid.Time(tick), Text: sung.text, NewLine: line.breaksBefore(sung, tick)}
				if sung.endsWord {
					lyric.Text += " "
				}
				lyrics = append(lyrics, lyric)
				latest = tick
			}
			if c.sung {
				line.sungUntil = max(line.sungUntil, tick+c.Ticks)
			}
		}
	}
	return lyrics
}

// The lengths of a line of lyrics, in letters.
const (
	shortestLine = 12
	longestLine  = 44
)

// lineBreaker divides lyrics into lines, which few scores mark.
type lineBreaker struct {
	letters   int // in the line so far
	previous  syllable
	sungUntil int64 // the tick
}

// breaksBefore takes in the next syllable, and reports whether it starts a line: between words, after a long rest,
// or in a line of some length after a rest or before a capital that follows punctuation.
func (l *lineBreaker) breaksBefore(next syllable, tick int64) bool {
	last, _ := utf8.DecodeLastRuneInString(l.previous.text)
	first, _ := utf8.DecodeRuneInString(next.text)
	rest := tick - l.sungUntil
	pauses := rest > roundingSlack || unicode.IsPunct(last) && (unicode.IsUpper(first) || l.letters >= 2*shortestLine)
	isDue := rest >= wholeNote || l.letters >= longestLine || l.letters >= shortestLine && pauses
	breaks := l.letters == 0 || l.previous.endsLine || l.previous.endsWord && isDue
	if breaks {
		l.letters = 0
	}
	l.letters += 1 + utf8.RuneCountInString(next.text)
	l.previous = next
	return breaks
}
