package arrange

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// pianoFigure returns a chart that repeats some strokes, four to the second. The left hand has the keys below middle C.
func pianoFigure(times int, strokes ...[]int) chart.Chart {
	c := chart.Chart{Lanes: chart.PianoLanes}
	for i, keys := range slices.Repeat(strokes, times) {
		for _, key := range keys {
			n := chart.LaneNote{Time: time.Duration(i) * 250 * ms, Sounds: 240 * ms, Lane: key, Hand: chart.RightHand}
			if key < 60 {
				n.Hand = chart.LeftHand
			}
			c.Notes = append(c.Notes, n)
		}
	}
	return c
}

func TestEachThingThatTheHandsMustDoRaisesAPianoRating(t *testing.T) {
	fiveFingers := pianoFigure(8, []int{60}, []int{62}, []int{64}, []int{65})
	thirds := pianoFigure(8, []int{60, 64}, []int{62, 65})
	inTurn := pianoFigure(8, []int{48}, []int{60}, []int{50}, []int{62})
	overHeldKeys := pianoFigure(8, []int{48}, []int{60}, []int{50}, []int{62})
	for i := 0; i < len(overHeldKeys.Notes); i += 2 {
		overHeldKeys.Notes[i].Sounds = 490 * ms
	}
	for name, pair := range map[string][2]chart.Chart{
		"more keys":    {pianoFigure(16, []int{60}, []int{62}), fiveFingers},
		"black keys":   {fiveFingers, pianoFigure(8, []int{61}, []int{63}, []int{64}, []int{66})},
		"leaps":        {fiveFingers, pianoFigure(8, []int{60}, []int{74}, []int{64}, []int{77})},
		"chords":       {fiveFingers, thirds},
		"stretches":    {thirds, pianoFigure(8, []int{60, 72}, []int{62, 71})},
		"both hands":   {inTurn, pianoFigure(16, []int{48, 60}, []int{50, 62})},
		"independence": {inTurn, overHeldKeys},
	} {
		if easier, harder := Rating(pair[0]), Rating(pair[1]); easier >= harder {
			t.Errorf("%s: %v without, and %v with", name, easier, harder)
		}
	}
}

func TestAPianoRatingFollowsSpeedButNotLength(t *testing.T) {
	figure := [][]int{{48, 64}, {67}, {55, 72}, {71}, {53, 69}, {66}, {43, 67}, {62}}
	piece := pianoFigure(12, figure...)
	rating := Rating(piece)
	if rating != 3.75 {
		t.Errorf("rated %v, which must be the same on every platform", rating)
	}
	for _, times := range []int{3, 6, 48, 1000} {
		if other := Rating(pianoFigure(times, figure...)); math.Abs(other-rating) > rating/50 {
			t.Errorf("%d times is rated %v, and 12 times %v", times, other, rating)
		}
	}
	if slow, fast := RatingAt(piece, 0.9), RatingAt(piece, 1.1); slow >= rating || fast <= rating {
		t.Errorf("rated %v, %v and %v as the speed rises", slow, rating, fast)
	}
	if lone := Rating(pianoFigure(1, []int{60})); lone <= 0 || lone > 1 {
		t.Errorf("one note is rated %v", lone)
	}
}

func BenchmarkPianoRating(b *testing.B) {
	piece := pianoFigure(10_000, []int{48, 64}, []int{67}, []int{55, 72}, []int{71})
	for b.Loop() {
		Rating(piece)
	}
}
