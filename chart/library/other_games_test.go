package library_test

import (
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/testkit/corpus"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

// listed returns the title and the number of levels of each song under a folder.
func listed(t *testing.T, dir string) []string {
	t.Helper()
	proceed := func() bool { return true }
	var songs []string
	for _, found := range library.Walk([]string{dir}, proceed) {
		for _, e := range found.Read("", proceed) {
			song := must.Get(library.Read(e.Path, ""))(t)
			if song.ID() != e.ID || len(song.Problems) > 0 {
				t.Errorf("%s is listed with the id %v, and opens with %v and %v", e.Path, e.ID, song.ID(), song.Problems)
			}
			songs = append(songs, fmt.Sprint(e.Title, " ", len(song.Charts)))
		}
	}
	slices.Sort(songs)
	return songs
}

func TestFreelyNamedChartsInAFolderAreOneSongsLevels(t *testing.T) {
	bms := func(level string) string { return "#TITLE Beat [" + level + "]\n#WAV01 sound/a.wav\n#00011:01" }
	const bmson = `{"info": {"title": "Json", "init_bpm": 99}, "sound_channels": [{"name": "a", "notes": [{"x": 1}]}]}`
	const qua = "AudioFile: a.mp3\nMode: Keys4\nTitle: Qua\nHitObjects: [{Lane: 1}]"
	const osu = "[General]\nAudioFilename: a.mp3\nMode: 3\nTitle: Osu\nCircleSize: 4\n[HitObjects]\n0,0,0,1,0\n"
	dir := save(t,
		"Beat/_7n.bme", bms("N"), "Beat/hyper.BMS", bms("H"), "Beat/nine.pms", bms("9"), "Beat/sound/a.ogg", "",
		"Json/a.bmson", bmson, "Json/b.bmson", bmson, "Json/a.wav", "", "Json/b.wav", "",
		"Osu/a.osu", osu, "Osu/converted.qua", qua, "Osu/a.mp3", "", "Osu/clap.wav", "",
		"Qua/101.qua", qua, "Qua/102.qua", qua, "Qua/a.mp3", "", "Qua/b.mp3", "")
	want := []string{"Beat 3", "Json 2", "Osu 1", "Qua 2"}
	for _, place := range []string{dir, filepath.Dir(zipOf(t, dir))} {
		if got := listed(t, place); !slices.Equal(got, want) {
			t.Errorf("%s has %q", place, got)
		}
	}
	set := must.Get(os.ReadFile(zipOf(t, filepath.Join(dir, "Qua"))))(t)
	if got := listed(t, save(t, "7.qp", string(set))); !slices.Equal(got, want[3:]) {
		t.Errorf("the .qp has %q", got)
	}
	if one := must.Get(library.Read(filepath.Join(dir, "Beat", "hyper.BMS"), ""))(t); len(one.Charts) != 1 || len(one.Origin.Files) != 2 {
		t.Errorf("one file gives %d levels, and the files %v", len(one.Charts), one.Origin.Files)
	}
}

func TestCorpusChartsOfOtherGamesOpen(t *testing.T) {
	refusals := map[string]string{
		"bemusicstory_483_48K_ANOTHER.bmson": "it has 52 lanes",
		"bemuse_ext.bms":                     "it has no notes", // it is a parser's fixture
	}
	opened := 0
	must.Do(t, filepath.WalkDir(corpus.Path(t, "other-games"), func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !library.IsSong(path) {
			return err
		}
		song, err := library.Read(path, "")
		if want, refused := refusals[entry.Name()]; refused {
			if !strings.Contains(fmt.Sprint(err), want) {
				t.Errorf("%s: got %v, want %q", path, err, want)
			}
			return nil
		}
		if err != nil {
			return err
		}
		opened++
		return sketch.Valid(song)
	}))
	if opened < 20 {
		t.Errorf("only %d charts were opened", opened)
	}
	whole := must.Get(library.Read(corpus.Path(t, "other-games/bms-keysounded"), ""))(t)
	if len(whole.Samples()) < 150 || whole.Background.Read == nil {
		t.Errorf("the key-sounded song has %d samples, and the problems %v", len(whole.Samples()), whole.Problems)
	}
}

func TestCorpusMapsAgreeAsOsuAndAsQuaver(t *testing.T) {
	for _, name := range []string{"Camellia - Backbeat Maniac (Evening) [Rewind VIP]", "megalovania", "hitsounds", "keysound-zero-volume"} {
		read := func(ext string) chart.Chart {
			return must.Get(library.Read(corpus.Path(t, "other-games/quaver-and-osu/"+name+ext), ""))(t).Charts[0].Chart
		}
		osu, quaver := read(".osu"), read(".qua")
		agree := func(a, b chart.LaneNote) bool {
			return a.Lane == b.Lane && (a.Time-b.Time).Abs() <= time.Millisecond && (a.End()-b.End()).Abs() <= time.Millisecond
		}
		if osu.Lanes != quaver.Lanes || !slices.EqualFunc(osu.Notes, quaver.Notes, agree) {
			t.Errorf("%s: the notes differ", name)
		}
		osuCourse, quaverCourse := osu.Scroll.Course(), quaver.Scroll.Course()
		for i := 1; i < len(osu.Notes); i++ {
			gap := func(c *chart.Course) float64 {
				return float64(c.Distance(osu.Notes[i].Time) - c.Distance(osu.Notes[i-1].Time))
			}
			if a, b := gap(&osuCourse), gap(&quaverCourse); math.Abs(a-b) > 0.01*math.Abs(a)+float64(time.Millisecond) {
				t.Errorf("%s: note %d is %.0f after the one before in osu!, and %.0f in Quaver", name, i, a, b)
				break
			}
		}
	}
}
