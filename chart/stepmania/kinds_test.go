package stepmania_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/stepmania"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

// hazards spells out a chart's hazards, as sketch.Notes does its notes.
func hazards(c chart.Chart) string {
	var words []string
	for _, h := range c.Hazards {
		word := fmt.Sprint([]string{chart.Mine: "mine", chart.Fake: "fake", chart.FakeMine: "dud"}[h.Kind], h.Lane, "@", h.Time)
		if h.Length > 0 {
			word += fmt.Sprint("+", h.Length)
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

func TestRollsLiftsMinesAndFakesKeepTheSongsID(t *testing.T) {
	song := must.Get(read("#BPMS:0=60;#FAKES:4=2;" + notes("Hard", "4L00\n00Mf\n3001\n0m00\n,2M00\n0000\n3000\nM000\n")))(t)
	plain := must.Get(read("#BPMS:0=60;" + notes("Hard", "2100\n0000\n3001\n0000\n")))(t)
	c := song.Charts[0].Chart
	var kinds []string
	for _, n := range c.Notes {
		kinds = append(kinds, n.KindName())
	}
	const want = "mine2@1s fake3@1s mine1@3s fake0@4s+2s dud1@4s mine0@7s"
	if got := hazards(c); got != want || fmt.Sprint(kinds) != "[roll lift tap]" {
		t.Errorf("the notes are %v, and the hazards %s, want %s", kinds, got, want)
	}
	if song.ID() != plain.ID() || song.Former != (chart.Former{}) || len(song.Problems) > 0 || song.Length != 7*time.Second {
		t.Errorf("the id is %v, want %v; %v long, with %v", song.ID(), plain.ID(), song.Length, song.Problems)
	}
}

func TestFakesInBraces(t *testing.T) {
	song := must.Get(read(ssc("", "#NOTES:\n1{2|n|1|0}{M|n|1|0}{1|h|1|0}\n0{3|n|1|0}00\n")))(t)
	if got, want := hazards(song.Charts[0].Chart), "fake1@0s+2s dud2@0s"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// places returns where a chart's notes and hazards lie, from the first on, in the beats of a main tempo of 60.
func places(c chart.Chart) (beats []float64) {
	course := c.Scroll.Course()
	add := func(d chart.Distance) {
		beats = append(beats, math.Round(float64(d-course.Distance(c.Notes[0].Time))/float64(time.Millisecond))/1000)
	}
	for _, n := range c.Notes {
		add(course.Distance(n.Time))
	}
	for _, h := range c.Hazards {
		add(course.Distance(h.Time) - chart.Distance(h.Skipped))
	}
	slices.Sort(beats)
	return beats
}

func TestNotesLieAsFarApartAsTheirBeatsWhateverTheTiming(t *testing.T) {
	for _, timing := range []string{
		"#BPMS:0=60;", "#BPMS:0=60,5=120;", "#BPMS:0=240,2=60;#OFFSET:0.3;", "#BPMS:0=60;#STOPS:1=0.5,2.5=9;#DELAYS:4=1;",
		"#BPMS:0=60;#WARPS:1=2.5;", "#BPMS:0=60;#WARPS:1=3;#STOPS:1=0.5,2=0.5;", "#BPMS:0=60,1=-60,2.25=60;", "#BPMS:0=60;#STOPS:1=-2.5;",
		"#BPMS:0=60,1=1e8,3=60;", "#BPMS:0=60,2=9000,4=60;#STOPS:3=20;",
	} {
		c := must.Get(read(timing + notes("Hard", stairs)))(t).Charts[0].Chart
		if got := places(c); !slices.Equal(got, []float64{0, 1, 2, 3, 4, 5, 6, 7}) {
			t.Errorf("%s: the steps lie at %v, by %v", timing, got, c.Scroll)
		}
		if steady := timing == "#BPMS:0=60;"; c.Scroll.Steady() != steady {
			t.Errorf("%s: the scroll is %v", timing, c.Scroll)
		}
	}
}

func TestAStopStandsStillAfterItsNoteAndADelayBeforeIt(t *testing.T) {
	course := must.Get(read("#BPMS:0=60;#STOPS:1=2;#DELAYS:2=2;" + notes("Hard", stairs)))(t).Charts[0].Scroll.Course()
	var got []float64
	for second := range time.Duration(8) {
		got = append(got, time.Duration(course.Distance(second*time.Second)).Seconds())
	}
	if want := []float64{0, 1, 1, 1, 2, 2, 2, 3}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestScrollsStretchBeatsAndAChartMayHaveItsOwn(t *testing.T) {
	song := must.Get(read(ssc("#SCROLLS:3=0.5,5=0,6=-0.25;#STOPS:1=1;",
		"#DIFFICULTY:Easy;#NOTES:"+stairs, "#DIFFICULTY:Hard;#SCROLLS:0=8,1=4;#NOTES:"+stairs)))(t)
	for i, want := range [][]float64{{0, 1, 2, 3, 3.5, 3.75, 4, 4}, {0, 2, 3, 4, 5, 6, 7, 8}} {
		if got := places(song.Charts[i].Chart); !slices.Equal(got, want) {
			t.Errorf("chart %d has its steps at %v, want %v", i, got, want)
		}
	}
	if !slices.Equal(song.Charts[0].Notes, song.Charts[1].Notes) {
		t.Errorf("#SCROLLS have moved the notes in time: %v", song.Charts[1].Notes)
	}
}

func TestSpeedsZoomOverBeatsOrSeconds(t *testing.T) {
	song := must.Get(read(ssc("#BPMS:0=120;#DELAYS:4=1;#SPEEDS:0=0.5,2=1.5=1=0,4=0=2=1,oops;", "#NOTES:"+stairs)))(t)
	course := song.Charts[0].Scroll.Course()
	for seconds, want := range map[float64]float64{-1: 0.5, 1: 0.5, 1.25: 1, 2: 1.5, 3: 0.75, 4: 0} {
		if got := course.Zoom(time.Duration(seconds * float64(time.Second))); got != want {
			t.Errorf("at %v s the zoom is %v, want %v", seconds, got, want)
		}
	}
	if !strings.Contains(fmt.Sprint(song.Problems), "an entry of #SPEEDS") {
		t.Errorf("the problems are %v", song.Problems)
	}
}

func TestPicturesAreFoundAndWhatIsNotPlayedIsListed(t *testing.T) {
	content := "#BACKGROUND:Sky.jpg;#BGCHANGES:0=Clip.AVI=1;#FGCHANGES:\n;#LYRICSPATH:a.lrc;#BPMS:0=60;" + notes("Hard", "1000")
	folder := chart.Folder{chart.FileOf("sky.png", nil), chart.FileOf("a-bn.png", nil)}
	song := must.Get(stepmania.Read(chart.FileOf("a.sm", []byte(content)), folder, ""))(t)
	if got := fmt.Sprint(song.Background.Name, " ", song.Banner.Name, song.Unplayed); got != "sky.png a-bn.png[background changes lyrics video]" {
		t.Errorf("got %s", got)
	}
}
