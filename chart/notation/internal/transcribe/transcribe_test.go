package transcribe

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/stavefall/stavefall/chart"
)

const beatTime = 600 * ms

func gridIn(beats, unit int) chart.Grid {
	return chart.NewGrid(480, []chart.Tempo{{Quarter: beatTime}}, []chart.Metre{{Beats: beats, Unit: unit}})
}

// note returns a note that starts and lasts some quarter notes.
func note(pitch uint8, start, length float64) Note {
	at := func(quarters float64) time.Duration { return time.Duration(quarters * float64(beatTime)) }
	return Note{Time: at(start), End: at(start + length), Head: chart.HeadOf(pitch, 0)}
}

// run returns notes from time zero that follow one another, with lengths in quarter notes. A negative length is a rest.
func run(lengths ...float64) (notes []Note) {
	var now float64
	for i, length := range lengths {
		if length > 0 {
			notes = append(notes, note([]uint8{72, 76, 79}[i%3], now, length*0.95))
		}
		now += max(length, -length)
	}
	return notes
}

// spell writes one voice's values: 4 for a quarter note, r for a rest, g for a grace note, t in a tuplet,
// ~ for a tie, _ for a beam and | for a bar line.
func spell(measures []chart.Measure, voice int) string {
	var bars []string
	for _, m := range measures {
		text := ""
		for _, c := range m.Chords {
			if c.Voice != voice {
				continue
			}
			mark := func(is bool, s string) {
				if is {
					text += s
				}
			}
			mark(len(c.Heads) == 0, "r")
			mark(c.Grace, "g")
			text += fmt.Sprint(1<<c.Value) + strings.Repeat(".", c.Dots)
			mark(c.Tuplet.Count > 0, "t")
			mark(c.Signs&chart.Staccato != 0, "st")
			mark(c.Signs&chart.Trill != 0, "tr")
			mark(len(c.Heads) > 0 && c.Heads[0].Tie&chart.ToNext != 0, "~")
			mark(c.Beam&chart.ToNext != 0, "_")
			mark(c.Beam&chart.ToNext == 0, " ")
		}
		bars = append(bars, text)
	}
	return strings.TrimSpace(strings.Join(bars, "| "))
}

func TestRhythmsAreWrittenToShowTheBeat(t *testing.T) {
	const third = 1.0 / 3
	for _, c := range []struct {
		beats, unit int
		lengths     []float64
		want        string
	}{
		{4, 4, []float64{1.5, 0.5, 2}, "4. 8 2 | r1"},
		{4, 4, []float64{1, 2, 1}, "4 2 4 | r1"},
		{4, 4, []float64{1.5, 1, 1.5}, "4. 8~ 8 4. | r1"},
		{4, 4, []float64{0.5, 0.5, 0.5, 0.5, 0.75, 0.25, -1}, "8_8_8_8 8._16 r4 | r1"},
		{2, 4, []float64{0.5, -0.5, -0.5, 0.5}, "4st r8 8 | r1"},
		{4, 4, []float64{-3, 3}, "r2 r4 4~ | 2 r2"},
		{2, 4, []float64{third, third, third, 2 * third, third}, "8t_8t_8t 4t 8t | r1"},
		{2, 4, []float64{0.2, 0.2, 0.2, 0.2, 0.2, 0.5, 0.5, 0.25, 0.25, 0.25, 0.25, 0.25, 0.25, 0.5},
			"16t_16t_16t_16t_16t 8_8 | 16_16_16_16 16_16_8"},
		{3, 4, []float64{1, 2, 1.5, 1.5}, "4 2 | 4. 8~ 4"},
		{6, 8, []float64{1, 0.5, 0.5, 0.5, 0.5, 3}, "4 8 8_8_8 | 2."},
		{6, 8, []float64{2.5, 0.5}, "4.~ 4 8 | r1"},
		{5, 8, []float64{0.5, 0.5, 0.5, 0.5, 0.5}, "8_8 8_8_8 | r1"},
		{7, 8, []float64{0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5}, "8_8 8_8 8_8_8 | r1"},
	} {
		if got := spell(Measures(gridIn(c.beats, c.unit), 2, [][]Note{run(c.lengths...)}), upper); got != c.want {
			t.Errorf("%v in %d/%d: got %s, want %s", c.lengths, c.beats, c.unit, got, c.want)
		}
	}
}

