package coach_test

import (
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
	"github.com/stavefall/stavefall/play/coach"
)

func coachOf24Bars(pass []coach.Attempt) *coach.Coach {
	var notes chart.Chart
	for beat := range time.Duration(24 * 4) {
		notes.Notes = append(notes.Notes, chart.LaneNote{Time: beat * 500 * time.Millisecond})
	}
	return coach.New(sketch.Song(sketch.Line(time.Minute, 60)), notes, pass)
}

// withTwoWeakBars returns the coach of 24 bars that were played once. All were clean but bars 21 and 22.
func withTwoWeakBars(played time.Time) *coach.Coach {
	var pass []coach.Attempt
	for bar := 1; bar <= 24; bar++ {
		pass = append(pass, coach.Attempt{Bar: bar, At: played, Speed: 1, Accuracy: 1})
	}
	pass[20].Accuracy = 0.6
	pass[21].Accuracy = 0.6
	return coachOf24Bars(pass)
}

func TestWeakBarsAreDueAtOnceAndMasteredOnesLaterInLongerPassages(t *testing.T) {
	played := time.Unix(1_800_000_000, 0)
	c := withTwoWeakBars(played)
	if due := c.BarsDue(played); !slices.Equal(due, []int{21, 22}) || len(c.Due(5, nil, played)) != 1 {
		t.Errorf("at once, bars %v are due as %v", due, c.Due(5, nil, played))
	}
	later := played.Add(4 * 24 * time.Hour)
	tasks := c.Due(3, []coach.Bars{{First: 1, Last: 2}}, later)
	if len(tasks) != 3 || tasks[0].Bars != (coach.Bars{First: 21, Last: 22}) || tasks[0].Review ||
		tasks[1].Bars != (coach.Bars{First: 3, Last: 18}) || !tasks[1].Review || len(c.BarsDue(later)) != 24 {
		t.Errorf("four days later, the tasks are %+v", tasks)
	}
}

func TestACoachSurvivesBeingEncoded(t *testing.T) {
	c := withTwoWeakBars(time.Unix(1_800_000_000, 0))
	var decoded coach.Coach
	must.Do(t, decoded.UnmarshalBinary(must.Get(c.MarshalBinary())(t)))
	for _, now := range []time.Time{time.Unix(1_800_000_000, 0), time.Unix(1_801_000_000, 0)} {
		if got, want := decoded.Due(9, nil, now), c.Due(9, nil, now); !reflect.DeepEqual(got, want) || decoded.Overall(now) != c.Overall(now) {
			t.Errorf("%+v are due at a mastery of %v, want %+v at %v", got, decoded.Overall(now), want, c.Overall(now))
		}
	}
}

func TestBarsThatWereBegunInWaitModeAreDue(t *testing.T) {
	played := time.Unix(1_800_000_000, 0)
	var pass []coach.Attempt
	for bar := 3; bar <= 8; bar++ {
		pass = append(pass, coach.Attempt{Bar: bar, At: played, Speed: 1, Accuracy: 1, Wait: true})
	}
	c := coachOf24Bars(pass).Conclusions()
	want := []coach.Task{{Bars: coach.Bars{First: 3, Last: 6}}, {Bars: coach.Bars{First: 7, Last: 8}}}
	if got := c.Due(5, nil, played); !slices.Equal(got, want) || len(c.BarsDue(played)) != 6 || c.Overall(played) != 0 {
		t.Errorf("the tasks are %+v", got)
	}
}
