package view

import (
	"cmp"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/notation"
	"github.com/stavefall/stavefall/skin/scene"
)

// How a reader is led through sheet music. Durations are real time.
const (
	cursorRunUp   = 2 * time.Second // the cursor's way from the edge of the paper to the first bar
	lookBackShare = 1.0 / 3         // the line before stays while the cursor is in this first part of its own,
	leastNotice   = 3 * time.Second // but the line after is in view at least this long before it is needed
	barNumberRoom = 1.5             // staff spaces left of a bar line that stay in view with its bar
)

// Sheet is what a scene shows of a performance as sheet music: some lines around the one that is being played,
// with a cursor. A frame takes the same time however long the song is. The zero value shows nothing.
type Sheet struct {
	scene.Sheet

	// These may be changed at any time.
	Omitted Omitted
	Played  notation.Bars // the bars that are played
	Loops   bool          // the first of them follows the last
	Picked  notation.Bars // the bars that are being dragged over, if any
	// Weakness returns how badly a bar is known, from 0 to 1. It is asked once in each pass, and may be nil.
	Weakness func(bar int) float32

	music       *notation.Sheet
	performance *Performance
	strays      strays

	layout  sheetLayout
	breaks  []notation.Bars // the bars of each line: those that are played, and then any that fill spare rows
	order   lineOrder       // of those that are played
	rows    []int           // the line that each of slots should hold
	slots   []playedLine    // one for each row; a single row has two
	spare   playedLine      // the next line that a slot will need
	version int             // the latest that any line has been given
}

// sheetLayout is all that the lines depend on.
type sheetLayout struct {
	music   *notation.Sheet
	played  notation.Bars
	omitted Omitted
	room    scene.SheetRoom
}

// Update shows some music for a performance that has just been updated, or nothing if music is nil.
// Now is the time on the clock.
func (s *Sheet) Update(music *notation.Sheet, performance *Performance, now time.Duration) {
	s.music = music
	s.performance = performance
	s.RowHeight = 0
	if music == nil {
		return
	}
	s.RowHeight = music.Height()
	if s.LayOut == nil {
		s.LayOut = s.layOut
	}
	s.strays.update(performance.performer, now)
}

// BarAt returns the bar that is nearest to a point, given as shares of the width and height of the rows.
// It returns 0 if none has been drawn.
func (s *Sheet) BarAt(across, down float32) int {
	x := across * s.layout.room.Width
	y := down * float32(s.layout.room.Rows)
	var nearest int
	var leastRows, leastSpaces float32
	for _, line := range s.Lines {
		rows := distanceTo(y, float32(line.Row), float32(line.Row+1))
		for _, bar := range line.Bars {
			from, to := max(bar.From, line.From), min(bar.To, line.To)
			spaces := distanceTo(x, from, to)
			if from < to && (nearest == 0 || rows < leastRows || rows == leastRows && spaces < leastSpaces) {
				nearest = bar.Number
				leastRows, leastSpaces = rows, spaces
			}
		}
	}
	return nearest
}

func distanceTo(x, from, to float32) float32 { return max(from-x, x-to, 0) }

func (s *Sheet) layOut(room scene.SheetRoom) {
	played := notation.Bars{First: min(s.Played.First, s.music.Bars()), Last: min(s.Played.Last, s.music.Bars())}
	if layout := (sheetLayout{s.music, played, s.Omitted, room}); layout != s.layout {
		s.layout = layout
		s.breakLines()
	}
	s.order.loops = s.Loops

	// During a lead-in the reader looks at where it leads, and in wait mode at the notes that are waited for.
	performer := s.performance.performer
	now := min(s.performance.timeAtLine(), performer.Awaited())
	resumesAt := performer.Session().Span.From
	if performer.Conductor().CountingIn() {
		resumesAt = max(resumesAt, min(performer.Conductor().Reached(), performer.Awaited()))
	}
	current := s.lineAt(max(now, resumesAt))
	span := s.spanOf(current)
	left := span.To - now
	isEarly := left > time.Duration((1-lookBackShare)*float64(span.Length())) && left > s.performance.songTime(leastNotice)
	s.order.turn(s.rows, current, isEarly)

	s.Lines = s.Lines[:0]
	before := s.version
	if room.Rows == 1 {
		s.showOneRow(current, now)
	} else {
		s.showRows(current, now)
	}
	if s.version == before { // the scene has nothing new to draw, so this frame has time to spare
		s.engraveAhead(current)
	}
}

