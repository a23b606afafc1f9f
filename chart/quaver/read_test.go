package quaver_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/quaver"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

const (
	opening = "AudioFile: tune.mp3\nMode: Keys4\n"
	oneNote = "HitObjects:\n- StartTime: 9000\n  Lane: 1\n"
)

var media = sketch.Files("tune.mp3", "a.ogg", "b.flac", "bg.jpg", "banner.png")

func read(t *testing.T, contents ...string) *chart.Song {
	t.Helper()
	song := must.Get(quaver.Read(sketch.Levels(".qua", contents...), media))(t)
	must.Do(t, sketch.Valid(song))
	return song
}

func Example() {
	const content = `AudioFile: tune.mp3
Mode: Keys4
Title: 'Re: Tune'
DifficultyName: Wild
HitObjects:
- Lane: 1
- StartTime: 500
  Lane: 4
  EndTime: 750
`
	song, err := quaver.Read(chart.Folder{chart.FileOf("1.qua", []byte(content))}, sketch.Files("tune.mp3"))
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(song.Title)
	fmt.Print(sketch.Charts(song))
	// Output:
	// Re: Tune
	// quaver-4K 4 Wild: 0@0s 3@500ms+250ms
}

func TestAnyYAMLStyleGivesTheSameChart(t *testing.T) {
	const samples = "CustomAudioSamples:\n- Path: a.wav\n- Path: b.mp3\nSoundEffects:\n- StartTime: 100\n  Sample: 2\n"
	const plain = "HitObjects:\n- StartTime: 500\n  Lane: 2\n  HitSound: Whistle, Clap\n  KeySounds:\n  - Sample: 1\n    Volume: 50\n" +
		"- Lane: 3\n  KeySounds: []\n  Type: Mine\n"
	for _, objects := range []string{
		plain,
		strings.ReplaceAll(plain, "\n", "\r\n\r\n"),
		strings.ToLower(plain),
		strings.ToUpper(plain),
		strings.Replace(plain, "- Lane", "# a remark\n- Lane", 1),
		"HitObjects:\n  - {StartTime: '500', Lane: 2, KeySounds: [{Sample: 1, Volume: 50}]}\n  - {Lane: 3, Type: Mine}",
		"Spare: &o0 [{Sample: 1, Volume: 50}]\nHitObjects: [{StartTime: 500, Lane: 2, KeySounds: *o0}, {Lane: 3, Type: Mine}]",
	} {
		song := read(t, "\ufeff"+opening+objects+"\n"+samples)
		c := song.Charts[0]
		got := fmt.Sprintln(sketch.Notes(c.Chart), "|", sketch.Sounds(c.Chart), "|", len(c.Hazards), song.Problems)
		if want := "1@500ms | @100ms:b.flac 1@500ms:a.ogg*0.5 | 1 []\n"; got != want {
			t.Errorf("%s\ngot %s", objects, got)
		}
	}
}

func TestNotesMoveAsInQuaver(t *testing.T) {
	const timing = "TimingPoints:\n- Bpm: 240\n- StartTime: 1000\n  Bpm: 120\n  Signature: Triple\n- StartTime: 8000\n  Bpm: .inf\n" +
		"SliderVelocities:\n- StartTime: 500\n  Multiplier: -2\n- StartTime: 2000\n"
	for more, want := range map[string]string{
		"": "2@-1m0s -4@500ms 1@1s 0@2s 1e+06@8s",
		"BPMDoesNotAffectScrollVelocity: true\nInitialScrollVelocity: 0.5\n": "0.5@-1m0s -2@500ms 0@2s",
		"BPMDoesNotAffectScrollVelocity: true\nTimingGroups:\n  $Global: !ScrollGroup\n    ScrollVelocities:\n" +
			"    - StartTime: 3000\n      Multiplier: 3\n": "-2@500ms 0@2s 3@3s",
	} {
		song := read(t, opening+more+timing+oneNote)
		if got := sketch.Rates(song.Charts[0].Chart); got != want || song.Grid.BarTime(3).Milliseconds() != 2500 || song.Unplayed != nil {
			t.Errorf("with %q: got %s, want %s; bar 3 is at %v", more, got, want, song.Grid.BarTime(3))
		}
	}
	song := read(t, opening+oneNote+"ScrollSpeedFactors:\n- Multiplier: 1\n- StartTime: 1000\n  Multiplier: 2\nTimingGroups: {a: {}}")
	if got := fmt.Sprint(song.Charts[0].Scroll.Zooms, song.Unplayed); !strings.HasSuffix(got, "{0s 1s 2}] [timing groups]") {
		t.Errorf("got %s", got)
	}
}

