package arrange_test

import (
	"math"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

const gradedPieces = "piano/graded/Learning/*/*.mid"

// pianoLevelsOf returns a song and its charts for both hands, the easiest first.
func pianoLevelsOf(t *testing.T, path string) (song *chart.Song, levels []chart.Chart) {
	t.Helper()
	song = must.Get(library.Open(path, ""))(t)
	piece := arrange.PieceOf(song, arrange.Assignment{})
	for _, level := range chart.Levels {
		levels = append(levels, piece.Chart(piece.Parts()[0].Part(), level))
	}
	return song, levels
}

// rankCorrelation is Spearman's, in which equal values share a rank.
func rankCorrelation(a, b []float64) float64 {
	centredRank := func(values []float64, i int) (rank float64) {
		for _, other := range values {
			if other != values[i] {
				rank += math.Copysign(1, values[i]-other)
			}
		}
		return rank
	}
	var ab, aa, bb float64
	for i := range a {
		x, y := centredRank(a, i), centredRank(b, i)
		ab += x * y
		aa += x * x
		bb += y * y
	}
	return ab / math.Sqrt(aa*bb)
}

func TestPianoRatingsOrderATeachersGrades(t *testing.T) {
	grades, ratings := map[string][]float64{}, map[string][]float64{}
	var byGrade [6][]float64
	for i, path := range corpusSongs(t, gradedPieces) {
		_, levels := pianoLevelsOf(t, path)
		grade := filepath.Base(filepath.Dir(path))[0] - '0'
		rating := arrange.Rating(levels[len(levels)-1])
		byGrade[grade] = append(byGrade[grade], rating)
		set := "seen"
		if i%3 == 2 {
			set = "held out"
		}
		for _, set := range []string{set, "all"} {
			grades[set] = append(grades[set], float64(grade))
			ratings[set] = append(ratings[set], rating)
		}
	}
	for grade, ratings := range byGrade {
		slices.Sort(ratings)
		t.Logf("grade %d: median %.1f", grade, ratings[len(ratings)/2])
	}
	for set, least := range map[string]float64{"seen": 0.9, "held out": 0.85, "all": 0.9} {
		correlation := rankCorrelation(grades[set], ratings[set])
		t.Logf("%s: %.3f over %d pieces", set, correlation, len(grades[set]))
		if correlation < least {
			t.Errorf("%s: the rank correlation is under %v", set, least)
		}
	}
}

func TestAGradedPieceRatesAboutTheSameAtAnyLength(t *testing.T) {
	var repeated, halved []float64 // as shares of the piece's own rating
	for _, path := range corpusSongs(t, gradedPieces) {
		_, levels := pianoLevelsOf(t, path)
		whole := levels[len(levels)-1]
		end := slices.MaxFunc(whole.Notes, func(a, b chart.LaneNote) int { return int(a.Fades() - b.Fades()) }).Fades()
		long := whole
		for range 3 {
			long.Notes = slices.Concat(whole.Notes, long.Delayed(end-whole.Notes[0].Time).Notes)
		}
		rating := arrange.Rating(whole)
		repeated = append(repeated, arrange.Rating(long)/rating)
		halved = append(halved, arrange.Rating(whole.Within(chart.Span{To: end / 2}))/rating)
	}
	for name, shares := range map[string][]float64{"four times": repeated, "the first half": halved} {
		slices.Sort(shares)
		median := shares[len(shares)/2]
		t.Logf("%s: median %.2f, and nine in ten from %.2f to %.2f", name, median, shares[len(shares)/20], shares[len(shares)*19/20])
		if median < 0.9 || median > 1.1 {
			t.Errorf("%s changes the rating by more than a tenth", name)
		}
	}
}

func TestEveryPianoLevelHasTheTuneAndIsEasierThanTheNext(t *testing.T) {
	const sameDifficulty = 0.03 // a passing note can turn a leap into two steps, which are no more work
	for _, path := range corpusSongs(t, gradedPieces, "piano/hannds/Chopin-N*.mid", "piano/hannds/Bach*.mid", "songs/simutrans/01*.mid") {
		song, levels := pianoLevelsOf(t, path)
		melody := analyze.MelodyOf(song)
		for i, easier := range levels[:len(levels)-1] {
			harder := levels[i+1]
			for place, n := range analyze.InOrder(song) {
				if melody.Has(place) && asksFor(harder, n) && !asksFor(easier, n) {
					t.Fatalf("%s: %s leaves out the tune at %v", path, easier.Level, n.Time)
				}
			}
			a, b := arrange.Rating(easier), arrange.Rating(harder)
			if len(easier.Notes) > len(harder.Notes) || a > b+sameDifficulty {
				t.Errorf("%s: %s is rated %v, and %s %v", path, easier.Level, a, harder.Level, b)
			}
		}
	}
}

// asksFor reports whether a chart has a press for a note.
func asksFor(c chart.Chart, n chart.Note) bool {
	near := c.Notes[c.FirstAt(n.Time-chart.ChordSpread):c.FirstAt(n.Time+1)]
	return slices.ContainsFunc(near, func(press chart.LaneNote) bool { return press.Pitch == n.Pitch })
}
