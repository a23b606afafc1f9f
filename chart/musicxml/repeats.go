package musicxml

import (
	"slices"

	"github.com/stavefall/stavefall/internal/limit"
)

// repeat is a stretch of measures that is played several times, perhaps with different endings.
type repeat struct {
	first, last int  // the indices of its first measure, and of the last of its last ending
	passes      int  // how often it is played
	afterJump   bool // it is repeated even after a D.C. or D.S.
	pass        int  // that the playing has reached, counted from 1
}

// course is what the repeat signs and endings mean for one measure.
type course struct {
	within *repeat // the innermost that it is part of, if any
	opens  *repeat
	closes *repeat // which it goes back to the start of
	ending []int   // the passes of the repeat on which it is played; nil if it is in no ending
}

// findRepeats pairs the repeat signs, and returns the course of each measure. A closing sign that has no opening
// one goes back to the end of the repeat before it, or to the start of the trio or the piece.
func (s *score) findRepeats() ([]course, error) {
	courses := make([]course, len(s.measures))
	var open []int // the measures whose opening sign has not been closed, innermost last
	free := 0      // the first measure after all closed repeats
	for i := 0; i < len(s.measures); i++ {
		m := s.measures[i]
		if m.opensRepeat || i > 0 && s.measures[i-1].opensNextRepeat {
			open = append(open, i)
		}
		if m.startsTrio {
			free = i
		}
		if len(open) > limit.Nesting {
			return nil, s.refusal(m, "its repeats are nested deeper than the limit of %d", limit.Nesting)
		}
		endings := s.endingsFrom(i)
		if len(endings) == 0 && m.passes == 0 {
			continue
		}
		r := &repeat{first: free, last: i, passes: m.passes, afterJump: m.repeatAfterJump}
		if len(open) > 0 {
			r.first = open[len(open)-1]
			open = open[:len(open)-1]
		}
		if len(endings) > 0 {
			s.addEndings(r, endings, courses)
		} else {
			courses[i].closes = r
		}
		courses[r.first].opens = r
		for j := r.first; j <= r.last; j++ {
			if courses[j].within == nil {
				courses[j].within = r
			}
		}
		i = r.last
		free = r.last + 1
		if r.last > r.first && courses[r.last].closes == nil && s.measures[r.last].opensRepeat {
			i-- // the last ending opens the next repeat
		}
	}
	return courses, nil
}

// ending is the measures under one bracket, with both ends included.
type ending struct {
	first, last int
	numbers     []int
	leadsBack   bool // it ends in a repeat sign or a jump
}

// longestEnding is how many measures are searched for the end of an ending.
const longestEnding = 64

// endingsFrom returns the endings that follow one another from a measure on.
// There are none unless the first of them leads back, by a repeat sign or a jump.
func (s *score) endingsFrom(index int) (endings []ending) {
	for index < len(s.measures) && s.measures[index].startsEnding != nil {
		m := s.measures[index]
		if len(endings) > 0 && slices.Contains(m.startsEnding, 1) && slices.Contains(endings[0].numbers, 1) {
			break // it is the first ending of another repeat
		}
		last, leadsBack := s.endOfEnding(index)
		if !leadsBack && len(endings) == 0 {
			return nil
		}
		endings = append(endings, ending{index, last, m.startsEnding, leadsBack})
		if !leadsBack {
			break
		}
		index = last + 1
	}
	return endings
}

// endOfEnding returns the measure from which an ending leads back or, if it does not, where its bracket stops.
// The bracket may stop short of the repeat sign, provided that another ending follows.
func (s *score) endOfEnding(first int) (last int, leadsBack bool) {
	last = first
	stopped := false
	for i := first; i < min(len(s.measures), first+longestEnding); i++ {
		m := s.measures[i]
		if i > first && (m.startsEnding != nil || m.opensRepeat) || i == first && m.opensRepeat && !slices.Contains(m.startsEnding, 1) {
			break
		}
		isFollowed := i+1 < len(s.measures) && s.measures[i+1].startsEnding != nil
		if m.passes > 0 && (!stopped || isFollowed) || (m.daCapo || m.dalSegno.present) && isFollowed {
			return i, true
		}
		if m.stopsEnding && !stopped {
			last = i
			stopped = true
		}
	}
	return last, false
}

// coverEveryPass reports whether each pass, up to the highest that is named, has one of the endings.
func coverEveryPass(endings []ending) bool {
	var named []int
	for _, e := range endings {
		named = append(named, e.numbers...)
	}
	slices.Sort(named)
	named = slices.Compact(named)
	return named[len(named)-1] == len(named)
}

func (s *score) addEndings(r *repeat, endings []ending, courses []course) {
	if !coverEveryPass(endings) { // they are misnumbered, and some would never be reached
		for i := range endings {
			endings[i].numbers = []int{i + 1}
		}
	}
	r.passes = 0
	for _, e := range endings {
		last := s.measures[e.last]
		r.passes = max(r.passes, slices.Max(e.numbers))
		r.last = e.last
		r.afterJump = r.afterJump || last.repeatAfterJump
		for i := e.first; i <= e.last; i++ {
			courses[i].ending = e.numbers
			courses[i].within = r
		}
		if last.passes > 0 && e.leadsBack {
			courses[e.last].closes = r
		}
	}
	// A lone first ending is left out on the last pass.
	if len(endings) == 1 {
		r.passes++
	}
}
