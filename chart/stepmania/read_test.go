package stepmania_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/stepmania"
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
		"#BPMS:0=60,4=120;":           "0@0s 1@1s 2@2s 3@3s 0@4s 1@4.5s 2@5s 3@5.5s",
		"#BPMS:0=60;#STOPS:1=0.5;":    "0@0s 1@1s 2@2.5s 3@3.5s 0@4.5s 1@5.5s 2@6.5s 3@7.5s",
		"#BPMS:0=60;#STOPS:2.333=30;": "0@0s 1@1s 2@2s 3@33s 0@34s 1@35s 2@36s 3@37s",
		"#BPMS:0=60;#DELAYS:4=0.5;":   "0@0s 1@1s 2@2s 3@3s 0@4.5s 1@5.5s 2@6.5s 3@7.5s",
		"#BPMS:0=60;#WARPS:1=2;":      "0@0s 3@1s 0@2s 1@3s 2@4s 3@5s",
		"#BPMS:0=60,1=-60,2=60;":      "0@0s 3@1s 0@2s 1@3s 2@4s 3@5s",
		"#BPMS:0=60;#STOPS:1=-2;":     "0@0s 3@1s 0@2s 1@3s 2@4s 3@5s",
		"#BPMS:0=60;#FAKES:1=2;":      "0@0s 3@3s 0@4s 1@5s 2@6s 3@7s",
		"#BPMS:0=60;#OFFSET:-1.25;":   "0@1.25s 1@2.25s 2@3.25s 3@4.25s 0@5.25s 1@6.25s 2@7.25s 3@8.25s",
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
	if got := sketch.Notes(song.Charts[0].Chart); got != "0@0s 1@2s" || song.Recording.Offset != -250*time.Millisecond || song.Length != 2*time.Second {
		t.Errorf("%s at offset %v, %v long", got, song.Recording.Offset, song.Length)
	}
}

func TestAnSSCChartMayHaveItsOwnTiming(t *testing.T) {
	song := must.Get(read("#version:0.83;#bpms:0=60;#stops:0=1;#labels:0=Song Start,2=Drop;" +
		"#NOTEDATA:;#STEPSTYPE:pump-single;#DIFFICULTY:Medium;#NOTES:\n00000\n1[3]000l\n;" +
		"#NOTEDATA:;#STEPSTYPE:dance-single;#DIFFICULTY:Hard;#BPMS:0=120;#NOTES:\n0000\n1000\n;"))(t)
	if got, want := sketch.Charts(song), "dance-single 4 Hard: 0@1s\npump-single 5 Medium: 0@3s 4@3s\n"; got != want || fmt.Sprint(song.Sections) != "[{3s Drop}]" {
		t.Errorf("got %q and %v, want %q", got, song.Sections, want)
	}
}

func TestWhatIsDroppedIsReported(t *testing.T) {
	song := must.Get(read("#BPMS:0=60,oops;\n" + notes("Hard", "1000\nM00M\n0200\n00F0\n") + "#NOTES:dance-single;"))(t)
	for i, want := range []string{"a.sm:1: an entry of #BPMS", "a.sm:9: there is a mine in dance-single Hard (2 times); dropped it", "a.sm:11: a step is fake", "never ends", "lacks its type or its notes"} {
		if i >= len(song.Problems) || !strings.Contains(song.Problems[i].Error(), want) {
			t.Fatalf("problem %d of %v lacks %q", i, song.Problems, want)
		}
	}
	if got := sketch.Notes(song.Charts[0].Chart); got != "0@0s 1@2s" || !song.Charts[0].UntimedReleases {
		t.Errorf("kept %s", got)
	}
}

func FuzzRead(f *testing.F) {
	f.Add("#OFFSET:0.1;#BPMS:0=60,1=-60,2=90;#STOPS:1=1;#WARPS:5=1;#LABELS:1=A;" + notes("Hard", "2000\n3001\n,"+stairs))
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
