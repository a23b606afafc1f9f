package arrange_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/testkit/corpus"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

func corpusSongs(t *testing.T, patterns ...string) (paths []string) {
	t.Helper()
	for _, pattern := range patterns {
		paths = append(paths, must.Get(filepath.Glob(corpus.Path(t, pattern)))(t)...)
	}
	return paths
}

// melodyBars blanks a song's track names, and counts the bars of the tracks that had one of the
// given names, and those of them in which the lead has such a track.
func melodyBars(song *chart.Song, isMelody func(name string) bool) (followed, bars int) {
	melody := map[int32]bool{} // by part
	found := map[int]bool{}    // by bar
	for i := range song.Parts {
		part := &song.Parts[i]
		melody[int32(i)] = isMelody(strings.ToLower(part.Name))
		part.Name = ""
		part.TrackName = ""
	}
	mark := func(notes []chart.Note, as bool) {
		for _, n := range notes {
			if melody[n.Part] {
				bar, _ := song.Grid.Bar(n.Tick)
				found[bar] = as
			}
		}
	}
	mark(song.Notes(), false)
	mark(arrange.Parts(song)[1].Notes, true)
	for _, is := range found {
		if is {
			followed++
		}
	}
	return followed, len(found)
}

func TestTheLeadFollowsTheComposersMelodyWithoutItsName(t *testing.T) {
	oneOf := func(names ...string) func(string) bool {
		return func(name string) bool { return slices.Contains(names, name) }
	}
	for _, set := range []struct {
		name     string
		songs    func(*testing.T) []string
		isMelody func(string) bool
		percent  int
	}{
		{"melody", func(t *testing.T) []string { return corpusSongs(t, "songs/simutrans/*.mid") },
			func(name string) bool { return strings.Contains(name, "melody") }, 90},
		{"lead", func(t *testing.T) []string { return corpusSongs(t, "songs/simutrans/*.mid") }, oneOf("lead", "lead2"), 90},
		{"solo", func(t *testing.T) []string {
			return corpusSongs(t, "songs/pianobooster/*.mid", "songs/dmidiplayer/twinkle.kar", "songs/dmidiplayer/linda*")
		}, oneOf("solo-right", "solo", "s"), 85},
		{"embedded", func(*testing.T) []string { return library.Embedded() }, oneOf("melody"), 90},
	} {
		t.Run(set.name, func(t *testing.T) {
			followed, bars := 0, 0
			for _, path := range set.songs(t) {
				if f, b := melodyBars(must.Get(library.Open(path, ""))(t), set.isMelody); b > 0 {
					t.Logf("%s: %d of %d", filepath.Base(path), f, b)
					followed += f
					bars += b
				}
			}
			t.Logf("%d of %d bars", followed, bars)
			if bars == 0 || 100*followed < set.percent*bars {
				t.Errorf("followed under %d%% of them", set.percent)
			}
		})
	}
}

func TestRatingsPutAuthoredLevelsInOrder(t *testing.T) {
	const sameDifficulty = 0.1 // two pairs are this close and the wrong way round, by osu!'s stars too
	pairs := 0
	seen := map[string]bool{}
	for _, row := range corpus.Table(t, "charts.tsv") {
		path := row[0]
		if seen[path] {
			continue
		}
		seen[path] = true
		song := must.Get(library.Open(corpus.Path(t, path), ""))(t)
		for i := 1; i < len(song.Charts); i++ {
			easier, harder := song.Charts[i-1].Chart, song.Charts[i].Chart
			if easier.Part != harder.Part || slices.Equal(easier.Notes, harder.Notes) {
				continue
			}
			pairs++
			if a, b := arrange.Rating(easier), arrange.Rating(harder); a > b+sameDifficulty {
				t.Errorf("%s, %s: %s is rated %v and %s %v", path, easier.Part, easier.Level, a, harder.Level, b)
			}
		}
	}
	t.Logf("%d pairs of levels", pairs)
	if pairs == 0 {
		t.Error("nothing was compared")
	}
}