func TestUnevenDetachedPlayingHasNoTiesOrShortRests(t *testing.T) {
	notes := run(1, 0.5, 0.5, 0.25, 0.25, 0.25, 0.25, 1)
	for i, off := range []time.Duration{15, -30, 25, -20, 10, 22, -15, -35} {
		notes[i].Time += off * ms
		notes[i].End = notes[i].Time + (notes[i].End-notes[i].Time)*6/10
	}
	if got, want := spell(Measures(gridIn(4, 4), 1, [][]Note{notes}), upper), "4 8_8 16_16_16_16 4"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestEachHandKeepsItsOwnDivision(t *testing.T) {
	measures := Measures(gridIn(1, 4), 1, [][]Note{run(0.25, 0.25, 0.25, 0.25), run(1.0/3, 1.0/3, 1.0/3)})
	if got, want := spell(measures, 0)+" over "+spell(measures, 2), "16_16_16_16 over 8t_8t_8t"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAHeldNoteGetsAVoiceOfItsOwn(t *testing.T) {
	notes := []Note{note(60, 0, 2), note(67, 0.5, 0.5), note(72, 1, 1), note(64, 2, 2)}
	measures := Measures(gridIn(4, 4), 1, [][]Note{notes})
	if got, want := spell(measures, upper)+" over "+spell(measures, lower), "r8 8 4 2 over 2"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestOrnamentsAreWrittenAsSigns(t *testing.T) {
	var notes []Note
	for i := range 8 {
		notes = append(notes, note(uint8(74-2*(i%2)), 0.02+float64(i)*0.123, 0.12))
	}
	notes = append(notes, note(77, 0.96, 0.05), note(76, 1.04, 0.9))
	measures := Measures(gridIn(2, 4), 1, [][]Note{notes})
	if got, want := spell(measures, upper), "4tr g8 4"; got != want || measures[0].Chords[0].Heads[0].Pitch != 72 {
		t.Errorf("got %s on %v, want %s on the lower note", got, measures[0].Chords[0].Heads, want)
	}
}

func TestClefsAndOctaveLinesSaveLedgerLines(t *testing.T) {
	var right, left []Note
	for i := range 12 {
		right = append(right, note([]uint8{72, 103, 72}[i/4], float64(i), 1))
		left = append(left, note([]uint8{48, 79, 48}[i/4], float64(i), 1))
	}
	left[1] = note(67, 1, 1) // one high note is not worth a change
	for i, m := range Measures(gridIn(4, 4), 3, [][]Note{right, left}) {
		want := []chart.ClefChange{{Clef: chart.TrebleClef}, {Staff: 1, Clef: []chart.Clef{chart.BassClef, chart.TrebleClef}[i%2]}}
		if !slices.Equal(m.Clefs, want) || m.Chords[0].Octaves != i%2 {
			t.Errorf("bar %d has clefs %v and is moved by %d octaves", i+1, m.Clefs, m.Chords[0].Octaves)
		}
	}
}

func TestAPickupStartsWhereTheSongDoes(t *testing.T) {
	grid := chart.NewGrid(480, []chart.Tempo{{Quarter: beatTime}}, []chart.Metre{{Tick: -1200, Beats: 3, Unit: 4}})
	measures := Measures(grid, 2, [][]Note{run(0.5, 3), nil})
	if got, want := spell(measures, 0)+" over "+spell(measures, 2), "8 | 2. over r8 | r1"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAnyPlayingGivesValuesThatAddUp(t *testing.T) {
	const bars = 3
	rapid.Check(t, func(t *rapid.T) {
		grid := gridIn(rapid.IntRange(1, 12).Draw(t, "beats"), 1<<rapid.IntRange(0, 5).Draw(t, "unit"))
		end := grid.BarTime(bars + 1)
		step := rapid.SampledFrom([]time.Duration{ms, beatTime / 12, beatTime / 4}).Draw(t, "step")
		staves := make([][]Note, 2)
		for staff := range staves {
			for range rapid.IntRange(0, 60).Draw(t, "count") {
				start := step * time.Duration(rapid.Int64Range(0, int64((end-1)/step)).Draw(t, "start"))
				length := step * time.Duration(rapid.Int64Range(1, int64(3*beatTime/step)).Draw(t, "length"))
				staves[staff] = append(staves[staff], Note{start, start + length, chart.HeadOf(rapid.Uint8Range(40, 90).Draw(t, "pitch"), 0)})
			}
			slices.SortFunc(staves[staff], func(a, b Note) int { return cmp.Compare(a.Time, b.Time) })
		}
		barLength := grid.BarTicks(grid.Metres[0]) * Resolution / grid.Resolution
		var ties [2 * MostStaves]int
		for i, m := range Measures(grid, bars, staves) {
			var reached [2 * MostStaves]int64
			for _, c := range m.Chords {
				ticks := ticksOf(c.Value, c.Dots)
				if c.Tuplet.Count > 0 {
					ticks = ticks * int64(c.Tuplet.InTimeOf) / int64(c.Tuplet.Count)
				}
				if c.Offset < reached[c.Voice] || c.Offset+c.Ticks > barLength || ticks != c.Ticks && !c.Grace && !c.FillsBar {
					t.Fatalf("bar %d: %+v does not fit after %d", i+1, c, reached[c.Voice])
				}
				reached[c.Voice] = c.Offset + c.Ticks
				if len(c.Heads) > 0 {
					ties[c.Voice] += int(c.Heads[0].Tie&chart.ToNext) - int(c.Heads[0].Tie&chart.FromPrevious>>1)
				}
			}
		}
		if ties != [2 * MostStaves]int{} {
			t.Fatalf("ties are left open: %v", ties)
		}
	})
}

func BenchmarkBeamingOneLongBar(b *testing.B) {
	chords := make([]chart.Chord, 100_000)
	for i := range chords {
		chords[i] = chart.Chord{Offset: int64(i), Ticks: 1, Value: chart.Eighth, Heads: make([]chart.Head, 1)}
	}
	for b.Loop() {
		Beam(chords, chart.TimeSignature{Beats: 4, Unit: 4}, 2, 0)
	}
}
