package analyze

import (
	"math"
	"reflect"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

// linesOn returns how many of an air's bars, after the first, start on one of a grid's bar lines.
func linesOn(a air, grid chart.Grid) (count int) {
	for bar := 1; bar < a.bars; bar++ {
		if at := a.downbeat(bar); (grid.BarTime(grid.BarAt(at+20*ms)) - at).Abs() < 20*ms {
			count++
		}
	}
	return count
}

func rubato(beat float64) time.Duration {
	return time.Duration((0.9 + 0.62*beat + 0.35*math.Sin(beat/4)) * float64(time.Second))
}

func TestAGridThatTheNotesBearOutIsKept(t *testing.T) {
	song := march.song()
	if got := Song(song, chart.Corrections{}); got.GridSource() != chart.FileGrid || !reflect.DeepEqual(got.Grid, song.Grid) {
		t.Errorf("the grid is %s: %+v", got.GridSource(), got.Grid)
	}
}

func TestPlacedBeatsGiveTheBarsUnlessThePlayerAsksForOthers(t *testing.T) {
	song := march.song()
	quarter := song.Grid.Resolution
	for i := range song.Grid.Tick(song.Length) / quarter {
		song.Properties.Beats = append(song.Properties.Beats, chart.PlacedBeat{Tick: i * quarter, Downbeat: i%5 == 0, Count: 1, Unit: 4})
	}
	for source, beats := range map[chart.GridSource]int64{"": 5, chart.FileGrid: 4, chart.FoundGrid: 4} {
		got := Song(song, chart.Corrections{Grid: source}).Grid.BarTime(4)
		if want := song.Grid.Time(3 * beats * quarter); (got - want).Abs() > 20*ms {
			t.Errorf("with the grid %q, bar 4 is at %v, want %v", source, got, want)
		}
	}
}

func TestAnyPlacedBeatsGiveRisingBars(t *testing.T) {
	plain := march.song()
	rapid.Check(t, func(t *rapid.T) {
		song := *plain
		var tick int64
		for _, gap := range rapid.SliceOf(rapid.Int64Range(0, 1<<28)).Draw(t, "gaps") {
			tick += gap
			song.Properties.Beats = append(song.Properties.Beats, chart.PlacedBeat{
				Tick:     tick,
				Downbeat: rapid.Bool().Draw(t, "downbeat"),
				Count:    rapid.SampledFrom([]int{1, 3}).Draw(t, "count"),
				Unit:     rapid.SampledFrom([]int{1, 4, 64}).Draw(t, "unit"),
			})
		}
		grid := Song(&song, chart.Corrections{}).Grid
		for bar := 1; bar <= grid.BarAt(song.Length); bar++ {
			if grid.BarTime(bar+1) <= grid.BarTime(bar) {
				t.Fatalf("bar %d has no length", bar)
			}
		}
	})
}

func TestBarsAreFoundWhereTheFileHasThemWrong(t *testing.T) {
	for name, a := range map[string]air{
		"a pickup that fills the file's first beat": {bars: 24, beatsInBar: 4, pickup: 1, timeOf: steady(0, 500*ms)},
		"a waltz with no time signature":            {bars: 32, beatsInBar: 3, timeOf: steady(0, 500*ms)},
		"another tempo than the file's":             {bars: 24, beatsInBar: 4, timeOf: steady(1310*ms, 683*ms)},
		"rubato":                                    {bars: 32, beatsInBar: 3, pickup: 1, timeOf: rubato},
	} {
		song := Song(a.song(), chart.Corrections{})
		bars := song.Grid.BarAt(a.downbeat(a.bars-1)+20*ms) - song.Grid.BarAt(a.downbeat(1)+20*ms)
		if got := linesOn(a, song.Grid); song.GridSource() != chart.FoundGrid || got != a.bars-1 || bars != a.bars-2 {
			t.Errorf("%s: the grid is %s, with %d lines right in %d bars", name, song.GridSource(), got, bars)
		}
	}
}

func TestMusicThatStartsOffTheBeatKeepsTheFilesTempo(t *testing.T) {
	a := air{bars: 24, beatsInBar: 4, timeOf: steady(1275*ms, 600*ms)}
	song := a.song()
	song = onGrid(song, chart.NewGrid(480, []chart.Tempo{{Quarter: 600 * ms}}, nil))
	grid := Song(song, chart.Corrections{}).Grid
	if bpm := grid.MainTempo(song.Length).BPM(); linesOn(a, grid) != a.bars-1 || math.Abs(bpm-100) > 0.001 {
		t.Errorf("%d lines are right, at %g BPM", linesOn(a, grid), bpm)
	}
}

func TestAPickupIsTheEndOfBarOne(t *testing.T) {
	a := air{bars: 24, beatsInBar: 4, pickup: 1, timeOf: steady(0, 500*ms)}
	grid := Song(a.song(), chart.Corrections{}).Grid
	bar, offset := grid.Bar(0)
	if bar != 1 || offset != 3*grid.Resolution || grid.BarTime(1) != 0 || grid.BarTime(2) != 500*ms {
		t.Errorf("the song starts %d ticks into bar %d, and bar 2 at %v", offset, bar, grid.BarTime(2))
	}
}

func TestAJigIsInSixEight(t *testing.T) {
	var tune, bass []chart.Note
	for beat := range 96 {
		start := 700*ms + time.Duration(beat)*570*ms
		root := []uint8{50, 55, 57, 50}[beat/2%4]
		bass = append(bass, chart.Note{Time: start, Length: 500 * ms, Pitch: root - uint8(12-beat%2*7), Velocity: 80})
		for third, above := range []uint8{24, 28, 31} {
			tune = append(tune, chart.Note{Time: start + time.Duration(third)*190*ms, Length: 180 * ms, Pitch: root + above, Velocity: 80})
		}
	}
	grid := Song(sketch.Song(tune, bass), chart.Corrections{}).Grid
	if metre := grid.MetreAt(grid.Tick(20 * time.Second)); metre.Unit != 8 || metre.Beats%6 != 0 {
		t.Errorf("the metre is %d/%d", metre.Beats, metre.Unit)
	}
}

func TestDrumsAloneHaveBars(t *testing.T) {
	a := air{bars: 16, beatsInBar: 4, timeOf: steady(830*ms, 610*ms)}
	var hits []chart.Note
	for eighth := range 8 * a.bars {
		for _, drum := range [][]uint8{{36, 42}, {42}, {38, 42}, {42}, {36, 42}, {36, 42}, {38, 42}, {42}}[eighth%8] {
			hits = append(hits, chart.Note{Time: a.timeOf(float64(eighth) / 2), Length: 50 * ms, Pitch: drum, Velocity: 100})
		}
	}
	song := sketch.Song(hits)
	song.Parts[0].Drums = true
	grid := Song(song, chart.Corrections{}).Grid
	if beat := grid.MainTempo(song.Length).Quarter; (beat - 610*ms).Abs() > ms {
		t.Errorf("a beat lasts %v", beat)
	}
}

func TestSongsWithHardlyAnyNotesKeepTheirFilesGrid(t *testing.T) {
	late := []chart.Note{{Time: 10 * time.Minute, Length: time.Second, Pitch: 60, Velocity: 80}}
	for name, song := range map[string]*chart.Song{
		"one note": sketch.Song(sketch.Line(time.Second, 60)), "ten minutes of silence": sketch.Song(late), "no notes": sketch.Song(),
	} {
		for _, source := range []chart.GridSource{"", chart.FoundGrid} {
			if got := Song(song, chart.Corrections{Grid: source}); !reflect.DeepEqual(got.Grid, song.Grid) {
				t.Errorf("%s, with grid %q: %+v", name, source, got.Grid)
			}
		}
	}
}

func TestBarsGoOnThroughALongSilence(t *testing.T) {
	const silence = 10 * time.Minute
	a := air{bars: 32, beatsInBar: 4, timeOf: func(beat float64) time.Duration {
		if beat > 64 {
			return steady(silence, 683*ms)(beat)
		}
		return steady(0, 683*ms)(beat)
	}}
	grid := Song(a.song(), chart.Corrections{}).Grid
	bar := grid.BarAt(silence / 2)
	if length := grid.BarTime(bar+1) - grid.BarTime(bar); linesOn(a, grid) < a.bars-2 || (length-4*683*ms).Abs() > 50*ms {
		t.Errorf("%d lines are right, and a silent bar lasts %v", linesOn(a, grid), length)
	}
}

func TestTheGridCanBeChosen(t *testing.T) {
	free := air{bars: 24, beatsInBar: 4, timeOf: rubato}.song()
	found := Song(free, chart.Corrections{})
	back := Song(found, chart.Corrections{Grid: chart.FileGrid})
	if back.GridSource() != chart.FileGrid || !reflect.DeepEqual(back.Parts, free.Parts) || !reflect.DeepEqual(back.Grid, free.Grid) {
		t.Error("the file's grid does not come back")
	}
	if !reflect.DeepEqual(found.FileGrid(), free.Grid) || !reflect.DeepEqual(*found.Former.Grid, free.Grid) {
		t.Error("the song has lost its file's grid")
	}
	if got := Song(march.song(), chart.Corrections{Grid: chart.FoundGrid}); got.GridSource() != chart.FoundGrid || linesOn(march, got.Grid) != 23 {
		t.Errorf("the grid is %s, with %d lines right", got.GridSource(), linesOn(march, got.Grid))
	}
}

func TestCorrectionsMoveTheBars(t *testing.T) {
	taps := func(milliseconds ...time.Duration) [][]time.Duration {
		for i := range milliseconds {
			milliseconds[i] *= ms
		}
		return [][]time.Duration{milliseconds}
	}
	for name, c := range map[string]struct {
		corrections chart.Corrections
		lines       []time.Duration // of bars 2 to 6, in milliseconds
		beat        time.Duration   // in bar 3
	}{
		"a beat later":      {chart.Corrections{Shift: 1}, []time.Duration{500, 2500, 4500, 6500, 8500}, 500},
		"a beat earlier":    {chart.Corrections{Shift: -1}, []time.Duration{1500, 3500, 5500, 7500, 9500}, 500},
		"a whole bar later": {chart.Corrections{Shift: 4}, []time.Duration{2000, 4000, 6000, 8000, 10000}, 500},
		"doubled":           {chart.Corrections{Doublings: 1}, []time.Duration{1000, 2000, 3000, 4000, 5000}, 250},
		"halved":            {chart.Corrections{Doublings: -1}, []time.Duration{4000, 8000, 12000, 16000, 20000}, 1000},
		"in 3/4":            {chart.Corrections{Metre: chart.TimeSignature{Beats: 3, Unit: 4}}, []time.Duration{1500, 3000, 4500, 6000, 7500}, 500},
		"in 6/8":            {chart.Corrections{Metre: chart.TimeSignature{Beats: 6, Unit: 8}}, []time.Duration{1000, 2000, 3000, 4000, 5000}, 500},
		"tapped, loosely":   {chart.Corrections{Tapped: taps(3040, 4950, 7020)}, []time.Duration{2000, 3000, 5000, 7000, 8000}, 500},
		"tapped, slower":    {chart.Corrections{Tapped: taps(4000, 7000, 10000)}, []time.Duration{2000, 4000, 7000, 10000, 12000}, 750},
	} {
		grid := Song(march.song(), c.corrections).Grid
		var lines []time.Duration
		for bar := 2; bar <= 6; bar++ {
			lines = append(lines, grid.BarTime(bar).Round(ms)/ms)
		}
		this, next, _ := grid.Beat(grid.BarTick(3))
		if beat := (grid.Time(next) - grid.Time(this)).Round(ms) / ms; !slices.Equal(lines, c.lines) || beat != c.beat {
			t.Errorf("%s: lines at %d, and a beat of %d", name, lines, beat)
		}
	}
}

var anyCorrections = rapid.Custom(func(t *rapid.T) chart.Corrections {
	anyTime := rapid.Map(rapid.Int64Range(-1e9, 200e9), func(n int64) time.Duration { return time.Duration(n) })
	return chart.Corrections{
		Grid:      rapid.SampledFrom([]chart.GridSource{"", chart.FileGrid, chart.FoundGrid}).Draw(t, "grid"),
		Doublings: rapid.IntRange(-3, 3).Draw(t, "doublings"),
		Metre:     chart.TimeSignature{Beats: rapid.IntRange(0, 12).Draw(t, "beats"), Unit: 1 << rapid.IntRange(1, 4).Draw(t, "unit")},
		Shift:     rapid.IntRange(-9, 9).Draw(t, "shift"),
		Tapped:    rapid.SliceOfN(rapid.SliceOfN(anyTime, 0, 5), 0, 2).Draw(t, "taps"),
	}
})

var anySong = rapid.Custom(func(t *rapid.T) *chart.Song {
	var notes []chart.Note
	var now time.Duration
	for range rapid.IntRange(1, 120).Draw(t, "notes") {
		now += ms * rapid.SampledFrom([]time.Duration{0, 7, 45, 125, 250, 333, 500, 1900, 9000}).Draw(t, "gap")
		length := ms * time.Duration(rapid.IntRange(0, 3000).Draw(t, "length"))
		notes = append(notes, chart.Note{Time: now, Length: length, Pitch: rapid.Uint8Range(0, 127).Draw(t, "pitch"), Velocity: 80})
	}
	metre := chart.Metre{Beats: rapid.IntRange(1, 13).Draw(t, "beats"), Unit: 1 << rapid.IntRange(0, 7).Draw(t, "unit")}
	tempo := chart.Tempo{Quarter: ms * rapid.SampledFrom([]time.Duration{1, 90, 500, 16000}).Draw(t, "quarter")}
	return onGrid(sketch.Song(notes), chart.NewGrid(rapid.SampledFrom([]int64{1, 96, 480}).Draw(t, "resolution"), []chart.Tempo{tempo}, []chart.Metre{metre}))
})

func TestAnySongAndCorrectionsGiveASoundGridAndMoveNoNote(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		song := anySong.Draw(t, "song")
		got := Song(song, anyCorrections.Draw(t, "corrections"))
		if got.ID() != song.ID() || got.Grid.BarAt(0) != 1 {
			t.Fatalf("the id has changed, or the song starts in bar %d", got.Grid.BarAt(0))
		}
		if got.GridSource() == chart.FileGrid {
			return
		}
		for i, n := range got.Parts[0].Notes {
			before := song.Parts[0].Notes[i]
			if n.Time != before.Time || n.Length != before.Length || n.Tick != got.Grid.Tick(n.Time) {
				t.Fatalf("%+v has become %+v", before, n)
			}
		}
		for bar := 1; bar <= got.Grid.BarAt(got.Length); bar++ {
			if got.Grid.BarTime(bar+1) <= got.Grid.BarTime(bar) {
				t.Fatalf("bar %d has no length", bar)
			}
		}
	})
}

func TestAStreamOfThirtySecondNotesKeepsItsFilesGrid(t *testing.T) {
	pitches := slices.Repeat([]uint8{60, 63, 61, 67, 64, 62, 69}, 200)
	if got := Song(sketch.Song(sketch.Line(62500*time.Microsecond, pitches...)), chart.Corrections{}); got.GridSource() != chart.FileGrid {
		t.Errorf("the grid is %s", got.GridSource())
	}
}
