package view

import (
	"cmp"
	"sort"
	"strings"
	"time"

	"github.com/rivo/uniseg"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/skin/scene"
)

// How lyrics are cut into lines where the song does not cut them, or not short enough.
// Widths are in a terminal's columns.
const (
	widestLyricLine    = 46
	shortestLyricLine  = 16 // that is ended at a full stop or a comma
	longestLyricBreath = 3 * time.Second
)

// lastSyllable is how long the last syllable of a line is marked, unless the next line starts sooner.
const lastSyllable = 1500 * time.Millisecond

// Lyrics is a song's words, cut into lines that fit a screen. The zero value has none.
type Lyrics struct{ lines []lyricLine }

type lyricLine struct {
	text      string
	syllables []syllable
}

// syllable is when a syllable is sung, and where it ends in its line's text.
type syllable struct {
	time time.Duration
	end  int
}

// LyricsOf cuts a song's lyrics into lines.
func LyricsOf(song *chart.Song) Lyrics {
	var l Lyrics
	for rest := song.Lyrics; len(rest) > 0; {
		end := 1
		for end < len(rest) && !rest[end].NewLine {
			end++
		}
		l.addWritten(rest[:end])
		rest = rest[end:]
	}
	return l
}

// addWritten adds a line as the song has it, in pieces if it is too wide.
func (l *Lyrics) addWritten(lyrics []chart.Lyric) {
	for len(lyrics) > 0 {
		count := fittingSyllables(lyrics)
		var line lyricLine
		for _, lyric := range lyrics[:count] {
			line.text += lyric.Text
			line.syllables = append(line.syllables, syllable{time: lyric.Time, end: len(line.text)})
		}
		l.lines = append(l.lines, line)
		lyrics = lyrics[count:]
	}
}

// fittingSyllables returns how many syllables go on one line: all of them if they fit, and otherwise those up to
// the first long breath, the last punctuation or the last word that does.
func fittingSyllables(lyrics []chart.Lyric) int {
	var width, atBreath, atPunctuation, atWord int
	for i, lyric := range lyrics {
		if i > 0 && atBreath == 0 && lyric.Time-lyrics[i-1].Time > longestLyricBreath && (atWord == i || atWord == 0) {
			atBreath = i
		}
		width += uniseg.StringWidth(lyric.Text)
		if width > widestLyricLine {
			return cmp.Or(atBreath, atPunctuation, atWord, i, 1)
		}
		if word, ended := strings.CutSuffix(lyric.Text, " "); ended {
			atWord = i + 1
			if width >= shortestLyricLine && strings.TrimRight(word, ".,;:!?") != word {
				atPunctuation = atWord
			}
		}
	}
	return len(lyrics)
}

// lineAt returns the index of the line that is being sung at a time or, between lines, of the one to come.
func (l *Lyrics) lineAt(at time.Duration) int {
	next := sort.Search(len(l.lines), func(i int) bool { return l.lines[i].syllables[0].time > at })
	if next == 0 {
		return 0
	}
	if sung := l.lines[next-1].syllables; at < sung[len(sung)-1].time+lastSyllable {
		return next - 1
	}
	return next
}

// line returns a line by its index. It is empty past the last.
func (l *Lyrics) line(index int) lyricLine {
	if index >= len(l.lines) {
		return lyricLine{}
	}
	return l.lines[index]
}

// cut returns the line's text in three pieces: before the syllable that is sung at a time, that syllable, and after it.
func (line lyricLine) cut(at time.Duration) [3]string {
	var from, to int
	for _, s := range line.syllables {
		if s.time <= at {
			from = to
			to = s.end
		}
	}
	return [3]string{line.text[:from], line.text[from:to], line.text[to:]}
}

// Describe offers the lyrics to a scene as they are at a song time, while the player wants them shown.
func (l *Lyrics) Describe(v *scene.View, at func() time.Duration, wanted func() bool) {
	piece := func(index int) func() string {
		return func() string { return l.line(l.lineAt(at())).cut(at())[index] }
	}
	v.Flag("lyrics", "whether the song has lyrics, and they are to be shown", func() bool { return len(l.lines) > 0 && wanted() })
	v.Text("lyrics.sung", "the line of the lyrics, up to the syllable that is being sung", piece(0))
	v.Text("lyrics.singing", "the syllable that is being sung", piece(1))
	v.Text("lyrics.unsung", "the rest of the line", piece(2))
	v.Text("lyrics.next", "the next line", func() string { return l.line(l.lineAt(at()) + 1).text })
}