func (s *Sheet) showRows(current int, now time.Duration) {
	for row, line := range s.rows {
		if line == current {
			s.Lines = append(s.Lines, s.withCursor(row, row, now))
		} else if line != noLine {
			s.Lines = append(s.Lines, s.show(row, row))
		}
	}
}

// breakLines shares the bars out between lines. Rows that the played bars leave empty get the bars that follow.
func (s *Sheet) breakLines() {
	layout := s.layout
	s.breaks = s.music.Break(layout.played, layout.room.Width, s.breaks[:0])
	s.order.count = len(s.breaks)
	if len(s.breaks) < layout.room.Rows && layout.played.Last < s.music.Bars() {
		following := s.music.Break(notation.Bars{First: layout.played.Last + 1, Last: s.music.Bars()}, layout.room.Width, nil)
		s.breaks = append(s.breaks, following[:min(len(following), layout.room.Rows-len(s.breaks))]...)
	}

	count := max(layout.room.Rows, 2)
	s.slots = slices.Grow(s.slots[:0], count)[:count]
	s.spare.number = noLine
	s.rows = s.rows[:0]
	for row := range s.slots {
		s.slots[row].number = noLine
		if row >= s.order.count && row < len(s.breaks) {
			s.rows = append(s.rows, row)
		} else {
			s.rows = append(s.rows, noLine)
		}
	}
}

// showOneRow shows the current line. As the cursor moves on, the start of the next takes the place of the bars behind it.
func (s *Sheet) showOneRow(current int, now time.Duration) {
	line := s.withCursor(slices.Index(s.rows, current), 0, now)
	following := s.order.after(current, 1)
	nextSlot := slices.Index(s.rows, following)
	split := s.splitOf(line, s.spanOf(current).To-now)
	if following != noLine && following != current && nextSlot >= 0 && split > 0 {
		next := s.show(nextSlot, 0)
		next.To = split - scene.SheetSplit
		line.From = split
		s.Lines = append(s.Lines, next)
	}
	s.Lines = append(s.Lines, line)
}

// splitOf returns how much of a line is no longer needed, given the song time that is left of it. That is nothing
// until the cursor is well along, and then the bars before the cursor's. A very wide bar goes in parts.
func (s *Sheet) splitOf(line scene.SheetLine, left time.Duration) float32 {
	const parts = 4
	if line.Cursor < s.layout.room.Width/2 && left > s.performance.songTime(leastNotice) {
		return 0
	}
	part := s.layout.room.Width / parts
	var split float32
	for _, bar := range line.Bars[1:] {
		if bar.From <= line.Cursor {
			split = bar.From - barNumberRoom
		}
	}
	if split < part {
		return max(split, part*float32(int(line.Cursor/part-0.5)))
	}
	return split
}

// withCursor is show for the line that is being played, or led into.
func (s *Sheet) withCursor(slot, row int, now time.Duration) scene.SheetLine {
	shown := s.show(slot, row)
	span := s.spanOf(s.rows[slot])
	shown.HasCursor = true
	shown.Cursor = s.slots[slot].X(min(max(now, span.From), span.To)) * shown.Scale
	if now < span.From {
		shown.Cursor *= max(0, 1-float32(span.From-now)/float32(s.performance.songTime(cursorRunUp)))
	}
	return shown
}

// lineAt returns the played line that is nearest to a song time.
func (s *Sheet) lineAt(at time.Duration) int {
	bar := s.performance.performer.Session().BarAt(at)
	line, _ := slices.BinarySearchFunc(s.breaks[:s.order.count], bar, func(line notation.Bars, bar int) int { return cmp.Compare(line.Last, bar) })
	return min(line, s.order.count-1)
}

func (s *Sheet) spanOf(line int) chart.Span {
	grid := s.performance.grid()
	return chart.Span{From: grid.BarTime(s.breaks[line].First), To: grid.BarTime(s.breaks[line].Last + 1)}
}
