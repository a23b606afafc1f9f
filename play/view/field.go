package view

import (
	"cmp"
	"sort"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/perform"
	"github.com/stavefall/stavefall/skin/scene"
)

// The places along a lane between which notes are shown. The line is at 0, and the far end at 1.
const (
	nearestPlace  = -0.4
	furthestPlace = 1.1
)

// No screen can tell more than these apart.
const (
	mostNotes = 2000
	mostLines = 200
)

// burstStrengths is how bright a burst each judgement earns.
var burstStrengths = [judge.Miss + 1]float32{judge.Perfect: 1, judge.Great: 0.7, judge.Good: 0.4, judge.OK: 0.15}

// Motion says how notes move along their lanes.
type Motion struct {
	Scroll        time.Duration // the real time from the far end to the line; 0 is one second
	PictureOffset time.Duration // how late the player sees the picture
	Mirror        bool          // swaps the lanes left for right
	Upward        bool          // notes rise to a line at the top
	Cover         float32       // the share of the lanes' far end that is hidden
}

// Marks says what is written on the lanes. The zero value is a piano's names, fingers and pedal marks.
type Marks struct {
	HideNames, HideFingers, HidePedal bool
	NumberBars                        bool
}

// HandShade returns the colour of a hand's notes on piano lanes.
func HandShade(hand chart.Hand) scene.Shade {
	return [...]scene.Shade{chart.NoHand: scene.Given, chart.RightHand: scene.Right, chart.LeftHand: scene.Left}[hand]
}

func markingOf(n chart.LaneNote) scene.Marking {
	return scene.Marking{Accidental: int(n.Accidental), Finger: int(n.Finger)}
}

// window is the stretch of a song that is on screen.
type window struct {
	chart.Span
	line     time.Duration // the song time at the line
	depth    time.Duration // the song time from there to the far end
	furthest float32       // the furthest place that is shown
}

// place returns where along a lane a song time lies.
func (w window) place(at time.Duration) float32 {
	return min(float32(float64(at-w.line)/float64(w.depth)), w.furthest)
}

func (p *Performance) window() window {
	conductor := p.performer.Conductor()
	inSongTime := func(d time.Duration) time.Duration { return time.Duration(float64(d) * conductor.Speed()) }
	w := window{
		line:     conductor.TimeBefore(p.FrameLag) + inSongTime(p.Motion.PictureOffset),
		depth:    inSongTime(cmp.Or(p.Motion.Scroll, time.Second)),
		furthest: furthestPlace,
	}
	if p.Motion.Cover > 0 {
		w.furthest = 1 - p.Motion.Cover
	}
	w.From = min(w.line+time.Duration(nearestPlace*float64(w.depth)), p.performer.Awaited())
	w.To = w.line + time.Duration(float64(w.furthest)*float64(w.depth))
	return w
}

// fillField shows what is on screen. It takes the same time however long the song is.
func (p *Performance) fillField(now time.Duration) {
	w := p.window()
	j := p.performer.Judge()
	p.notes.follow(j)
	p.Field.Upward = p.Motion.Upward
	p.Field.Keys.Pedal = p.performer.PedalDown()
	for lane := range p.Field.Lanes {
		shown := p.lane(lane)
		shown.Down = p.performer.Down(lane)
		shown.Holding = j.Holding(lane)
	}
	p.Field.Notes = p.Field.Notes[:0]
	p.addNotes(w)
	p.addGivenNotes(w)
	p.Field.Unnamed = p.Marks.HideNames
	p.fillLines(w)
	p.fillPedal(w)
	p.fireBeat(w.line, now)
}

// addNotes adds the notes that are the player's. One that has been hit is gone, unless it is held or still sounds.
func (p *Performance) addNotes(w window) {
	j := p.performer.Judge()
	awaited := p.performer.Awaited()
	for i, n := range p.notes.played.within(j.Chart().Notes, w.Span) {
		if len(p.Field.Notes) == mostNotes {
			return
		}
		hit := j.Hits()[i]
		pending := hit.Head.Judgement == judge.Pending
		shown := scene.FieldNote{
			Lane:    p.column(n.Lane),
			Head:    max(w.place(n.Time), nearestPlace),
			Tail:    w.place(n.Fades()),
			Shade:   HandShade(n.Hand),
			Marking: markingOf(n),
			Hold:    n.Length > 0,
			Missed:  hit.Head.Judgement == judge.Miss || hit.Release.Judgement == judge.Miss,
		}
		if p.Marks.HideFingers {
			shown.Finger = 0
		}
		shown.Held = shown.Hold && !pending && hit.Release.Judgement == judge.Pending
		shown.Struck = n.Sounds > 0 && w.line < n.Fades() && !pending && !shown.Missed
		if shown.Held || n.Time >= awaited { // it stops at the line
			shown.Head = max(shown.Head, 0)
			shown.Tail = max(shown.Tail, 0)
		}
		if shown.Struck {
			p.lane(n.Lane).Shade = shown.Shade
		}
		if pending || shown.Held || shown.Missed || shown.Struck {
			shown.Division = divisionAt(p.grid(), n.Time)
			p.Field.Notes = append(p.Field.Notes, shown)
		}
	}
}

// addGivenNotes adds the notes of a pianist's hands that play by themselves.
func (p *Performance) addGivenNotes(w window) {
	for _, n := range p.notes.given.within(p.performer.Judge().Chart().Given, w.Span) {
		if n.Hand != chart.NoHand && len(p.Field.Notes) < mostNotes {
			shown := scene.FieldNote{Lane: n.Lane, Head: w.place(n.Time), Tail: w.place(n.Fades()), Shade: scene.Given}
			p.Field.Notes = append(p.Field.Notes, shown)
		}
	}
}

func (p *Performance) fillLines(w window) {
	p.Field.Lines = p.Field.Lines[:0]
	for beat := range beatsIn(p.grid(), chart.Span{From: w.line, To: w.To}) {
		line := scene.BeatLine{At: w.place(beat.time), Bar: beat.downbeat}
		if line.Bar && p.Marks.NumberBars {
			line.Number = p.barNumberAt(beat.time)
		}
		p.Field.Lines = append(p.Field.Lines, line)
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
func (p *Performance) fillPedal(w window) {
	p.Field.Pedal = p.Field.Pedal[:0]
	if p.Marks.HidePedal {
		return
	}
	first := sort.Search(len(p.Pedalling), func(i int) bool { return p.Pedalling[i].To > w.line })
	for _, span := range p.Pedalling[first:] {
		if span.From >= w.To {
			return
		}
		p.Field.Pedal = append(p.Field.Pedal, scene.PedalMark{Down: w.place(span.From), Up: w.place(span.To)})
	}
}

// fireBeat fires the beat and bar events if a new beat has reached the line.
func (p *Performance) fireBeat(line, now time.Duration) {
	grid := p.grid()
	tick, _, downbeat := grid.Beat(grid.Tick(line))
	if tick == p.beatTick {
		return
	}
	p.beatTick = tick
	p.beat.Fire(now)
	if downbeat {
		p.bar.Fire(now)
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
