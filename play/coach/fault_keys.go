package coach

import (
	"math"
	"slices"

	"github.com/stavefall/stavefall/chart"
)

// What it takes for slips to be a habit.
const (
	habitPasses = 5    // how many of a bar's latest passes are looked at
	fewestSlips = 3    // in two passes or more
	habitShare  = 0.4  // of the chances to slip
	habitOdds   = 1e-6 // how likely it may be that the player's other slips explain so many

	// The player's rate of other slips is worked out as if they had also made one in so many notes,
	// so that a few good notes do not make every slip look like a habit.
	unseenNotes = 40
	// usualLettingGo is the share of holds that are released too soon without it being a habit.
	usualLettingGo = 0.15

	// A hand misses if it leaves out ownMisses of its notes in each of missingPasses, and the other at most otherMisses.
	missingPasses = 3
	ownMisses     = 0.75
	otherMisses   = 0.2
	missingOdds   = 1e-3 // how likely it may be that the player's other misses explain that
)

// isHabit reports whether the slips among some notes are too many to come from an ordinary rate of slips,
// and are still being made: the latest pass has its share of them.
func isHabit(notes []heardNote, isSlip func(heardNote) bool, ordinary float64) bool {
	slips := where(notes, isSlip)
	if len(slips) < fewestSlips || float64(len(slips)) < habitShare*float64(len(notes)) {
		return false
	}
	latestPass := 0
	for _, n := range notes {
		latestPass = max(latestPass, n.pass)
	}
	isLatest := func(n heardNote) bool { return n.pass == latestPass }
	stillMade := share(where(notes, isLatest), isSlip) >= habitShare
	return stillMade && share(slips, isLatest) < 1 && oddsOfAtLeast(len(slips), len(notes), ordinary) < habitOdds
}

// oddsOfAtLeast returns the chance of so many slips or more in some tries, at a rate of slips.
func oddsOfAtLeast(slips, tries int, rate float64) (odds float64) {
	logFactorial := func(n int) float64 {
		value, _ := math.Lgamma(float64(n + 1))
		return value
	}
	for k := slips; k <= tries; k++ {
		ways := logFactorial(tries) - logFactorial(k) - logFactorial(tries-k)
		odds += math.Exp(ways + float64(k)*math.Log(rate) + float64(tries-k)*math.Log1p(-rate))
	}
	return odds
}

// slipCount is how many of some notes were slips of one kind.
type slipCount struct{ slips, notes int }

func countSlips(notes []heardNote, isSlip func(heardNote) bool) slipCount {
	return slipCount{slips: countOf(notes, isSlip), notes: len(notes)}
}

// rateBesides returns the rate of slips among the notes that are not in a part of them.
func (c slipCount) rateBesides(part slipCount) float64 {
	return float64(c.slips-part.slips+1) / float64(c.notes-part.notes+unseenNotes)
}

// usualSlips is how often a player slips over all the bars that have been heard.
type usualSlips struct {
	coach               *Coach
	wrongKeys, leftOuts slipCount
}

func (c *Coach) usualSlips() usualSlips {
	var notes []heardNote
	for i := range c.bars {
		notes = append(notes, c.bars[i].recentNotes()...)
	}
	return usualSlips{coach: c, wrongKeys: countSlips(notes, isWrongKey), leftOuts: countSlips(where(notes, isTimed), isLeftOut)}
}

func isWrongKey(n heardNote) bool { return n.Instead != NoKey }

func isTimed(n heardNote) bool { return !n.wait }

// recentNotes returns the notes of a bar's latest passes.
func (b *bar) recentNotes() (notes []heardNote) {
	for _, heard := range latest(b.heard, habitPasses) {
		notes = append(notes, heard.notes...)
	}
	return notes
}

// wrongKey looks for one key that is played for another: wherever that note comes in some bars, or else in one place.
func (u usualSlips) wrongKey(bars []bar) Fault {
	c := u.coach
	var notes []heardNote
	byName := map[int][]heardNote{}
	byPlace := map[int][]heardNote{}
	for i := range bars {
		for _, n := range bars[i].recentNotes() {
			notes = append(notes, n)
			byName[c.nameOf(n)] = append(byName[c.nameOf(n)], n)
			byPlace[n.index] = append(byPlace[n.index], n)
		}
	}
	slips := where(notes, isWrongKey)
	here := slipCount{slips: len(slips), notes: len(notes)}
	type swap struct{ name, by int }
	seen := map[swap]bool{}
	for _, slip := range slips {
		isSame := func(n heardNote) bool { return n.Instead != NoKey && n.Instead-n.Lane == slip.Instead-slip.Lane }
		groups := [][]heardNote{byPlace[slip.index]}
		if s := (swap{c.nameOf(slip), slip.Instead - slip.Lane}); !seen[s] {
			seen[s] = true
			groups = slices.Insert(groups, 0, byName[s.name])
		}
		for _, group := range groups {
			own := countSlips(group, isSame)
			ordinary := max(here.rateBesides(own), u.wrongKeys.rateBesides(own))
			if isHabit(group, isSame, ordinary/2) { // half of the other slips go to each side
				return c.wrongKeyIn(where(group, isSame))
			}
		}
	}
	return Fault{}
}

