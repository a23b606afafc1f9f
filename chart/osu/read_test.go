package osu_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/osu"
	"github.com/stavefall/stavefall/internal/chart/osufile"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

func beatmap(level, objects string) string {
	return "osu file format v14\n[General]\nAudioFilename: Tune.mp3\nMode: 3\n" +
		"[Metadata]\nTitle:Arirang\nTitleUnicode:아리랑\nVersion:" + level +
		"\n[Difficulty]\nCircleSize:4\nSliderMultiplier:1\n[Events]\n0,0,\"art\\bg, 1.JPG\",0,0\n" +
		"[TimingPoints]\n300,500,3,2,0,50,1,0\n1800,-50,3,2,0,50,0,0\n3300,250,4,2,0,50,1,0\n[HitObjects]\n" + objects
}

func levels(contents ...string) (f chart.Folder) {
	for i, content := range contents {
		f = append(f, chart.FileOf(fmt.Sprint(i, ".osu"), []byte(content)))
	}
	return f
}

var media = chart.Folder{chart.FileOf("tune.ogg", nil), chart.FileOf("Art/bg, 1.jpg", nil)}

func Example() {
	wild := beatmap("Wild", "64,192,300,1,0\n448,192,800,128,0,1300:0:0:0:0:")
	tame := beatmap("Tame", "192,192,300,5,0")
	song, err := osu.Read(levels(wild, tame), media)
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(song.Title, song.Recording.Stems[0].File, song.Cover.Name)
	fmt.Print(sketch.Charts(song))
	// Output:
	// 아리랑 tune.ogg Art/bg, 1.jpg
	// mania-4K 4 Tame: 1@300ms
	// mania-4K 4 Wild: 0@300ms 3@800ms+500ms
}

func TestBarLinesFollowTheTimingPoints(t *testing.T) {
	grid := must.Get(osu.Read(levels(beatmap("A", "0,0,0,1,0")), media))(t).Grid
	for i, ms := range []time.Duration{0, 300, 1800, 3300, 4300} {
		if got := grid.BarTime(i + 1); got != ms*time.Millisecond {
			t.Errorf("bar %d is at %v, want %d ms", i+1, got, ms)
		}
	}
}

func TestSlidersSpinnersAndEarlyNotes(t *testing.T) {
	const objects = "-9,0,-100,1,0\n512,0,300,2,0,L|1:1,2,100\n0,0,1800,2,0,L|1:1,1,100\n256,0,2000,12,0,2500"
	const want = "0@0s 3@400ms+1s 0@1.9s+250ms 2@2.1s+500ms"
	song := must.Get(osu.Read(levels(beatmap("A", objects)), media))(t)
	if got := sketch.Notes(song.Charts[0].Chart); got != want || song.Recording.Offset != -100*time.Millisecond {
		t.Errorf("got %s at offset %v, want %s", got, song.Recording.Offset, want)
	}
}

func TestOneBadLevelHidesNoOther(t *testing.T) {
	const want = "mania-4K 4 A: 0@0s\nmania-4K 4 A 2: 0@0s\n"
	good := beatmap("A", "0,0,0,1,0\n")
	for cause, bad := range map[string]string{
		"not an osu! beatmap":      "",
		"not an osu!mania beatmap": strings.Replace(good, "Mode: 3", "Mode: 1", 1),
		"1 to 10 lanes":            strings.Replace(good, "Size:4", "Size:18", 1),
		"no notes":                 beatmap("B", ""),
	} {
		song := must.Get(osu.Read(levels(bad, good, good), media))(t)
		if len(song.Problems) != 1 || !strings.Contains(song.Problems[0].Error(), cause) || sketch.Charts(song) != want {
			t.Errorf("%s: %v\n%s", cause, song.Problems, sketch.Charts(song))
		}
	}
}