func TestASetHasPartsLevelsAndPictures(t *testing.T) {
	song := read(t,
		"AudioFile: tune.mp3\nMode: Keys7\nHasScratchKey: true\nBackgroundFile: BG.jpg\nBannerFile: banner.png\nTitle: 1984\nArtist:\n"+
			"HitObjects: [{Lane: 8}, {Lane: 1, StartTime: 1}]",
		opening+"DifficultyName: Hard\n"+oneNote)
	if got, want := sketch.Charts(song), "quaver-4K 4 Hard: 0@9s\nquaver-7K+1 8 normal: 0@0s 1@1ms\n"; got != want {
		t.Errorf("got\n%s", got)
	}
	got := fmt.Sprintln(song.Title, song.Artist, song.Background.Name, song.Banner.Name, song.Charts[1].Scratch)
	if got != "1984  bg.jpg banner.png [0]\n" {
		t.Errorf("got %s", got)
	}
}

func TestFaultsAreNamedAndTheRestPlays(t *testing.T) {
	many := func(item string) string { return "[" + strings.Repeat(item+",", 2000) + "]" }
	for content, want := range map[string]string{
		"just words":               "not a Quaver map",
		"Mode: Keys11\n" + oneNote: "it has 11 lanes",
		oneNote:                    `its Mode is ""`,
		opening:                    "it has no notes",
		opening + "Title: 'open\n": "its YAML is damaged",
		opening + oneNote + "- StartTime: 1\n  Lane: 5":     "1.qua:6: a hit object has no Lane from 1 to 4",
		opening + oneNote + "- StartTime: soon\n":           "1.qua:6: an entry has something else in place of a number",
		opening + oneNote + "  EndT":                        "1.qua:6: the file is cut short",
		opening + oneNote + "  EndTime: 1e15":               "longer than the limit of 24 hours",
		opening + oneNote + "SoundEffects: [{Sample: 1}]\n": "not one of the CustomAudioSamples",
		opening + "a: &a {Sample: 1}\nb: &b {Lane: 1, KeySounds: " + many("*a") + "}\nHitObjects: " + many("*b"): "that its aliases repeat",
		opening + "HitObjects: &a [{Lane: 9, KeySounds: *a}, {Lane: 1}]":                                         "no Lane",
		opening + "HitObjects: " + strings.Repeat("[", 20_000):                                                   "its YAML is damaged",
	} {
		song := read(t, opening+oneNote, content)
		if len(song.Problems) != 1 || !strings.Contains(song.Problems[0].Error(), want) {
			t.Errorf("%.90q: the problems are %v", content, song.Problems)
		}
	}
}

func BenchmarkRead(b *testing.B) {
	var content strings.Builder
	names := []string{"tune.mp3"}
	content.WriteString(opening + "CustomAudioSamples:\n")
	for i := range 1000 {
		fmt.Fprintf(&content, "- Path: sample_%d.wav\r\n", i)
		names = append(names, fmt.Sprintf("sample_%d.ogg", i))
	}
	content.WriteString("TimingPoints:\n- Bpm: 150\nHitObjects:\n")
	for i := range 10_000 {
		fmt.Fprintf(&content, "- StartTime: %d\r\n  Lane: %d\r\n  KeySounds:\r\n  - Sample: %d\r\n", 30*i, 1+i%4, 1+i%1000)
	}
	levels := sketch.Levels(".qua", content.String())
	folder := sketch.Files(names...)
	for b.Loop() {
		if c := must.Get(quaver.Read(levels, folder))(b).Charts[0]; len(c.Notes) != 10_000 || len(c.KeySounds.Samples) != 1000 {
			b.Fatal(len(c.Notes), "notes")
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(opening + "CustomAudioSamples:\n- Path: a\nTimingPoints: [{Bpm: 99}]\nSliderVelocities:\n- {}\n" +
		oneNote + "  KeySounds: &a\n  - Sample: 1\nSoundEffects: *a")
	f.Fuzz(func(t *testing.T, content string) {
		if song, err := quaver.Read(sketch.Levels(".qua", content), media); err == nil {
			must.Do(t, sketch.Valid(song))
		}
	})
}
