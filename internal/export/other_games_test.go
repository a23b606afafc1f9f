package export_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/bms"
	"github.com/stavefall/stavefall/chart/frets"
	"github.com/stavefall/stavefall/chart/osu"
	"github.com/stavefall/stavefall/internal/export"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

// bmsJob exports a BMS song in which a bar lasts two seconds, and writes its notices to said.
func bmsJob(t *testing.T, content string, said *strings.Builder) export.Job {
	j := job(must.Get(bms.Read(sketch.Levels(".bms", "#BPM 120\n"+content), sketch.Files("kick.wav"), ""))(t), 0)
	j.Notice = func(p chart.Problem) { fmt.Fprintln(said, p) }
	return j
}

func TestAWideChartOfAnotherGameIsFittedOntoTheFrets(t *testing.T) {
	var content, said strings.Builder
	for lane, key := range "61234589" { // a run from left to right, and then every lane at once
		fmt.Fprintf(&content, "#0011%c:%s01%s\n#0021%[1]c:01\n", key, strings.Repeat("00", lane), strings.Repeat("00", 7-lane))
	}
	folder := newFolder(bmsJob(t, "#DIFFICULTY 4\n"+content.String(), &said))
	rows := slices.Collect(must.Get(frets.Read(folder[0], folder, ""))(t).Charts[0].Rows())
	if len(rows) != 9 || rows[0][0].Lane != 0 || rows[7][0].Lane != 4 || len(rows[8]) != 4 {
		t.Fatalf("the rows are %v", rows)
	}
	for i := range 7 {
		if rows[i][0].Lane == rows[i+1][0].Lane {
			t.Errorf("the run repeats a fret after row %d", i)
		}
	}
	if !strings.Contains(said.String(), "the 8 lanes of beat-7k are fitted") || !strings.Contains(said.String(), "left out: there are 4") {
		t.Errorf("it said %q", &said)
	}
}

func TestAnOszKeepsScrollChangesAndTheScratchLane(t *testing.T) {
	const content = "#SCROLL01 0.5\n#SCROLL02 -1\n#SCROLL03 1\n#001SC:0001\n#00203:F0\n#00303:78\n#003SC:0302\n#004SC:03\n#00016:01\n#00219:01\n#00611:01"
	var said strings.Builder
	set := osz(bmsJob(t, content, &said))
	c := must.Get(osu.Read(set.With(".osu"), set))(t).Charts[0]
	course := c.Scroll.Course()
	const ms = time.Millisecond
	for at, want := range map[time.Duration]float64{1000 * ms: 1, 3500 * ms: 0.5, 4500 * ms: 1, 5500 * ms: 1, 6500 * ms: 0.01, 8000 * ms: 1} {
		if got := float64(course.Distance(at+100*ms)-course.Distance(at)) / float64(100*ms); math.Abs(got-want) > 0.001 {
			t.Errorf("at %v the rate is %v, want %v", at, got, want)
		}
	}
	if !slices.Equal(c.Scratch, []int{0}) || !strings.Contains(said.String(), "not kept as they were: there are 1") {
		t.Errorf("the scratch lanes are %v, and it said %q", c.Scratch, &said)
	}
}

func TestGivenTagsAreAddedToThoseOfAnOsuSet(t *testing.T) {
	const beatmap = "[General]\nMode:3\n[Metadata]\nTitle:Tune\nTags:english Rock\nVersion:Easy\n[Difficulty]\nCircleSize:4\n" +
		"[TimingPoints]\n0,500\n[HitObjects]\n64,0,1000,1,0\n"
	set := chart.Folder{chart.FileOf("easy.osu", []byte(beatmap))}
	j := export.Job{Song: must.Get(osu.Read(set, set))(t)}
	j.Details.Credits = chart.Credits{Genre: "rock", Tags: "live"}
	exported := must.Get(j.Osz(export.Earlier{}))(t)
	if got := string(must.Get(exported.Files[0].Read())(t)); !strings.Contains(got, "\nTags:english Rock live\r\n") {
		t.Errorf("the beatmap is %q", got)
	}
}

func TestAMIDIFileSaysThatItLosesTheKeySounds(t *testing.T) {
	var said strings.Builder
	must.Get(bmsJob(t, "#WAV01 kick.wav\n#00111:01", &said).MIDI())(t)
	if !strings.Contains(said.String(), "holds no key sounds") {
		t.Errorf("it said %q", &said)
	}
}
