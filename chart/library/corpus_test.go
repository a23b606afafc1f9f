package library_test

import (
	"math"
	"strconv"
	"strings"
	"testing"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/testkit/corpus"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

func TestCorpusChartsHaveEveryNoteOnTime(t *testing.T) {
	songs := map[string]*chart.Song{}
	for _, row := range corpus.Table(t, "charts.tsv") {
		t.Run(strings.Join(row[:3], " "), func(t *testing.T) {
			if songs[row[0]] == nil {
				songs[row[0]] = must.Get(library.Open(corpus.Path(t, row[0]), ""))(t)
			}
			choice := library.Choice{Part: row[1], Level: chart.Level(strings.TrimPrefix(row[2], "-"))}
			_, c, err := library.Choose(songs[row[0]], choice)
			must.Do(t, err)
			got := []float64{float64(len(c.Notes)), c.Notes[0].Time.Seconds(), c.Notes[len(c.Notes)-1].Time.Seconds()}
			for i, value := range got {
				if want := must.Get(strconv.ParseFloat(row[3+i], 64))(t); math.Abs(value-want) > 2e-6 {
					t.Fatalf("count, first and last are %f, want %v", got, row[3:6])
				}
			}
		})
	}
}
