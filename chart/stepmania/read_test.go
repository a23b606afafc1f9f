package stepmania_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/stepmania"
	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

// stairs is a step on each beat of two bars.
const stairs = "1000\n0100\n0010\n0001\n, // bar 2\n1000\n0100\n0010\n0001\n"

func notes(level, steps string) string {
	return "#NOTES:\n dance-single:\n Mine:\n " + level + ":\n 5:\n 0,0,0:\n" + steps + ";\n"
}

func read(content string) (*chart.Song, error) {
	return stepmania.Read(chart.FileOf("a.sm", []byte(content)), chart.Folder{chart.FileOf("a.ogg", nil)}, "")
}

func Example() {
	song, err := read("#TITLE:Re:Step \\#1\n#OFFSET:-0.5;\n#BPMS:0=120;\n" +
		notes("Challenge", "2004\n0000\n3000\n0003\n") + notes("Beginner", "1000\n") + notes("Edit", "0100\n"))
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Print(song.Title, "\n", sketch.Charts(song))
	// Output:
	// Re:Step #1
	// dance-single 4 Beginner: 0@500ms
	// dance-single 4 Mine: 1@500ms
	// dance-single 4 Challenge: 0@500ms+1s 3@500ms+1.5s
}

func TestStopsTemposAndWarpsMoveNotesAndBarLines(t *testing.T) {
	for timing, want := range map[string]string{
		"#BPMS:0=60,4=120;":                   "0@0s 1@1s 2@2s 3@3s 0@4s 1@4.5s 2@5s 3@5.5s",
		"#BPMS:0=60;#STOPS:1=0.5;":            "0@0s 1@1s 2@2.5s 3@3.5s 0@4.5s 1@5.5s 2@6.5s 3@7.5s",
		"#BPMS:0=60;#STOPS:2.333=30;":         "0@0s 1@1s 2@2s 3@33s 0@34s 1@35s 2@36s 3@37s",
		"#BPMS:0=60;#DELAYS:4=0.5;":           "0@0s 1@1s 2@2s 3@3s 0@4.5s 1@5.5s 2@6.5s 3@7.5s",
		"#BPMS:0=60;#WARPS:1=2;":              "0@0s 3@1s 0@2s 1@3s 2@4s 3@5s",
		"#BPMS:0=60,1=-60,2=60;":              "0@0s 3@1s 0@2s 1@3s 2@4s 3@5s",
		"#BPMS:0=60;#STOPS:1=-2;":             "0@0s 3@1s 0@2s 1@3s 2@4s 3@5s",
		"#BPMS:0=60,1=1e8,3=60;":              "0@0s 3@1s 0@2s 1@3s 2@4s 3@5s",
		"#BPMS:0=60;#STOPS:-1=0.5;":           "0@500ms 1@1.5s 2@2.5s 3@3.5s 0@4.5s 1@5.5s 2@6.5s 3@7.5s",
		"#BPMS:0=60;#WARPS:1=2;#STOPS:1=0.5;": "0@0s 1@1s 3@1.5s 0@2.5s 1@3.5s 2@4.5s 3@5.5s",
		"#BPMS:0=60;#FAKES:1=2;":              "0@0s 3@3s 0@4s 1@5s 2@6s 3@7s",
		"#BPMS:0=60;#OFFSET:-1.25;":           "0@1.25s 1@2.25s 2@3.25s 3@4.25s 0@5.25s 1@6.25s 2@7.25s 3@8.25s",
	} {
		song := must.Get(read(timing + notes("Hard", stairs)))(t)
		steps := song.Charts[0].Notes
		if got := sketch.Notes(song.Charts[0].Chart); got != want {
			t.Errorf("%s: got %s, want %s", timing, got, want)
		}
		downbeat := steps[len(steps)-4].Time
		if line := song.Grid.BarTime(song.Grid.BarAt(downbeat)); (line - downbeat).Abs() > time.Microsecond {
			t.Errorf("%s: the second bar starts at %v, and its line is at %v", timing, downbeat, line)
		}
	}
}

func TestAStepBeforeTheAudioStartsTheSongEarly(t *testing.T) {
	song := must.Get(read("#BPMS:0=60;#OFFSET:0.25;" + notes("Hard", "1000\n0100\n")))(t)
	got := sketch.Notes(song.Charts[0].Chart)
	if got != "0@0s 1@2s" || song.Recording.Offset != -250*time.Millisecond || song.Length != 2*time.Second {
		t.Errorf("%s at offset %v, %v long", got, song.Recording.Offset, song.Length)
	}
}

