package arrange

import (
	"math"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/numeric"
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
	grid     chart.Grid
	layers   *layers
	kept     []int32
	lineKeys []keySet // for each kept row, the line's key, if it has one
	notes    []chart.LaneNote

	lanes    [chart.MaxLanes]laneState
	before   keySet           // the row before
	beforeAt time.Duration    // and its time
	jacked   keySet           // its keys that came quickly after the same key
	earlier  [][maxChord]int8 // by the first of each set of repeated rows: the lane of each key, plus one

	sustainedUntil time.Duration // the end of the latest hold that is not the line's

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
	index    int // among the kept rows
	row      *row
	own      keySet // the line's key, if the row is in the line
	held     keySet // since earlier rows
	pressed  keySet // so far
	holding  keySet // those of pressed that are to be held
	single   bool   // it is to have only one key
	nextLine keySet // the line's next key, after this row
	lineGap  time.Duration
	rowGap   time.Duration // until the next row
}

// isLine reports whether a key of the row is the line's.
func (s *surroundings) isLine(key int) bool { return key == 0 && s.own != 0 }

// placeLayers returns the notes of a layered chart. Line has a key for each kept row that is in the line.
func placeLayers(grid chart.Grid, l *layers, kept []int32, keys []uint8, line []keySet, limits limits) []chart.LaneNote {
	count := 0
	lineKeys := make([]keySet, len(kept))
	for i, k := range kept {
		count += int(keys[k])
		if l.lineRow[k] != noLine {
			lineKeys[i] = line[0]
			line = line[1:]
		}
	}
	p := placer{
		limits: limits, grid: grid, layers: l, kept: kept, lineKeys: lineKeys, notes: make([]chart.LaneNote, 0, count),
		earlier: make([][maxChord]int8, len(l.rows)), latestOfPart: map[int32]placedKey{},
	}
	for lane := range limits.lanes {
		p.lanes[lane].effort = fullEffort / limits.lanes
	}
	nextLine := 0 // an index in kept
	for i, k := range kept {
		s := surroundings{
			index: i, row: &l.rows[k], own: lineKeys[i], single: keys[k] == 1,
			lineGap: math.MaxInt64, rowGap: gapAfter(l.rows, kept, i),
		}
		for nextLine < len(kept) && (nextLine <= i || lineKeys[nextLine] == 0) {
			nextLine++
		}
		if nextLine < len(kept) {
			s.nextLine = lineKeys[nextLine]
			s.lineGap = l.rows[kept[nextLine]].time - s.row.time
		}
		p.placeRow(&s, l.soundsOf(k)[:keys[k]])
	}
	return p.notes
}

// placeRow adds a row's keys. If the row is in the line, its first sound is the line's.
func (p *placer) placeRow(s *surroundings, sounds []sound) {
	now := s.row.time
	for lane, state := range p.lanes[:p.limits.lanes] {
		if state.heldUntil > now {
			s.held |= laneKey(lane)
		}
	}
	down := s.held.count()
	first := len(p.notes)
	room := p.keys - down
	if s.rowGap < p.jackGap-slack && p.jacks == 0 || p.hurried(s.rowGap) {
		room = min(room, max(1, p.limits.lanes-down-1)) // the next row needs a lane
	}
	if now < p.sustainedUntil {
		room = min(room, max(1, p.limits.lanes-down-1)) // a held bass note is not worth having every finger down
	}
	for key, sound := range sounds[:min(len(sounds), room)] {
		lane := p.cheapestLane(s, key, sound)
		if lane < 0 {
			continue
		}
		n := p.layers.notes[sound.note]
		placed := chart.LaneNote{Time: now, Length: p.holdOf(s, key, sound, lane), Lane: lane, Pitch: n.Pitch, Part: n.Part}
		p.press(s, key, placed, !sound.drum && !s.isLine(key))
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
	p.jacked = 0
	if now-p.beforeAt < quickestJack-slack {
		p.jacked = s.pressed & p.before
	}
	p.before = s.pressed
	p.beforeAt = now
	slices.SortFunc(p.notes[first:], byLane)
}

// cheapestLane returns the best lane for a key, or -1 if none will do.
func (p *placer) cheapestLane(s *surroundings, key int, sound sound) int {
	now := s.row.time
	taken := s.pressed
	if key > 0 { // a chord is not worth a jack, unless the music has one
		if now-p.beforeAt < p.jackGap-slack {
			taken |= p.before &^ p.repeatedKey(sound)
		}
		if now-p.beforeAt < quickestJack-slack {
			taken |= p.jacked &^ p.repeatedKey(sound)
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
		if s.isLine(key) {
			cost = strayLineCost * numeric.Abs(lane-s.own.lowest())
		} else {
			cost = p.patternCost(s, sound, lane) + p.musicCost(s, key, sound, lane) + p.effortCost(lane) + p.sustainCost(s, sound, lane)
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
		if !s.isLine(key) {
			p.sustainedUntil = n.End()
		}
		s.holding |= laneKey(n.Lane)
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
