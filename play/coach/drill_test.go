package coach

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// pianoPiece returns the coach of some bars that each have four notes of the right hand, and two of each other hand given.
func pianoPiece(bars int, others ...chart.Hand) *Coach {
	notes := chart.Chart{Lanes: chart.PianoLanes}
	for beat := range 4 * bars {
		at := time.Duration(beat) * time.Second / 2
		for _, hand := range others {
			if beat%2 == 0 {
				notes.Notes = append(notes.Notes, chart.LaneNote{Time: at, Lane: 48, Hand: hand})
			}
		}
		notes.Notes = append(notes.Notes, chart.LaneNote{Time: at, Lane: 72, Hand: chart.RightHand})
	}
	return newCoach(chart.NewGrid(480, nil, nil), notes)
}

// asAsked returns the pass that a drill asks for, with every bar going alike.
func asAsked(d *Drill, keys, accuracy float64) []Attempt {
	attempts := evenly(d.Bars, today, d.Speed, accuracy)
	for i := range attempts {
		attempts[i].Keys = keys
		attempts[i].Wait = d.Wait()
		attempts[i].Hand = d.Hand()
	}
	return attempts
}

var stageNames = []string{"read", "notes", "right", "left", "slow", "build", "join", "perform"}

func (d *Drill) String() string {
	return fmt.Sprintf("%s %d-%d at %.0f", stageNames[d.Stage], d.First, d.Last, 100*d.Speed)
}

// lessonOf plays passes of some accuracies, and then perfect ones until the drill performs. It returns what was asked for.
func lessonOf(d *Drill, accuracies ...float64) string {
	var asked []string
	for d.Stage != Perform && len(asked) < 50 {
		accuracy := 1.0
		if len(asked) < len(accuracies) {
			accuracy = accuracies[len(asked)]
		}
		asked = append(asked, d.String())
		d.Passed(today, asAsked(d, accuracy, accuracy)...)
	}
	return strings.Join(asked, ", ")
}

func expectLesson(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("the lesson is\n%s, want\n%s", got, want)
	}
}

func TestAPassageGoesFromItsNotesToItsNeighbours(t *testing.T) {
	c := pianoPiece(8, chart.LeftHand)
	c.Record(evenly(Bars{1, 2}, today, 1, 1)...)
	d := c.Drill(Bars{3, 6}, today)
	expectLesson(t, lessonOf(d, 0.2, 0.7, 0.95, 0.5, 0.9, 0.8, 0.9, 0.6, 0.8),
		"read 3-6 at 100, notes 3-6 at 60, notes 3-6 at 60, right 3-6 at 60, right 3-6 at 50, "+
			"left 3-6 at 60, left 3-6 at 60, slow 3-6 at 50, slow 3-6 at 50, build 3-6 at 60, "+
			"build 3-6 at 80, build 3-6 at 100, build 3-6 at 100, join 2-6 at 100")
	if d.Bars != (Bars{3, 6}) {
		t.Errorf("it ends on %v", d.Bars)
	}
}

func TestStepsThatAreNotNeededAreSkipped(t *testing.T) {
	readWith := func(c *Coach, keys, accuracy float64) *Drill {
		d := c.Drill(everyBar, today)
		d.Passed(today, asAsked(d, keys, accuracy)...)
		return d
	}
	leftKnown := pianoPiece(4, chart.LeftHand)
	alone := pianoPiece(4)
	alone.Record(evenly(Bars{1, 4}, today, 0.7, 0.95)...)
	leftKnown.TrustHand(chart.LeftHand, alone)

	rightSound := pianoPiece(4, chart.LeftHand)
	var pass Pass
	for _, n := range rightSound.notes.Notes {
		hit := Hit{Time: n.Time, Lane: n.Lane, Pressed: true, Instead: NoKey}
		if n.Hand == chart.LeftHand {
			hit.Off = 150 * time.Millisecond
		}
		pass.Hits = append(pass.Hits, hit)
	}
	rightSound.Hear(pass)

	for name, c := range map[string]struct {
		drill *Drill
		want  []Stage
	}{
		"it is clean at sight":     {readWith(pianoPiece(4, chart.LeftHand), 1, 1), nil},
		"it is nearly there":       {readWith(pianoPiece(4, chart.LeftHand), 0.9, 0.8), []Stage{Build}},
		"the keys are known":       {readWith(pianoPiece(4, chart.LeftHand), 0.9, 0.4), []Stage{RightHand, LeftHand, Slow, Build}},
		"there is only one hand":   {readWith(pianoPiece(4), 0.3, 0.2), []Stage{Notes, Slow, Build}},
		"the left was practised":   {readWith(leftKnown, 0.9, 0.4), []Stage{RightHand, Slow, Build}},
		"the right hand was sound": {readWith(rightSound, 1, 0.65), []Stage{LeftHand, Slow, Build}},
		"it is too fast, on lanes": {readWith(coachOf([]int{1, 2, 3, 4}), 0.3, 0.2), []Stage{Build}},
	} {
		var stages []Stage
		for d := c.drill; d.Stage != Perform && len(stages) < 50; d.Passed(today, asAsked(d, 1, 1)...) {
			stages = append(stages, d.Stage)
		}
		if stages = slices.Compact(stages); !slices.Equal(stages, c.want) {
			t.Errorf("if %s, the stages are %v, want %v", name, stages, c.want)
		}
	}
}

