package view

import (
	"cmp"
	"slices"
	"sort"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/perform"
	"github.com/stavefall/stavefall/skin/scene"
)

// No screen can tell more than these apart.
const (
	mostNotes = 2000
	mostLines = 200
)

// burstStrengths is how bright a burst each judgement earns.
var burstStrengths = [judge.Miss + 1]float32{judge.Perfect: 1, judge.Great: 0.7, judge.Good: 0.4, judge.OK: 0.15}

// How each kind of note and hazard is drawn.
var (
	noteKinds   = [...]scene.NoteKind{chart.Roll: scene.RollKind, chart.Lift: scene.LiftKind, chart.Open: scene.OpenKind}
	hazardKinds = [...]scene.NoteKind{chart.Mine: scene.MineKind, chart.Fake: scene.FakeKind, chart.FakeMine: scene.MineKind}
)

// Motion says how notes move along their lanes.
type Motion struct {
	Scroll        time.Duration // the real time from the far end to the line; 0 is one second
	PictureOffset time.Duration // how late the player sees the picture
	Mirror        bool          // swaps the lanes left for right
	Upward        bool          // notes rise to a line at the top
	Steady        bool          // ignores the chart's own scroll changes
	Cover         float32       // the share of the lanes' far end that is hidden
}

// Marks says what is written on the lanes. The zero value is a piano's names, fingers and pedal marks,
// and early or late.
type Marks struct {
	HideNames, HideFingers, HidePedal bool
	NumberBars                        bool
	// Early or late is shown for each judgement but a perfect one, unless one of these is set.
	HideTiming, TimePerfects bool
}

// HandShade returns the colour of a hand's notes on piano lanes.
func HandShade(hand chart.Hand) scene.Shade {
	return [...]scene.Shade{chart.NoHand: scene.Given, chart.RightHand: scene.Right, chart.LeftHand: scene.Left}[hand]
}

func markingOf(n chart.LaneNote) scene.Marking {
	return scene.Marking{Accidental: int(n.Label.Accidental()), Finger: int(n.Label.Finger())}
}

// fillField shows what is on screen. It takes hardly longer for a long song than for a short one.
func (p *Performance) fillField(now time.Duration) {
	j := p.performer.Judge()
	if p.notes.follow(j) {
		p.beginPass()
	}
	p.moveWindow()
	w := &p.window
	p.Field.Upward = p.Motion.Upward
	p.Field.Travel = float64(w.atLine) / float64(w.depth)
	p.Field.Keys.Pedal = p.performer.PedalDown()
	for lane := range p.Field.Lanes {
		shown := p.lane(lane)
		shown.Down = p.performer.Down(lane)
		if holding := j.Holding(lane); holding != shown.Holding {
			shown.Holding = holding
			shown.HoldChanged.Fire(now)
		}
		shown.Open = slices.Contains(p.openLanes, lane)
		shown.Scratch = slices.Contains(p.performer.Session().Chart.Scratch, lane)
	}
	p.Field.Notes = p.Field.Notes[:0]
	p.addNotes(w)
	p.addHazards(w)
	if len(p.notes.hazards.items) > 0 || !p.scroll.Steady() {
		slices.SortStableFunc(p.Field.Notes, func(a, b scene.FieldNote) int { return cmp.Compare(a.Head, b.Head) })
	}
	p.addGivenNotes(w)
	p.Field.Unnamed = p.Marks.HideNames
	p.fillLines(w)
	p.fillPedal(w)
	p.pulse.follow(p.performer.Session().Song, w.line, now)
	p.mood.settle(now, slices.ContainsFunc(p.Field.Lanes, func(l scene.Lane) bool { return l.Holding }))
}

// beginPass takes up the chart of a new pass.
func (p *Performance) beginPass() {
	whole := &p.performer.Session().Chart
	if p.window.course == nil || !sameList(whole.Scroll.Changes, p.scroll.Changes) || !sameList(whole.Scroll.Zooms, p.scroll.Zooms) {
		p.scroll = whole.Scroll
		p.course = whole.Scroll.Course()
	}
	p.openLanes = p.openLanes[:0]
	for i := range whole.Notes {
		if n := &whole.Notes[i]; n.Kind == chart.Open && !slices.Contains(p.openLanes, n.Lane) {
			p.openLanes = append(p.openLanes, n.Lane)
		}
	}
}

