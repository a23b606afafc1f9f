package skill

import (
	"time"
)

const (
	// RecentPlays is how many of the latest plays say how the player is doing now.
	RecentPlays = 20
	// patternPlays is how many of the latest plays the patterns are compared over. Some songs have no jacks or no holds.
	patternPlays = 50
	// mostPoints is how many points a player's history is reduced to.
	mostPoints = 60
)

// Progress is how a player has come along in one number of lanes.
type Progress struct {
	Plays       int
	First, Last time.Time // when the first and the last of them were
	// History has a point for each play, the oldest first. In a long history, each stands for several plays in a row.
	History []Point
	Recent  Point   // of the RecentPlays
	Gain    float64 // what those added to the skill, not counting the very first play
	Bests   []Play  // the plays that make up the skill, the greatest worth first
	// Patterns is of the latest plays that were worth anything.
	Patterns PatternResults
}

// Point sums up some plays in a row.
type Point struct {
	Skill    float64       // after the last of them
	Accuracy float64       // their mean
	Spread   time.Duration // the mean of those that have one, or else 0
}

// ProgressOf sums up a player's plays in one number of lanes, which come oldest first. With none it is zero.
func ProgressOf(plays []Play) Progress {
	if len(plays) == 0 {
		return Progress{}
	}
	skills, bests := skillAfterEach(plays)
	pointOf := func(first, end int) Point { return meanOf(plays[first:end], skills[end-1]) }

	count := len(plays)
	firstRecent := max(0, count-RecentPlays)
	p := Progress{
		Plays:    count,
		First:    plays[0].Played,
		Last:     plays[count-1].Played,
		History:  make([]Point, min(count, mostPoints)),
		Recent:   pointOf(firstRecent, count),
		Gain:     skills[count-1] - skills[max(0, firstRecent-1)],
		Bests:    bests,
		Patterns: latestPatterns(plays),
	}
	for i := range p.History {
		p.History[i] = pointOf(i*count/len(p.History), (i+1)*count/len(p.History))
	}
	return p
}

// skillAfterEach returns the skill after each play, and the plays that make up the last.
func skillAfterEach(plays []Play) (skills []float64, bestPlays []Play) {
	var bests Bests
	var skill float64
	skills = make([]float64, len(plays))
	for i, p := range plays {
		if bests.Add(p) {
			skill = bests.Rating()
		}
		skills[i] = skill
	}
	return skills, bests.plays
}

func meanOf(plays []Play, skill float64) Point {
	point := Point{Skill: skill}
	var withSpread time.Duration
	for _, p := range plays {
		point.Accuracy += p.Accuracy / float64(len(plays))
		point.Spread += p.Spread
		if p.Spread > 0 {
			withSpread++
		}
	}
	point.Spread /= max(1, withSpread)
	return point
}

func latestPatterns(plays []Play) (results PatternResults) {
	taken := 0
	for i := len(plays) - 1; i >= 0 && taken < patternPlays; i-- {
		if plays[i].Worth() > 0 {
			results.Add(plays[i].Patterns)
			taken++
		}
	}
	return results
}
