package results

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/session"
)

const ms = time.Millisecond

func TestAnEarlyReleaseIsCountedAndOfferedAsADrill(t *testing.T) {
	notes := []chart.LaneNote{{Length: 600 * ms, Lane: 1}}
	for i := range 9 {
		notes = append(notes, chart.LaneNote{Time: time.Duration(i+1) * 200 * ms})
	}
	s := gametest.Session(notes...)
	perfect := judge.Autoplay(s.Chart)
	inputs := append([]judge.Input{perfect[0], {Time: 100 * ms, Kind: judge.Release, Lane: 1}}, perfect[1:]...)

	var drilled *coach.Passage
	actions := Actions{Drill: func(_ play.State, passage *coach.Passage) { drilled = passage }}
	g := gametest.New(t)
	g.Push(New(g.Game, session.Result{Session: s, Judge: judge.Run(s.Chart, s.Rules, inputs)}, Player{}, actions))
	g.ExpectWords("95.00%", "Released early: 1", "89%")
	g.Tap("1")
	if drilled == nil || !drilled.Has(1) {
		t.Errorf("the drill is of %+v", drilled)
	}
}

// playedEarly returns a play of some notes, each hit 25 ms early and give or take a shake.
func playedEarly(notes int, shake time.Duration) session.Result {
	s := gametest.EveryBeat(notes / 4)
	j := s.NewJudge(-time.Second)
	for i, n := range s.Chart.Notes {
		j.Apply(judge.Input{Time: n.Time - 25*ms + time.Duration(i%3-1)*shake, Kind: judge.Press, Lane: n.Lane})
	}
	j.Finish()
	return session.Result{Session: s, Judge: j}
}

func TestNoOffsetIsOfferedWithoutGoodEvidence(t *testing.T) {
	autoplayed := playedEarly(40, 10*ms)
	autoplayed.Auto = true
	waited := playedEarly(40, 10*ms)
	waited.Wait = true
	for name, result := range map[string]session.Result{
		"few": playedEarly(20, 10*ms), "noisy": playedEarly(40, 70*ms), "autoplayed": autoplayed, "waited": waited,
	} {
		if state := newOffer(nil, result).state; state != "none" {
			t.Errorf("%s hits give the offer %q", name, state)
		}
	}
}

func TestTheOfferCanBeTakenOnce(t *testing.T) {
	g := gametest.At(t, t.TempDir())
	result := playedEarly(40, 10*ms)
	g.Push(New(g.Game, result, Player{}, Actions{}))
	g.Tap(deviceOffsetKeys[0], deviceOffsetKeys[0], songOffsetKeys[0])
	own := g.Store.Preferences(result.Song.ID()).Offset
	if g.Settings.SoundOffsetMS != -25 || g.Settings.PictureOffsetMS != -25 || own != 0 {
		t.Errorf("the offsets are %d and %d ms, and the song's own is %v", g.Settings.SoundOffsetMS, g.Settings.PictureOffsetMS, own)
	}
}

func TestAGamepadIsShownItsButtonsAndTakesTheOffer(t *testing.T) {
	g := gametest.At(t, t.TempDir())
	g.Push(New(g.Game, playedEarly(40, 10*ms), Player{}, Actions{}))
	g.SendFrom("Pad", input.Press, "gamepad-right")
	g.ExpectWords("LT", "RT")
	g.SendFrom("Pad", input.Press, deviceOffsetKeys.Button())
	if g.Settings.SoundOffsetMS != -25 {
		t.Errorf("the offset is %d ms", g.Settings.SoundOffsetMS)
	}
}

func ExampleNew() {
	game := play.New(play.Config{})
	result := gametest.EveryBeat(1).Autoplay()
	game.Push(New(game, result, Player{}, Actions{Retry: func(play.State) { fmt.Println("again") }}))
	game.Handle(input.Event{Kind: input.Press, Key: "r"})
	// Output: again
}

func TestTheRatingFollowsTheSpeed(t *testing.T) {
	g := gametest.New(t)
	var ratings []float64
	for _, speed := range []float64{0.5, 1, 2} {
		s := gametest.EveryBeat(8)
		s.Speed = speed
		g.Push(New(g.Game, s.Autoplay(), Player{}, Actions{}))
		ratings = append(ratings, g.Value("rating").Number())
	}
	if ratings[0] >= ratings[1] || ratings[1] >= ratings[2] {
		t.Errorf("the ratings are %v", ratings)
	}
}

// playedOff returns a play in which each note is pressed as late as a function says.
func playedOff(s session.Session, late func(chart.LaneNote) time.Duration) session.Result {
	j := s.NewJudge(-time.Second)
	for _, n := range s.Chart.Notes {
		j.Apply(judge.Input{Time: n.Time + late(n), Kind: judge.Press, Lane: n.Lane})
		j.Apply(judge.Input{Time: n.Time + late(n) + 50*ms, Kind: judge.Release, Lane: n.Lane})
	}
	j.Finish()
	return session.Result{Session: s, Judge: j}
}

func summaryOf(t timings) (rows []string) {
	for _, row := range t.rows {
		rows = append(rows, fmt.Sprint(strings.TrimPrefix(row.label, "results."), row.text, " ", row.Mean, "±", row.Spread))
	}
	return rows
}