// sameList reports whether two lists are one and the same in memory.
func sameList[T any](a, b []T) bool { return len(a) == len(b) && (len(a) == 0 || &a[0] == &b[0]) }

// addNotes adds the notes that are the player's. One that has been hit is gone, unless it is held or still sounds.
func (p *Performance) addNotes(w *window) {
	j := p.performer.Judge()
	rules := j.Rules()
	awaited := p.performer.Awaited()
	for i, n := range p.notes.played.within(w.spans...) {
		if len(p.Field.Notes) == mostNotes {
			return
		}
		hit := j.Hits()[i]
		pending := hit.Head.Judgement == judge.Pending
		shown := scene.FieldNote{
			Lane:    p.column(n.Lane),
			Kind:    noteKinds[rules.KindOf(n)],
			Shade:   HandShade(n.Hand),
			Marking: markingOf(n),
			Hold:    n.Length > 0,
			Starred: j.Starred(i),
			Missed:  hit.Head.Judgement == judge.Miss || hit.Release.Judgement == judge.Miss,
		}
		if p.Marks.HideFingers {
			shown.Finger = 0
		}
		shown.Held = shown.Hold && !pending && hit.Release.Judgement == judge.Pending
		shown.Struck = n.Sounds > 0 && w.line < n.Fades() && !pending && !shown.Missed
		lasts := spanOfNote(&n)
		if shown.Held || n.Time >= awaited { // it stops at the line
			lasts = chart.Span{From: max(lasts.From, w.line), To: max(lasts.To, w.line)}
		}
		if shown.Struck {
			p.lane(n.Lane).Shade = shown.Shade
		}
		var onScreen bool
		shown.Head, shown.Tail, onScreen = w.ends(w.course.Distance(lasts.From), w.course.Distance(lasts.To))
		if onScreen && (pending || shown.Held || shown.Missed || shown.Struck) {
			shown.Division = divisionAt(p.grid(), n.Time)
			shown.Family = p.familyOf(n)
			if shown.Hold {
				shown.CutAtHead = max(0, shown.Head-w.placeOf(w.course.Distance(n.Time)))
				shown.CutAtTail = max(0, w.placeOf(w.course.Distance(lasts.To))-shown.Tail)
			}
			p.Field.Notes = append(p.Field.Notes, shown)
		}
	}
}

// addHazards adds the fakes, and the mines that have not gone off.
func (p *Performance) addHazards(w *window) {
	for i, h := range p.notes.hazards.within(w.spans...) {
		if len(p.Field.Notes) == mostNotes {
			return
		}
		if p.performer.Judge().Exploded(i) || h.Skipped != 0 && p.Motion.Steady { // steady lanes have no room for what a jump skips
			continue
		}
		from := w.course.Distance(h.Time) - chart.Distance(h.Skipped)
		to := from
		if h.Length > 0 {
			to = w.course.Distance(h.End())
		}
		if head, tail, onScreen := w.ends(from, to); onScreen {
			p.Field.Notes = append(p.Field.Notes, scene.FieldNote{
				Lane: p.column(h.Lane), Head: head, Tail: tail, Kind: hazardKinds[h.Kind], Hold: h.Length > 0, Division: divisionAt(p.grid(), h.Time),
			})
		}
	}
}

// addGivenNotes adds the notes of a pianist's hands that play by themselves.
func (p *Performance) addGivenNotes(w *window) {
	for _, n := range p.notes.given.within(w.spans...) {
		if n.Hand != chart.NoHand && len(p.Field.Notes) < mostNotes {
			shown := scene.FieldNote{Lane: n.Lane, Head: w.place(n.Time), Tail: w.place(n.Fades()), Shade: scene.Given}
			p.Field.Notes = append(p.Field.Notes, shown)
		}
	}
}

