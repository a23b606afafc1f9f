package form

import "time"

// No number here is fitted by a program.

// Lengths, in bars.
const (
	phraseBars      = 4 // the least that counts as a repeat
	shortestSection = 4
	longestSection  = 16 // not counting a pickup, a last chord or silence
	longestJoined   = 10 // of a phrase and its immediate repeat
	textureBars     = 2  // on each side of a change of texture
	mostShift       = 2  // by which two sections may be out of step, and have one letter
	nearestSharing  = 6  // a phrase's nearer repeat is likely to be in the same section
)

// The work that a song may take.
const (
	mostBars        = 1 << 16 // a day and a half of 4/4 at 120
	mostComparisons = 150_000 // of two bars, unless that leaves fewer than fewestLags for each
	fewestLags      = 48
)

// keyChangeCost is in notes outside the scale.
const keyChangeCost = 12

// What counts as alike, in the unit of likeness.
const (
	// Among the best matches of all a song's phrases, this is the percentile that stands for a true repeat.
	repeatPercentile = 70

	// These are percent of the way from the likeness of any two phrases to that of a true repeat.
	chancePercent      = 50
	sameSectionPercent = 65
	surePercent        = 90

	leastRepeat  = 55 // phrases that are less alike are no repeat in any song
	mostNeeded   = 90 // and those that are more alike are one in every song
	leastMargin  = 10 // between chance and sure
	extraBarCost = 2  // for each bar of one section that the other lacks
	sharpEdge    = 30 // the change from one bar to the next that fully marks the edge of a repeat
)

// The evidence that a section starts, and the costs that it is set against.
const (
	edgePercent   = 55 // the evidence from one sharp edge of a sure repeat
	densityWeight = 80 // from notes after silence
	partsWeight   = 80 // from a change of all the parts
	ownPercent    = 20 // the share of a bar's evidence that is not averaged with that of its repeats

	leftOverCost       = 16 // for each bar before the first section or after the last
	instantSectionCost = 40 // falls to nothing for a section that lasts worthLooping
	worthLooping       = 12 * time.Second
)

// lengthCosts has the cost of a section by its bars. Two of eight bars cost a little less than one of sixteen.
var lengthCosts = [longestSection + 1]int{shortestSection: 75, 110, 100, 105, 50, 80, 85, 110, 90, 130, 120, 130, 105}
