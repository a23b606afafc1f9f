package chart

import (
	"math"
	"sort"
	"time"

	"github.com/stavefall/stavefall/internal/limit"
)

// courseEnd lies beyond every song, both ways. Times up to it are exact as floats.
const courseEnd = 4 * limit.SongLength

// mostCrossings is how many times AppendSpans follows the course into or out of a range. Only a chart
// that flickers between far-apart places has more than a few.
const mostCrossings = 256

// Distance is a place along the lanes, in the nanoseconds that it takes to get there at a rate of 1.
// It is a float because fast rates take it beyond a time.Duration.
type Distance float64

// Course says how far a Scroll has moved the notes at each song time. A note lies at the distance of its own time,
// so it is at the line when it is due. Make one with Scroll.Course.
type Course struct {
	legs []leg // in time order, from -courseEnd to courseEnd
	// reaches is a binary tree over the legs. A run of legs is split in its middle, and the distances
	// that the whole run covers are stored under the index of that middle.
	reaches []reach
	zooms   []ScrollZoom
}

// leg is a stretch of time in which the notes move at one rate.
type leg struct {
	Span
	rate        float64
	jumpedFrom  Distance // where the leg before ended
	start, stop Distance
}

// reach is a range of distances, with both ends included.
type reach struct{ near, far Distance }

// Course works out the scroll's distances, in time that grows with its changes.
// Until the first change, a time's distance is the time itself.
func (s Scroll) Course() Course {
	c := Course{legs: make([]leg, 0, len(s.Changes)+1), zooms: s.Zooms}
	current := leg{Span: Span{From: -courseEnd}, rate: 1, jumpedFrom: Distance(-courseEnd), start: Distance(-courseEnd)}
	endAt := func(t time.Duration) Distance {
		current.To = t
		current.stop = current.distance(t)
		c.legs = append(c.legs, current)
		return current.stop
	}
	for _, change := range s.Changes {
		reached := endAt(change.Time)
		current = leg{Span: Span{From: change.Time}, rate: change.Rate, jumpedFrom: reached, start: reached + Distance(change.Jump)}
	}
	endAt(courseEnd)
	c.reaches = make([]reach, len(c.legs))
	c.measure(0, len(c.legs))
	return c
}

// Distance returns how far the notes have moved at a song time.
func (c *Course) Distance(t time.Duration) Distance {
	return c.legs[lastIndex(len(c.legs), func(i int) bool { return c.legs[i].From > t })].distance(t)
}

// Zoom returns by how much all distances on screen are multiplied at a song time.
func (c *Course) Zoom(t time.Duration) float64 {
	latest := sort.Search(len(c.zooms), func(i int) bool { return c.zooms[i].Time > t }) - 1
	if latest < 0 {
		return 1
	}
	zoom := c.zooms[latest]
	if t >= zoom.Time+zoom.Over {
		return zoom.Factor
	}
	before := 1.0
	if latest > 0 {
		before = c.zooms[latest-1].Factor
	}
	return before + (zoom.Factor-before)*float64(t-zoom.Time)/float64(zoom.Over)
}

// AppendSpans adds to spans the parts of during whose distances lie between two ends, in time order. The moment of
// a jump into, out of or across that range is among them. A part that touches the last of spans is joined to it.
//
// It skips whole runs of legs that lie inside or outside the range, so its time grows only with the logarithm of their number.
func (c *Course) AppendSpans(spans []Span, during Span, oneEnd, otherEnd Distance) []Span {
	s := spanSearch{course: c, during: during, wanted: reachOf(oneEnd, otherEnd), found: spans}
	s.visit(0, len(c.legs))
	return s.found
}

// measure fills in the tree for the legs from first up to end, and returns their reach.
func (c *Course) measure(first, end int) reach {
	if middle := (first + end) / 2; middle > first {
		c.reaches[middle] = c.measure(first, middle).with(c.measure(middle, end))
	}
	return c.reach(first, end)
}

// reach returns the distances that a run of legs in the tree covers.
func (c *Course) reach(first, end int) reach {
	if middle := (first + end) / 2; middle > first {
		return c.reaches[middle]
	}
	l := &c.legs[first]
	return reachOf(l.jumpedFrom, l.start).with(reachOf(l.start, l.stop))
}

func (l *leg) distance(t time.Duration) Distance { return l.start + Distance(l.rate*float64(t-l.From)) }

// timeOf returns when a leg that moves is nearest to a distance.
func (l *leg) timeOf(d Distance) time.Duration {
	elapsed := min(max(float64(d-l.start)/l.rate, 0), float64(l.Length()))
	return l.From + time.Duration(math.Round(elapsed))
}

func reachOf(a, b Distance) reach { return reach{min(a, b), max(a, b)} }

func (r reach) with(other reach) reach { return reach{min(r.near, other.near), max(r.far, other.far)} }

func (r reach) meets(other reach) bool { return r.near <= other.far && other.near <= r.far }

// spanSearch is the state of one AppendSpans.
type spanSearch struct {
	course    *Course
	during    Span
	wanted    reach
	found     []Span
	crossings int
}

// visit searches the legs from first up to end.
func (s *spanSearch) visit(first, end int) {
	legs := s.course.legs
	span := Span{From: legs[first].From, To: legs[end-1].To}
	covered := s.course.reach(first, end)
	switch middle := (first + end) / 2; {
	case span.To < s.during.From || span.From >= s.during.To || !covered.meets(s.wanted) || s.crossings == mostCrossings:
	case covered.with(s.wanted) == s.wanted:
		s.add(span)
	case middle > first:
		s.visit(first, middle)
		s.visit(middle, end)
	default:
		s.cross(&legs[first])
	}
}

// cross adds the wanted part of a leg that is only partly wanted.
func (s *spanSearch) cross(l *leg) {
	s.crossings++
	if reachOf(l.jumpedFrom, l.start).meets(s.wanted) {
		s.add(Span{From: l.From, To: l.From + 1})
	}
	switch {
	case !reachOf(l.start, l.stop).meets(s.wanted):
	case l.rate == 0:
		s.add(l.Span)
	default:
		atNear := l.timeOf(s.wanted.near)
		atFar := l.timeOf(s.wanted.far)
		s.add(Span{From: min(atNear, atFar), To: max(atNear, atFar) + 1})
	}
}

func (s *spanSearch) add(span Span) {
	span.From = max(span.From, s.during.From)
	span.To = min(span.To, s.during.To)
	switch last := len(s.found) - 1; {
	case span.Length() <= 0:
	case last >= 0 && span.From <= s.found[last].To:
		s.found[last].To = max(s.found[last].To, span.To)
	default:
		s.found = append(s.found, span)
	}
}
