package play

import (
	"iter"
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
	grid            chart.Grid
	judge           *judge.Judge
	ends, givenEnds ends
	mirror          bool
	reach           float32 // the furthest place that is shown
	beatTick        int64
	beat, bar       scene.Event
}

func newField(grid chart.Grid, lanes int) field {
	return field{grid: grid, Field: scene.Field{Lanes: make([]scene.Lane, lanes)}, reach: pastTheEnd}
}

// follow shows the notes of a new pass. The keys stay as they are.
func (f *field) follow(j *judge.Judge) {
	f.judge, f.ends, f.givenEnds = j, f.ends.of(j.Chart().Notes), f.givenEnds.of(j.Chart().Given)
}

// sight is the stretch of a song that is on screen.
type sight struct {
	chart.Span
	line, window time.Duration // the time at the line, and from there to the far end
	reach        float32
}

func (s sight) place(at time.Duration) float32 {
	return min(float32(float64(at-s.line)/float64(s.window)), s.reach)
}

// ends holds, for each of a list of notes, when the last of those up to it fades.
type ends []time.Duration

// of returns the ends of notes, in the memory of e.
func (e ends) of(notes []chart.LaneNote) ends {
	var end time.Duration
	e = slices.Grow(e[:0], len(notes))
	for _, n := range notes {
		end = max(end, n.Fades())
		e = append(e, end)
	}
	return e
}

// within yields those of the notes that are in sight.
func (e ends) within(notes []chart.LaneNote, seen sight) iter.Seq2[int, chart.LaneNote] {
	return func(yield func(int, chart.LaneNote) bool) {
		first, _ := slices.BinarySearch(e, seen.From)
		for i := first; i < len(notes) && notes[i].Time < seen.To; i++ {
			if notes[i].Fades() >= seen.From && !yield(i, notes[i]) {
				return
			}
		}
	}
}

// arrange sets which way round the lanes lie, and the share of their far end that is covered.
func (f *field) arrange(mirror, upward bool, cover float32) {
	if f.mirror, f.Upward, f.reach = mirror, upward, pastTheEnd; cover > 0 {
		f.reach = 1 - cover
	}
}

// column returns where a lane of the chart lies on screen, and the other way round. Only the
// picture and the keys are mirrored, so scores and replays are in the chart's own lanes.
func (f *field) column(lane int) int {
	if f.mirror {
		return len(f.Lanes) - 1 - lane
	}
	return lane
}

func (f *field) lane(lane int) *scene.Lane { return &f.Lanes[f.column(lane)] }

// fill shows song time t, with the far end of the lanes a window of song time later.
// Notes from the awaited time on stop at the line.
func (f *field) fill(t, window, awaited, now time.Duration) {
	from, to := min(awaited, t-time.Duration(pastTheLine*float64(window))), t+time.Duration(float64(f.reach)*float64(window))
	seen, hits := sight{chart.Span{From: from, To: to}, t, window, f.reach}, f.judge.Hits()
	f.Notes = f.Notes[:0]
	for i, n := range f.ends.within(f.judge.Chart().Notes, seen) {
		if len(f.Notes) == mostNotes {
			break
		}
		hit := hits[i]
		shown := scene.FieldNote{
			Lane: f.column(n.Lane), Head: max(seen.place(n.Time), -pastTheLine), Tail: seen.place(n.Fades()), Hold: n.Length > 0,
			Shade:  handShades[n.Hand],
			Missed: hit.Head.Judgement == judge.Miss || hit.Release.Judgement == judge.Miss,
		}
		shown.Held = shown.Hold && hit.Head.Judgement != judge.Pending && hit.Release.Judgement == judge.Pending
		if shown.Held || n.Time >= awaited {
			shown.Head, shown.Tail = max(shown.Head, 0), max(shown.Tail, 0)
		}
		if shown.Struck = n.Sounds > 0 && t < n.Fades() && hit.Head.Judgement != judge.Pending && !shown.Missed; shown.Struck {
			f.lane(n.Lane).Shade = shown.Shade
		}
		if hit.Head.Judgement == judge.Pending || shown.Held || shown.Missed || shown.Struck {
			shown.Division = f.division(n.Time)
			f.Notes = append(f.Notes, shown)
		}
	}
	f.fillGiven(seen)
	for lane := range f.Lanes {
		f.lane(lane).Holding = f.judge.Holding(lane)
	}
	f.Lines = f.Lines[:0]
	for tick, end := f.grid.Tick(t), f.grid.Tick(to); tick < end && len(f.Lines) < mostLines; {
		this, next, downbeat := f.grid.Beat(tick)
		if at := f.grid.Time(this); at >= t {
			f.Lines = append(f.Lines, scene.BeatLine{At: seen.place(at), Bar: downbeat})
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
	switch lane := f.lane(in.Lane); in.Kind {
	case judge.Press, judge.Touch:
		lane.Down, lane.Shade = true, scene.Given
	case judge.Release:
		if lane.Down {
			lane.Released.Fire(now)
		}
		lane.Down = false
	case judge.PedalDown, judge.PedalUp:
		f.Keys.Pedal = in.Kind == judge.PedalDown
	case judge.Speed:
	}
}

func (f *field) show(outcome judge.Outcome, now time.Duration) {
	if outcome.Judgement != judge.Miss {
		note := f.judge.Chart().Notes[outcome.Note]
		lane := f.lane(note.Lane)
		lane.Strength, lane.Division = strengths[outcome.Judgement], f.division(note.Time)
		lane.Shade = handShades[f.judge.Chart().Notes[outcome.Note].Hand]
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
