package library

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/stavefall/stavefall/internal/testkit/must"
)

var update = flag.Bool("update", false, "write embedded_ratings.json again")

func TestEmbeddedSongsAreListedWithTheirRatingsOnEveryLaneCount(t *testing.T) {
	if testing.Short() {
		t.Skip("it arranges each song eleven times")
	}
	var songs []string // in JSON, with a line for each lane count
	for _, listed := range EmbeddedEntries() {
		song := must.Get(Open(listed.Path, ""))(t)
		var lines []string
		for _, lanes := range LaneCounts() {
			fresh := must.Get(RatingsOf(song, lanes))(t)
			lines = append(lines, string(must.Get(json.Marshal(fresh))(t)))
			if !reflect.DeepEqual(listed.RatingsOn(lanes), &fresh) && !*update {
				t.Errorf("%s is listed as %v, and is rated %v: run this test with -update", listed.Path, listed.RatingsOn(lanes), fresh)
			}
		}
		songs = append(songs, fmt.Sprintf("%q: [\n\t%s\n]", listed.Path, strings.Join(lines, ",\n\t")))
	}
	if *update {
		must.Do(t, os.WriteFile("embedded_ratings.json", []byte("{"+strings.Join(songs, ", ")+"}\n"), 0o666))
	}
}