// nameOf returns a number that is the same for the notes that have one name: on a piano, in any octave.
func (c *Coach) nameOf(n heardNote) int {
	if !c.notes.Piano() {
		return n.Lane
	}
	return n.Lane%octave + octave*int(c.notes.Notes[n.index].Label.Accidental())
}

// wrongKeyIn returns the fault that some slips are, which are in the order of their bars.
func (c *Coach) wrongKeyIn(slips []heardNote) Fault {
	written := c.notes.Notes[slips[0].index]
	pressed := slips[0].Instead
	fault := Fault{Kind: WrongKey, Note: written, Instead: chart.LaneNote{Lane: pressed}}
	fault.Bars = c.barsBetween(c.barOfNote(slips[0].index), c.barOfNote(slips[len(slips)-1].index))
	switch {
	case !c.notes.Piano():
	case (pressed-written.Lane)%octave == 0:
		fault.Kind = WrongOctave
	default:
		fault.Instead.Label = chart.LabelOf(c.spell(pressed, written), 0)
	}
	return fault
}

// spell returns how to write a piano key that was pressed for a note. That is the note's own letter if a sharp or
// a flat was forgotten, or else as the chart writes that key nearest to the note, or else the note's letter altered.
func (c *Coach) spell(pressed int, written chart.LaneNote) chart.Accidental {
	sameLetter := written.Label.Accidental() + chart.Accidental(pressed-written.Lane)
	if sameLetter == 0 {
		return 0
	}
	var nearest *chart.LaneNote
	for i, n := range c.notes.Notes {
		if (n.Lane-pressed)%octave == 0 && (nearest == nil || (n.Time-written.Time).Abs() < (nearest.Time-written.Time).Abs()) {
			nearest = &c.notes.Notes[i]
		}
	}
	if nearest != nil {
		return nearest.Label.Accidental()
	}
	if name, _ := chart.Spell(uint8(pressed), 0); len(name) == 1 { // a white key
		return 0
	}
	return min(max(sameLetter, -1), 1)
}

func isLeftOut(n heardNote) bool { return !n.Pressed && n.Instead == NoKey }

// leftOut looks for one note that is left out, while the rest of its bar is played.
func (u usualSlips) leftOut(b *bar) Fault {
	notes := where(b.recentNotes(), isTimed)
	missing := where(notes, isLeftOut)
	if len(missing) > len(notes)/2 {
		return Fault{}
	}
	here := slipCount{slips: len(missing), notes: len(notes)}
	for _, slip := range missing {
		tries := where(notes, func(n heardNote) bool { return n.index == slip.index })
		own := countSlips(tries, isLeftOut)
		if isHabit(tries, isLeftOut, max(here.rateBesides(own), u.leftOuts.rateBesides(own))) {
			return Fault{Kind: LeftOut, Note: u.coach.notes.Notes[slip.index]}
		}
	}
	return Fault{}
}

// handMisses looks for a hand that drops out while the other plays on.
func (u usualSlips) handMisses(b *bar) Fault {
	passes := latest(where(b.heard, heardBar.together), missingPasses)
	for _, hand := range []chart.Hand{chart.LeftHand, chart.RightHand} {
		keptUp := func(h heardBar) bool {
			own := h.of(hand)
			return len(own) < 2 || share(own, isLeftOut) < ownMisses || share(h.of(otherHand(hand)), isLeftOut) > otherMisses
		}
		if len(passes) < missingPasses || slices.ContainsFunc(passes, keptUp) {
			continue
		}
		var notes []heardNote
		for _, heard := range passes {
			notes = append(notes, heard.of(hand)...)
		}
		if own := countSlips(notes, isLeftOut); oddsOfAtLeast(own.slips, own.notes, u.leftOuts.rateBesides(own)) < missingOdds {
			return Fault{Kind: HandMisses, Hand: hand}
		}
	}
	return Fault{}
}

func otherHand(hand chart.Hand) chart.Hand { return chart.RightHand + chart.LeftHand - hand }

// letGo looks for holds that are released too soon.
func (c *Coach) letGo(b *bar) Fault {
	holds := where(b.recentNotes(), func(n heardNote) bool { return !n.wait && n.Pressed && c.notes.Notes[n.index].Length > 0 })
	if isHabit(holds, func(n heardNote) bool { return n.Short }, usualLettingGo) {
		return Fault{Kind: LetGo}
	}
	return Fault{}
}
