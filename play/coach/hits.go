package coach

import (
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/judge"
)

// How a press that took no note is put down to one.
const (
	// mistimedReach is the real time around a missed note in which a press of its key was meant for it.
	mistimedReach = 300 * time.Millisecond
	// insteadReach is the real time around a missed note in which a press of another key may have been meant for it.
	insteadReach = 120 * time.Millisecond
	// On a piano that other key lies at most nearKey semitones from the note, or an octave.
	nearKey = 2
	octave  = 12
)

// NoKey is the Instead of a note for which no other key was pressed.
const NoKey = -1

// Pass is what became of each note in one pass. The coach finds out from it what goes wrong.
type Pass struct {
	At    time.Time // as in the pass's attempts
	Speed float64
	Wait  bool
	Hits  []Hit // in the order of the chart
}

// Hit is what became of one note.
type Hit struct {
	Time    time.Duration // with Lane, which note it is
	Lane    int
	Pressed bool          // its key was pressed, even if too early or too late to count
	Off     time.Duration // real time from the note to that press, in whole milliseconds; negative is early
	Instead int           // the lane that was pressed in its place, or NoKey
	Short   bool          // it is a hold that was let go too soon
}

// right reports whether the player found the note's key at the first try, however far from its time.
func (h Hit) right() bool { return h.Pressed && h.Instead == NoKey }

// PassOf returns what has become of the notes of a pass, up to the first that is still to be judged.
func PassOf(pass *judge.Judge, wait bool, now time.Time) Pass {
	hits, _ := hitsOf(pass, wait)
	return Pass{At: now, Speed: pass.Slowest(), Wait: wait, Hits: hits}
}

// hitsOf returns the hits of a pass, and the presses that cannot be put down to any note.
func hitsOf(pass *judge.Judge, wait bool) (hits []Hit, extra []judge.Input) {
	m := strayMatcher{pass: pass, wait: wait, speed: pass.Slowest()}
	for i, judged := range pass.Hits() {
		if judged.Head.Judgement == judge.Pending {
			break
		}
		note := pass.Chart().Notes[i]
		m.hits = append(m.hits, Hit{
			Time: note.Time, Lane: note.Lane, Instead: NoKey,
			Pressed: judged.Head.Timed, Off: judged.Head.Off.Round(time.Millisecond), Short: judged.ReleasedEarly(),
		})
	}
	for _, stray := range pass.Strays() {
		if !m.matchMistimed(stray) && !m.matchInstead(stray) {
			extra = append(extra, stray)
		}
	}
	return m.hits, extra
}

// strayMatcher puts the presses that took no note down to the notes that they were meant for.
type strayMatcher struct {
	pass  *judge.Judge
	wait  bool
	speed float64
	hits  []Hit
}

// near returns the range of the hits that lie within some real time of a press.
func (m *strayMatcher) near(press judge.Input, reach time.Duration) (first, end int) {
	reach = time.Duration(float64(reach) * m.speed)
	notes := m.pass.Chart()
	return notes.FirstAt(press.Time - reach), min(notes.FirstAt(press.Time+reach+1), len(m.hits))
}

// matchMistimed gives a press to a note of its own lane that had none, and reports whether there was one.
func (m *strayMatcher) matchMistimed(press judge.Input) bool {
	first, end := m.near(press, mistimedReach)
	for i := first; i < end; i++ {
		if hit := &m.hits[i]; hit.Lane == press.Lane && !hit.Pressed {
			hit.Pressed = true
			hit.Off = time.Duration(float64(press.Time-hit.Time) / m.speed).Round(time.Millisecond)
			return true
		}
	}
	return false
}

// matchInstead notes a press as the wrong key for a note, if there is exactly one that it can have been meant for.
func (m *strayMatcher) matchInstead(press judge.Input) bool {
	first, end := m.near(press, insteadReach)
	if m.wait { // the music stood at the row that was meant, or had yet to reach it
		end = min(end, m.rowEnd(press.Time))
		first = m.pass.Chart().FirstAt(press.Time)
	}
	var meant *Hit
	for i := first; i < end; i++ {
		missed := m.wait || m.pass.Hits()[i].Head.Judgement == judge.Miss
		if !missed || !m.mistakable(m.hits[i].Lane, press.Lane) {
			continue
		}
		if meant != nil {
			return false
		}
		meant = &m.hits[i]
	}
	if meant == nil || meant.Instead != NoKey {
		return false
	}
	meant.Instead = press.Lane
	return true
}

// rowEnd returns the index that follows the first chord at or after a time.
func (m *strayMatcher) rowEnd(at time.Duration) int {
	notes := m.pass.Chart()
	first := notes.FirstAt(at)
	if first == len(notes.Notes) {
		return first
	}
	return notes.FirstAt(notes.Notes[first].Time + chart.ChordSpread)
}

// mistakable reports whether a player might press one lane for another.
func (m *strayMatcher) mistakable(written, pressed int) bool {
	distance := max(written-pressed, pressed-written)
	return distance > 0 && (!m.pass.Chart().Piano() || distance <= nearKey || distance == octave)
}
