package analyze

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

const sketchBar = 2 * time.Second

// notesInForm returns a tune over a bass, in a form such as "A8 B8 A8+2": a letter for the music, its bars, and
// the semitones that it is moved up by. The letter R stands for a rest.
func notesInForm(form string) (notes []chart.Note) {
	scale := []uint8{0, 2, 4, 5, 7, 9, 11}
	var at time.Duration
	for word := range strings.FieldsSeq(form) {
		var bars, up uint8
		_, _ = fmt.Sscanf(word[1:], "%d+%d", &bars, &up) // the second number may be missing
		random := rand.New(rand.NewPCG(uint64(word[0]), 0))
		for eighth := range 8 * int(bars) {
			if eighth%4 == 0 && word[0] != 'R' {
				notes = append(notes, chart.Note{Time: at, Length: sketchBar / 2, Pitch: 36 + up + scale[random.IntN(7)]})
			}
			if word[0] != 'R' {
				notes = append(notes, chart.Note{Time: at, Length: sketchBar / 8, Pitch: 72 + up + scale[random.IntN(7)]})
			}
			at += sketchBar / 8
		}
	}
	return notes
}

// describeSections spells out sections by name and bar: "A1 B9".
func describeSections(song *chart.Song) string {
	var words []string
	for _, s := range findSections(song) {
		word := fmt.Sprint(s.Name, song.Grid.BarAt(s.Time))
		if !s.Found || s.Time != song.Grid.BarTime(song.Grid.BarAt(s.Time)) {
			word += "?"
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

func TestSectionsFollowTheForm(t *testing.T) {
	for form, want := range map[string]string{
		"A8 A8 B8 A8":            "A1 A9 B17 A25",
		"A8 B8 A8 C8 A8":         "A1 B9 A17 C25 A33",
		"A12 A12 A12":            "A1 A13 A25",
		"I4 A8 B9 A8 B9 C8 B9+2": "A1 B5 C13 B22 C30 D39 C47",
		"A4 A4 B8 A4 A4 B8":      "A1 B9 A17 B25",
		"P1 A8 B8 A8 E1":         "A1 B10 A18",       // a pickup and a last bar are no sections
		"R20 A8 B8 R200 A8 B8":   "A1 B29 A237 B245", // nor is silence
		"A8 B8 C8 D8":            "",
		"A3 A3":                  "",
		"R100":                   "",
	} {
		if got := describeSections(sketch.Song(notesInForm(form))); got != want {
			t.Errorf("%s: got %q, want %q", form, got, want)
		}
	}
}

func TestSectionsAreFoundInUnevenPlaying(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	var played []chart.Note
	for _, n := range notesInForm("A8 A8 B8 A8 B8") {
		n.Time = max(0, n.Time+time.Duration(random.IntN(80)-40)*time.Millisecond)
		n.Length = n.Length * time.Duration(70+random.IntN(40)) / 100
		if random.IntN(12) == 0 {
			n.Pitch += 2
		}
		if random.IntN(12) > 0 {
			played = append(played, n)
		}
	}
	slices.SortStableFunc(played, func(a, b chart.Note) int { return int((a.Time - b.Time) / time.Millisecond) })
	if got := describeSections(sketch.Song(played)); got != "A1 A9 B17 A25 B33" {
		t.Errorf("got %q", got)
	}
}

func TestSectionsOfDrumsAlone(t *testing.T) {
	song := sketch.Song(notesInForm("A8 B8 A8"))
	song.Parts[0].Drums = true
	if got := describeSections(song); got != "A1 B9 A17" {
		t.Errorf("got %q", got)
	}
}

func TestOddSongsHaveNoSections(t *testing.T) {
	tinyBars := sketch.Song(sketch.Line(time.Hour, 60, 62, 60, 62))
	tinyBars.Grid = chart.NewGrid(480, nil, []chart.Metre{{Beats: 1, Unit: 128}})
	keyswitches := sketch.Song(notesInForm("A8 B8 A8"))
	for i := range keyswitches.Parts[0].Notes {
		keyswitches.Parts[0].Notes[i].Keyswitch = true
	}
	for name, song := range map[string]*chart.Song{
		"no parts":    sketch.Song(),
		"one note":    sketch.Song(sketch.Line(10*time.Minute, 60)),
		"two notes":   sketch.Song(sketch.Line(10*time.Minute, 60, 60)),
		"tiny bars":   tinyBars,
		"keyswitches": keyswitches,
	} {
		if got := describeSections(song); got != "" {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestNamedSectionsStayAndFoundOnesFollowTheBars(t *testing.T) {
	song := sketch.Song(notesInForm("A8 B8 A8 B8"))
	song.Sections = []chart.Section{{Name: "Intro"}}
	if got := Song(song, chart.Corrections{}).Sections; !slices.Equal(got, song.Sections) {
		t.Errorf("the file's sections became %v", got)
	}
	song.Sections = []chart.Section{{Time: time.Second, Name: "A", Found: true}}
	got := Song(song, chart.Corrections{Grid: chart.FileGrid}).Sections
	if len(got) != 4 || got[1] != (chart.Section{Time: 8 * sketchBar, Name: "B", Found: true}) {
		t.Errorf("found sections became %v", got)
	}
}

func BenchmarkSections(b *testing.B) {
	const verseAndChorus = "A8 A8 B8 C8+2 "
	for _, count := range []int{5000, 1_000_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			part := notesInForm(strings.Repeat(verseAndChorus, count/1000+1))[:count/4]
			song := sketch.Song(part, part, part, part)
			b.ReportAllocs()
			for b.Loop() {
				findSections(song)
			}
		})
	}
}
