package analyze

import (
	"slices"
	"testing"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze/internal/labelled"
	"github.com/stavefall/stavefall/internal/testkit/corpus"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

// TestHeldOutPieces measures the figures of docs/accuracy.md. Run it with -v to see them.
func TestHeldOutPieces(t *testing.T) {
	if testing.Short() {
		t.Skip("it analyses hundreds of pieces")
	}
	folder := corpus.Path(t, "")
	pop := must.Get(labelled.Pop(folder))(t).HeldOut
	performances := must.Get(labelled.Performances(folder))(t).HeldOut
	lieder := must.Get(labelled.Lieder(folder))(t).HeldOut
	scores := must.Get(labelled.Collect(corpus.Path(t, "labelled/musetrainer/*.mxl"), labelled.ReadScore))(t).HeldOut
	hasNoHands := func(p labelled.Piece) bool { return p.Notes[0].Hand == chart.NoHand } // its staves are written as separate parts
	concerts := concerts(t).HeldOut

	analysed := func(song *chart.Song) *chart.Song { return Song(song, chart.Corrections{}) }
	withoutPedal := func(p labelled.Piece) *chart.Song {
		p.Pedal = nil
		return p.Song()
	}
	beats := func(songOf func(labelled.Piece) *chart.Song) func(labelled.Piece) []float64 {
		return func(p labelled.Piece) []float64 { return beatScores(analysed(songOf(p)), p.Beats) }
	}
	melodies := func(p labelled.Piece) []float64 {
		return []float64{melodyScore(analysed(inTracks(p)), p.Notes), melodyScore(p.Song(), p.Notes), melodyScore(evenlyLoud(p).Song(), p.Notes)}
	}
	hands := func(p labelled.Piece) []float64 { return []float64{handsScore(p)} }
	gridKept := func(p labelled.Piece) []float64 {
		if analysed(inTracks(p)).GridSource() == chart.FileGrid {
			return []float64{1}
		}
		return []float64{0}
	}
	for _, measure := range []struct {
		name   string
		pieces []labelled.Piece
		score  func(labelled.Piece) []float64
		floors []float64
	}{
		{"melody of pop: own track, one track, evenly loud", pop, melodies, []float64{0.97, 0.92, 0.85}},
		{"melody of lieder: own track, one track, evenly loud", lieder, melodies, []float64{0.9, 0.7, 0.7}},
		{"beats and bars of pop, the file's misplaced", pop, beats(inTracks), []float64{0.95, 0.78}},
		{"beats and bars of pop, without a click", pop, beats(withoutPedal), []float64{0.91, 0.75}},
		{"beats and bars of concert playing", concerts, beats(labelled.Piece.Song), []float64{0.65, 0.4}},
		{"grid of piano scores kept", scores, gridKept, []float64{1}},
		{"grid of lieder kept", lieder, gridKept, []float64{1}},
		{"hands of performances", performances, hands, []float64{0.94}},
		{"hands of piano scores", slices.DeleteFunc(slices.Clone(scores), hasNoHands), func(p labelled.Piece) []float64 { return hands(evenlyLoud(p)) }, []float64{0.92}},
	} {
		means := make([]float64, len(measure.floors))
		for _, p := range measure.pieces {
			for i, score := range measure.score(p) {
				means[i] += score
			}
		}
		for i := range means {
			means[i] /= float64(len(measure.pieces))
			if means[i] < measure.floors[i] {
				t.Errorf("%s: %.3f is under %g", measure.name, means[i], measure.floors[i])
			}
		}
		t.Logf("%s: %.3f, over %d pieces", measure.name, means, len(measure.pieces))
	}
}
