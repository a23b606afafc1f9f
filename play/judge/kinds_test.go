package judge_test

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play/judge"
)

func withoutReleases() judge.Rules {
	rules := judge.Standard
	rules.AutoHolds = true
	return rules
}

// taps returns a press at each of some milliseconds, and a release 10 ms after it.
func taps(at ...time.Duration) (inputs []judge.Input) {
	for _, t := range at {
		inputs = append(inputs, press(t*ms), release((t+10)*ms))
	}
	return inputs
}

func TestAMineGoesOffUnderAKeyThatIsDownOrPressedNearIt(t *testing.T) {
	c := oneLane(chart.LaneNote{}, chart.LaneNote{Time: 1100 * ms})
	c.Hazards = []chart.Hazard{{Time: 500 * ms, Kind: chart.Fake}, {Time: 600 * ms, Kind: chart.FakeMine}, {Time: time.Second}}
	keptDown := []judge.Input{press(0), release(1001 * ms), press(1100 * ms)}
	for story, play := range map[string]struct {
		rules    judge.Rules
		inputs   []judge.Input
		exploded int
	}{
		"avoided":                         {judge.Standard, taps(0, 1100), 0},
		"pressed 90 ms early":             {judge.Standard, taps(0, 910, 1100), 1},
		"pressed 91 ms early":             {judge.Standard, taps(0, 909, 1100), 0},
		"pressed twice":                   {judge.Standard, taps(0, 910, 930, 1100), 1},
		"pressed just after":              {judge.Standard, taps(0, 1040, 1100), 1},
		"the next note is nearer":         {judge.Standard, taps(0, 1080), 0},
		"fakes are pressed":               {judge.Standard, taps(0, 500, 600, 1100), 0},
		"kept down":                       {judge.Standard, keptDown, 1},
		"let go just in time":             {judge.Standard, []judge.Input{press(0), release(time.Second), press(1100 * ms)}, 0},
		"no releases, so never down":      {withoutReleases(), []judge.Input{press(0), press(1100 * ms)}, 0},
		"no releases, and pressed":        {withoutReleases(), []judge.Input{press(0), press(time.Second), press(1100 * ms)}, 1},
		"under the first release's rules": {judge.Standard.Chosen(), keptDown, 0},
	} {
		tally := judge.Run(c, play.rules, play.inputs).Tally()
		want := 2 / float64(2+play.exploded)
		if tally.Exploded != play.exploded || tally.Accuracy() != want || tally.MaxCombo != 2 || !tally.Done() {
			t.Errorf("%s: %+v, want %d exploded", story, tally, play.exploded)
		}
	}
}

func TestAPassIsNotDoneUntilItsLastMineHasPassed(t *testing.T) {
	c := oneLane(chart.LaneNote{Length: 500 * ms})
	c.Hazards = []chart.Hazard{{Time: 250 * ms}, {Time: time.Second}} // the first is inside the hold, so it cannot be avoided
	j := judge.New(c, judge.Standard)
	j.Apply(press(0))
	j.Advance(900 * ms)
	if tally := j.Tally(); tally.Done() || tally.Mines != 1 || tally.Exploded != 0 {
		t.Errorf("before the mine: %+v", tally)
	}
	j.Advance(1001 * ms)
	if !j.Tally().Done() || !j.Exploded(1) || j.Exploded(0) {
		t.Errorf("after the mine: %+v", j.Tally())
	}
}

func TestARollNeedsATapEveryHalfSecond(t *testing.T) {
	c := oneLane(chart.LaneNote{Length: 1500 * ms, Kind: chart.Roll}, chart.LaneNote{Time: 1600 * ms})
	halfSpeed := judge.Input{Kind: judge.Speed, Speed: 0.5}
	for story, play := range map[string]struct {
		rules  judge.Rules
		inputs []judge.Input
		want   float64
	}{
		"tapped just enough":                    {judge.Standard, taps(0, 500, 1000, 1600), 1},
		"tapped too slowly":                     {judge.Standard, taps(0, 501, 1000, 1600), 0.75},
		"tapped to the very end":                {judge.Standard, taps(0, 400, 800, 1200, 1450, 1499, 1600), 1},
		"tapped on after a drop":                {judge.Standard, taps(0, 600, 700, 800, 900, 1000, 1100, 1450, 1600), 0.75},
		"held":                                  {judge.Standard, []judge.Input{press(0), release(1500 * ms), press(1600 * ms)}, 0.75},
		"the gap is real time":                  {judge.Standard, append([]judge.Input{halfSpeed}, taps(0, 400, 800, 1200, 1600)...), 0.75},
		"no releases, and tapped":               {withoutReleases(), taps(0, 500, 1000, 1600), 1},
		"held, under the first release's rules": {judge.Standard.Chosen(), []judge.Input{press(0), release(1500 * ms), press(1600 * ms)}, 1},
	} {
		tally := judge.Run(c, play.rules, play.inputs).Tally()
		if dropped := play.want < 1; tally.Accuracy() != play.want || (tally.EarlyReleases == 1) != dropped {
			t.Errorf("%s: %+v, want accuracy %v", story, tally, play.want)
		}
	}
}

