package arrange

import (
	"math"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/internal/fixed"
)

const (
	longestJack  = 4        // rows in one lane
	jackRunGap   = 260 * ms // rows further apart than this are no jack
	soundMemory  = 2 * time.Second
	effortMemory = 24 // keys; older ones count less towards tiring a lane
	fullEffort   = 1 << 10
)

// placer gives the keys of layers their lanes, row by row.
type placer struct {
	limits
	layers *layers
	notes  []chart.LaneNote

	lanes    [chart.MaxLanes]laneState
	before   keySet          // the row before
	beforeAt time.Duration   // and its time
	earlier  [][maxKeys]int8 // by the first of each set of repeated rows: the lane of each key, plus one

	latestOfPitch [pitchValues]placedKey
	latestOfPart  map[int32]placedKey // of the pitched layers
}

type laneState struct {
	free      time.Duration // when it can be pressed again
	heldUntil time.Duration
	run       int // quick rows in a row that have had it
	effort    int // its share of the latest keys, out of fullEffort
}

type placedKey struct {
	time  time.Duration
	lane  int
	pitch uint8
	known bool
}

// surroundings is what is known of the row in hand, and of what follows it.
type surroundings struct {
	row      *row
	pressed  keySet // so far
	single   bool   // it is to have only one key
	nextLine keySet // the line's next key, after this row
	lineGap  time.Duration
	rowGap   time.Duration // until the next row
}

// placeLayers returns the notes of a layered chart. Line has a key for each kept row that is in the line.
func placeLayers(grid chart.Grid, l *layers, kept []int32, keys []uint8, line []keySet, limits limits) []chart.LaneNote {
	count := 0
	for _, i := range kept {
		count += int(keys[i])
	}
	p := placer{
		limits: limits, layers: l, notes: make([]chart.LaneNote, 0, count),
		earlier: make([][maxKeys]int8, len(l.rows)), latestOfPart: map[int32]placedKey{},
	}
	for lane := range limits.lanes {
		p.lanes[lane].effort = fullEffort / limits.lanes
	}
	nextLine := 0 // an index in kept
	for i, k := range kept {
		s := surroundings{row: &l.rows[k], single: keys[k] == 1, lineGap: math.MaxInt64, rowGap: gapAfter(l.rows, kept, i)}
		var own keySet
		if l.lineRow[k] != noLine {
			own = line[0]
			line = line[1:]
		}
		for nextLine < len(kept) && (nextLine <= i || l.lineRow[kept[nextLine]] == noLine) {
			nextLine++
		}
		if len(line) > 0 {
			s.nextLine = line[0]
			s.lineGap = l.rows[kept[nextLine]].time - s.row.time
		}
		p.placeRow(grid, &s, l.soundsOf(k)[:keys[k]], own)
	}
	return p.notes
}

// placeRow adds a row's keys. If the row is in the line, its first sound is the line's, and own is its key.
func (p *placer) placeRow(grid chart.Grid, s *surroundings, sounds []sound, own keySet) {
	now := s.row.time
	down := 0
	for _, state := range p.lanes[:p.limits.lanes] {
		if state.heldUntil > now {
			down++
		}
	}
	first := len(p.notes)
	room := p.keys - down
	if s.rowGap < p.jackGap-slack && p.jacks == 0 || p.hurried(s.rowGap) {
		room = min(room, max(1, p.limits.lanes-down-1)) // the next row needs a lane
	}
	for key, sound := range sounds[:min(len(sounds), room)] {
		lane := p.cheapestLane(s, key, sound, own)
		if lane < 0 {
			continue
		}
		n := p.layers.notes[sound.note]
		placed := chart.LaneNote{Time: now, Lane: lane, Pitch: n.Pitch, Part: n.Part}
		if key == 0 && !sound.drum {
			placed.Length = holdLength(grid, now, n.End()-now, s.rowGap, p.hold)
		}
		if key == 0 && own != 0 && p.playsUnderHolds() {
			placed.Length = holdLength(grid, now, n.End()-now, s.lineGap, p.lineHold)
		}
		p.press(s, key, placed, !sound.drum && (key > 0 || own == 0))
	}
	for lane := range p.limits.lanes {
		state := &p.lanes[lane]
		switch {
		case s.pressed&laneKey(lane) == 0:
			state.run = 0
		case now-p.beforeAt < jackRunGap:
			state.run++
		default:
			state.run = 1
		}
	}
	p.before = s.pressed
	p.beforeAt = now
	slices.SortFunc(p.notes[first:], byLane)
}

// playsUnderHolds reports whether other rows go on while the line is held. They do from the level at which
// the other layers have rows of their own, if that leaves them lanes to move in.
func (p *placer) playsUnderHolds() bool {
	return p.rowWeight < fillWeight/2 && p.keys > 1 && p.limits.lanes > 2
}

// cheapestLane returns the best lane for a key, or -1 if none will do.
func (p *placer) cheapestLane(s *surroundings, key int, sound sound, own keySet) int {
	now := s.row.time
	taken := s.pressed
	if key > 0 { // a chord is not worth a jack, unless the music has one
		if now-p.beforeAt < p.jackGap-slack {
			taken |= p.before &^ p.repeatedKey(sound)
		}
		if p.hurried(s.lineGap) || s.lineGap == s.rowGap && s.lineGap < p.jackGap-slack {
			taken |= s.nextLine
		}
	}
	best, least := -1, 0
	for lane, state := range p.lanes[:p.limits.lanes] {
		run := 0 // that the key would lengthen
		if now-p.beforeAt < jackRunGap {
			run = state.run
		}
		if taken&laneKey(lane) != 0 || now < state.free || key > 0 && run >= longestJack-1 {
			continue
		}
		var cost int
		if key == 0 && own != 0 {
			cost = strayLineCost * fixed.Abs(lane-own.lowest())
		} else {
			cost = p.patternCost(s, lane) + p.musicCost(s, key, sound, lane) + p.effortCost(lane)
		}
		if run >= longestJack {
			cost += longJackCost
		}
		if best < 0 || cost < least {
			best = lane
			least = cost
		}
	}
	return best
}

// repeatedKey returns the key that had a sound in the row before, if a level allows it to be struck once more.
func (p *placer) repeatedKey(s sound) keySet {
	same := p.latestOfPitch[p.layers.notes[s.note].Pitch]
	if p.jacks == 0 || !same.known || same.time != p.beforeAt || p.lanes[same.lane].run > p.jacks {
		return 0
	}
	return laneKey(same.lane)
}

// press adds a key to the chart.
func (p *placer) press(s *surroundings, key int, n chart.LaneNote, isPitchedLayer bool) {
	p.notes = append(p.notes, n)
	s.pressed |= laneKey(n.Lane)
	for lane := range p.limits.lanes {
		p.lanes[lane].effort -= p.lanes[lane].effort / effortMemory
	}
	state := &p.lanes[n.Lane]
	state.effort += fullEffort / effortMemory
	state.free = n.Time + p.laneGap - slack
	if n.Length > 0 {
		state.heldUntil = n.End()
		state.free = n.End() + releaseRest - slack
	}
	if lanes := &p.earlier[s.row.first]; lanes[key] == 0 {
		lanes[key] = int8(n.Lane + 1)
	}
	placed := placedKey{time: n.Time, lane: n.Lane, pitch: n.Pitch, known: true}
	p.latestOfPitch[n.Pitch] = placed
	if isPitchedLayer {
		p.latestOfPart[n.Part] = placed
	}
}