// fillLines shows the beats that have yet to reach the line.
func (p *Performance) fillLines(w *window) {
	p.Field.Lines = p.Field.Lines[:0]
	for _, span := range w.spans {
		if span.To <= w.line {
			continue
		}
		for beat := range beatsIn(p.grid(), chart.Span{From: max(span.From, w.line), To: span.To}) {
			if len(p.Field.Lines) == mostLines {
				return
			}
			line := scene.BeatLine{At: w.place(beat.time), Bar: beat.downbeat}
			if line.At < 0 || line.At == w.furthest {
				continue
			}
			if line.Bar && p.Marks.NumberBars {
				line.Number = p.barNumberAt(beat.time)
			}
			p.Field.Lines = append(p.Field.Lines, line)
		}
	}
}

// barNumberAt returns the number of the bar that starts at a time, or "" before and after the song.
func (p *Performance) barNumberAt(at time.Duration) string {
	s := p.performer.Session()
	if at < s.Song.Grid.BarTime(1) || at >= s.Song.Length {
		return ""
	}
	if p.barNumbers == nil {
		p.barNumbers = map[int]string{}
	}
	bar := s.BarAt(at)
	if p.barNumbers[bar] == "" {
		p.barNumbers[bar] = s.Song.BarNumber(bar)
	}
	return p.barNumbers[bar]
}

// fillPedal shows the pedal marks that have yet to pass the line.
func (p *Performance) fillPedal(w *window) {
	p.Field.Pedal = p.Field.Pedal[:0]
	if p.Marks.HidePedal {
		return
	}
	first := sort.Search(len(p.Pedalling), func(i int) bool { return p.Pedalling[i].To > w.line })
	for _, span := range p.Pedalling[first:] {
		if w.place(span.From) == w.furthest {
			return
		}
		p.Field.Pedal = append(p.Field.Pedal, scene.PedalMark{Down: w.place(span.From), Up: w.place(span.To)})
	}
}

// showOnLane starts or ends the animations of the lanes' keys.
func (p *Performance) showOnLane(e perform.Event) {
	lane := p.lane(e.Lane)
	switch e.Kind {
	case perform.KeyDown:
		lane.Shade = scene.Given // until the press is known to have hit a note
	case perform.KeyUp:
		lane.Released.Fire(e.At)
	case perform.WrongNote:
		lane.Shade = scene.Wrong
	case perform.Judged:
		if e.Outcome.Judgement != judge.Miss {
			lane.Strength = burstStrengths[e.Outcome.Judgement]
			lane.Division = divisionAt(p.grid(), e.Note.Time)
			lane.Shade = HandShade(e.Note.Hand)
			lane.Hit.Fire(e.At)
		}
	case perform.Exploded:
		lane.Exploded.Fire(e.At)
	case perform.StarPowerGained, perform.SoloEnded:
	case perform.Jumped:
		for column, was := range p.Field.Lanes {
			p.Field.Lanes[column] = scene.Lane{Key: was.Key}
		}
	}
}

// column returns where on screen a lane of the chart lies, counted from the left.
func (p *Performance) column(lane int) int {
	if p.Motion.Mirror {
		return len(p.Field.Lanes) - 1 - lane
	}
	return lane
}

func (p *Performance) lane(lane int) *scene.Lane { return &p.Field.Lanes[p.column(lane)] }

func (p *Performance) grid() *chart.Grid { return &p.performer.Session().Song.Grid }

// divisionAt returns the fewest equal parts that a beat must be cut into for a time to fall on one, or 0.
func divisionAt(grid *chart.Grid, t time.Duration) int {
	const steps = 24 // in a beat; every division below is a whole number of these
	tick := grid.Tick(t)
	beat, next, _ := grid.Beat(tick)
	length := next - beat
	nearestStep := (2*steps*(tick-beat) + length) / (2 * length)
	for _, parts := range [...]int64{1, 2, 3, 4, 6, 8} {
		if nearestStep%(steps/parts) == 0 {
			return int(parts)
		}
	}
	return 0
}
