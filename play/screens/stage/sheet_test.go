package stage

import (
	"fmt"
	"slices"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/internal/word"
	"github.com/stavefall/stavefall/play/session"
	"github.com/stavefall/stavefall/skin"
	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

const (
	wholeHead = 0xE0A2
	blackHead = 0xE0A4
)

// etude is some bars of the quarter notes C, D, E and G over a whole note.
func etude(t testing.TB, part string, bars int) session.Session {
	t.Helper()
	right := sketch.Line(gametest.BarLength/4, slices.Repeat([]uint8{72, 74, 76, 79}, bars)...)
	left := sketch.Line(gametest.BarLength, slices.Repeat([]uint8{48}, bars)...)
	for i := range right {
		right[i].Length = 440 * ms // just too short to be a hold
	}
	for i := range left {
		left[i].Length = gametest.BarLength
	}
	return gametest.PianoSession(t, part, right, left)
}

// reading returns a game at a MIDI keyboard, whose piano lanes show their notes in some way.
func reading(t *testing.T, notes string) *gametest.Game {
	t.Helper()
	g := atPiano(t)
	g.Settings.PianoNotes = notes
	return g
}

// linesOf draws the game, and returns the lines of its sheet music.
func linesOf(g *gametest.Game, s *stage, frame *draw.Frame) []scene.SheetLine {
	g.DrawOn(frame)
	return s.sheet.Lines
}

func cursorLine(t *testing.T, g *gametest.Game, s *stage) scene.SheetLine {
	t.Helper()
	lines := linesOf(g, s, &draw.Frame{})
	i := slices.IndexFunc(lines, func(line scene.SheetLine) bool { return line.HasCursor })
	if i < 0 {
		t.Fatalf("none of %d lines has the cursor", len(lines))
	}
	return lines[i]
}

// glyphsOf returns the symbols that are a glyph, from left to right. It leaves out the small note of a tempo mark.
func glyphsOf(symbols []scene.Symbol, glyph rune) []scene.Symbol {
	found := slices.DeleteFunc(slices.Clone(symbols), func(s scene.Symbol) bool { return s.Glyph != glyph || s.Size < 1 })
	slices.SortFunc(found, func(a, b scene.Symbol) int { return int(a.At.X - b.At.X) })
	return found
}

// showsStartOf reports whether the first notes of a bar are in view.
func showsStartOf(lines []scene.SheetLine, number int) bool {
	const firstNotes = 12 // staff spaces, with room for a clef
	for _, line := range lines {
		for _, bar := range line.Bars {
			if bar.Number == number && bar.From >= line.From && min(bar.To, bar.From+firstNotes) <= line.To {
				return true
			}
		}
	}
	return false
}

func TestFallingNotesAreTheDefaultAndThePauseMenuBringsTheStaff(t *testing.T) {
	g := atPiano(t)
	p := start(g, etude(t, "", 4))
	if lines := linesOf(g, p.stage, &draw.Frame{}); len(lines) != 0 || p.sheet.music != nil {
		t.Fatalf("%d lines show, and the music is %v", len(lines), p.sheet.music)
	}
	g.Tap(input.Escape)
	g.Click("Options")
	g.Click("Piano notes")
	g.Await(func() bool { return p.sheet.RowHeight > 0 })
	if heads := glyphsOf(cursorLine(t, g, p.stage).Symbols, blackHead); len(heads) != 16 || !p.sheet.Alone {
		t.Errorf("%d quarter notes show, and alone is %v", len(heads), p.sheet.Alone)
	}
}

func TestTheNextBarIsAlwaysInViewRoundALoop(t *testing.T) {
	for _, notes := range []string{word.Sheet, word.SheetAndFalling} {
		g := reading(t, notes)
		loop := coach.Bars{First: 3, Last: 37}
		p := practising(g, etude(t, "", 40), loop.First, loop.Last)
		var frame draw.Frame
		if showsStartOf(linesOf(g, p.stage, &frame), loop.Last) {
			t.Fatalf("%s: the loop fits on screen, so no line turns", notes)
		}
		for range 50 * 4 {
			g.RunFor(gametest.BarLength / 4)
			lines := linesOf(g, p.stage, &frame)
			bar := p.currentBar()
			next := bar + 1
			if bar == loop.Last {
				next = loop.First
			}
			if !showsStartOf(lines, bar) || !showsStartOf(lines, next) {
				t.Fatalf("%s: at %v, bar %d or %d is out of view", notes, p.conductor.Time(), bar, next)
			}
		}
	}
}

func TestNotesTakeTheColourOfHowTheyWerePlayedAndTheOtherHandIsGrey(t *testing.T) {
	g := reading(t, word.Sheet)
	p := start(g, etude(t, "right", 2))
	g.RunTo(0)
	g.Touch(72)
	g.RunTo(900 * ms)
	line := cursorLine(t, g, p.stage)
	right := glyphsOf(line.Symbols, blackHead)
	got := []scene.Ink{right[0].Ink, right[1].Ink, right[2].Ink, glyphsOf(line.Symbols, wholeHead)[0].Ink}
	if want := []scene.Ink{scene.PerfectInk, scene.MissInk, scene.PlainInk, scene.GivenInk}; !slices.Equal(got, want) {
		t.Errorf("the inks are %v, want %v", got, want)
	}
}

func TestChangingHandsChangesWhichNotesAreGrey(t *testing.T) {
	g := reading(t, word.Sheet)
	p := practising(g, etude(t, "right", 2), 1, 2)
	cursorLine(t, g, p.stage)
	g.Tap(handsKey)
	symbols := cursorLine(t, g, p.stage).Symbols
	right, left := glyphsOf(symbols, blackHead)[0], glyphsOf(symbols, wholeHead)[0]
	if right.Ink != scene.GivenInk || left.Ink != scene.PlainInk {
		t.Errorf("the right hand has ink %d, and the left %d", right.Ink, left.Ink)
	}
}

func TestInWaitModeTheCursorStandsOnTheNoteAndAWrongKeyShowsBesideIt(t *testing.T) {
	g := reading(t, word.Sheet)
	s := etude(t, "right", 2)
	s.Wait = true
	p := start(g, s)
	early := cursorLine(t, g, p.stage).Cursor
	g.RunFor(6 * time.Second)
	g.Touch(77)
	line := cursorLine(t, g, p.stage)
	awaited := glyphsOf(line.Symbols, blackHead)[0].At
	if early >= line.Cursor || line.Cursor < awaited.X || line.Cursor > awaited.X+1 {
		t.Errorf("the cursor went from %v to %v, and the note is at %v", early, line.Cursor, awaited.X)
	}
	strays := glyphsOf(line.Strays, blackHead)
	if len(strays) != 1 || strays[0].At.Y != awaited.Y-1.5 || strays[0].Ink != scene.WrongInk {
		t.Errorf("F is shown as %+v, and C is at %v", strays, awaited)
	}
	g.RunFor(2 * time.Second)
	if strays := cursorLine(t, g, p.stage).Strays; len(strays) != 0 {
		t.Errorf("the wrong key stays: %+v", strays)
	}
}

func TestABarThatWentBadlyIsTintedOnTheNextLap(t *testing.T) {
	g := reading(t, word.Sheet)
	p := practising(g, etude(t, "right", 10), 1, 9)
	for _, n := range p.session.Chart.Notes[:4*8+1] {
		g.RunTo(n.Time)
		g.Touch(n.Pitch)
	}
	finishPass(p)
	weakness := map[int]float32{}
	for _, line := range linesOf(g, p.stage, &draw.Frame{}) {
		for _, bar := range line.Bars {
			weakness[bar.Number] = bar.Weakness
		}
	}
	if weakness[9] != 1 || weakness[1] > 0.5 {
		t.Errorf("the bars' weakness is %v", weakness)
	}
}

// pointOn returns the pixel in the middle of a bar that is in view.
func pointOn(t *testing.T, g *gametest.Game, p *practice, bar int) draw.Vec {
	t.Helper()
	g.Picture()
	area := g.Canvas.Spots[slices.IndexFunc(g.Canvas.Spots, func(s scene.Spot) bool { return s.Key == string(sheetKey) })].Box
	lines := p.sheet.Lines
	space := area.W / lines[0].Bars[len(lines[0].Bars)-1].To // the first line is full
	for _, line := range lines {
		if i := slices.IndexFunc(line.Bars, func(b scene.SheetBar) bool { return b.Number == bar }); i >= 0 {
			middle := (line.Bars[i].From + line.Bars[i].To) / 2
			return draw.Vec{X: area.X + middle*space, Y: area.Y + (float32(line.Row)+0.5)*area.H/float32(len(lines))}
		}
	}
	t.Fatalf("bar %d is not in view", bar)
	return draw.Vec{}
}

func TestAClickGoesToABarAndADragAcrossLinesLoops(t *testing.T) {
	g := reading(t, word.Sheet)
	p := practising(g, etude(t, "", 40), 1, 40)
	g.Drag(pointOn(t, g, p, 3), pointOn(t, g, p, 3))
	if p.startBar != 3 || p.loop != (coach.Bars{First: 1, Last: 40}) {
		t.Errorf("after a click, the pass starts at %d of %v", p.startBar, p.loop)
	}
	below := linesOf(g, p.stage, &draw.Frame{})[1].Bars[1].Number
	g.Drag(pointOn(t, g, p, below), pointOn(t, g, p, 2))
	if want := (coach.Bars{First: 2, Last: below}); p.loop != want {
		t.Errorf("the loop is %v, want %v", p.loop, want)
	}
}

func TestOrdinaryLanesShowTheStaffOfAPitchedPartButNotOfTheBand(t *testing.T) {
	song := sketch.Song(sketch.Line(500*ms, 60, 62, 64, 65, 67, 69, 71, 72))
	for part, shown := range map[string]bool{"lead": true, chart.BandPart: false} {
		g := gametest.New(t)
		g.Settings.ShowStaff = true
		s := must.Get(session.New(song, library.Choice{Part: part, Level: chart.Expert}))(t)
		s.Auto = true
		p := start(g, s)
		g.RunTo(100 * ms)
		lines := linesOf(g, p.stage, &draw.Frame{})
		if shown != (len(lines) == 1) || shown && glyphsOf(lines[0].Symbols, blackHead)[0].Ink != scene.PerfectInk {
			t.Errorf("%s: the lines are %+v", part, lines)
		}
	}
}

// sixteenths autoplays some bars of sixteenth notes over chords in eighths, in a skin that draws nothing but the staff.
func sixteenths(t testing.TB, bars int) (*gametest.Game, *playing) {
	t.Helper()
	right := sketch.Line(gametest.BarLength/16, slices.Repeat([]uint8{72, 76, 79, 84, 83, 80, 77, 74}, 2*bars)...)
	bass := sketch.Line(gametest.BarLength/8, slices.Repeat([]uint8{48, 50, 52, 53}, 2*bars)...)
	left := slices.Clone(bass)
	for _, n := range bass {
		n.Pitch += 7
		left = append(left, n)
	}
	slices.SortStableFunc(left, func(a, b chart.Note) int { return int(a.Time - b.Time) })
	s := gametest.PianoSession(t, "", right, left)
	s.Auto = true
	const staffAlone = `<skin><scene name="piano" inherit="false"><entity name="staff"><sheet height-alone="500"/></entity></scene></skin>`
	pack := must.Get(skin.Load("staff", fstest.MapFS{"skin.xml": {Data: []byte(staffAlone)}}, skin.Options{}))(t)
	g := gametest.With(t, play.Config{Skin: pack})
	g.Settings.PianoNotes = word.Sheet
	playFrom(g.Game, s, 0)
	return g, g.Top().(*playing)
}

func TestTurningALineAllocatesNothing(t *testing.T) {
	g, p := sixteenths(t, 64)
	var frame draw.Frame
	bar := 0
	jump := func() {
		bar = (bar + 8) % 64
		p.performance.Motion.PictureOffset = time.Duration(bar) * gametest.BarLength // which moves only the picture
		g.DrawOn(&frame)
	}
	for range 16 {
		jump()
	}
	if allocations := testing.AllocsPerRun(8, jump); allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
	if !showsStartOf(p.sheet.Lines, bar+1) || showsStartOf(p.sheet.Lines, (bar+32)%64+1) {
		t.Errorf("the lines did not turn to bar %d", bar+1)
	}
}

func TestAStillLineIsDrawnAsAFreshOneWouldBe(t *testing.T) {
	g, _ := sixteenths(t, 32)
	var reused draw.Frame
	for range 24 {
		g.RunFor(gametest.BarLength / 3)
		g.DrawOn(&reused)
	}
	g.DrawOn(&reused)
	fresh := g.Picture()
	alike := func(a, b draw.Quad) bool { return a.Dst == b.Dst && a.Color == b.Color && a.Src.Size() == b.Src.Size() }
	if !slices.EqualFunc(reused.Quads, fresh.Quads, alike) || !slices.Equal(gametest.WordsOf(&reused), gametest.WordsOf(fresh)) {
		t.Error("the pictures or their words differ")
	}
}

// BenchmarkSheetFrame is what the staff adds to a frame, with two lines of dense music at 1280x720. It reports
// the three kinds of frame: one that turns to a new line, one that engraves the next, and a still one.
func BenchmarkSheetFrame(b *testing.B) {
	for _, bars := range []int{32, 1024} {
		b.Run(fmt.Sprintf("%d bars", bars), func(b *testing.B) {
			g, p := sixteenths(b, bars)
			p.sheet.Loops = true
			var frame draw.Frame
			var spent [3]time.Duration
			readLine := func() {
				for _, line := range p.sheet.Lines {
					if !line.HasCursor { // go to the other line's last bar
						p.performance.Motion.PictureOffset = time.Duration(line.Bars[len(line.Bars)-1].Number-1) * gametest.BarLength
					}
				}
				for kind := range spent {
					start := time.Now()
					g.DrawOn(&frame)
					spent[kind] += time.Since(start)
				}
			}
			for range 16 { // so that the atlas has the glyphs
				readLine()
			}
			clear(spent[:])
			b.ReportAllocs()
			for b.Loop() {
				readLine()
			}
			for kind, name := range []string{"ns/turning", "ns/engraving", "ns/still"} {
				b.ReportMetric(float64(spent[kind])/float64(b.N), name)
			}
			b.ReportMetric(float64(len(frame.Quads)), "sprites")
		})
	}
}
