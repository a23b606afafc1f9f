package bmson_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/bmson"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

var media = sketch.Files("vox.ogg", "kit/kick.wav", "back.png")

// document returns a chart in which a pulse lasts one second. Info and rest are more fields, and notes play vox.wav.
func document(info, notes, rest string) string {
	return `{"version": "1.0.0", "info": {"init_bpm": 60, "resolution": 1` + info + "},\n" +
		`"sound_channels": [{"name": "vox.wav", "notes": [` + notes + `]}]` + rest + `}`
}

func read(t *testing.T, content string) *chart.Song {
	t.Helper()
	song := must.Get(bmson.Read(sketch.Levels(".bmson", content), media))(t)
	must.Do(t, sketch.Valid(song))
	return song
}

func Example() {
	const content = `{"info": {"title": "Tune", "chart_name": "HYPER", "init_bpm": 120},
		"sound_channels": [{"name": "vox", "notes": [{"x": 8, "y": 240}, {"x": 1, "y": 480, "l": 240, "c": true}]}]}`
	song, err := bmson.Read(chart.Folder{chart.FileOf("tune.bmson", []byte(content))}, sketch.Files("vox.ogg"))
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Print(sketch.Charts(song))
	fmt.Println(sketch.Sounds(song.Charts[0].Chart))
	// Output:
	// beat-7k 8 HYPER: 0@500ms 1@1s+500ms
	// 0@500ms:vox.ogg[0s+500ms] 1@1s:vox.ogg[500ms+0s]
}

func TestSamplesAreSlicedAtTheirNotes(t *testing.T) {
	for notes, want := range map[string]string{
		`{"x":1,"y":1}, {"x":2,"y":4,"c":true}, {"x":3,"y":5}`:                       "1@1s[0s+3s] 2@4s[3s+0s] 3@5s",
		`{"x":null,"y":0}, {"y":1,"c":true}, {"x":1,"y":2,"c":true}`:                 "@0s[0s+2s] 1@2s[2s+0s]",
		`{"x":0,"y":1}, {"x":1,"y":1}`:                                               "1@1s",
		`{"x":1,"y":2,"c":true}, {"x":1,"y":3,"c":true}, {"x":2,"y":3,"c":false}`:    "1@2s 1@3s 2@3s",
		`{"x":1,"y":2,"c":true,"up":true}, {"x":1,"y":1,"l":1}, {"x":1,"y":1,"l":1}`: "1@1s[0s+1s] @2s[1s+0s]",
	} {
		c := read(t, document("", notes, "")).Charts[0]
		if got := strings.ReplaceAll(sketch.Sounds(c.Chart), ":vox.ogg", ""); got != want {
			t.Errorf("%s: got %s, want %s", notes, got, want)
		}
	}
}

func TestAChordSharesItsSliceAndLayersShareTheirNote(t *testing.T) {
	c := read(t, document("", `{"x":1,"y":1}, {"x":2,"y":1}]}, {"name": "kit\\kick", "notes": [{"x":1,"y":1}`, "")).Charts[0]
	const want = "1@1s 2@1s with 1@1s:vox.ogg 1@1s:kit/kick.wav 2@1s:vox.ogg"
	if got := sketch.Notes(c.Chart) + " with " + sketch.Sounds(c.Chart); got != want {
		t.Fatalf("got %s", got)
	}
	if s := c.KeySounds.Sounds; s[0].Voice == 0 || s[0].Voice != s[2].Voice || s[1].Voice != 0 {
		t.Errorf("the voices are wrong in %+v", s)
	}
}

func TestTimingBarsAndScroll(t *testing.T) {
	song := read(t, "\ufeff"+document(`, "back_image": "back.png", "ln_type": 2`, `{"x":1,"y":6}, {"x":1,"y":8}`, `,
		"bpm_events": [{"y":6,"bpm":1}, {"y":6,"bpm":120}], "stop_events": [{"y":6,"duration":1}, {"y":6,"duration":3}],
		"scroll_events": [{"y":1,"rate":0.5}], "lines": [{"y":3}, {"y":5}],
		"mine_channels": [{"notes": [{"x":8,"y":2}]}], "bga": {"bga_header": [{"name": "a.png"}]}`))
	c := song.Charts[0]
	got := fmt.Sprintln(sketch.Notes(c.Chart), "|", sketch.Rates(c.Chart), "|", song.Grid.BarTime(2), song.Grid.BarTime(3), song.Grid.BarTime(4),
		"|", c.Hazards[0].Lane, c.Hazards[0].Time, c.UntimedReleases, song.Background.Name, song.Unplayed)
	if want := "1@6s 1@9s | 0.5@1s 0@6s 1@8s | 3s 5s 8.5s | 0 2s false back.png [BGA]\n"; got != want {
		t.Errorf("got %swant %s", got, want)
	}
}