func TestAnSSCChartMayHaveItsOwnTiming(t *testing.T) {
	song := must.Get(read("#version:0.83;#bpms:0=60;#stops:0=1;#labels:0=Song Start,2=Drop;" +
		"#NOTEDATA:;#STEPSTYPE:pump-single;#DIFFICULTY:Medium;#NOTES:\n00000\n1[3]000l\n;" +
		"#NOTEDATA:;#STEPSTYPE:dance-single;#DIFFICULTY:Hard;#BPMS:0=120;#NOTES:\n0000\n1000\n;"))(t)
	const want = "dance-single 4 Hard: 0@1s\npump-single 5 Medium: 0@3s 4@3s\n"
	if got := sketch.Charts(song); got != want || fmt.Sprint(song.Sections) != "[{3s Drop false}]" {
		t.Errorf("got %q and %v, want %q", got, song.Sections, want)
	}
}

func TestWhatIsDroppedIsReported(t *testing.T) {
	song := must.Get(read("#BPMS:0=60,oops;\n" + notes("Hard", "1000\nX00X\n0200\n0000\n") + "#NOTES:dance-single;"))(t)
	for i, want := range []string{
		"a.sm:1: an entry of #BPMS",
		"a.sm:9: a step is of an unknown kind in dance-single Hard (2 times); left it out",
		"never ends",
		"lacks its type or its notes",
	} {
		if i >= len(song.Problems) || !strings.Contains(song.Problems[i].Error(), want) {
			t.Fatalf("problem %d of %v lacks %q", i, song.Problems, want)
		}
	}
	if got := sketch.Notes(song.Charts[0].Chart); got != "0@0s 1@2s" || !song.Charts[0].UntimedReleases {
		t.Errorf("kept %s", got)
	}
}

func ssc(songTags string, charts ...string) string {
	content := "#VERSION:0.83;#BPMS:0=60;" + songTags
	for _, c := range charts {
		content += "\n#NOTEDATA:;#STEPSTYPE:dance-single;" + c + ";"
	}
	return content
}

