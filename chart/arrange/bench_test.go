package arrange_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

// longLine is the arranger's worst case: no bar repeats, and nearly every note is a row of expert.
func longLine(notes int) *chart.Song { return sketch.Song(sketch.Line(83*ms, wander(notes)...)) }

func BenchmarkCharts(b *testing.B) {
	for _, notes := range []int{5_000, 50_000, 1_000_000} {
		song := longLine(notes)
		for _, lanes := range []int{4, 7, chart.MaxLanes} {
			b.Run(fmt.Sprintf("notes=%d/lanes=%d", notes, lanes), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					arrange.Charts(song, song.Parts[0], lanes)
				}
			})
		}
	}
}

func BenchmarkParts(b *testing.B) {
	const notes = 1_000_000
	for _, count := range []int{1, 16, 65_000} {
		lines := make([][]chart.Note, count)
		for i := range lines {
			lines[i] = from(time.Duration(i)*7*ms, sketch.Line(83*ms*time.Duration(min(count, 24)), wander(notes/count)...))
		}
		song := sketch.Song(lines...)
		b.Run(fmt.Sprint("parts=", count), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				arrange.Parts(song)
			}
		})
	}
}

func BenchmarkRating(b *testing.B) {
	song := longLine(5_000)
	c := arrange.Charts(song, song.Parts[0], 4)[expert]
	for b.Loop() {
		arrange.Rating(c)
	}
}

// BenchmarkBand includes finding the melody.
func BenchmarkBand(b *testing.B) {
	for _, notes := range []int{5_000, 1_000_000} {
		song := bandSong(notes / notesInBandBar)
		band, _ := arrange.BandPart(song)
		run := func(name string, do func(*arrange.Arranger)) {
			b.Run(fmt.Sprintf("notes=%d/%s", notes, name), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					do(arrange.New(song, band, 4))
				}
			})
		}
		run("levels", func(a *arrange.Arranger) { a.Levels() })
		run("rated", func(a *arrange.Arranger) { a.Rated(4.7) })
	}
}
