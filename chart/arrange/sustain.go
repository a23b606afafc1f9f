package arrange

import "time"

// holdOf returns how long a key of the layers is held in a lane. It is 0 for a tap.
func (p *placer) holdOf(s *surroundings, key int, sound sound, lane int) time.Duration {
	now := s.row.time
	length := p.layers.notes[sound.note].End() - now
	if s.isLine(key) && p.playsUnderHolds() {
		return holdLength(p.grid, now, length, s.lineGap, p.lineHold)
	}
	if p.maySustain(s, sound) {
		if hold := p.sustain(s, sound, lane); hold > 0 {
			return hold
		}
	}
	if key == 0 && !sound.drum {
		return holdLength(p.grid, now, length, s.rowGap, p.hold)
	}
	return 0
}

// maySustain reports whether a sound under the line, such as a long bass note, may be held while other rows go on.
// Only one key is held at a time, so the hold always has lanes beside it to move in.
func (p *placer) maySustain(s *surroundings, sound sound) bool {
	isLong := p.layers.notes[sound.note].End()-s.row.time >= p.layerHold
	return p.layerHold > 0 && p.limits.lanes >= fullLanes && !sound.drum && isLong && s.held|s.holding == 0
}

// sustain returns how long such a sound can be held in a lane, or 0 if that is too short. The line comes
// first: the hold ends before the line needs the lane, or has a long note of its own. On few lanes it also
// ends before a stream, which needs them all.
func (p *placer) sustain(s *surroundings, sound sound, lane int) time.Duration {
	now := s.row.time
	length := p.layers.notes[sound.note].End() - now
	gap := length + releaseRest
	for i := s.index + 1; i < len(p.kept); i++ {
		next := p.layers.rows[p.kept[i]].time - now
		if next >= gap {
			break
		}
		startsStream := p.limits.lanes < wideLanes && gapAfter(p.layers.rows, p.kept, i) < quickestJack-slack
		if startsStream || p.lineKeys[i] == laneKey(lane) || p.layers.lineLength(p.kept[i]) >= p.lineHold+releaseRest {
			gap = next
		}
	}
	return holdLength(p.grid, now, length, gap, p.layerHold)
}

// sustainCost is what a lane costs a sound that may be sustained. A hold at the edge leaves the other lanes side by side.
func (p *placer) sustainCost(s *surroundings, sound sound, lane int) int {
	switch {
	case !p.maySustain(s, sound):
		return 0
	case p.sustain(s, sound, lane) == 0:
		return cutShortCost
	case lane > 0 && lane < p.limits.lanes-1:
		return innerHoldCost
	}
	return 0
}
