package notation

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze"
	"github.com/stavefall/stavefall/chart/musicxml"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

const quarterTime = chart.DefaultQuarter

// scoreOf returns a song in 2/4 at 120, in G major, whose measures hold some MusicXML. A duration counts eighth notes.
func scoreOf(t *testing.T, measures ...string) *chart.Song {
	t.Helper()
	xml := `<score-partwise><part-list><score-part id="P"><part-name>Flute</part-name></score-part></part-list><part id="P">`
	measures[0] = `<attributes><divisions>2</divisions><key><fifths>1</fifths></key><time><beats>2</beats><beat-type>4</beat-type></time>
		</attributes><sound tempo="120"/>` + measures[0]
	for i, m := range measures {
		xml += fmt.Sprintf(`<measure number="%d">%s</measure>`, i+1, m)
	}
	return must.Get(musicxml.Read("tune.musicxml", []byte(xml+"</part></score-partwise>"), ""))(t)
}

// written returns a note such as "F#4" as MusicXML.
func written(name string, eighths int, more ...string) string {
	value := map[int]string{1: "eighth", 2: "quarter", 4: "half"}[eighths]
	return fmt.Sprintf(`<note><pitch><step>%c</step><alter>%d</alter><octave>%c</octave></pitch><duration>%d</duration><type>%s</type>%s</note>`,
		name[0], strings.Count(name, "#"), name[len(name)-1], eighths, value, strings.Join(more, ""))
}

func engraved(t *testing.T, song *chart.Song, bars Bars) *Line {
	t.Helper()
	var line Line
	must.Get(OfPart(song, song.Parts[0]))(t).Engrave(&line, bars, 100)
	if found := collisions(&line); len(found) > 0 {
		t.Errorf("collisions: %v", found)
	}
	return &line
}

func symbolsOf(line *Line, kind string) []Symbol {
	found := slices.DeleteFunc(slices.Clone(line.Symbols), func(s Symbol) bool { return kindOf(s) != kind || s.Role == TempoMark })
	slices.SortStableFunc(found, func(a, b Symbol) int { return int(100 * (a.At.X - b.At.X)) })
	return found
}

func near(a, b float32) bool { return max(a-b, b-a) < 0.01 }

func TestHeadsStandOnTheirLinesAndNameTheirNotes(t *testing.T) {
	line := engraved(t, sketch.Song(sketch.Line(quarterTime, 60, 64, 71, 81)), Bars{1, 1})
	heads := symbolsOf(line, "head")
	for i, want := range []struct {
		pitch uint8
		y     float32
	}{{60, 5}, {64, 4}, {71, 2}, {81, -1}} {
		h := heads[i]
		if !near(h.At.Y-line.Staves.Top, want.y) || h.Note != (Note{quarterTime * time.Duration(i), want.pitch}) {
			t.Errorf("head %d is %v, %v below the top line", i, h.Note, h.At.Y-line.Staves.Top)
		}
		if !near(line.X(h.Note.Time), h.At.X+headMiddle) {
			t.Errorf("the cursor is at %v when the head at %v sounds", line.X(h.Note.Time), h.At.X)
		}
	}
	if ledgers := symbolsOf(line, "ledger"); len(ledgers) != 2 {
		t.Errorf("%d ledger lines, want one for middle C and one for the A", len(ledgers))
	}
	if stems := symbolsOf(line, "stem"); stems[1].To.Y > stems[1].At.Y || stems[2].To.Y < stems[2].At.Y {
		t.Error("stems must point up below the middle line, and down from it on")
	}
}

func TestAccidentalsLastForTheBarAndAreRecalledAfterIt(t *testing.T) {
	song := scoreOf(t, written("F#4", 1)+written("F4", 1)+written("F4", 1)+written("C#5", 1), written("F#4", 2)+written("G4", 2))
	var got []rune
	for _, s := range symbolsOf(engraved(t, song, Bars{1, 2}), "accidental") {
		got = append(got, s.Glyph)
	}
	if want := []rune{sharp /* the key's */, natural, sharp, sharp}; !slices.Equal(got, want) {
		t.Errorf("got %X, want %X", got, want)
	}
}

func TestATieGoesOnOverALineBreak(t *testing.T) {
	song := scoreOf(t, written("A4", 4, `<tie type="start"/>`), written("A4", 4, `<tie type="stop"/>`))
	for bar := 1; bar <= 2; bar++ {
		line := engraved(t, song, Bars{bar, bar})
		ties, head := symbolsOf(line, "curve"), symbolsOf(line, "head")[0]
		if len(ties) != 1 || head.Note != (Note{0, 69}) || ties[0].At.X > head.At.X != (bar == 1) {
			t.Errorf("bar %d has ties %v and the head %v", bar, ties, head)
		}
	}
}

