package arrange

import (
	"cmp"
	"time"

	"github.com/stavefall/stavefall/chart/internal/fixed"
	"github.com/stavefall/stavefall/internal/gm"
)

// What a lane costs a key of the layers under the line. The line's own keys have their lanes already,
// and pay only if they must leave them.
const (
	longJackCost  = 50_000 // the lane has been in longestJack quick rows already
	strayLineCost = 2000   // for each lane that a key of the line is moved
	blockingCost  = 1500   // the line needs the lane too soon after
	jackCost      = 600    // the row before or after has the lane, within jackGap; it falls to nothing by twice that
	repeatCost    = 220    // the key had another lane when this bar came before
	cutShortCost  = 150    // its sound is long, and the line leaves no time to hold it there
	againstCost   = 90     // it moves against the pitch of its part
	innerHoldCost = 80     // its sound is held there, with lanes on both sides
	crossedCost   = 60     // it is on the wrong side of the line's key for its pitch
	heldHandCost  = 60     // the hand is holding another key
	newHomeCost   = 45     // its sound had another lane a moment ago
	sameHandCost  = 50     // a quick single key follows another in the same hand
	oneHandCost   = 30     // it makes a chord with a key of the same hand
	tiredLaneCost = 70     // the lane has had a whole even share more than its own lately
	tiredHandCost = 160    // the hand has had all the keys lately
)

// patternCost is what a lane costs the fingers, beside the keys around it.
func (p *placer) patternCost(s *surroundings, sound sound, lane int) (cost int) {
	jack := func(gap time.Duration) int { return jackCost - fixed.Portion(jackCost, gap-p.jackGap, p.jackGap) }
	sinceBefore := s.row.time - p.beforeAt
	if p.before&^p.wantedJack(s, sound)&laneKey(lane) != 0 {
		cost += jack(sinceBefore)
	}
	if s.nextLine == laneKey(lane) && p.hurried(s.lineGap) {
		cost += blockingCost
	} else if s.nextLine == laneKey(lane) && s.lineGap == s.rowGap {
		cost += jack(s.lineGap)
	}
	hand := p.handOf(lane)
	if s.single && p.before.count() == 1 && sinceBefore < jackRunGap && p.before&hand != 0 {
		cost += sameHandCost
	}
	if s.pressed&hand != 0 {
		cost += oneHandCost
	}
	if s.held&hand != 0 {
		cost += heldHandCost
	}
	return cost
}

// musicCost is what a lane costs for not showing the music: for leaving the lane that the same sound had,
// or for moving against its part's pitch. That makes trills of alternating notes, and stairs of runs.
func (p *placer) musicCost(s *surroundings, key int, sound sound, lane int) (cost int) {
	n := &p.layers.notes[sound.note]
	if earlier := int(p.earlier[s.row.first][key]) - 1; earlier >= 0 && earlier != lane {
		cost += repeatCost
	}
	if same := p.latestOfPitch[n.Pitch]; same.known && s.row.time-same.time <= soundMemory && same.lane != lane {
		cost += newHomeCost
	}
	if sound.drum {
		return cost
	}
	if s.own != 0 {
		linePitch := p.layers.line[p.layers.lineRow[p.kept[s.index]]].pitches[0]
		if cmp.Compare(lane, s.own.lowest()) != cmp.Compare(n.Pitch, linePitch) {
			cost += crossedCost
		}
	}
	last := p.latestOfPart[n.Part]
	if last.known && s.row.time-last.time <= phraseRest && last.pitch != n.Pitch {
		if cmp.Compare(lane, last.lane) != cmp.Compare(n.Pitch, last.pitch) {
			cost += againstCost
		}
	}
	return cost
}

// effortCost is what a lane costs for the work that it and its hand have had lately.
func (p *placer) effortCost(lane int) int {
	handEffort := 0
	hand := p.handOf(lane)
	for other := range hand.lanes {
		handEffort += p.lanes[other].effort
	}
	evenHand := fullEffort * hand.count() / p.limits.lanes
	return tiredLaneCost*p.lanes[lane].effort*p.limits.lanes/fullEffort + 2*tiredHandCost*(handEffort-evenHand)/fullEffort
}

// handOf returns the lanes of the hand that plays a lane. A middle lane is the thumb's, and belongs to neither.
func (p *placer) handOf(lane int) keySet {
	half := p.limits.lanes / 2
	left := laneKey(half) - 1
	switch {
	case lane < half:
		return left
	case lane >= p.limits.lanes-half:
		return left << (p.limits.lanes - half)
	}
	return laneKey(lane)
}

// wantedJack returns the key of the row before that a sound may repeat at no cost, because the music repeats it.
// Quicker repeats, and drums that only keep time, go from hand to hand instead.
func (p *placer) wantedJack(s *surroundings, sound sound) keySet {
	keepsTime := sound.drum && gm.FamilyOf(p.layers.notes[sound.note].Pitch) > gm.Snare
	if keepsTime || s.row.time-p.beforeAt < quickestJack-slack {
		return 0
	}
	return p.repeatedKey(sound)
}
