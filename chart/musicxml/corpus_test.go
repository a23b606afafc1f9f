package musicxml_test

import (
	"path/filepath"
	"slices"
	"testing"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/musicxml"
	"github.com/stavefall/stavefall/internal/testkit/corpus"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

// The folders of the corpus that have scores which people made to be played.
var realFolders = []string{"labelled/musetrainer", "musicxml/openscore-lieder"}

// scoresIn returns the names of the .mxl, .xml and .musicxml files in some folders of the corpus, in order.
func scoresIn(t testing.TB, folders ...string) (names []string) {
	for _, folder := range folders {
		for _, path := range must.Get(filepath.Glob(filepath.Join(corpus.Path(t, folder), "*l")))(t) {
			names = append(names, folder+"/"+filepath.Base(path))
		}
	}
	return names
}

func TestTheCorpusOpens(t *testing.T) {
	const malformed = "musicxml/test-suite/32ad-Notations5.musicxml"
	for _, name := range scoresIn(t, append(realFolders, "musicxml/test-suite")...) {
		song, err := musicxml.Read(name, corpus.Read(t, name), "")
		if (err != nil) != (name == malformed) {
			t.Errorf("%s: got the error %v", name, err)
		}
		if err == nil {
			t.Run(filepath.Base(name), func(t *testing.T) { checkPromises(t, song) })
		}
	}
}

// failer is a test, or one case of a property test.
type failer interface {
	Fatalf(format string, args ...any)
}

// checkPromises checks what package chart says of every song that has a score.
func checkPromises(t failer, song *chart.Song) {
	if len(song.Score.Parts) != len(song.Parts) {
		t.Fatalf("%d parts are printed, and %d sound", len(song.Score.Parts), len(song.Parts))
	}
	for i, part := range song.Parts {
		printed := song.Score.Parts[i]
		if len(printed.Markings) != len(part.Notes) || len(part.Notes) == 0 {
			t.Fatalf("part %d has %d notes and %d markings", i, len(part.Notes), len(printed.Markings))
		}
		for j, n := range part.Notes {
			if n.Tick < 0 || n.Length <= 0 || n.Velocity < 1 || n.Velocity > 127 || n.Pitch > 127 || j > 0 && n.Time < part.Notes[j-1].Time {
				t.Fatalf("note %d of part %d is %+v", j, i, n)
			}
		}
		for index, bar := range song.Score.Bars {
			checkMeasure(t, printed.Measures[bar.Measure], printed.Staves, song.Grid.BarTick(index+2)-song.Grid.BarTick(index+1))
		}
	}
}

func checkMeasure(t failer, m chart.Measure, staves int, length int64) {
	for staff := range staves {
		if clef := m.Clefs[staff]; clef.Staff != staff || clef.Offset != 0 {
			t.Fatalf("the clefs are %+v", m.Clefs)
		}
	}
	byOffset := func(a, b chart.Chord) int { return int(a.Offset - b.Offset) }
	isOutside := func(c chart.Chord) bool { return c.Offset < 0 || c.Offset > length || c.Staff >= staves }
	if !slices.IsSortedFunc(m.Chords, byOffset) || slices.ContainsFunc(m.Chords, isOutside) {
		t.Fatalf("a bar of %d ticks has the chords %+v", length, m.Chords)
	}
}