func TestARepeatIsWrittenOutWithItsPrintedNumbers(t *testing.T) {
	song := scoreOf(t, written("G4", 4), written("A4", 4)+`<barline><repeat direction="backward"/></barline>`, written("B4", 4))
	line := engraved(t, song, Bars{2, 5})
	var numbers []string
	for _, s := range symbolsOf(line, "words") {
		numbers = append(numbers, s.Text)
	}
	if heads := symbolsOf(line, "head"); !slices.Equal(numbers, []string{"2", "(1)"}) || len(heads) != 4 || heads[2].Note.Time != 3*time.Second {
		t.Errorf("numbers %v, heads %v", numbers, heads)
	}
}

func TestAPassageOpensWithItsTimeSignature(t *testing.T) {
	song := scoreOf(t, written("G4", 4), written("A4", 4))
	sheet := must.Get(OfPart(song, song.Parts[0]))(t)
	for sheet, want := range map[*Sheet]bool{sheet: false, sheet.OpeningAt(2): true} {
		var line Line
		sheet.Engrave(&line, Bars{2, 2}, 100)
		if got := slices.ContainsFunc(line.Symbols, func(s Symbol) bool { return s.Glyph == timeDigit0+2 }); got != want {
			t.Errorf("the signature shows: %t, want %t", got, want)
		}
	}
}

func TestAScoreWithoutBeamsGetsThem(t *testing.T) {
	line := engraved(t, scoreOf(t, written("G4", 1)+written("A4", 1)+written("B4", 2)), Bars{1, 1})
	if beams := symbolsOf(line, "beam"); len(beams) != 1 || beams[0].To.Y >= beams[0].At.Y || len(symbolsOf(line, "flag")) > 0 {
		t.Errorf("got beams %v, want one that rises", beams)
	}
}

func TestVoicesASecondApartStandSideBySide(t *testing.T) {
	song := scoreOf(t, written("C#5", 4, "<voice>1</voice>")+"<backup><duration>4</duration></backup>"+written("B#4", 4, "<voice>2</voice>"))
	line := engraved(t, song, Bars{1, 1})
	heads := symbolsOf(line, "head")
	if heads[0].Note.Pitch != 73 || heads[1].At.X-heads[0].At.X < 1 {
		t.Errorf("got %v", heads)
	}
}