func TestAStepInBracesTakesOneLane(t *testing.T) {
	song := must.Get(read(ssc("", "#NOTES:\n{1|v|0|0}001\n0{2|s|0|0}{2|n|1|0}0\n0{3|h|0|0}{3|n|1|0}0\n1{drunk:2}001[7]\n")))(t)
	if got, want := sketch.Notes(song.Charts[0].Chart), "0@0s 3@0s 1@1s+1s 0@3s 3@3s"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestTimeSignaturesMoveBarLinesAndNoNotes(t *testing.T) {
	plain := must.Get(read(ssc("", "#NOTES:"+stairs)))(t)
	for signatures, want := range map[string][]float64{
		"0=3=4":         {0, 3, 6, 9},
		"0=4=4,4=7=8":   {0, 4, 7.5, 11},
		"0=2=4,3=4=4":   {0, 2, 3, 7},
		"0=4=4,4.0=4=4": {0, 4, 8, 12},
	} {
		song := must.Get(read(ssc("#TIMESIGNATURES:"+signatures+";", "#NOTES:"+stairs)))(t)
		if got := barLines(song.Grid, 4); !slices.Equal(got, want) || song.ID() != plain.ID() {
			t.Errorf("%s: bars at %v, want %v; notes %s", signatures, got, want, sketch.Charts(song))
		}
		if changed := !slices.Equal(want, barLines(plain.Grid, 4)); changed != (song.Former.Grid != nil) {
			t.Errorf("%s: the former bars are %v", signatures, song.Former.Grid)
		}
	}
}

// barLines returns the seconds at which the first bars start, to the millisecond.
func barLines(grid chart.Grid, count int) []float64 {
	var seconds []float64
	for bar := range count {
		seconds = append(seconds, grid.BarTime(bar+1).Round(time.Millisecond).Seconds())
	}
	return seconds
}

func TestASongWithATempoWarpKeepsItsFormerIDAndBars(t *testing.T) {
	const steps = "1000\n,0000\n,0100\n,0010\n"
	song := must.Get(read("#BPMS:0=120,4=100000000,8=120;" + notes("Hard", steps)))(t)
	withoutWarp := must.Get(read("#BPMS:0=120;" + notes("Hard", steps)))(t)
	if got := sketch.Notes(song.Charts[0].Chart); got != "0@0s 1@2s 2@4s" || song.Former.ID != withoutWarp.ID() {
		t.Errorf("%s with the former id %v, want %v", got, song.Former.ID, withoutWarp.ID())
	}
	if got := barLines(*song.Former.Grid, 4); !slices.Equal(got, []float64{0, 2, 2, 4}) || withoutWarp.Former != (chart.Former{}) {
		t.Errorf("the former bars start at %v; without the warp: %+v", got, withoutWarp.Former)
	}
}

func TestAChartPlaysItsOwnMusicOrElseTheSongs(t *testing.T) {
	content := ssc("#MUSIC:old name.ogg;", "#DIFFICULTY:Easy;#NOTES:1000", "#DIFFICULTY:Hard;#MUSIC:B.mp3;#OFFSET:-2;#NOTES:1000")
	for files, want := range map[string]string{
		"a.ogg b.mp3":       "Easy a.ogg 0s, Hard b.mp3 2s",
		"a.ogg b.mp3 c.ogg": "Easy silent 0s, Hard b.mp3 2s",
		"a.ogg preview.ogg": "Easy a.ogg 0s, Hard silent 2s",
	} {
		var folder chart.Folder
		for name := range strings.FieldsSeq(files) {
			folder = append(folder, chart.FileOf(name, nil))
		}
		song := must.Get(stepmania.Read(chart.FileOf("a.ssc", []byte(content)), folder, ""))(t)
		var got []string
		for _, c := range song.Charts {
			played := song.ForChart(c.Chart)
			audio := "silent"
			if !played.Silent() {
				audio = played.Recording.Stems[0].File
			}
			got = append(got, fmt.Sprintf("%s %s %v", c.Level, audio, played.Length))
			if played.Recording.MP3Start != chart.MP3Untrimmed {
				t.Errorf("%s starts an MP3 by rule %d", c.Level, played.Recording.MP3Start)
			}
		}
		if strings.Join(got, ", ") != want || !strings.Contains(fmt.Sprint(song.Problems), `there is no "old name.ogg"`) {
			t.Errorf("with %s: %v, want %s; problems %v", files, got, want, song.Problems)
		}
	}
}

func TestACutFilePlaysWhatIsThereOnTime(t *testing.T) {
	for _, whole := range []string{"#BPMS:0=60;" + notes("Hard", stairs), ssc("", "#NOTES:"+stairs)} {
		song := must.Get(read(whole[:strings.LastIndex(whole, "0010")]))(t)
		got := sketch.Notes(song.Charts[0].Chart)
		if got != "0@0s 1@1s 2@2s 3@3s 0@4s 1@5s" || !strings.Contains(fmt.Sprint(song.Problems), "cut short") || song.Former.ID == 0 {
			t.Errorf("%s, problems %v, former id %v", got, song.Problems, song.Former.ID)
		}
	}
	if _, err := read("#TITLE:A;\n#BPMS:0=6"); err == nil || !strings.Contains(err.Error(), "a.sm:2: the file is cut short") {
		t.Errorf("a file cut before its notes: %v", err)
	}
}

func TestTransliteratedNamesAreKeptForSearching(t *testing.T) {
	song := must.Get(read("#TITLE:桜;#TITLETRANSLIT:Sakura;#ARTIST:;#ARTISTTRANSLIT:Trad;#BPMS:0=60;" + notes("Hard", "1000")))(t)
	if song.Title != "桜" || song.Artist != "Trad" || song.Romanised != "Sakura Trad" {
		t.Errorf("%q by %q, romanised as %q", song.Title, song.Artist, song.Romanised)
	}
}

func TestASongPastTheLimitOfNotesIsRefused(t *testing.T) {
	_, err := read("#BPMS:0=60;" + notes("Hard", strings.Repeat("1111111111\n", limit.Notes/10+1)))
	if err == nil || !strings.Contains(err.Error(), limit.ErrNotes.Error()) {
		t.Errorf("got %v", err)
	}
}

func FuzzRead(f *testing.F) {
	f.Add("#OFFSET:0.1;#BPMS:0=60,1=-60,2=90;#STOPS:1=1;#WARPS:5=1;#LABELS:1=A;#SCROLLS:1=-2;#SPEEDS:1=2=1=0;" + notes("Hard", "4M0F\n300L\n,"+stairs))
	f.Add("#OFFSET:1.5;#BPMS:0=60;#KEYSOUNDS:a.ogg,b.ogg;" + notes("Hard", "K[0]000\n2[0]M[1]00\n3001[0]\n{1|n|0|0}[0]000\n"))
	f.Fuzz(func(t *testing.T, content string) {
		if song, err := read(content); err == nil {
			must.Do(t, sketch.Valid(song))
		}
	})
}

func TestChartsPastTheLimitAreLeftOut(t *testing.T) {
	song := must.Get(read("#BPMS:0=60;" + strings.Repeat(notes("Hard", "1000"), 300)))(t)
	if len(song.Charts) != 256 || !strings.Contains(fmt.Sprint(song.Problems), "44 charts are past the limit of 256") {
		t.Errorf("%d charts, %v", len(song.Charts), song.Problems)
	}
}
