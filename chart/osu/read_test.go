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

func levels(contents ...string) chart.Folder { return sketch.Levels(".osu", contents...) }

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

func TestNotesMoveByTempoAndVelocity(t *testing.T) {
	for last, want := range map[string]string{
		"4000":  "2@1.8s", // the faster tempo that follows goes on at the same rate
		"20000": "0.5@-1m0s 1@1.8s",
	} {
		c := must.Get(osu.Read(levels(beatmap("A", "0,0,"+last+",1,0")), media))(t).Charts[0]
		if got := sketch.Rates(c.Chart); got != want {
			t.Errorf("with a last note at %s ms: got %s, want %s", last, got, want)
		}
	}
	points := "1000,-1,4,2,0,50,0,0\n1100,NaN,4,2,0,50,0,0\n1200,-1e9,4,2,0,50,0,0\n1300,-25,4,2,0,50,0,0\n1300,500,4,2,0,50,1,0\n1800"
	c := must.Get(osu.Read(levels(strings.Replace(beatmap("A", "0,0,4000,1,0"), "1800", points, 1)), media))(t).Charts[0]
	if got, want := sketch.Rates(c.Chart), "10@1s 1@1.1s 0.01@1.2s 4@1.3s 2@1.8s"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestHitSoundsAreTheSetsOwnFiles(t *testing.T) {
	folder := sketch.Files("tune.ogg", "soft-hitnormal.wav", "soft-hitclap2.ogg", "drum-hitfinish2.wav", "drum-hitnormal2.wav", "keys/c.ogg")
	for object, want := range map[string]string{
		"0,0,400,1,0,0:0:0:0:":                    "", // index 0 is the skin's
		"0,0,400,1,0,0:0:1:0:":                    "0@400ms:soft-hitnormal.wav*0.5",
		"0,0,3298,1,8":                            "0@3.298s:soft-hitclap2.ogg*0.8",
		"0,0,3300,1,6,3:0:0:100:":                 "0@3.3s:drum-hitfinish2.wav",
		"0,0,3300,1,9,3:2:0:100:":                 "0@3.3s:drum-hitnormal2.wav 0@3.3s:soft-hitclap2.ogg",
		`511,0,400,128,8,900:0:0:2:25:Keys\C.wav`: "3@400ms:keys/c.ogg*0.25",
	} {
		content := strings.Replace(beatmap("A", object+"\n"), "250,4,2,0,50", "250,4,2,2,80", 1)
		song := must.Get(osu.Read(levels(content), folder))(t)
		if got := sketch.Sounds(song.Charts[0].Chart); got != want || len(song.Problems) > 0 {
			t.Errorf("%s: got %s, want %s; problems %v", object, got, want, song.Problems)
		}
	}
}

func TestASetOfKeySoundsNeedsNoRecording(t *testing.T) {
	content := strings.NewReplacer("Tune.mp3", "virtual", "[Events]", "[Events]\nVideo,0,\"a.mp4\"\nSample,100,0,\"a.wav\",40\n5,200,1,a.wav").
		Replace(beatmap("A", "0,0,400,1,0,0:0:0:100:a.wav\n0,0,500,1,0,0:0:0:0:gone.wav\n"))
	storyboard := chart.FileOf("set.osb", []byte("[Events]\nSprite,Pass,Centre,\"x.png\",0,0\n F,0,0,1,1\nSample,300,3,a.wav"))
	song := must.Get(osu.Read(levels(content), append(sketch.Files("a.ogg", "art/bg, 1.jpg"), storyboard)))(t)
	if got, want := sketch.Sounds(song.Charts[0].Chart), "@100ms:a.ogg*0.4 @300ms:a.ogg 0@400ms:a.ogg"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	const want = `[] art/bg, 1.jpg [video storyboard] [0.osu: the sample "gone.wav" is missing; left those sounds out]`
	if got := fmt.Sprint(song.Recording.Stems, " ", song.Background.Name, " ", song.Unplayed, song.Problems); got != want {
		t.Errorf("got %s", got)
	}
}

func TestTheSpecialStyleHasAScratchLane(t *testing.T) {
	for size, want := range map[string][]int{"8": {0}, "4": nil} {
		content := strings.Replace(beatmap("A", "0,0,0,1,0"), "CircleSize:4", "SpecialStyle:1\nCircleSize:"+size, 1)
		if got := must.Get(osu.Read(levels(content), media))(t).Charts[0].Scratch; !slices.Equal(got, want) {
			t.Errorf("with %s lanes: %v", size, got)
		}
	}
}

func BenchmarkRead(b *testing.B) {
	var objects strings.Builder
	names := []string{"tune.mp3"}
	for i := range 10_000 {
		fmt.Fprintf(&objects, "%d,192,%d,1,0,0:0:0:70:sample_%d.wav\r\n", 64+i%4*128, i*30, i%1000)
		if i < 1000 {
			names = append(names, fmt.Sprintf("sample_%d.ogg", i))
		}
	}
	beatmaps := levels(beatmap("A", objects.String()))
	folder := sketch.Files(names...)
	for b.Loop() {
		if c := must.Get(osu.Read(beatmaps, folder))(b).Charts[0]; len(c.Notes) != 10_000 || len(c.KeySounds.Samples) != 1000 {
			b.Fatal(len(c.Notes), "notes")
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(beatmap("A", "64,192,300,1,0\n448,192,800,128,0,1300:0\n0,0,900,2,0,L|1:1,2,100"))
	f.Add(beatmap("A", "0,0,-5,1,8,1:2:3:40:\n0,0,9,1,0,0:0:0:0:tune\n[Events]\nSample,5,0,tune,9"))
	f.Fuzz(func(t *testing.T, content string) {
		if song, err := osu.Read(levels(content), media); err == nil {
			must.Do(t, sketch.Valid(song))
		}
	})
}

func TestTrickTimingPointsMoveTheNotesButMakeNoBars(t *testing.T) {
	points := "[TimingPoints]\n0,500,4\n"
	for at := 4000; at < 8000; at += 10 { // a jump, and then a standstill
		points += fmt.Sprintf("%d,0.5,4\n%d,600000,4\n", at, at+1)
	}
	song := must.Get(osu.Read(levels("[General]\nMode: 3\n[Difficulty]\nCircleSize:4\n"+points+"8000,500,4\n[HitObjects]\n64,192,20000,1,0\n"), nil))(t)
	if bar := song.Grid.BarAt(5*time.Second) - song.Grid.BarAt(0); bar != 2 || song.Grid.BarTime(song.Grid.BarAt(9*time.Second)) != 8*time.Second {
		t.Errorf("after five seconds, %d bars have passed", bar)
	}
	if changes := len(song.Charts[0].Scroll.Changes); changes != 801 {
		t.Errorf("there are %d scroll changes", changes)
	}
}