func TestLanesThatFailEvenSlowlyAreLearntInWaitMode(t *testing.T) {
	d := coachOf([]int{1, 2}).Drill(everyBar, today)
	expectLesson(t, lessonOf(d, 0.1, 0.2, 0.3, 0.3, 0.6),
		"read 1-2 at 100, build 1-2 at 70, build 1-2 at 55, build 1-2 at 50, notes 1-2 at 60, "+
			"notes 1-2 at 60, slow 1-2 at 50, build 1-2 at 70, build 1-2 at 90, build 1-2 at 100, "+
			"build 1-2 at 100, build 1-2 at 100")
}

func TestAPianistWhoCannotSightReadStartsEachPassageWithItsNotes(t *testing.T) {
	d := pianoPiece(12, chart.LeftHand).Drill(everyBar, today)
	lesson := lessonOf(d, 0.2)
	if strings.Count(lesson, "read") != 1 || !strings.Contains(lesson, "notes 9-12") || d.Stage != Perform {
		t.Errorf("the lesson is %s", lesson)
	}
}

func TestADrillSlowsDownSpeedsUpJoinsAndMovesOn(t *testing.T) {
	d := after(map[int]float64{10: 0.1, 11: 0.2, 20: 0.7}).Drill(everyBar, today)
	expectLesson(t, lessonOf(d, 0.3, 0.8, 0.92),
		"build 10-11 at 70, build 10-11 at 60, build 10-11 at 60, build 10-11 at 70, build 10-11 at 90, "+
			"build 10-11 at 100, build 10-11 at 100, build 10-11 at 100, join 9-12 at 100, build 19-20 at 100, "+
			"build 19-20 at 100")
}

func TestADrillMovesOnFromAPassageThatKeepsFailing(t *testing.T) {
	d := after(map[int]float64{5: 0, 20: 0.8}).Drill(everyBar, today)
	for range mostPasses {
		d.Passed(today, asAsked(d, 1, 0.1)...)
	}
	if !d.Has(20) {
		t.Errorf("it is still on %v", d)
	}
}

func TestADrillStaysInsideItsPassageWhateverHappens(t *testing.T) {
	for seed := range uint64(100) {
		random := rand.New(rand.NewPCG(seed, 20))
		c := []*Coach{coachOf(numbers(Bars{1, 24})), pianoPiece(24, chart.LeftHand), coachOf([]int{1, 2, 9, 11, 12, 20})}[seed%3]
		for _, bar := range numbers(Bars{1, random.IntN(25)}) {
			c.Record(attempt(bar, 1, float64(random.IntN(2))))
		}
		given := Bars{First: 1 + random.IntN(20)}
		given.Last = given.First + random.IntN(5)
		d := c.Drill(given, today.Add(time.Duration(random.IntN(6))*day))
		for pass := range 60 {
			reach := 0
			if d.Stage == Join && d.First <= given.First && d.Last >= given.Last { // the last step, for all of the passage
				reach = joinGap
			}
			if d.First < given.First-reach || d.Last > given.Last+reach || d.First > d.Last || d.Speed > 1 || d.Speed < slowestSpeed {
				t.Fatalf("seed %d: given %v, it asks for %v", seed, given, d)
			}
			accuracy := min(1, random.Float64()+float64(pass)/40)
			d.Passed(today, asAsked(d, accuracy, accuracy)...)
		}
	}
}

func TestADrillResumesAtTheStepThatItWasLeftAt(t *testing.T) {
	c := pianoPiece(8, chart.LeftHand)
	d := c.Drill(everyBar, today)
	d.Passed(today, asAsked(d, 0.2, 0.1)...)
	for d.Stage != Join && d.First == 1 {
		if resumed := c.Resume(d.Given, d.Bars, today.Add(day)); resumed.Bars != d.Bars || resumed.Stage != d.Stage {
			t.Errorf("left at %v, it resumes at %v", d, resumed)
		}
		d.Passed(today, asAsked(d, 1, 1)...)
	}
	if resumed := c.Resume(d.Given, Bars{1, 4}, today.Add(day)); resumed.String() != "notes 5-8 at 60" {
		t.Errorf("with the first passage done, it resumes at %v", resumed)
	}
}

func TestBarsThatAreDueAreReviewedFirst(t *testing.T) {
	c := after(map[int]float64{30: 0.5})
	c.Record(evenly(Bars{1, 8}, today.Add(2*day), 1, 1)...)
	if d := c.Drill(everyBar, today.Add(4*day)); d.String() != "read 9-24 at 100" {
		t.Errorf("it starts with %v", d)
	}
}

func TestAidedPassesAddNoMastery(t *testing.T) {
	c := pianoPiece(2, chart.LeftHand)
	c.Record(Attempt{Bar: 1, At: today, Speed: 1, Accuracy: 1, Wait: true}, Attempt{Bar: 2, At: today, Speed: 1, Accuracy: 1, Hand: chart.LeftHand})
	if got := c.Overall(today); got != 0 {
		t.Errorf("the mastery is %v", got)
	}
}

// BenchmarkDrill is what the coach does between two passes, on a song of 900 bars that are all weak.
func BenchmarkDrill(b *testing.B) {
	c := coachOf(numbers(Bars{1, 900}))
	c.Record(evenly(Bars{1, 900}, today, 1, 0.7)...)
	for d := c.Drill(everyBar, today); b.Loop(); {
		d.Passed(today, asAsked(d, 1, 0.7)...)
	}
}
