package midi_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/midi"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

// sung returns a meta event of a kind for each piece of text between bars, a quarter note apart.
func sung(kind byte, pieces string) string {
	var events strings.Builder
	for piece := range strings.SplitSeq(pieces, "|") {
		events.WriteString(metaText(kind, piece) + middleC)
	}
	return events.String()
}

// spellLyrics returns syllables with a bar between them, and a slash before each line.
func spellLyrics(lyrics []chart.Lyric) string {
	var pieces []string
	for _, l := range lyrics {
		if l.NewLine {
			l.Text = "/" + l.Text
		}
		pieces = append(pieces, l.Text)
	}
	return strings.Join(pieces, "|")
}

func TestLyricsAreReadAsFilesWriteThem(t *testing.T) {
	const text, lyric = 1, 5
	karaoke := metaText(text, "@KMIDI KARAOKE FILE")
	for name, c := range map[string]struct {
		tracks   []string
		encoding string
		want     string
	}{
		"karaoke":            {tracks: []string{karaoke, sung(text, `@TTitle|\Twin|kle,| star|/How| I`)}, want: "/Twin|kle, |star |/How |I"},
		"lyric events":       {tracks: []string{sung(lyric, "Twin|kle, |star |\r|How |I \r\n|won")}, want: "/Twin|kle, |star |/How |I |/won"},
		"hyphens":            {tracks: []string{sung(lyric, "Twin-|+|kle|star|-|how")}, want: "/Twin|kle |star |how "},
		"tags and ruby":      {tracks: []string{sung(lyric, `{@LATIN}|{#Title=A}|{#}|one[1] |\r|two \n|three `)}, want: "/one |/two |/three "},
		"Windows-1252":       {tracks: []string{sung(lyric, "d\xe9|j\xe0 |vu ")}, want: "/dé|jà |vu "},
		"UTF-8":              {tracks: []string{sung(lyric, "明|山|涌")}, encoding: "gbk", want: "/明|山|涌"},
		"a named encoding":   {tracks: []string{sung(lyric, "\xba\xfb|\xb3\xaf ")}, encoding: "euc-kr", want: "/빛|날 "},
		"tagged Shift JIS":   {tracks: []string{sung(lyric, "{@JP}|\x83\x5c|\x83\x89")}, want: "/ソ|ラ"}, // 5C is also a backslash
		"terminal controls":  {tracks: []string{sung(lyric, "a\x1b[2J |b\x00 ")}, want: "/a [2J |b "},
		"the fullest voice":  {tracks: []string{sung(lyric, "ah |oh "), sung(lyric, "do |re |mi ")}, want: "/do |re |mi "},
		"verses on one note": {tracks: []string{sung(lyric, "one |two "), metaText(lyric, "a ") + sung(lyric, "x |b ") + metaText(lyric, "c ") + metaText(lyric, "z ")}, want: "/a |b |c "},
		"comments":           {tracks: []string{sung(text, "Piano 1|Piano 2|Organ")}},
		"fingerings":         {tracks: []string{sung(lyric, "5 |1 |2,4 ")}},
	} {
		song := must.Get(midi.Read("a.mid", file(c.tracks...), c.encoding))(t)
		if got := spellLyrics(song.Lyrics); got != c.want {
			t.Errorf("%s: %q, want %q", name, got, c.want)
		}
	}
}

func TestASyllableIsSungAtItsEvent(t *testing.T) {
	if lyrics := read(t, file(sung(5, "one |two "))).Lyrics; lyrics[1].Time != 500*time.Millisecond {
		t.Errorf("%+v", lyrics)
	}
}