func TestALiftIsJudgedByItsRelease(t *testing.T) {
	c := oneLane(chart.LaneNote{Time: time.Second, Kind: chart.Lift}, chart.LaneNote{Time: 1100 * ms})
	for story, play := range map[string]struct {
		rules  judge.Rules
		inputs []judge.Input
		want   judge.Judgement
	}{
		"pressed long before":    {judge.Standard, []judge.Input{press(0), release(1030 * ms)}, judge.Great},
		"pressed on time":        {judge.Standard, []judge.Input{press(time.Second), release(1070 * ms)}, judge.Good},
		"tried again":            {judge.Standard, taps(860, 990), judge.Perfect},
		"never let go":           {judge.Standard, []judge.Input{press(time.Second)}, judge.Miss},
		"no releases make a tap": {withoutReleases(), []judge.Input{press(time.Second)}, judge.Perfect},
	} {
		j := judge.Run(c, play.rules, append(play.inputs, press(1095*ms)))
		if hits := j.Hits(); hits[0].Head.Judgement != play.want || hits[1].Head.Judgement != judge.Perfect || len(j.Strays()) > 0 {
			t.Errorf("%s: %+v with strays %v, want %v", story, hits, j.Strays(), play.want)
		}
	}
}

// withKinds makes some of a chart's notes rolls and lifts, and scatters mines and phrases over it.
func withKinds(t *rapid.T, c chart.Chart) chart.Chart {
	for i := range c.Notes {
		c.Notes[i].Kind = chart.NoteKind(rapid.IntRange(0, int(chart.Open)).Draw(t, "kind"))
	}
	for range rapid.IntRange(0, 30).Draw(t, "mines") {
		near := c.Notes[rapid.IntRange(0, len(c.Notes)-1).Draw(t, "near")]
		c.Hazards = append(c.Hazards, chart.Hazard{Time: near.End() + time.Duration(rapid.IntRange(-200, 200).Draw(t, "off"))*ms, Lane: near.Lane})
	}
	slices.SortStableFunc(c.Hazards, func(a, b chart.Hazard) int { return cmp.Compare(a.Time, b.Time) })
	for at := time.Duration(0); at < c.End(); at += 500 * ms {
		c.StarPower = append(c.StarPower, chart.Span{From: at, To: at + 300*ms})
	}
	c.Solos = c.StarPower
	return c
}

func TestAutoplayIsPerfectOnEveryKindAtEverySpeed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := withKinds(t, anyChart(t))
		for _, rules := range []judge.Rules{judge.Strict, judge.Relaxed, withoutReleases(), judge.Standard.Chosen()} {
			rules.TimedReleases = false // as in StepMania
			for _, speed := range []float64{0.25, 1, 2} {
				j := judge.New(c, rules)
				j.Apply(judge.Input{Time: -time.Second, Kind: judge.Speed, Speed: speed})
				j.Autoplay()
				j.Finish()
				if got := j.Tally(); got.Score() != judge.MaxScore || len(j.Strays()) > 0 || got.StarPhrasesWon != got.StarPhrases {
					t.Fatalf("at speed %v under %+v: %+v, hits %v, inputs %v of %+v", speed, rules, got, j.Hits(), j.Inputs(), c)
				}
			}
		}
	})
}

// everySecond returns a note at each second, in phrases of two.
func everySecond(notes int) chart.Chart {
	c := oneLane()
	for i := range time.Duration(notes) {
		c.Notes = append(c.Notes, chart.LaneNote{Time: i * time.Second})
		if i%2 == 0 {
			c.StarPower = append(c.StarPower, chart.Span{From: i * time.Second, To: (i + 2) * time.Second})
		}
	}
	return c
}

