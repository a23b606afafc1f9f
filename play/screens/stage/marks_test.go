package stage

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/session"
)

// withLyrics gives a session's song a syllable on each beat. A slash starts a line.
func withLyrics(s session.Session, syllables ...string) session.Session {
	for i, text := range syllables {
		text, newLine := strings.CutPrefix(text, "/")
		s.Song.Lyrics = append(s.Song.Lyrics, chart.Lyric{Time: time.Duration(i) * barLength / 4, Text: text, NewLine: newLine})
	}
	return s
}

func TestEachMarkIsShownUntilItIsHidden(t *testing.T) {
	g := atPiano(t)
	s := withLyrics(study(t, ""), "/La ", "/Lo ")
	s.Song.Controls = []chart.Control{{Message: [3]byte{0xB0, 64, 127}}}
	practising(g, s, 1, 2)
	s.Song.Score = &chart.Score{Bars: []chart.PrintedBar{{Number: "0"}, {Number: "1a"}}} // too little of one to be analysed
	g.RunTo(-100 * ms)
	g.Tap(input.Escape)
	g.Click("Options")
	g.Click("Show or hide")
	rows := []string{"Note names", "Pedal marks", "Bar numbers", "Lyrics"}
	marks := []string{"D", "Ped.", "1a", "Lo "}
	for i, row := range rows {
		g.ExpectWords(marks[i:]...)
		g.Click(row)
		if g.Shows(marks[i]) {
			t.Errorf("%q is still shown without %s", marks[i], row)
		}
	}
}

func TestTheSyllableThatIsSungIsMarkedAboveTheNextLineAndClearOfTheLanes(t *testing.T) {
	g := gametest.New(t)
	start(g, withLyrics(gametest.EveryBeat(4), "/Twin", "kle, ", "lit", "tle ", "star", "/How ", "I"))
	for _, c := range []struct {
		at   time.Duration
		want []string // sung, singing, unsung and next
	}{
		{-100 * ms, []string{"", "", "Twinkle, little star", "How I"}},
		{1100 * ms, []string{"Twinkle, ", "lit", "tle star", "How I"}},
		{2600 * ms, []string{"", "How ", "I", ""}},
		{6000 * ms, []string{"", "", "", ""}},
	} {
		g.RunTo(c.at)
		var got []string
		for _, name := range []string{"sung", "singing", "unsung", "next"} {
			got = append(got, g.Value("lyrics."+name).Text())
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("at %v: %q", c.at, got)
		}
		if c.want[1] == "lit" && (g.Where("lit").X < g.Where("Twinkle,").X || g.Where("How I").Y > 72) {
			t.Errorf("the lines are at %v and %v", g.Where("lit"), g.Where("How I"))
		}
	}
}

func TestLyricsWithoutLinesAreCutAtPunctuationAndWords(t *testing.T) {
	g := gametest.New(t)
	words := strings.SplitAfter("The river runs below the mill, and all the long day the wheel goes round and round again", " ")
	start(g, withLyrics(gametest.EveryBeat(8), words...))
	first, second := g.Value("lyrics.unsung").Text(), g.Value("lyrics.next").Text()
	if first != "The river runs below the mill, " || second != "and all the long day the wheel goes round and " {
		t.Errorf("the lines are %q and %q", first, second)
	}
}
