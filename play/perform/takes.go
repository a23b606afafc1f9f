package perform

import (
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/take"
)

const (
	// keptTakes is how many finished passes a performer keeps as they were played.
	keptTakes = 5
	// shortestTap is the real time that a note lasts, at least, if its key reports no release.
	shortestTap = 100 * time.Millisecond
)

// Take is one pass as it was played.
type Take struct {
	take.Take
	Pass int // counts the passes in which anything was played, from 1
}

// recording is a performer's takes. Its clock is real time, less the pauses and their count-ins.
// While the song keeps one speed, that is song time divided by the speed.
type recording struct {
	take.Recorder
	finished []Take // the latest first

	at       time.Duration // by its clock
	songTime time.Duration // the furthest that the song had come by then
	realTime time.Duration
	running  bool    // the song has been playing since realTime
	speed    float64 // of the whole pass so far; 0 if it has changed, or the song waits
}

// Takes returns the latest passes in which the player played any note, the latest first.
// The current pass is among them, as it stands.
func (p *Performer) Takes() []Take {
	r := &p.recording
	if len(r.Notes()) == 0 {
		return r.finished
	}
	current := Take{Take: r.Take(r.at), Pass: 1}
	if len(r.finished) > 0 {
		current.Pass = r.finished[0].Pass + 1
	}
	current.Bars = p.session.Song.Grid
	current.Speed = r.speed
	return append([]Take{current}, r.finished...)
}

// KeepTakesOf takes over the takes of a performer that this one has replaced, before this one has played anything.
func (p *Performer) KeepTakesOf(old *Performer) { p.recording.keep(old.Takes()) }

// keep makes some takes, the latest first, the finished ones.
func (r *recording) keep(takes []Take) { r.finished = takes[:min(len(takes), keptTakes)] }

// beginTake ends the take of the current pass, and starts one for the next.
func (p *Performer) beginTake(speed float64, wait bool) {
	r := &p.recording
	r.keep(p.Takes())
	r.songTime = p.conductor.time
	r.at = time.Duration(float64(r.songTime) / speed)
	r.running = false
	r.speed = speed
	if wait {
		r.speed = 0
	}
	r.Restart(r.at)
}

// advanceTake brings the take's clock to the conductor's time.
func (p *Performer) advanceTake() {
	c := p.conductor
	r := &p.recording
	if p.speed != r.speed && len(r.Notes()) == 0 && !p.session.Wait { // only the speed from the first note on matters
		p.beginTake(p.speed, false)
	}
	if !p.session.Wait {
		r.at += time.Duration(float64(max(c.time-r.songTime, 0)) / p.speed)
	} else if r.running {
		r.at += max(c.now-r.realTime, 0)
	}
	if p.speed != r.speed {
		r.speed = 0
	}
	r.songTime = max(r.songTime, c.time)
	r.realTime = c.now
	r.running = true
}

func (r *recording) pause() {
	r.LiftAll(r.at)
	r.running = false
}

// recordPress adds a press that has just been judged to the take. What is played along with a count-in is left out.
func (p *Performer) recordPress(lane int, e input.Event, hit, releases bool) {
	if p.conductor.countingIn && !hit {
		return
	}
	written, found := p.noteFor(lane, hit)
	n := take.Note{Pitch: written.Pitch, Velocity: e.Velocity}
	switch {
	case p.session.Chart.Piano():
		n.Pitch = uint8(lane)
	case e.Key.Family() == input.Kit:
		n.Pitch = e.Pitch
		n.Sound.Drums = true
	case !found:
		return
	default: // a lane has no pitch of its own, so it plays the note that its key stands for
		sounding, ok := p.session.Song.NoteOf(written)
		if !ok {
			return
		}
		part := &p.session.Song.Parts[sounding.Part]
		n.Sound = take.Sound{Program: part.Program, Drums: part.Drums}
		if part.Drums {
			n.Sound.Program = 0
		}
	}

	r := &p.recording
	switch {
	case releases:
		r.Press(lane, r.at, n)
	case hit:
		r.Tap(lane, r.at, max(time.Duration(float64(written.Fades()-written.Time)/p.speed), shortestTap), n)
	default:
		r.Tap(lane, r.at, shortestTap, n)
	}
}

// noteFor returns the note that a press has just hit. For any other press it is the lane's next note, or else its last.
func (p *Performer) noteFor(lane int, hit bool) (_ chart.LaneNote, found bool) {
	notes := p.judge.Chart().Notes
	if hit {
		for _, outcome := range slices.Backward(p.judge.Outcomes()) {
			if notes[outcome.Note].Lane == lane {
				return notes[outcome.Note], true
			}
		}
	}
	if next, ok := p.judge.Next(lane); ok || p.session.Chart.Piano() {
		return next, ok
	}
	for _, n := range slices.Backward(notes) {
		if n.Lane == lane {
			return n, true
		}
	}
	return chart.LaneNote{}, false
}

func (p *Performer) recordRelease(lane int) { p.recording.Release(lane, p.recording.at) }

func (p *Performer) recordPedal(e input.Event) {
	p.conductor.Update(e.At)
	p.recording.MovePedal(e.Key, e.Kind == input.Press, p.recording.at)
}
