package play

import (
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/skin/scene"
)

// The stretch of a lane that is filled, as shares of the way from the line to the far end.
const (
	pastTheLine = 0.4
	pastTheEnd  = 1.1
)

// No screen can tell more than these apart.
const (
	mostNotes = 2000
	mostLines = 200
)

// strengths is how bright a burst each judgement earns.
var strengths = [judge.Miss + 1]float32{judge.Perfect: 1, judge.Great: 0.7, judge.Good: 0.4, judge.OK: 0.15}

// field is the part of a chart that is on screen. Filling it costs the same however long the song is.
type field struct {
	scene.Field
	grid      chart.Grid
	judge     *judge.Judge
	lastEnd   []time.Duration // the latest end among the notes up to each one
	beatTick  int64
	beat, bar scene.Event
}

func newField(grid chart.Grid, j *judge.Judge) field {
	c := j.Chart()
	f := field{grid: grid, judge: j, lastEnd: make([]time.Duration, len(c.Notes))}
	f.Lanes = make([]scene.Lane, c.Lanes)
	for i, n := range c.Notes {
		f.lastEnd[i] = max(n.End(), f.lastEnd[max(0, i-1)])
	}
	return f
}

// fill shows song time t, with the far end of the lanes a window of song time later.
func (f *field) fill(t, window, now time.Duration) {
	place := func(at time.Duration) float32 { return float32(min(float64(at-t)/float64(window), pastTheEnd)) }
	from, to := t-time.Duration(pastTheLine*float64(window)), t+time.Duration(pastTheEnd*float64(window))
	notes, hits := f.judge.Chart().Notes, f.judge.Hits()
	f.Notes = f.Notes[:0]
	first, _ := slices.BinarySearch(f.lastEnd, from)
	for i := first; i < len(notes) && notes[i].Time < to && len(f.Notes) < mostNotes; i++ {
		n, hit := notes[i], hits[i]
		shown := scene.FieldNote{
			Lane: n.Lane, Head: max(place(n.Time), -pastTheLine), Tail: place(n.End()), Hold: n.Length > 0,
			Missed: hit.Head.Judgement == judge.Miss || hit.Release.Judgement == judge.Miss,
		}
		shown.Held = shown.Hold && hit.Head.Judgement != judge.Pending && hit.Release.Judgement == judge.Pending
		if shown.Held {
			shown.Head, shown.Tail = max(shown.Head, 0), max(shown.Tail, 0)
		}
		if n.End() >= from && (hit.Head.Judgement == judge.Pending || shown.Held || shown.Missed) {
			shown.Division = f.division(n.Time)
			f.Notes = append(f.Notes, shown)
		}
	}
	for lane := range f.Lanes {
		f.Lanes[lane].Holding = f.judge.Holding(lane)
	}
	f.Lines = f.Lines[:0]
	for tick, end := f.grid.Tick(t), f.grid.Tick(to); tick < end && len(f.Lines) < mostLines; {
		this, next, downbeat := f.grid.Beat(tick)
		if at := f.grid.Time(this); at >= t {
			f.Lines = append(f.Lines, scene.BeatLine{At: place(at), Bar: downbeat})
		}
		tick = next
	}
	f.pulse(t, now)
}

func (f *field) pulse(t, now time.Duration) {
	if tick, _, downbeat := f.grid.Beat(f.grid.Tick(t)); tick != f.beatTick {
		f.beatTick = tick
		if f.beat.Fire(now); downbeat {
			f.bar.Fire(now)
		}
	}
}

// division returns into how few equal parts a beat must be cut for t to fall on one, or 0.
func (f *field) division(t time.Duration) int {
	const finest = 24
	tick := f.grid.Tick(t)
	beat, next, _ := f.grid.Beat(tick)
	step := (2*finest*(tick-beat) + next - beat) / (2 * (next - beat))
	for _, parts := range [...]int64{1, 2, 3, 4, 6, 8} {
		if step%(finest/parts) == 0 {
			return int(parts)
		}
	}
	return 0
}

func (f *field) key(in judge.Input, now time.Duration) {
	lane := &f.Lanes[in.Lane]
	if lane.Down && in.Kind == judge.Release {
		lane.Released.Fire(now)
	}
	lane.Down = in.Kind == judge.Press
}

func (f *field) show(outcome judge.Outcome, now time.Duration) {
	if outcome.Judgement != judge.Miss {
		lane := &f.Lanes[f.judge.Chart().Notes[outcome.Note].Lane]
		lane.Strength = strengths[outcome.Judgement]
		lane.Hit.Fire(now)
	}
}

func (f *field) liftKeys() {
	for lane := range f.Lanes {
		f.Lanes[lane].Down = false
	}
}

// settle ends every animation, as after a jump in time.
func (f *field) settle() {
	for i := range f.Lanes {
		f.Lanes[i].Hit, f.Lanes[i].Released = scene.Event{}, scene.Event{}
	}
}
