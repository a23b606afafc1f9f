package coach_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/judge"
)

var today = time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC)

type sample struct {
	name  string
	song  *chart.Song
	chart chart.Chart
}

const mostCheatedMastery = 0.1

// samples returns sparse and dense charts of a slow song and a fast one, from one lane to a piano.
func samples(t *testing.T) []sample {
	var all []sample
	for _, title := range []string{"comet", "greensleeves"} {
		song := must.Get(library.Open(title, ""))(t)
		for _, lanes := range []int{1, 2, 4, chart.PianoLanes} {
			for _, level := range []chart.Level{chart.Easy, chart.Expert} {
				for _, part := range []string{arrange.Lead, ""} { // and the default
					_, c, err := library.Choose(song, library.Choice{Part: part, Lanes: lanes, Level: level})
					must.Do(t, err)
					name := fmt.Sprintf("%s, %s, %s lanes, %s", title, c.Part, chart.LanesName(lanes), level)
					all = append(all, sample{name, song, c})
				}
			}
		}
	}
	return all
}

// masteryAfter returns the mastery that some passes leave, as it is worked out from their stored attempts.
func (s sample) masteryAfter(passes ...*judge.Judge) float64 {
	var history []coach.Attempt
	for i, pass := range passes {
		history = append(history, coach.AttemptsOf(s.song.Grid, pass, today.Add(time.Duration(i)*time.Minute))...)
	}
	return coach.New(s.song, s.chart, history).Overall(today)
}

func cheats(c chart.Chart) map[string]player {
	all := map[string]player{"holding everything": holdingEverything}
	for _, by := range []time.Duration{100 * ms, 140 * ms} {
		all[fmt.Sprint("ahead by ", by)] = ahead(by)
	}
	rates := []float64{1, 2, 3, 4, 5, 6, 8, 12, 20}
	if c.Piano() { // its many keys make each pass slow
		rates = []float64{2, 5}
	}
	for _, rate := range rates {
		all[fmt.Sprint("mashing at ", rate)] = mashing(rate)
		all[fmt.Sprint("rolling at ", 2*rate)] = rolling(2 * rate)
		all[fmt.Sprint("random at ", rate)] = atRandom(rate)
	}
	if c.Lanes > 1 { // on one lane, that is simply playing
		all["every lane on each row"] = everyLaneOnEachRow
	}
	return all
}

// Run with -v for the figures in docs/accuracy.md.
func TestNoCheatEarnsAGradeMasteryOrAnOffset(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays every cheat through every sample")
	}
	var bestAccuracy float64
	bestMastery := map[string]float64{}
	for _, s := range samples(t) {
		for name, cheat := range cheats(s.chart) {
			for _, speed := range []float64{0.5, 1, 1.5, 2} {
				var passes []*judge.Judge
				for seed := range uint64(3) {
					pass := play(cheat, s.chart, speed, seed)
					accuracy := pass.Tally().Accuracy()
					if late, offered := pass.Lateness(); offered || judge.Grade(accuracy) != "D" {
						t.Errorf("%s, %s at %vx: accuracy %.2f; %+v is offered: %v", s.name, name, speed, accuracy, late, offered)
					}
					bestAccuracy = max(bestAccuracy, accuracy)
					passes = append(passes, pass)
				}
				mastery := s.masteryAfter(passes...)
				if mastery > mostCheatedMastery {
					t.Errorf("%s, %s at %vx: mastery %.2f", s.name, name, speed, mastery)
				}
				bestMastery[s.chart.Part] = max(bestMastery[s.chart.Part], mastery)
			}
		}
	}
	t.Logf("the best cheats reach an accuracy of %.2f", bestAccuracy)
	for part, mastery := range bestMastery {
		t.Logf("in %s, they reach a mastery of %.2f", part, mastery)
	}
}

func TestGuessingInWaitModeEarnsNoGrade(t *testing.T) {
	for _, s := range samples(t) {
		if s.chart.Lanes == 1 { // there is nothing to guess
			continue
		}
		lanes := (&stage{chart: s.chart}).lanes()
		random := rand.New(rand.NewPCG(1, 14))
		for _, tick := range []time.Duration{60 * ms, 250 * ms, 5 * time.Second} {
			pass := inWaitMode(s.chart, tick, func() int { return lanes[random.IntN(len(lanes))] })
			if accuracy := pass.Tally().Accuracy(); judge.Grade(accuracy) != "D" {
				t.Errorf("%s, a guess each %v: accuracy %.2f", s.name, tick, accuracy)
			}
		}
	}
}

func TestHonestPlayersLoseNothingToTheRulesAgainstCheats(t *testing.T) {
	for name, c := range map[string]struct {
		player       honest
		leastMastery float64
	}{
		"good":     {honest{deviation: 15 * ms, strays: 0.02}, 0.93},
		"fair":     {honest{deviation: 30 * ms, misses: 0.03, strays: 0.04}, 0.8},
		"mediocre": {honest{deviation: 45 * ms, misses: 0.08, strays: 0.05}, 0.4},
	} {
		var mostLost float64
		leastMastery := math.Inf(1)
		for _, s := range samples(t) {
			player := c.player
			if s.chart.Piano() {
				player.strays = 0 // there a wrong key always counts
			}
			pass := play(player.play, s.chart, 1, 1)
			lenient := pass.Rules()
			lenient.CountStrays = false
			lost := judge.Run(s.chart, lenient, pass.Inputs()).Tally().Accuracy() - pass.Tally().Accuracy()
			mastery := s.masteryAfter(pass)
			if lost > 0.01 || pass.Adrift() || mastery < c.leastMastery {
				t.Errorf("%s, %s: lost %.3f of the accuracy, with mastery %.2f", s.name, name, lost, mastery)
			}
			mostLost = max(mostLost, lost)
			leastMastery = min(leastMastery, mastery)
		}
		t.Logf("a %s player loses at most %.3f, and has a mastery of at least %.2f", name, mostLost, leastMastery)
	}
}

func TestAnHonestPlayerKeepsTheGoodHalfOfAPassThatFallsApart(t *testing.T) {
	good := honest{deviation: 15 * ms}
	for name, badly := range map[string]honest{
		"flailing": {deviation: 100 * ms, misses: 0.3, strays: 0.2},
		"dragging": {late: 90 * ms, deviation: 15 * ms},
		"rushing":  {late: -90 * ms, deviation: 15 * ms},
		"stopping": {misses: 1},
	} {
		for _, s := range samples(t) {
			pass := play(halfAndHalf(good.play, badly.play), s.chart, 1, 3)
			if mastery := s.masteryAfter(pass); pass.Adrift() || mastery < 0.15 {
				t.Errorf("%s, %s: mastery %.2f; it is adrift: %v", s.name, name, mastery, pass.Adrift())
			}
		}
	}
}

func TestAnHonestPlayerWithALateDeviceIsOfferedAnOffset(t *testing.T) {
	for _, s := range samples(t) {
		for _, off := range []time.Duration{-35 * ms, 40 * ms} {
			pass := play(honest{late: off, deviation: 22 * ms, misses: 0.05, strays: 0.04}.play, s.chart, 1, 2)
			if late, offered := pass.Lateness(); !offered || (late.Median-off).Abs() > 10*ms {
				t.Errorf("%s, %v late: %+v is offered: %v", s.name, off, late, offered)
			}
		}
	}
}
