package edit_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/edit"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/chart/midi"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

// longDocument has 20,000 sixteenth notes in its hard level, over music that repeats every sixteen bars.
func longDocument(b *testing.B) *edit.Document {
	const count, sixteenth, period = 20_000, quarter / 4, 16 * 16
	random := rand.New(rand.NewPCG(1, 2))
	music := midi.Track{Name: "music"}
	notes := make([]edit.Note, count)
	for i := range notes {
		pitch := uint8(60 + random.IntN(24))
		if i >= period {
			pitch = music.Keys[i-period].Pitch
		}
		tick := int64(i) * sixteenth
		music.Keys = append(music.Keys, midi.Key{Tick: tick, End: tick + sixteenth, Pitch: pitch})
		notes[i] = edit.Note{Tick: tick, Lane: i % 4}
	}
	var tempos []chart.Tempo // one to a beat, as alignment leaves them
	for tick := int64(0); tick < count*sixteenth; tick += quarter {
		tempos = append(tempos, chart.Tempo{Tick: tick, Quarter: time.Duration(490+random.IntN(20)) * ms})
	}
	return after(b, blank(b, songAt(b, tempos, music), "band"), edit.Paste{Level: hard, Notes: notes})
}

// BenchmarkEdit makes an edit in the middle of a long chart, and reads what the next frame shows.
func BenchmarkEdit(b *testing.B) {
	d := longDocument(b)
	const middle = 600
	from, to := d.BarTick(middle), d.BarTick(middle+2)
	selected := d.Starting(hard, from, to)
	for _, test := range []struct {
		name string
		edit edit.Edit
	}{
		{"add", add(from, 0, 2)},
		{"move", edit.Move{Level: hard, Notes: selected, Ticks: quarter}},
		{"mirror all", edit.Mirror{Level: hard, Notes: d.Notes(hard)}},
		{"move all", edit.Move{Level: hard, Notes: d.Notes(hard), Ticks: quarter}},
		{"every repeat", edit.EveryRepeat{Edit: edit.Mirror{Level: hard, Notes: selected}}},
		{"move a bar line", edit.MoveBar{Bar: middle, To: d.Time(from + quarter)}},
	} {
		b.Run(test.name, func(b *testing.B) {
			var visible []edit.Note
			density := make([]float64, 200)
			for b.Loop() {
				edited := after(b, d, test.edit)
				visible = edited.AppendVisible(visible[:0], hard, from, to)
				edited.Density(hard, chart.Span{To: edited.Music().Length}, density)
			}
		})
	}
}

// BenchmarkBackground is the work that an editor does on another goroutine.
func BenchmarkBackground(b *testing.B) {
	d := longDocument(b)
	b.Run("open", func(b *testing.B) {
		for b.Loop() {
			must.Get(edit.New(d.Music(), library.Choice{}))(b)
		}
	})
	b.Run("review", func(b *testing.B) {
		for b.Loop() {
			d.Review()
		}
	})
	b.Run("arrange", func(b *testing.B) {
		for b.Loop() {
			after(b, d, edit.Arrange{FirstBar: 600, LastBar: 608})
		}
	})
}
