package coach

import (
	"flag"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"
)

// The simulated song, and what is charged for each pass besides its bars.
const (
	songBars     = 64
	barLength    = 2 * time.Second
	notesInBar   = 6
	leadInBars   = 1
	longestRun   = 20 * time.Hour
	learners     = 40
	learningPace = 0.025
)

// learner is a model of a player, which the coach sees only through noisy attempts. Each bar has a
// speed at which half its notes are hit. Playing the bar raises that, by less each time.
type learner struct {
	random  *rand.Rand
	ability []float64
	gain    func(hitRate float64) float64 // the share of a full lesson that a pass is
	spent   time.Duration
}

var (
	// Under this model slow, accurate practice has no merit of its own: it only takes longer.
	byRepetition = func(float64) float64 { return 1 }
	// Under this one only the notes that are hit teach anything.
	bySuccess = func(hitRate float64) float64 { return hitRate }
)

// newLearner returns a player for whom a share of the song, in runs of two bars, is hard.
func newLearner(seed uint64, hard float64, gain func(float64) float64) *learner {
	l := &learner{random: rand.New(rand.NewPCG(seed, 4)), ability: make([]float64, songBars), gain: gain}
	for i, pair := range l.random.Perm(songBars / 2) {
		low, high := 1.2, 1.8
		if float64(i) < hard*songBars/2 {
			low, high = 0.6, 1.1
		}
		for _, bar := range []int{2 * pair, 2*pair + 1} {
			l.ability[bar] = low + (high-low)*l.random.Float64()
		}
	}
	return l
}

func hitRate(ability, speed float64) float64 { return 1 / (1 + math.Pow(speed/ability, 10)) }

func (l *learner) play(bars Bars, speed float64) (attempts []Attempt) {
	l.spent += time.Duration(float64(bars.Last-bars.First+1+leadInBars) * float64(barLength) / speed)
	for _, bar := range numbers(bars) {
		ability := &l.ability[bar-1]
		hits := 0.0
		rate := hitRate(*ability, speed)
		for range notesInBar {
			if l.random.Float64() < rate {
				hits++
			}
		}
		*ability += learningPace * l.gain(rate) * (2 - *ability)
		attempts = append(attempts, Attempt{Bar: bar, At: today.Add(l.spent), Speed: speed, Accuracy: hits / notesInBar})
	}
	return attempts
}

// done reports whether every bar would be clean on average at full speed. The coach has no say in it.
func (l *learner) done() bool {
	return hitRate(slices.Min(l.ability), 1) >= Clean || l.spent > longestRun
}

func (l *learner) coached(t *testing.T) time.Duration {
	for d := coachOf(numbers(Bars{1, songBars})).Drill(Bars{1, songBars}, today); !l.done(); {
		if d.Speed > 1 {
			t.Fatalf("the coach asks for a speed of %v", d.Speed)
		}
		attempts := l.play(d.Bars, d.Speed)
		for i := range attempts { // wait mode is no help to these learners: it goes like any other pass
			attempts[i].Wait = d.Wait()
			attempts[i].Keys = attempts[i].Accuracy
		}
		d.Passed(today.Add(l.spent), attempts...)
	}
	return l.spent
}

func (l *learner) replaying(speed float64) time.Duration {
	for !l.done() {
		l.play(Bars{1, songBars}, speed)
	}
	return l.spent
}

// FirstSeed lets other simulated players be tried than those in docs/accuracy.md.
var FirstSeed = flag.Uint64("first-seed", 0, "the seed of the first simulated player")

// Run with -v for the table in docs/accuracy.md.
func TestTheCoachAgainstReplayingTheWholeSong(t *testing.T) {
	for _, c := range []struct {
		name       string
		hard, most float64 // most is the greatest share of the best replaying's time that coaching may take
		gain       func(float64) float64
	}{
		{"an eighth hard, learns by success", 0.125, 0.5, bySuccess},
		{"a quarter hard, learns by success", 0.25, 0.5, bySuccess},
		{"half hard, learns by success", 0.5, 1, bySuccess},
		{"all hard, learns by success", 1, 1, bySuccess},
		{"an eighth hard, learns by repetition", 0.125, 0.5, byRepetition},
		{"a quarter hard, learns by repetition", 0.25, 0.5, byRepetition},
		{"half hard, learns by repetition", 0.5, 1, byRepetition},
		{"all hard, learns by repetition", 1, 1, byRepetition},
	} {
		minutes := func(run func(*learner) time.Duration) (mean float64) {
			for seed := range uint64(learners) {
				mean += run(newLearner(*FirstSeed+seed, c.hard, c.gain)).Minutes() / learners
			}
			return mean
		}
		replaying := func(speed float64) float64 {
			return minutes(func(l *learner) time.Duration { return l.replaying(speed) })
		}
		coached := minutes(func(l *learner) time.Duration { return l.coached(t) })
		full := replaying(1)
		best := min(full, replaying(0.9), replaying(0.8), replaying(0.7), replaying(0.6), replaying(0.5))
		t.Logf("%-38s coached %5.1f min, replaying %5.1f, at its best speed %5.1f", c.name, coached, full, best)
		if coached > c.most*best {
			t.Errorf("%s: coaching takes %.2f of the time", c.name, coached/best)
		}
	}
}