func TestFingersAreWrittenWhereTheHandMoves(t *testing.T) {
	song := sketch.Song(sketch.Line(quarterTime, 72, 74, 76, 77, 79, 81, 83, 84))
	var line Line
	must.Get(OfHands(song, analyze.HandsOf(song, analyze.Assignment{Right: []string{song.Parts[0].ID}})))(t).Engrave(&line, Bars{1, 2}, 100)
	var got []string
	for _, s := range line.Symbols {
		if s.Role == Fingering {
			got = append(got, fmt.Sprint(s.Text, " on ", s.Note.Pitch))
		}
	}
	if want := []string{"1 on 72", "1 on 77"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAFingerThatThePlayerSetsIsWrittenBesideThePrintedOnes(t *testing.T) {
	const thumb = "<notations><technical><fingering>1</fingering></technical></notations>"
	song := scoreOf(t, written("G4", 2, thumb)+written("A4", 1)+written("B4", 1))
	song = analyze.Song(song, chart.Corrections{Fingers: []chart.FingerCorrection{{Time: quarterTime, Pitch: 69, Finger: 2}}})
	var line Line
	must.Get(OfHands(song, analyze.HandsOf(song, analyze.Assignment{Right: []string{song.Parts[0].ID}})))(t).Engrave(&line, Bars{1, 1}, 100)
	var got []string
	for _, s := range line.Symbols {
		if s.Role == Fingering {
			got = append(got, s.Text)
		}
	}
	if want := []string{"1", "2"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAWrongKeyStandsWhereItWouldBeWritten(t *testing.T) {
	line := engraved(t, scoreOf(t, written("F#5", 2)+written("G5", 2)), Bars{1, 1})
	stray := line.AppendStray(nil, 0, 77)
	right := symbolsOf(line, "head")[0].At
	if len(stray) != 2 || stray[0].At.Y != right.Y || stray[1].Glyph != natural || stray[1].At.X < right.X+2*headMiddle {
		t.Errorf("F for F sharp is %v, and should be level with %v and beside it", stray, right)
	}
	if stray := line.AppendStray(nil, 0, 57); len(stray) != 3 || !near(stray[2].At.Y, line.Staves.Bottom+2) {
		t.Errorf("the A below middle C is %v, want it on a second ledger line", stray)
	}
}

func TestWhatCannotBeWrittenIsRefused(t *testing.T) {
	drums := sketch.Song(sketch.Line(quarterTime, 36))
	drums.Parts[0].Drums = true
	if _, err := OfPart(drums, drums.Parts[0]); !errors.Is(err, ErrNoPitches) {
		t.Errorf("drums: %v", err)
	}
	huge := sketch.Song(sketch.Line(time.Millisecond, make([]uint8, mostNotes+1)...))
	if _, err := OfPart(huge, huge.Parts[0]); err == nil || !strings.Contains(err.Error(), "250000 notes") {
		t.Errorf("too many notes: %v", err)
	}
}

func TestLinesHoldEveryBarAndAllTheirInk(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var notes []chart.Note
		var now time.Duration
		for range rapid.IntRange(1, 80).Draw(t, "count") {
			now += quarterTime / 12 * rapid.SampledFrom([]time.Duration{0, 0, 3, 4, 6, 12, 60}).Draw(t, "gap")
			length := quarterTime / 4 * time.Duration(rapid.IntRange(1, 12).Draw(t, "length"))
			notes = append(notes, chart.Note{Time: now, Length: length, Pitch: rapid.Uint8Range(0, 127).Draw(t, "pitch"), Velocity: 80})
		}
		song := sketch.Song(notes)
		sheet, err := OfHands(song, analyze.HandsOf(song, analyze.Assignment{}))
		if err != nil {
			t.Fatal(err)
		}
		width := rapid.Float32Range(10, 200).Draw(t, "width")
		var line Line
		next := 1
		for _, bars := range sheet.Break(Bars{1, sheet.Bars()}, width, nil) {
			sheet.Engrave(&line, bars, width)
			if bars.First != next || line.Width > width && bars.First != bars.Last {
				t.Fatalf("bars %v follow bar %d, and are %v wide", bars, next-1, line.Width)
			}
			next = bars.Last + 1
			for _, s := range line.Symbols {
				if inside := s.At.X >= 0 && s.At.X <= line.Width && s.At.Y >= 0 && s.At.Y <= line.Height; !inside {
					t.Fatalf("%+v is outside a line of %v by %v", s, line.Width, line.Height)
				}
			}
		}
		if next != sheet.Bars()+1 {
			t.Fatalf("the lines end before bar %d of %d", next, sheet.Bars())
		}
	})
}

// study returns a piece for two hands with some notes, in running sixteenths over quarter notes.
func study(count int) (*chart.Song, analyze.Hands) {
	var right, left []uint8
	for i := range count * 4 / 5 {
		right = append(right, uint8(64+i*5%19))
	}
	for i := range count / 5 {
		left = append(left, uint8(40+i*7%17))
	}
	song := sketch.Song(sketch.Line(quarterTime/4, right...), sketch.Line(quarterTime, left...))
	return song, analyze.HandsOf(song, analyze.Assignment{Right: []string{song.Parts[0].ID}, Left: []string{song.Parts[1].ID}})
}

func TestEngravingALineAllocatesNothing(t *testing.T) {
	sheet := must.Get(OfHands(study(500)))(t)
	var line Line
	var stray []Symbol
	bar := 0
	allocations := testing.AllocsPerRun(10, func() {
		bar += 2
		sheet.Engrave(&line, Bars{bar, bar + 1}, 140)
		stray = line.AppendStray(stray[:0], 0, 61)
	})
	if allocations > 0 {
		t.Errorf("%v allocations for each line", allocations)
	}
}

func BenchmarkOfHands(b *testing.B) {
	for _, count := range []int{1000, 10_000, 100_000} {
		song, hands := study(count)
		b.Run(fmt.Sprint(count, " notes"), func(b *testing.B) {
			for b.Loop() {
				must.Get(OfHands(song, hands))(b)
			}
		})
	}
}

func BenchmarkEngrave(b *testing.B) {
	sheet := must.Get(OfHands(study(10_000)))(b)
	lines := sheet.Break(Bars{1, sheet.Bars()}, 160, nil)
	var line Line
	for i := 0; b.Loop(); i++ {
		sheet.Engrave(&line, lines[i%len(lines)], 160)
	}
}
