package edit_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze"
	"github.com/stavefall/stavefall/chart/edit"
)

const ms = time.Millisecond

func barTimes(d *edit.Document) (times []time.Duration) {
	for bar := 1; bar <= 5; bar++ {
		times = append(times, d.Bars().BarTime(bar).Round(ms))
	}
	return times
}

func TestMovingABarLineTakesItsNotesAlongAndLeavesTheOtherLines(t *testing.T) {
	d := after(t, blank(t, tune(t), "band"), add(2*bar, 0, 0))
	moved := after(t, d, edit.MoveBar{Bar: 3, To: 4200 * ms})
	if got, want := barTimes(moved), []time.Duration{0, 2000 * ms, 4200 * ms, 6000 * ms, 8000 * ms}; !slices.Equal(got, want) {
		t.Errorf("the bars start at %v, want %v", got, want)
	}
	key := moved.Chart(hard).Notes[0]
	if sound, ok := moved.Music().NoteOf(key); !ok || key.Time != 4200*ms || sound.Time != key.Time || sound.Length != 450*ms {
		t.Errorf("the key %+v stands for %+v", key, sound)
	}
	moved = after(t, d, edit.MoveBar{Bar: 3, To: 4200 * ms, WithLater: true})
	if got, want := barTimes(moved), []time.Duration{0, 2000 * ms, 4200 * ms, 6200 * ms, 8200 * ms}; !slices.Equal(got, want) {
		t.Errorf("with the later ones, the bars start at %v, want %v", got, want)
	}
}

func TestAKeyThatATempoTakesAwayFromItsNoteNoLongerStandsForIt(t *testing.T) {
	const late = 36 // ticks, which is 37.5 ms
	d := after(t, blank(t, tune(t), "band"), add(bar+late, 0, 0))
	moved := after(t, d, edit.MoveBar{Bar: 3, To: 4500 * ms})
	if was, is := d.Notes(hard)[0], moved.Notes(hard)[0]; was.Pitch != 79 || is.Part != chart.NoPart {
		t.Errorf("the key was %+v, and is %+v", was, is)
	}
}

func TestBarsThatAreNotTheFilesMoveAndSnapInTheFilesTicks(t *testing.T) {
	song := analyze.Song(tune(t), chart.Corrections{Grid: chart.FileGrid, Metre: chart.TimeSignature{Beats: 3, Unit: 4}})
	d := blank(t, song, "band")
	if song.GridSource() != chart.FoundGrid || d.BarTick(3) != 6*quarter {
		t.Fatalf("bar 3 is at tick %d of the %s bars", d.BarTick(3), song.GridSource())
	}
	d = after(t, d, edit.MoveBar{Bar: 3, To: 3300 * ms})
	if got, want := barTimes(d), []time.Duration{0, 1500 * ms, 3300 * ms, 4500 * ms, 6000 * ms}; !slices.Equal(got, want) {
		t.Errorf("the bars start at %v, want %v", got, want)
	}
	if line, snapped := d.BarTick(3), d.Snapped(3690*ms, 4); line != 6*quarter || snapped != 7*quarter {
		t.Errorf("the line is at tick %d, and its second beat at %d", line, snapped)
	}
}

func TestABarThatWasPlacedIsNoLongerDoubtful(t *testing.T) {
	song := tune(t)
	song.Properties.Confidence = []chart.Confidence{{Tick: 0, Value: 0.9}, {Tick: bar, Value: 0.2}, {Tick: 4 * bar, Value: 0.8}}
	doubtful := func(d *edit.Document) (bars []int) {
		for bar := 1; bar <= 5; bar++ {
			if d.Doubtful(bar) {
				bars = append(bars, bar)
			}
		}
		return bars
	}
	history := edit.NewHistory(blank(t, song, "band"))
	for _, move := range []edit.MoveBar{{Bar: 3, To: 4100 * ms}, {Bar: 2, To: 2000 * ms}} { // the second only confirms its bar
		if _, err := history.Do(move); err != nil {
			t.Fatal(err)
		}
	}
	if got := doubtful(history.Document()); !slices.Equal(got, []int{4}) {
		t.Errorf("bars %v are doubtful, want 4", got)
	}
	history.Undo()
	if got := doubtful(history.Document()); !slices.Equal(got, []int{2, 4}) {
		t.Errorf("after an undo bars %v are doubtful, want 2 and 4", got)
	}
}
