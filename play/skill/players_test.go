package skill_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/simulated"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/skill"
)

// song is an embedded song in four lanes. None of them was used to tune the skill.
type song struct {
	id      chart.Hash
	levels  [len(chart.Levels)]chart.Chart
	ratings [len(chart.Levels)]float64
}

var arrangeSongs = sync.OnceValues(func() (songs []song, err error) {
	for _, name := range []string{"arirang", "comet", "greensleeves", "korobeiniki", "night-tram", "ode-to-joy", "tailwind"} {
		opened, err := library.Open(name, "")
		if err != nil {
			return nil, err
		}
		band, _ := arrange.BandPart(opened)
		s := song{id: opened.ID(), levels: arrange.New(opened, band, 4).Levels()}
		for i, c := range s.levels {
			s.ratings[i] = arrange.Rating(c)
		}
		songs = append(songs, s)
	}
	return songs, nil
})

func embeddedSongs(t *testing.T) []song {
	if testing.Short() {
		t.Skip("whole careers are played in the full run")
	}
	return must.Get(arrangeSongs())(t)
}

// near returns the level and the speed that come nearest to a rating, without straying far from full speed.
func (s song) near(rating float64) (best chart.Chart, bestSpeed float64) {
	leastMiss := math.Inf(1)
	for i, c := range s.levels {
		speed := math.Round(20*min(max(rating/s.ratings[i], 0.85), 1.5)) / 20
		if miss := math.Abs(s.ratings[i]*speed-rating) + math.Abs(speed-1); miss < leastMiss {
			best = c
			bestSpeed = speed
			leastMiss = miss
		}
	}
	return best, bestSpeed
}

// career returns the plays of a newcomer who starts on easy charts, and always picks a song just above their skill.
func career(songs []song, player simulated.Player, count int) (plays []skill.Play) {
	for range count {
		s := songs[player.Random.IntN(len(songs))]
		c, speed := s.near(max(2, skillOf(plays)+0.3))
		plays = append(plays, skill.Play{Song: s.id, Chart: c.Hash(), Speed: speed, Performance: skill.Measure(player.Play(s.id, c, speed))})
	}
	return plays
}

func skillOf(plays []skill.Play) float64 { return skill.ProgressOf(plays).Recent.Skill }

func TestAPlayerIsSteadyWithinTwentyPlaysAndABetterOneRanksHigher(t *testing.T) {
	songs := embeddedSongs(t)
	var worse float64 // the highest skill that the player before has ever had
	for _, pace := range []float64{2, 3, 4.5, 6.5} {
		lowest, highest := math.Inf(1), 0.0
		for seed := range uint64(3) {
			plays := career(songs, simulated.New(pace, 1000+seed), 40)
			after20, after40 := skillOf(plays[:20]), skillOf(plays)
			t.Logf("pace %v: %v after 20 plays, and %v after 40", pace, after20, after40)
			if after40 > 1.1*after20 {
				t.Errorf("at pace %v, the skill goes from %v to %v after the twentieth play", pace, after20, after40)
			}
			lowest = min(lowest, after20)
			highest = max(highest, after40)
		}
		if lowest <= worse || highest > 1.2*lowest {
			t.Errorf("at pace %v the skill is from %v to %v, and a worse player reached %v", pace, lowest, highest, worse)
		}
		worse = highest
	}
}

func TestTheSkillIsOnTheScaleOfTheCharts(t *testing.T) {
	songs := embeddedSongs(t)
	for _, pace := range []float64{2.5, 5} {
		player := simulated.New(pace, 1010)
		rating := skillOf(career(songs, player, 20))
		accuracyAt := func(rating float64) (mean float64) {
			for _, s := range songs {
				c, speed := s.near(rating)
				mean += player.Play(s.id, c, speed).Accuracy / float64(len(songs))
			}
			return mean
		}
		easier, own, harder := accuracyAt(0.7*rating), accuracyAt(rating), accuracyAt(1.4*rating)
		t.Logf("skill %v: %v, %v and %v", rating, easier, own, harder)
		if easier < 0.95 || own < 0.88 || own > 0.96 || harder > 0.88 {
			t.Errorf("with a skill of %v, the player has %v on charts of that rating, %v below and %v above", rating, own, easier, harder)
		}
	}
}

func TestRepeatingAnEasySongGainsNothing(t *testing.T) {
	songs := embeddedSongs(t)
	expectNoGain := func(who string, player simulated.Player, s song, plays []skill.Play) {
		repeat := func() {
			plays = append(plays, skill.Play{Song: 1, Performance: skill.Measure(player.Play(1, s.levels[0], 1))})
		}
		if len(plays) == 0 {
			repeat()
		}
		before := skillOf(plays)
		for range 40 {
			repeat()
		}
		if after := skillOf(plays); after != before {
			t.Errorf("%s goes from %v to %v", who, before, after)
		}
	}
	regular := simulated.New(4.5, 1020)
	expectNoGain("a regular", regular, songs[0], career(songs, regular, 20))
	for i, s := range songs {
		expectNoGain(fmt.Sprint("a newcomer on song ", i), simulated.New(3, 1021+uint64(i)), s, nil)
	}
}

func TestMashingGainsNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(1030, 0))
	for _, s := range embeddedSongs(t) {
		for _, c := range []chart.Chart{s.levels[0], s.levels[3]} {
			mashes := map[string]judge.Replay{"every key on every row": simulated.Replay(s.id, c, 1, everyKeyOnEveryRow(c))}
			for _, perSecond := range []float64{2, 4, 6, 12} {
				mashes[fmt.Sprint(perSecond, " presses a second")] = simulated.Mash(s.id, c, perSecond, random)
			}
			for name, replay := range mashes {
				replay.Rules.CountStrays = false // as the first release judged
				if p := skill.Measure(replay); p.Worth() > 0 {
					t.Errorf("on %s, %s is worth %v, with %v", c.Level, name, p.Worth(), p.Accuracy)
				}
			}
		}
	}
}

// everyKeyOnEveryRow returns the inputs of a masher who keeps perfect time.
func everyKeyOnEveryRow(c chart.Chart) []judge.Input {
	full := chart.Chart{Lanes: c.Lanes}
	for row := range c.Rows() {
		for lane := range c.Lanes {
			full.Notes = append(full.Notes, chart.LaneNote{Time: row[0].Time, Lane: lane})
		}
	}
	return judge.Autoplay(full)
}

func TestTheWeakestPatternIsFoundAndNoneIsMadeUp(t *testing.T) {
	songs := embeddedSongs(t)
	for _, weakness := range []string{"", "streams", "chords", "jacks", "holds"} {
		paces := []float64{4, 6}
		if weakness == "jacks" {
			paces = []float64{5.5, 7} // the embedded songs have quick jacks only in their harder charts
		}
		for _, pace := range paces {
			// A weakness can hide in one career, but a wrong one must never be named.
			var named []string
			for seed := range uint64(3) {
				player := simulated.New(pace, 1040+seed)
				player.Weakness = weakness
				patterns := skill.ProgressOf(career(songs, player, 40)).Patterns
				if weakest, found := patterns.Weakest(); found {
					named = append(named, weakest.String())
				}
			}
			isWrong := func(name string) bool { return name != weakness }
			if slices.ContainsFunc(named, isWrong) || weakness != "" && len(named) < 2 {
				t.Errorf("at pace %v, three players with the weakness %q are told %q", pace, weakness, named)
			}
		}
	}
}