func TestModeHints(t *testing.T) {
	for hint, want := range map[string]string{
		"beat-5k": "beat-5k 6 normal: 0@0s 5@0s", "popn-9k": "popn-9k 9 normal: 4@0s 7@0s", "generic-8keys": "generic-8keys 8 normal: 4@0s 7@0s",
		"beat-14k": "it has 16 lanes", "generic-11keys": "it has 11 lanes", "ez2-5k": `its mode_hint is "ez2-5k"`,
	} {
		song, err := bmson.Read(sketch.Levels(".bmson", document(`, "mode_hint": "`+hint+`"`, `{"x":5}, {"x":8}`, "")), media)
		got := fmt.Sprint(err)
		if err == nil {
			got = sketch.Charts(song)
		}
		if !strings.Contains(got, want) {
			t.Errorf("%s: got %s", hint, got)
		}
	}
}

func TestFaultsAreNamedAndTheRestPlays(t *testing.T) {
	good := document("", `{"x":1}`, "")
	for content, want := range map[string]string{
		good[:len(good)-9]:                                  "1.bmson:2: its JSON is damaged or cut short",
		"[]":                                                "not a bmson file",
		`{"soundChannel": []}`:                              "bmson 0.21",
		`{"sound_channels": []}`:                            "no init_bpm",
		document(`, "title": 5`, `{"x":1}`, ""):             "1.bmson:1: info.title cannot be a number",
		document("", `{"x":1}, {"x":9}`, ""):                "no key of beat-7k",
		document("", `{"x":1}, {"x":1,"y":-1}`, ""):         "negative y",
		document("", `{"x":1,"l":1e30}`, ""):                "longer than the limit of 24 hours",
		document("", `{"x":1}`, `, "bpm_events":[{"y":1}]`): "no bpm above 0",
		document("", `{"x":1}]}, {"name": "/etc/vox.ogg", "notes": [{}`, ""): "outside the song's folder",
	} {
		song := must.Get(bmson.Read(sketch.Levels(".bmson", good, content), media))(t)
		if len(song.Problems) != 1 || !strings.Contains(song.Problems[0].Error(), want) {
			t.Errorf("%s: the problems are %v", content, song.Problems)
		}
	}
}

func BenchmarkRead(b *testing.B) {
	var channels, names []string
	for sample := range 1000 {
		var notes []string
		for i := range 10 {
			notes = append(notes, fmt.Sprintf(`{"c":%t,"l":0,"x":%d,"y":%d}`, i%3 > 0, 1+sample%8, 30*(1000*i+sample)))
		}
		names = append(names, fmt.Sprintf("sample_%d.ogg", sample))
		channels = append(channels, fmt.Sprintf(`{"name":"sample_%d.wav","notes":[%s]}`, sample, strings.Join(notes, ",")))
	}
	levels := sketch.Levels(".bmson", `{"info":{"title":"曲","init_bpm":150},"sound_channels":[`+strings.Join(channels, ",")+"]}")
	folder := sketch.Files(names...)
	for b.Loop() {
		if c := must.Get(bmson.Read(levels, folder))(b).Charts[0]; len(c.Notes) != 10_000 || len(c.KeySounds.Samples) != 1000 {
			b.Fatal(len(c.Notes), "notes")
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(document(`,"mode_hint":"generic-4keys"`, `{"x":1,"y":1,"l":2},{"y":5,"c":true}`, `,"lines":[{"y":3},{"y":7}],`+
		`"bpm_events":[{"y":2,"bpm":1e3}],"stop_events":[{"y":1,"duration":2}],"scroll_events":[{"y":1,"rate":-1}]`))
	f.Fuzz(func(t *testing.T, content string) {
		if song, err := bmson.Read(sketch.Levels(".bmson", content), media); err == nil {
			must.Do(t, sketch.Valid(song))
		}
	})
}

func TestKeyChannelsAreInvisibleNotes(t *testing.T) {
	const content = `{"info": {"init_bpm": 60}, "sound_channels": [{"notes": [{"x": 1}]}], "key_channels": [{"name": "a.wav", "notes": [{"x": 2, "y": 240}]}]}`
	c := must.Get(bmson.Read(sketch.Levels(".bmson", content), sketch.Files("a.wav")))(t).Charts[0].Chart
	if got := sketch.Sounds(c); got != "2@1s:a.wav?" || len(c.Notes) != 1 {
		t.Errorf("the sounds are %s, and the notes %s", got, sketch.Notes(c))
	}
}
