package library

import (
	"encoding/json"
	"flag"
	"os"
	"testing"

	"github.com/stavefall/stavefall/internal/testkit/must"
)

var update = flag.Bool("update", false, "write embedded_ratings.json again")

func TestEmbeddedSongsAreListedWithTheRatingsOfTheirDefaultCharts(t *testing.T) {
	ratings := map[string]float64{}
	for _, listed := range EmbeddedEntries() {
		var fresh Entry
		fresh.rate(must.Get(Open(listed.Path, ""))(t))
		ratings[listed.Path] = fresh.Rating
		if listed.Rating != fresh.Rating && !*update {
			t.Errorf("%s is listed as %v, and is rated %v: run this test with -update", listed.Path, listed.Rating, fresh.Rating)
		}
	}
	if *update {
		data := must.Get(json.MarshalIndent(ratings, "", "\t"))(t)
		must.Do(t, os.WriteFile("embedded_ratings.json", append(data, '\n'), 0o666))
	}
}
