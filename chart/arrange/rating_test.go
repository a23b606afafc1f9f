package arrange_test

import (
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
)

// stream returns rows a step apart for a length of time, going round the given rows of lanes.
func stream(step, length time.Duration, rows ...[]int) chart.Chart {
	c := chart.Chart{Lanes: 4}
	for i := range length / step {
		for _, lane := range rows[int(i)%len(rows)] {
			c.Notes = append(c.Notes, chart.LaneNote{Time: i * step, Lane: lane})
		}
	}
	return c
}

func TestRatingsRunFromAboutOneToWellOverTen(t *testing.T) {
	slow := arrange.Rating(stream(time.Second, time.Minute, []int{0}, []int{1}))
	fast := arrange.Rating(stream(60*ms, time.Minute, []int{0, 1}, []int{2, 3}))
	if none := arrange.Rating(chart.Chart{}); none != 0 || slow < 1 || slow > 1.5 || fast < 12 || fast > 15 {
		t.Errorf("nothing is %v, slow %v and fast %v", none, slow, fast)
	}
}

func TestSpeedChordsJacksHoldsAndBurstsAllRaiseARating(t *testing.T) {
	plain, burst := stream(125*ms, time.Minute, []int{0}, []int{1}), stream(70*ms, 5*time.Second, []int{0}, []int{1})
	burst.Notes = append(burst.Notes, plain.Notes[plain.FirstAt(10*time.Second):]...)
	held := stream(125*ms, time.Minute, []int{0}, []int{1})
	held.Notes[0] = chart.LaneNote{Length: time.Minute, Lane: 2}
	for name, harder := range map[string]chart.Chart{
		"speed":  stream(110*ms, time.Minute, []int{0}, []int{1}),
		"chords": stream(125*ms, time.Minute, []int{0, 1}, []int{2, 3}),
		"jacks":  stream(125*ms, time.Minute, []int{0}),
		"burst":  burst,
		"held":   held,
	} {
		if got, base := arrange.Rating(harder), arrange.Rating(plain); got <= base {
			t.Errorf("%s: %v is no more than %v", name, got, base)
		}
	}
}

func TestAFasterSpeedIsRatedAsAFasterChart(t *testing.T) {
	slow, fast := stream(180*ms, 90*time.Second, []int{0}, []int{1, 3}), stream(120*ms, time.Minute, []int{0}, []int{1, 3})
	if got, want := arrange.RatingAt(slow, 1.5), arrange.Rating(fast); got != want || got <= arrange.Rating(slow) {
		t.Errorf("at 1.5 times the speed it is %v, want %v", got, want)
	}
}