func TestALevelWithItsOwnAudioIsPlayedToItsOwnTake(t *testing.T) {
	usual := beatmap("A", "0,0,3000,1,0")
	faster := strings.NewReplacer("Tune.mp3", "fast.mp3", "300,500", "150,250").Replace(beatmap("A", "0,0,1500,1,0"))
	folder := append(chart.Folder{chart.FileOf("fast.mp3", nil)}, media...)
	song := must.Get(osu.Read(levels(faster, usual, usual), folder))(t)
	var got []string
	for _, c := range song.Charts {
		played := song.ForChart(c.Chart)
		audio := played.Recording.Stems[0].File
		got = append(got, fmt.Sprintf("%s: %s, bar 2 at %v, %v long", c.Level, audio, played.Grid.BarTime(2), played.Length))
	}
	want := []string{
		"A: tune.ogg, bar 2 at 300ms, 3s long",
		"A 2: tune.ogg, bar 2 at 300ms, 3s long",
		"A 3: fast.mp3, bar 2 at 150ms, 1.5s long",
	}
	if !slices.Equal(got, want) || len(song.Problems) > 0 || song.Recording.MP3Start != chart.MP3TrimmedByTag {
		t.Errorf("got %q, problems %v, MP3 rule %d", got, song.Problems, song.Recording.MP3Start)
	}
	if without := must.Get(osu.Read(levels(usual, usual), folder))(t); song.Former.ID != without.ID() || without.Former.ID != 0 {
		t.Errorf("the former id is %v, want that of the set without the faster level, %v", song.Former.ID, without.ID())
	}
}

func TestAHitSoundIsNotTakenForMissingMusic(t *testing.T) {
	song := must.Get(osu.Read(levels(beatmap("A", "0,0,0,1,0")), chart.Folder{chart.FileOf("soft-hitclap2.wav", nil)}))(t)
	if !song.Silent() {
		t.Errorf("it plays %v", song.Recording.Stems)
	}
}

func TestRomanisedNamesAreKeptForSearching(t *testing.T) {
	content := strings.Replace(beatmap("A", "0,0,0,1,0"), "Version", "Artist:Minyo\nArtistUnicode:민요\nVersion", 1)
	if song := must.Get(osu.Read(levels(content), media))(t); song.Artist != "민요" || song.Romanised != "Arirang Minyo" {
		t.Errorf("by %q, romanised as %q", song.Artist, song.Romanised)
	}
}

func TestACutInTheLastHitObjectIsReported(t *testing.T) {
	const first, last = "64,192,300,1,0,0:0:0:0:\n", "448,192,800,128,0,1300:0:0:0:0:"
	for length := range len(last) - 2 {
		song := must.Get(osu.Read(levels(beatmap("A", first+last[:length])), media))(t)
		if cut := strings.Contains(fmt.Sprint(song.Problems), "cut short"); cut != (length > 0) {
			t.Errorf("ending in %q: problems %v", last[:length], song.Problems)
		}
	}
	if song := must.Get(osu.Read(levels(beatmap("A", first+last)), media))(t); len(song.Problems) > 0 {
		t.Errorf("a whole file with no final line break: %v", song.Problems)
	}
	if _, err := osu.Read(levels(beatmap("A", "")[:60]), media); err == nil || !strings.Contains(err.Error(), "cut short") {
		t.Errorf("a file cut before its notes: %v", err)
	}
}

func TestScrollSpeedStaysEvenThroughTempoChanges(t *testing.T) {
	song := sketch.Song(sketch.Line(10*time.Second, 60))
	song.Grid = chart.NewGrid(480, []chart.Tempo{{Tick: 480, Quarter: time.Second}}, nil)
	c := chart.Chart{Lanes: 4, Level: chart.Hard}
	for beat := range int64(8) {
		c.Notes = append(c.Notes, chart.LaneNote{Time: song.Grid.Time(beat * 480)})
	}
	set := osufile.Set{Song: song, Fit: osufile.FitTiming(song.Grid, []chart.Chart{c}, 0)}
	written := must.Get(set.Write(c, "hard").Read())(t)
	want := "0,500.000000,4,2,0,20,1,0\r\n0,-200.000000,4,2,0,20,0,0\r\n" +
		"500,1000.000000,4,2,0,20,1,8\r\n3500,1000.000000,4,2,0,20,1,0\r\n"
	if !strings.Contains(string(written), want) {
		t.Errorf("the timing points are wrong in\n%s", written)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(beatmap("A", "64,192,300,1,0\n448,192,800,128,0,1300:0\n0,0,900,2,0,L|1:1,2,100"))
	f.Fuzz(func(t *testing.T, content string) {
		if song, err := osu.Read(levels(content), nil); err == nil {
			must.Do(t, sketch.Valid(song))
		}
	})
}
