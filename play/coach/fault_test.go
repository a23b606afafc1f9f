package coach_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/judge"
)

const (
	barLength = 2 * time.Second
	fSharp    = 66
)

var wholeStudy = coach.Bars{First: 1, Last: 12}

// study returns twelve bars in G major: eighths of the right hand, over two long notes of the left.
func study() chart.Chart {
	c := chart.Chart{Lanes: chart.PianoLanes}
	for eighth := range 12 * 8 {
		at := time.Duration(eighth) * barLength / 8
		if eighth%4 == 0 {
			c.Notes = append(c.Notes, chart.LaneNote{Time: at, Length: 800 * ms, Lane: 43 + 7*(eighth/4%2), Hand: chart.LeftHand})
		}
		note := chart.LaneNote{Time: at, Lane: []int{62, 71, fSharp, 74, 69, 76, 72, 79}[eighth%8], Hand: chart.RightHand}
		if note.Lane == fSharp {
			note.Label = chart.LabelOf(1, 0)
		}
		c.Notes = append(c.Notes, note)
	}
	return c
}

// onLanes returns twelve bars of quarter notes that go across four lanes.
func onLanes() chart.Chart {
	c := onBeats(0, 48)
	c.Lanes = 4
	for i := range c.Notes {
		c.Notes[i].Lane = i % 4
	}
	return c
}

// pupil is a player who may have a habit. The rest of what goes wrong is chance.
type pupil struct {
	late, deviation time.Duration
	wander          time.Duration // the standard deviation of a slow drift about the beat
	misses, slips   float64       // the shares of the notes that get no press, and a neighbour's
	habit           habit
}

// habit changes how a note of a bar is played. A lane of -1 leaves it out.
type habit func(bar int, played *chart.LaneNote)

func (p pupil) play(s *stage) {
	drift := s.wobble(p.wander)
	for row := range s.chart.Rows() {
		drift = drift*9/10 + s.wobble(p.wander*44/100) // which keeps its standard deviation
		var offByHand [chart.LeftHand + 1]time.Duration
		for hand := range offByHand {
			offByHand[hand] = s.songTime(p.late) + drift + s.wobble(p.deviation)
		}
		for _, n := range row {
			if p.habit != nil {
				p.habit(1+int(n.Time/barLength), &n)
			}
			if n.Lane >= 0 && s.random.Float64() < p.slips {
				n.Lane = (n.Lane + s.chart.Lanes - 1 + 2*s.random.IntN(2)) % s.chart.Lanes
			}
			if n.Lane >= 0 && s.random.Float64() >= p.misses {
				s.press(n.Lane, n.Time+offByHand[n.Hand], n.End()+offByHand[n.Hand]+30*ms)
			}
		}
	}
}

// faultsOf returns what the coach says of some bars after each of some passes through a whole chart.
func faultsOf(c chart.Chart, in coach.Bars, seed uint64, passes ...pupil) (faults []coach.Fault) {
	known := coach.New(inMetre(4), c, nil)
	for i, p := range passes {
		known.Hear(coach.PassOf(play(p.play, c, 1, 100*seed+uint64(i)), false, today))
		faults = append(faults, known.Fault(in))
	}
	return faults
}

func inBars(first, last int, hand chart.Hand, change func(*chart.LaneNote)) habit {
	return func(bar int, n *chart.LaneNote) {
		if first <= bar && bar <= last && (hand == chart.NoHand || n.Hand == hand) {
			change(n)
		}
	}
}

func moved(by time.Duration) func(*chart.LaneNote) { return func(n *chart.LaneNote) { n.Time += by } }

func swapped(written, played int) func(*chart.LaneNote) {
	return func(n *chart.LaneNote) {
		if n.Lane == written {
			n.Lane = played
		}
	}
}

