package skill

import (
	"math"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/judge"
)

// Every player loses more in busy bars, and that is where most streams and chords are. So a pattern's notes are compared
// only with notes that are like them in every other way: of the same play, in a passage that is as busy for the
// player and for the note's own hand, and with the same other patterns. The groups are pooled with the weights
// of Mantel and Haenszel.

const (
	// busyWindow is the real time up to a note whose keys say how busy its passage is.
	busyWindow = time.Second
	// busyLevels is how many levels of that there are. Each has √2 times the keys of the one before.
	busyLevels = 13
)

// What it takes to call a pattern weak.
const (
	fewestNotes = 40   // compared
	leastRatio  = 1.3  // of what its notes lose to what the others lose
	leastGap    = 0.01 // in accuracy
	certainty   = 2.5  // standard errors
)

// PatternResult compares a pattern's notes with others that are like them. Results add up over plays.
type PatternResult struct {
	Notes      float32 // how many notes the comparison is worth
	Lost       float32 // the accuracy that so many of the pattern's notes lost
	OthersLost float32 // and that so many of the others lost
}

// PatternResults has a result for each Pattern.
type PatternResults [len(Patterns)]PatternResult

// Known reports whether enough notes have been compared to say anything.
func (r PatternResult) Known() bool { return r.Notes >= fewestNotes }

// Accuracy returns what the pattern's notes earned, and what the others did, from 0 to 1.
func (r PatternResult) Accuracy() (own, others float64) {
	if r.Notes == 0 {
		return 0, 0
	}
	return 1 - float64(r.Lost/r.Notes), 1 - float64(r.OthersLost/r.Notes)
}

// weak reports whether the pattern goes clearly worse than the others, by more than chance explains.
func (r PatternResult) weak() bool {
	own, others := r.Accuracy()
	// A note loses from 0 to 1, so the variance of its loss is at most the mean.
	chance := certainty * math.Sqrt((1-(own+others)/2)/float64(r.Notes))
	return r.Known() && r.Lost >= leastRatio*r.OthersLost && others-own >= max(leastGap, chance)
}

// Add adds the results of another play.
func (results *PatternResults) Add(more PatternResults) {
	for p, r := range more {
		results[p].Notes += r.Notes
		results[p].Lost += r.Lost
		results[p].OthersLost += r.OthersLost
	}
}

// Weakest returns the pattern that falls furthest behind. It finds none if none is clearly behind.
func (results *PatternResults) Weakest() (weakest Pattern, found bool) {
	var widest float64
	for _, p := range Patterns {
		own, others := results[p].Accuracy()
		if results[p].weak() && others-own > widest {
			weakest = p
			widest = others - own
			found = true
		}
	}
	return weakest, found
}

// group is the notes of a play that have the same patterns, in passages that are equally busy.
type group struct {
	notes, lost float64
}

// groupsByPatterns has a group for each patternSet.
type groupsByPatterns [1 << len(Patterns)]group

func comparePatterns(c chart.Chart, speed float64, hits []judge.Hit) (results PatternResults) {
	byBusyness := make([]groupsByPatterns, busyLevels*busyLevels)
	busyness := busynessOf(c, speed)
	for i, set := range patternsOf(c, speed) {
		g := &byBusyness[busyness[i]][set]
		g.notes++
		g.lost += 1 - hits[i].Accuracy()
	}
	for i := range byBusyness {
		results.Add(byBusyness[i].compare())
	}
	return results
}

func (groups *groupsByPatterns) compare() (results PatternResults) {
	for set, own := range groups {
		if own.notes == 0 {
			continue
		}
		for _, p := range Patterns {
			others := groups[patternSet(set)&^p.bit()]
			if patternSet(set)&p.bit() == 0 || others.notes == 0 {
				continue
			}
			weight := own.notes * others.notes / (own.notes + others.notes)
			results[p].Notes += float32(weight)
			results[p].Lost += float32(weight * own.lost / own.notes)
			results[p].OthersLost += float32(weight * others.lost / others.notes)
		}
	}
	return results
}

// busynessOf returns a number for each note, which stands for a pair of busyLevels: the player's, and that of the note's hand.
func busynessOf(c chart.Chart, speed float64) []int {
	window := time.Duration(float64(busyWindow) * speed)
	levelOf := func(keys int) int { return min(int(2*math.Log2(float64(keys))), busyLevels-1) }
	handOf := func(n chart.LaneNote) int { // 0 for the left
		if n.Hand == chart.LeftHand || n.Hand == chart.NoHand && 2*n.Lane < c.Lanes {
			return 0
		}
		return 1
	}

	busyness := make([]int, len(c.Notes))
	first, end := 0, 0 // the notes within the window
	var handKeys [2]int
	for i, n := range c.Notes {
		for ; end < len(c.Notes) && c.Notes[end].Time <= n.Time; end++ {
			handKeys[handOf(c.Notes[end])]++
		}
		for ; c.Notes[first].Time < n.Time-window; first++ {
			handKeys[handOf(c.Notes[first])]--
		}
		busyness[i] = levelOf(end-first)*busyLevels + levelOf(handKeys[handOf(n)])
	}
	return busyness
}