func TestFourWholePhrasesSetOffStarPowerWhichLeavesTheScoreAlone(t *testing.T) {
	c := everySecond(12)
	inputs := taps(0, 1000, 3000, 4000, 5000, 6000, 7000, 8000, 9000, 10000) // misses one note of the second phrase, and of the last
	j := judge.New(c, judge.Standard)
	var meters []string
	for i, in := range inputs {
		j.Apply(in)
		if meter, active := j.StarPower(); i%2 == 0 {
			meters = append(meters, fmt.Sprint(meter, " ", active))
		}
	}
	const want = "0 false, 0.25 false, 0.25 false, 0.25 false, 0.5 false, 0.5 false, 0.75 false, 0.75 false, 1 true, 0.9375 true"
	if got := strings.Join(meters, ", "); got != want || j.Starred(3) || !j.Starred(11) {
		t.Errorf("the meter reads %s, want %s", got, want)
	}
	j.Advance(25 * time.Second)
	if meter, active := j.StarPower(); meter != 0 || active || j.Tally().StarHits != 1 || j.Tally().StarPhrasesWon != 4 {
		t.Errorf("16 s later it reads %v, %v: %+v", meter, active, j.Tally())
	}
	c.StarPower = nil
	if plain := judge.Run(c, judge.Standard, inputs).Tally().Totals(); plain != j.Tally().Totals() {
		t.Errorf("with star power %v, and without %v", j.Tally().Totals(), plain)
	}
}

func TestAWrongNoteBreaksAPhraseButAFreeStrayDoesNot(t *testing.T) {
	for strays, want := range map[int]int{3: 1, 4: 0} {
		inputs := slices.Concat(taps(0), taps([]time.Duration{200, 250, 300, 350}[:strays]...), taps(1000))
		if got := judge.Run(everySecond(2), judge.Standard, inputs).Tally().StarPhrasesWon; got != want {
			t.Errorf("%d strays leave %d phrases won, want %d", strays, got, want)
		}
	}
}

func TestASoloCountsItsOwnNotes(t *testing.T) {
	c := everySecond(6)
	c.Solos = []chart.Span{{From: 100 * ms, To: 200 * ms}, {From: time.Second, To: 5 * time.Second}} // the first has no notes
	j := judge.Run(c, judge.Standard, taps(0, 1000, 2100, 4000, 5000))
	if solos := j.Solos(); len(solos) != 1 || solos[0].Share() != 0.75 || !solos[0].Over() || j.Tally().SoloHits != 3 || j.Tally().SoloNotes != 4 {
		t.Errorf("the solos are %+v: %+v", solos, j.Tally())
	}
}

func replayOfEveryKind() judge.Replay {
	c := everySecond(2)
	c.Notes[1].Kind = chart.Lift
	c.Solos = []chart.Span{{To: time.Second}}
	c.Hazards = []chart.Hazard{{Time: 500 * ms}, {Time: 600 * ms, Length: ms, Kind: chart.Fake, Skipped: ms}}
	c.Scroll = chart.Scroll{Changes: []chart.ScrollChange{{Rate: -2, Jump: ms}}, Zooms: []chart.ScrollZoom{{Over: ms, Factor: 2}}}
	r := judge.Replay{Span: chart.Span{To: 2 * time.Second}, Chart: c, Inputs: []judge.Input{press(0), release(time.Second)}}
	r.Rules = judge.Standard
	r.Speed = 1
	r.Totals = r.Judge().Tally().Totals()
	return r
}

func TestAReplayCarriesEveryKind(t *testing.T) {
	want := replayOfEveryKind()
	got := must.Get(judge.DecodeReplay(must.Get(want.Encode())(t)))(t)
	must.Do(t, got.Verify())
	if !reflect.DeepEqual(got, want) || got.Score != 666667 {
		t.Errorf("got %+v", got)
	}
}

func TestAReplayWithImpossibleKindsIsRefused(t *testing.T) {
	for want, edit := range map[string]func(*chart.Chart){
		"note 2":              func(c *chart.Chart) { c.Notes[1].Kind = 9 },
		"piano lanes":         func(c *chart.Chart) { c.Lanes = chart.PianoLanes },
		"hazard 1":            func(c *chart.Chart) { c.Hazards[0].Lane = 1 },
		"hazard 2":            func(c *chart.Chart) { c.Hazards[1].Time = 0 },
		"solo 2":              func(c *chart.Chart) { c.Solos = append(c.Solos, c.Solos[0]) },
		"star power phrase 1": func(c *chart.Chart) { c.StarPower[0].To = -1 },
		"scroll change 1":     func(c *chart.Chart) { c.Scroll.Changes[0].Rate = 1e300 },
		"zoom 1":              func(c *chart.Chart) { c.Scroll.Zooms[0].Time = 1 << 62 },
	} {
		r := replayOfEveryKind()
		edit(&r.Chart)
		if _, err := judge.DecodeReplay(must.Get(r.Encode())(t)); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