// Run with -v for the figures in docs/accuracy.md.
func TestTheCoachNamesAHabitAndNothingElseUntilItIsMended(t *testing.T) {
	const pupils, passes = 30, 5
	const either, left, right = chart.NoHand, chart.LeftHand, chart.RightHand
	for _, c := range []struct {
		name        string
		chart       chart.Chart
		first, last int
		hand        chart.Hand
		change      func(*chart.LaneNote)
		kind        coach.FaultKind
		note, lane  int // the lanes of the fault's note, and of what is played instead
	}{
		{"a late left hand", study(), 12, 12, left, moved(70 * ms), coach.HandLate, 0, 0},
		{"a left hand too late to count", study(), 1, 12, left, moved(170 * ms), coach.HandLate, 0, 0},
		{"an early right hand", study(), 3, 4, right, moved(-70 * ms), coach.HandEarly, 0, 0},
		{"a rushed run", study(), 5, 7, either, moved(-50 * ms), coach.Rushed, 0, 0},
		{"dragging on lanes", onLanes(), 9, 10, either, moved(60 * ms), coach.Dragged, 0, 0},
		{"F for F sharp", study(), 1, 12, either, swapped(fSharp, fSharp-1), coach.WrongKey, fSharp, fSharp - 1},
		{"F for F sharp in one bar", study(), 6, 6, either, swapped(fSharp, fSharp-1), coach.WrongKey, fSharp, fSharp - 1},
		{"the wrong lane", onLanes(), 2, 2, either, swapped(1, 3), coach.WrongKey, 1, 3},
		{"the wrong octave", study(), 2, 3, either, swapped(43, 55), coach.WrongOctave, 43, 55},
		{"a note left out", study(), 8, 8, either, swapped(74, -1), coach.LeftOut, 74, 0},
		{"a left hand that drops out", study(), 4, 5, left, func(n *chart.LaneNote) { n.Lane = -1 }, coach.HandMisses, 0, 0},
		{"holds let go", study(), 10, 11, either, func(n *chart.LaneNote) { n.Length /= 3 }, coach.LetGo, 0, 0},
	} {
		mended := pupil{deviation: 18 * ms, wander: 6 * ms, misses: 0.01, slips: 0.01}
		faulty := mended
		faulty.habit = inBars(c.first, c.last, c.hand, c.change)
		named, lingering := 0, 0
		for seed := range uint64(pupils) {
			faults := faultsOf(c.chart, wholeStudy, *coach.FirstSeed+seed, append(slices.Repeat([]pupil{faulty}, passes), mended, mended)...)
			for _, f := range faults[:passes] {
				isTrue := f.Kind == c.kind && f.Hand == c.hand && f.First >= c.first && f.Last <= c.last && f.Note.Lane == c.note && f.Instead.Lane == c.lane
				if f.Kind != coach.NoFault && !isTrue {
					t.Errorf("%s, pupil %d: the coach says %+v", c.name, seed, f)
				}
			}
			if faults[passes-1].Kind == c.kind {
				named++
			}
			if faults[len(faults)-1].Kind != coach.NoFault {
				lingering++
			}
		}
		t.Logf("%-30s is named for %d of %d pupils, and still for %d once it is mended", c.name, named, pupils, lingering)
		if named < pupils*8/10 || lingering > 1 {
			t.Errorf("%s is named for %d of %d pupils, and still for %d once it is mended", c.name, named, pupils, lingering)
		}
	}
}

func TestTheCoachSaysNothingToAPlayerWithNoHabit(t *testing.T) {
	const pupils, passes = 20, 8
	for name, p := range map[string]pupil{
		"exact":            {},
		"good":             {deviation: 15 * ms, misses: 0.01, slips: 0.01},
		"unsteady":         {deviation: 55 * ms, misses: 0.05, slips: 0.03},
		"wandering":        {deviation: 15 * ms, wander: 30 * ms},
		"careless":         {deviation: 30 * ms, wander: 15 * ms, misses: 0.2, slips: 0.15},
		"lost":             {deviation: 90 * ms, misses: 0.5, slips: 0.3},
		"on a late device": {late: 50 * ms, deviation: 20 * ms, misses: 0.03, slips: 0.02},
	} {
		for _, c := range []chart.Chart{study(), onLanes()} {
			for seed := range uint64(pupils) {
				in := []coach.Bars{wholeStudy, {First: 3, Last: 4}}[seed%2]
				for pass, f := range faultsOf(c, in, *coach.FirstSeed+seed, slices.Repeat([]pupil{p}, passes)...) {
					if f.Kind != coach.NoFault {
						t.Errorf("%s pupil %d on %d lanes, after pass %d: %+v", name, seed, c.Lanes, pass+1, f)
					}
				}
			}
		}
	}
}

func TestAWrongKeyIsSpelledAsTheMusicWouldWriteIt(t *testing.T) {
	for _, c := range []struct {
		written    int
		accidental chart.Accidental
		played     int
		want       string
	}{
		{66, 1, 65, "F for F#"}, {70, -1, 71, "B for Bb"}, {71, 0, 70, "Bb for B"}, {60, 0, 61, "Db for C"},
		{65, 0, 66, "F# for F"}, {65, 0, 64, "E for F"}, {65, 1, 64, "E for E#"},
	} {
		notes := onBeats(0, 6)
		notes.Lanes = chart.PianoLanes
		for i := range notes.Notes {
			notes.Notes[i].Lane = c.written
			notes.Notes[i].Label = chart.LabelOf(c.accidental, 0)
		}
		notes.Notes = append(notes.Notes, chart.LaneNote{Time: 2 * barLength, Lane: 37, Label: chart.LabelOf(-1, 0)})
		p := pupil{habit: inBars(1, 2, chart.NoHand, swapped(c.written, c.played))}
		f := faultsOf(notes, wholeStudy, 1, p, p)[1]
		played, _ := chart.Spell(uint8(f.Instead.Lane), f.Instead.Label.Accidental())
		written, _ := chart.Spell(uint8(f.Note.Lane), f.Note.Label.Accidental())
		if got := fmt.Sprint(played, " for ", written); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}

func TestAWrongKeyIsHeardInWaitModeAndPassesOfOtherNotesAreNot(t *testing.T) {
	c := study()
	var inputs []judge.Input
	for _, n := range c.Notes {
		if n.Lane == fSharp {
			inputs = append(inputs, judge.Input{Time: n.Time, Lane: fSharp - 1})
		}
		inputs = append(inputs, judge.Input{Time: n.Time, Lane: n.Lane})
	}
	pass := coach.PassOf(judge.Run(c, judge.Standard, inputs), true, today)
	transposed := study()
	for i := range transposed.Notes {
		transposed.Notes[i].Lane += 4
	}
	for want, notes := range map[coach.FaultKind]chart.Chart{coach.WrongKey: c, coach.NoFault: transposed} {
		known := coach.New(inMetre(4), notes, nil)
		known.Hear(pass, pass)
		if got := known.Fault(wholeStudy); got.Kind != want {
			t.Errorf("the fault is %+v, want kind %d", got, want)
		}
	}
}
