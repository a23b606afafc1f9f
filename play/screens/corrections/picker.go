package corrections

import (
	"time"

	"github.com/stavefall/stavefall/chart"
)

// area is the notes that start in a stretch of the song, within a range of pitches. Its Hand is not used.
type area = chart.HandCorrection

func covers(a area, at time.Duration, pitch uint8) bool {
	return a.From <= at && at <= a.To && a.Lowest <= pitch && pitch <= a.Highest
}

// firstLine is the pitch near which the first note is picked: the middle of the treble staff.
const firstLine = 71

// picker is the note, or the passage, that the hands page works on. It knows notes by their time and pitch,
// which no correction changes. Its methods take the notes that can be picked, in time order.
type picker struct {
	time  time.Duration // of the picked note
	pitch uint8
	line  uint8 // the pitch that moving through time keeps near to

	passage    area
	hasPassage bool
	anchor     chart.LaneNote // where a passage that follows the picked note began
	following  bool
}

// picked returns the passage or, if there is none, the note.
func (p *picker) picked() area {
	if p.hasPassage {
		return p.passage
	}
	return area{From: p.time, To: p.time, Lowest: p.pitch, Highest: p.pitch}
}

// note returns the picked note.
func (p *picker) note(notes []chart.LaneNote) chart.LaneNote { return noteAt(notes, p.time, p.pitch) }

// pickNear picks a note of the first chord at or after a time, or else of the last.
func (p *picker) pickNear(notes []chart.LaneNote, at time.Duration) {
	if len(notes) == 0 {
		return
	}
	start := notes[min(firstAt(notes, at), len(notes)-1)].Time
	p.pickInLine(notes, startingIn(notes, start, start+chart.ChordSpread))
}

// stepTime goes to the next chord or, for a negative step, to the one before.
// While a passage is being stretched, it passes over chords in which that passage's hand has no note.
func (p *picker) stepTime(notes []chart.LaneNote, step int) {
	next := firstAt(notes, p.time+chart.ChordSpread+1)
	previous := firstAt(notes, p.time-chart.ChordSpread) - 1
	isPassedOver := func(i int) bool { return p.following && i >= 0 && i < len(notes) && notes[i].Hand != p.anchor.Hand }
	for step > 0 && isPassedOver(next) {
		next++
	}
	for step < 0 && isPassedOver(previous) {
		previous--
	}
	switch {
	case step > 0 && next < len(notes):
		p.pickInLine(notes, startingIn(notes, notes[next].Time, notes[next].Time+chart.ChordSpread))
	case step < 0 && previous >= 0:
		p.pickInLine(notes, startingIn(notes, notes[previous].Time-chart.ChordSpread, notes[previous].Time))
	}
}

// stepPitch goes to the next note up in the chord or, for a negative step, down.
func (p *picker) stepPitch(notes []chart.LaneNote, step int) {
	var nearest chart.LaneNote
	least := chart.PianoLanes
	for _, n := range startingIn(notes, p.time-chart.ChordSpread, p.time+chart.ChordSpread) {
		if distance := step * (int(n.Pitch) - int(p.pitch)); distance > 0 && distance < least {
			nearest = n
			least = distance
		}
	}
	if least < chart.PianoLanes {
		p.pick(notes, nearest)
		p.line = p.pitch
	}
}

// pickInLine picks the note of a chord that is nearest to the line.
func (p *picker) pickInLine(notes, chord []chart.LaneNote) {
	distance := func(n chart.LaneNote) uint8 { return max(n.Pitch, p.line) - min(n.Pitch, p.line) }
	nearest := chord[0]
	for _, n := range chord {
		if distance(n) < distance(nearest) {
			nearest = n
		}
	}
	p.pick(notes, nearest)
}

func (p *picker) pick(notes []chart.LaneNote, n chart.LaneNote) {
	p.time = n.Time
	p.pitch = n.Pitch
	p.hasPassage = p.following
	if p.following {
		p.stretch(notes)
	}
}

// beginPassage starts a passage at the picked note. From then on it reaches to whichever note is picked.
func (p *picker) beginPassage(notes []chart.LaneNote) {
	p.anchor = p.note(notes)
	p.following = true
	p.pick(notes, p.anchor)
}

// stretch fits the passage to all that the hand of its first note plays from there to the picked note.
func (p *picker) stretch(notes []chart.LaneNote) {
	p.passage = area{From: p.anchor.Time, To: p.anchor.Time, Lowest: p.anchor.Pitch, Highest: p.anchor.Pitch}
	from, to := min(p.anchor.Time, p.time), max(p.anchor.Time, p.time)
	for _, n := range startingIn(notes, from-chart.ChordSpread, to+chart.ChordSpread) {
		if n.Hand == p.anchor.Hand {
			p.passage.From = min(p.passage.From, n.Time)
			p.passage.To = max(p.passage.To, n.Time)
			p.passage.Lowest = min(p.passage.Lowest, n.Pitch)
			p.passage.Highest = max(p.passage.Highest, n.Pitch)
		}
	}
}

// pickArea picks the notes in an area as a passage, or nothing new if there are none.
func (p *picker) pickArea(notes []chart.LaneNote, a area) {
	p.dropPassage()
	for _, n := range startingIn(notes, a.From, a.To) {
		if covers(a, n.Time, n.Pitch) {
			p.pick(notes, n)
			p.line = p.pitch
			p.passage = a
			p.hasPassage = true
			return
		}
	}
}

func (p *picker) dropPassage() {
	p.hasPassage = false
	p.following = false
}

func firstAt(notes []chart.LaneNote, at time.Duration) int {
	return chart.Chart{Notes: notes}.FirstAt(at)
}

// startingIn returns the notes that start from one time to another, both included.
func startingIn(notes []chart.LaneNote, from, to time.Duration) []chart.LaneNote {
	return notes[firstAt(notes, from):firstAt(notes, to+1)]
}

// noteAt returns the note of a pitch that starts at a time, or one with no hand if there is none.
func noteAt(notes []chart.LaneNote, at time.Duration, pitch uint8) chart.LaneNote {
	for _, n := range startingIn(notes, at, at) {
		if n.Pitch == pitch {
			return n
		}
	}
	return chart.LaneNote{Time: at, Pitch: pitch}
}
