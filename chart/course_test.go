package chart_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// The notes go twice as fast from the first second, and stand still from the second.
func ExampleScroll_Course() {
	scroll := chart.Scroll{Changes: []chart.ScrollChange{{Time: time.Second, Rate: 2}, {Time: 2 * time.Second, Rate: 0}}}
	course := scroll.Course()
	for _, at := range []time.Duration{time.Second, 1500 * time.Millisecond, 2 * time.Second, time.Minute} {
		fmt.Println(at, time.Duration(course.Distance(at)))
	}
	// Output:
	// 1s 1s
	// 1.5s 2s
	// 2s 3s
	// 1m0s 3s
}

func TestAZoomGlidesFromTheFactorBefore(t *testing.T) {
	course := chart.Scroll{Zooms: []chart.ScrollZoom{{Time: 10, Over: 10, Factor: 3}, {Time: 30, Factor: 0}, {Time: 40, Over: 4, Factor: -1}}}.Course()
	for at, want := range map[time.Duration]float64{9: 1, 10: 1, 15: 2, 20: 3, 29: 3, 30: 0, 41: -0.25, 99: -1} {
		if got := course.Zoom(at); got != want {
			t.Errorf("at %v the zoom is %v, want %v", at, got, want)
		}
	}
}

func TestTheSpansOfARangeAreTheTimesWhoseDistancesLieInIt(t *testing.T) {
	const step = time.Millisecond
	random := rand.New(rand.NewPCG(1, 2))
	rates := []float64{0, 0, 1, 1, -1, 0.001, 0.5, 3, -7, 500, -500}
	for range 200 {
		var scroll chart.Scroll
		var end time.Duration
		for range random.IntN(40) {
			end += time.Duration(random.IntN(20)) * step
			change := chart.ScrollChange{Time: end, Rate: rates[random.IntN(len(rates))]}
			if random.IntN(5) == 0 {
				change.Jump = time.Duration(random.IntN(200)-50) * step
			}
			scroll.Changes = append(scroll.Changes, change)
		}
		course := scroll.Course()
		during := chart.Span{From: time.Duration(random.IntN(50)) * step, To: end + 100*step}
		near := course.Distance(time.Duration(random.Int64N(int64(during.To))))
		far := near + chart.Distance(30*step)
		spans := course.AppendSpans(nil, during, far, near)
		for at := time.Duration(0); at < during.To+10*step; at += step / 2 {
			found := slices.ContainsFunc(spans, func(s chart.Span) bool { return at >= s.From && at < s.To })
			want := at >= during.From && at < during.To && course.Distance(at) >= near && course.Distance(at) <= far
			atChange := slices.ContainsFunc(scroll.Changes, func(c chart.ScrollChange) bool { return c.Time == at })
			if found != want && (want || !atChange) {
				t.Fatalf("%v is at %v, and the spans from %v to %v are %v, with %v", at, course.Distance(at), near, far, spans, scroll)
			}
		}
	}
}

func TestAnAddedChartLosesTheScrollChangesThatChangeNothing(t *testing.T) {
	var song chart.Song
	song.AddChart(chart.Authored{Chart: chart.Chart{
		Lanes: 1, Notes: []chart.LaneNote{{}},
		Scroll: chart.Scroll{
			Changes: []chart.ScrollChange{{Time: 5, Rate: math.Inf(1)}, {Time: 1, Rate: 1}, {Time: 2, Rate: 4}, {Time: 2, Rate: 1}, {Time: 3, Rate: 1, Jump: 7}},
			Zooms:   []chart.ScrollZoom{{Factor: 1}, {Time: 1, Factor: math.NaN()}},
		},
	}})
	want := chart.Scroll{Changes: []chart.ScrollChange{{Time: 3, Rate: 1, Jump: 7}, {Time: 5, Rate: chart.FastestScroll}}}
	if got := song.Charts[0].Scroll; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
