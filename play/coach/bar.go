package coach

import (
	"time"

	"github.com/stavefall/stavefall/chart"
)

// Clean is the accuracy at which a bar counts as played.
const Clean = 0.9

// What the coach makes of an attempt.
const (
	// hopeless is the share of an attempt's speed at which to drill a bar in which nothing was hit.
	hopeless = 0.45

	// Pressing at random can reach an accuracy of chanceLevel, so that earns no mastery. From
	// skilledLevel up an attempt earns its full share. Both are measured over at least luckSpan
	// notes, since luck can make a bar of one or two notes perfect.
	chanceLevel  = 0.65
	skilledLevel = 0.82
	luckSpan     = 24
	// leastMastery tells a bar that has been tried from one that has not.
	leastMastery = 0.001

	sitting     = 8 * time.Hour  // clean attempts closer together than this prove nothing about memory
	firstReview = 72 * time.Hour // after a bar is mastered; each later sitting that finds it clean doubles the wait
	mostReviews = 6              // how often the wait can double
	rusty       = 0.9            // the mastery of a bar that is due for review
)

// bar is what is known of the player in one bar.
type bar struct {
	barNotes
	groundwork
	heard     []heardBar              // the hits of its latest passes, oldest first; never changed in place
	handNotes [chart.LeftHand + 1]int // how many of its notes each hand has

	skill    float64   // the estimated speed at which it would be clean; 0 until it has been tried
	shown    float64   // the share of full speed that the player has shown, leaving out what luck explains
	proven   time.Time // the latest clean attempt at full speed
	streak   int       // how many of the latest attempts were clean at full speed
	runsOn   bool      // it and the next bar have gone well in one pass at full speed
	missed   bool      // some attempt at it was not clean
	sittings int       // how many in a row had such an attempt
}

// notesOf returns how many notes a hand has in the bar. NoHand stands for all of them.
func (b *bar) notesOf(hand chart.Hand) int {
	if hand == chart.NoHand || hand > chart.LeftHand {
		return b.count()
	}
	return b.handNotes[hand]
}

func (b *bar) tried() bool { return b.skill > 0 }

// record takes in an attempt. sustained is the accuracy that the player kept up around the bar in that pass.
func (b *bar) record(a Attempt, sustained float64) {
	credit := (min(a.Accuracy, sustained) - chanceLevel) / (skilledLevel - chanceLevel)
	credit = min(max(credit, 0), 1)
	switch {
	case a.Accuracy >= Clean:
		b.recordClean(a, credit)
	case a.Speed <= 1 || !b.tried():
		b.recordFailure(a, credit)
	case a.Speed <= b.skill && credit == 0:
		// Failing above full speed says nothing about the song as written, except that an
		// earlier success at such a speed may have been luck.
		b.shown /= 2
	}
}

func (b *bar) recordClean(a Attempt, credit float64) {
	b.skill = max(b.skill, a.Speed)
	b.shown = max(b.shown, min(a.Speed, 1)*credit)
	if a.Speed < 1 {
		return
	}
	if a.At.Sub(b.proven) >= sitting {
		b.sittings++
	}
	b.proven = a.At
	b.streak++
}

func (b *bar) recordFailure(a Attempt, credit float64) {
	estimate := min(a.Speed, 1) * (hopeless + (1-hopeless)*a.Accuracy)
	b.sittings = 0
	b.missed = true
	b.streak = 0
	if !b.tried() {
		b.skill = estimate
		b.shown = estimate * credit
		return
	}
	// One slip should not undo a week's work, so a failure counts for half.
	b.skill = (min(b.skill, 1) + estimate) / 2
	b.shown = (b.shown + estimate*credit) / 2
}

// speed returns the speed to drill the bar at: 1 if it needs no drill, and 0 if it has not been tried.
func (b *bar) speed(now time.Time) float64 {
	wait := firstReview << min(max(b.sittings-1, 0), mostReviews)
	if b.skill >= 1 && now.Sub(b.proven) > wait {
		return rusty
	}
	return min(b.skill, 1)
}

func (b *bar) mastery(now time.Time) float64 { return min(b.speed(now), max(b.shown, leastMastery)) }

// try is an attempt with the bar that it was at.
type try struct {
	Attempt
	bar *bar
}

// sustained returns the accuracy over luckSpan notes of a pass, from the bar at an index
// backwards (-1) or forwards (+1). It is 0 if the pass ends first.
func sustained(pass []try, from, direction int) float64 {
	notes := 0
	for i := from; i >= 0 && i < len(pass); i += direction {
		notes += pass[i].bar.count()
		if notes >= luckSpan {
			return meanAccuracy(pass[min(from, i) : max(from, i)+1])
		}
	}
	return 0
}

// meanAccuracy weighs each bar by its notes.
func meanAccuracy(tries []try) float64 {
	earned := 0.0
	notes := 0
	for _, t := range tries {
		earned += t.Accuracy * float64(t.bar.count())
		notes += t.bar.count()
	}
	return earned / float64(max(1, notes))
}
