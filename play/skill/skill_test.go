package skill_test

import (
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/skill"
)

// worthing returns a play of a song that is worth just its rating.
func worthing(song chart.Hash, rating float64) skill.Play {
	return skill.Play{Song: song, Performance: skill.Performance{Rating: rating, Accuracy: 0.93}}
}

func TestASongCountsOnceHoweverItIsPlayed(t *testing.T) {
	var oneSong, tenSongs []skill.Play
	for i := range chart.Hash(10) {
		oneSong = append(oneSong, worthing(1, 5))
		tenSongs = append(tenSongs, worthing(i, 5))
	}
	if once := skillOf(oneSong[:1]); skillOf(oneSong) != once || once >= 5 || once < 4.5 || skillOf(tenSongs) != 5 {
		t.Errorf("one play gives %v, ten of one song %v, and ten songs %v", once, skillOf(oneSong), skillOf(tenSongs))
	}
}

func TestAChartCountsAgainUntilItHasProvedEasyAtThatSpeed(t *testing.T) {
	var bests skill.Bests
	for _, c := range []struct {
		accuracy, speed float64
		counts          bool
	}{{0.93, 1, true}, {0.92, 1, false}, {0.94, 1, true}, {0.96, 1, true}, {0.99, 1, false}, {0.97, 1.05, true}} {
		p := skill.Play{Speed: c.speed, Performance: skill.Performance{Rating: 5, Accuracy: c.accuracy}}
		if got := bests.Add(p); got != c.counts {
			t.Errorf("%v at a speed of %v counts: %v", c.accuracy, c.speed, got)
		}
	}
}

func TestNoPlayLowersASkillAndTheOrderOfHardOnesDoesNotMatter(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var plays []skill.Play
	for range 200 {
		before := skillOf(plays)
		plays = append(plays, worthing(chart.Hash(random.IntN(30)), 10*random.Float64()))
		if after := skillOf(plays); after < before {
			t.Fatalf("the skill fell from %v to %v", before, after)
		}
	}
	want := skillOf(plays)
	random.Shuffle(len(plays), func(i, j int) { plays[i], plays[j] = plays[j], plays[i] })
	if got := skillOf(plays); got != want {
		t.Errorf("in another order the skill is %v, not %v", got, want)
	}
}

func TestALongHistoryIsSummedUpFromItsFirstPlayToItsLast(t *testing.T) {
	var plays []skill.Play
	for i := range 600 {
		p := worthing(chart.Hash(i), 1+float64(i)/100)
		p.Played = time.Unix(int64(i), 0)
		p.Spread = time.Duration(i%2) * 30 * ms // every other play has none
		plays = append(plays, p)
	}
	p := skill.ProgressOf(plays)
	first, last := p.History[0], p.History[len(p.History)-1]
	if len(p.History) != 60 || first.Skill != skillOf(plays[:10]) || last.Skill != skillOf(plays) {
		t.Errorf("the history has %d points, from %+v to %+v", len(p.History), first, last)
	}
	if math.Abs(p.Gain-0.2) > 0.011 || math.Abs(p.Recent.Accuracy-0.93) > 1e-9 || p.Recent.Spread != 30*ms {
		t.Errorf("the recent plays are %+v, and gained %v", p.Recent, p.Gain)
	}
	if p.First.Unix() != 0 || p.Last.Unix() != 599 || len(p.Bests) != 10 || p.Bests[0] != plays[599] {
		t.Errorf("the plays are from %v to %v, and the bests are %+v", p.First, p.Last, p.Bests)
	}
}

func TestAWeaknessIsForgottenOnceItHasGone(t *testing.T) {
	play := func(lost float32) skill.Play {
		p := worthing(1, 5)
		p.Patterns[skill.Jacks] = skill.PatternResult{Notes: 20, Lost: lost, OthersLost: 1}
		return p
	}
	var plays []skill.Play
	for _, stage := range []struct {
		plays int
		lost  float32
		weak  bool
	}{{1, 4, false}, {200, 4, true}, {50, 1, false}} {
		for range stage.plays {
			plays = append(plays, play(stage.lost))
		}
		patterns := skill.ProgressOf(plays).Patterns
		if _, found := patterns.Weakest(); found != stage.weak {
			t.Errorf("after %d plays, jacks are weak: %v", len(plays), found)
		}
	}
}