func TestEachHandAndLaneHasItsOwnTiming(t *testing.T) {
	s := gametest.EveryBeat(2)
	s.Chart.Lanes = 5
	for i := range s.Chart.Notes {
		s.Chart.Notes[i].Lane = i % 5
	}
	s.Chart.Notes = s.Chart.Notes[:5]
	result := playedOff(s, func(n chart.LaneNote) time.Duration { return [...]time.Duration{-30, -10, 0, 10, 20}[n.Lane] * ms })
	for mirror, want := range map[bool][]string{
		false: {"left-hand -20ms±10ms", "right-hand 15ms±5ms", "lane1 -30ms±0s", "lane4 10ms±0s", "lane2 -10ms±0s", "lane5 20ms±0s", "lane3 0s±0s"},
		true:  {"left-hand 15ms±5ms", "right-hand -20ms±10ms", "lane1 20ms±0s", "lane4 -10ms±0s", "lane2 10ms±0s", "lane5 -30ms±0s", "lane3 0s±0s"},
	} {
		if got := summaryOf(newTimings(result.Judge, mirror)); !slices.Equal(got, want) {
			t.Errorf("with mirror %v, the rows are %q", mirror, got)
		}
	}
}

func TestAPianistsTimingIsByHandAndOctave(t *testing.T) {
	s := gametest.PianoSession(t, "", sketch.Line(400*ms, 72, 74), sketch.Line(400*ms, 36, 43))
	inputs := judge.Autoplay(s.Chart)
	for i, in := range inputs {
		if in.Lane > 60 {
			inputs[i].Time += 30 * ms
		}
	}
	slices.SortStableFunc(inputs, func(a, b judge.Input) int { return cmp.Compare(a.Time, b.Time) })
	got := summaryOf(newTimings(judge.Run(s.Chart, s.Rules, inputs), false))
	if want := []string{"left-hand 0s±0s", "right-hand 30ms±0s", "octave2 0s±0s", "octave5 30ms±0s"}; !slices.Equal(got, want) {
		t.Errorf("the rows are %q", got)
	}
}

func TestEachBarsMistakeIsItsFirstFaultAndOfItsWorstKind(t *testing.T) {
	late := map[time.Duration]time.Duration{500 * ms: 60 * ms, 2500 * ms: 100 * ms, 3500 * ms: -140 * ms, 6000 * ms: 30 * ms}
	m := newMistakes(playedOff(gametest.EveryBeat(4), func(n chart.LaneNote) time.Duration { return late[n.Time] }))
	want := []mistake{{at: 500 * ms, bar: 1, kind: onlyGood}, {at: 2500 * ms, bar: 2, kind: missedNote}}
	if !slices.Equal(m.all, want) || m.current() != want[1] {
		t.Errorf("the mistakes are %+v, and %+v is picked", m.all, m.current())
	}
}

func TestEveryButtonWorksByKeyByGamepadAndByMouse(t *testing.T) {
	var done string
	doing := func(what string) func(play.State) { return func(play.State) { done = what } }
	actions := Actions{
		Retry: doing("Retry"), Faster: doing("Faster"), Harder: doing("Harder"),
		Next:  &Next{Title: "Another", Start: doing("Next song")},
		Drill: func(play.State, *coach.Passage) { done = "Drill" },
		Watch: func(time.Duration) { done = "Watch" },
	}
	g := gametest.New(t)
	for i, button := range []struct {
		label string
		key   input.Key
	}{{"Retry", "r"}, {"Next song", "n"}, {"Faster", "="}, {"Harder", "h"}, {"Drill", input.Tab}, {"Watch", "w"}} {
		for way, press := range map[string]func(){
			"key":   func() { g.Tap(button.key) },
			"mouse": func() { g.Click(button.label) },
			"gamepad": func() {
				g.TapTimes("gamepad-right", i+1)
				g.Tap("gamepad-a")
			},
		} {
			done = ""
			g.Replace(g.Top(), New(g.Game, gametest.EveryBeat(1).Autoplay(), Player{}, actions))
			press()
			if done != button.label {
				t.Errorf("%s, by %s, does %q", button.label, way, done)
			}
		}
	}
}

func TestMinesAndSolosAreShownWhereAChartHasThem(t *testing.T) {
	s := gametest.EveryBeat(2)
	s.Chart.Hazards = []chart.Hazard{{Time: 25 * ms, Lane: 0}, {Time: 250 * ms, Lane: 3}}
	s.Chart.Solos = []chart.Span{{To: 2 * time.Second}, {From: 2 * time.Second, To: 4 * time.Second}}
	result := playedOff(s, func(n chart.LaneNote) time.Duration {
		if n.Time == 3*time.Second {
			return -140 * ms
		}
		return 0
	})
	g := gametest.New(t)
	g.Push(New(g.Game, result, Player{}, Actions{}))
	g.ExpectWords("Mines hit: 1 of 2", "Solos: 100%, 75%")
}

func BenchmarkResultsOf200000Notes(b *testing.B) {
	result := playedEarly(200_000, 60*ms)
	for b.Loop() {
		New(nil, result, Player{}, Actions{})
	}
}
