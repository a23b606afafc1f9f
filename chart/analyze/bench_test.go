package analyze

import (
	"fmt"
	"testing"

	"github.com/stavefall/stavefall/chart"
)

// BenchmarkEverything is the worst case: piano music on one track, for which every question has to be answered.
func BenchmarkEverything(b *testing.B) {
	const notesInBar = 13.5
	for _, notes := range []int{5_000, 50_000, 200_000, 1_000_000} {
		for _, played := range []string{"sequenced", "freely"} {
			a := air{bars: int(float64(notes) / notesInBar), beatsInBar: 4, timeOf: march.timeOf}
			if played == "freely" {
				a.timeOf = rubato
			}
			song := onOneTrack(a.song())
			b.Run(fmt.Sprintf("notes=%d/%s", notes, played), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					analysed := Song(song, chart.Corrections{})
					MelodyOf(analysed)
					KeyboardHands(analysed).Fingers()
					Keys(analysed)
					Accidentals(analysed)
				}
				b.ReportMetric(float64(song.NoteCount()), "notes")
			})
		}
	}
}
