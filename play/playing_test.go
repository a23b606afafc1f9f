package play

import (
	"errors"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/assets"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/skin/draw"
)

// judgeOf starts a session and returns its judge.
func judgeOf(g *Game, s Session) *judge.Judge {
	p := newPlaying(g, s)
	g.Push(p)
	return p.judge
}

func TestTheSameKeysGiveTheSameResultAtAnyFrameRate(t *testing.T) {
	var notes []chart.LaneNote
	var keys []input.Event
	random := rand.New(rand.NewPCG(3, 3))
	for i := range 40 {
		n := chart.LaneNote{Time: time.Duration(i) * 200 * ms, Lane: i % 4, Length: time.Duration(i%3) * 200 * ms}
		at, key := leadIn+n.Time+time.Duration(random.IntN(300)-150)*ms, input.LaneKeys(4)[n.Lane]
		notes = append(notes, n)
		keys = append(keys, input.Event{At: at, Kind: input.Press, Key: key}, input.Event{At: at + n.Length + 30*ms, Kind: input.Release, Key: key})
	}
	slices.SortFunc(keys, func(a, b input.Event) int { return int(a.At - b.At) })
	var results [][]judge.Outcome
	for _, rate := range []time.Duration{15, 60, 1000} {
		g, waiting := newGame(t), keys
		j := judgeOf(g, sessionWith(notes...))
		for now := time.Duration(0); g.scene() == "play"; now += time.Duration(random.Int64N(int64(2 * time.Second / rate))) {
			for ; len(waiting) > 0 && waiting[0].At <= now; waiting = waiting[1:] {
				g.Handle(waiting[0])
			}
			g.Update(now)
		}
		if results = append(results, j.Outcomes()); !slices.Equal(results[0], j.Outcomes()) || j.Tally().Counts[judge.Good] == 0 {
			t.Errorf("at %d frames a second: %v, against %v", rate, j.Outcomes(), results[0])
		}
	}
}

func TestTheSoundOffsetCountsInRealTime(t *testing.T) {
	g, s := newGame(t), sessionWith(chart.LaneNote{})
	g.Settings.SoundOffsetMS, s.Speed = 100, 0.5
	j := judgeOf(g, s)
	g.RunFor(leadIn + 130*ms)
	if g.tap("d"); j.Hits()[0].Head.Off != 30*ms {
		t.Errorf("judged %+v", j.Hits()[0].Head)
	}
}

func TestAHoldSurvivesLosingFocus(t *testing.T) {
	for pressAgain, want := range map[bool]judge.Judgement{true: judge.Perfect, false: judge.Miss} {
		g := newGame(t)
		j := judgeOf(g, sessionWith(chart.LaneNote{Length: 3 * time.Second}))
		g.runTo(0)
		g.send(input.Press, "d")
		g.runTo(time.Second)
		g.send(input.Blur, "")
		g.send(input.Release, "d")
		if g.RunFor(time.Minute); g.scene() != "pause" {
			t.Fatalf("on the %s screen", g.scene())
		}
		g.tap(input.Enter)
		if g.RunFor(100 * ms); !slices.Contains(g.words(), "3") {
			t.Errorf("no count-in among %q", g.words())
		}
		if pressAgain {
			g.send(input.Press, "d")
		}
		g.runTo(3 * time.Second)
		if g.send(input.Release, "d"); j.Hits()[0].Release.Judgement != want {
			t.Errorf("pressed again %v: %+v", pressAgain, j.Hits()[0])
		}
	}
}

func TestScrollSpeedIsRealTimeAtAnySpeedAndIsSaved(t *testing.T) {
	for _, speed := range []float64{0.5, 2} {
		g, s := newGame(t), sessionWith(chart.LaneNote{})
		var saved profile.Settings
		g.SaveSettings, s.Speed = func(s profile.Settings) error { saved = s; return nil }, speed
		p := newPlaying(g, s)
		g.Push(p)
		g.tap(input.Up, input.Up, input.Up, input.Up)
		g.RunFor(leadIn - 400*ms)
		if g.Quit(); p.field.Notes[0].Head != 0.5 || saved.ScrollMS != 800 {
			t.Errorf("at speed %v the note is at %v, and %d ms was saved", speed, p.field.Notes[0].Head, saved.ScrollMS)
		}
	}
}

func TestTheMouseGoesFromTheSongListToPauseAndBack(t *testing.T) {
	g := newGame(t)
	g.OpenSongList()
	for _, step := range [][2]string{{"Comet", "setup"}, {"Play", "play"}, {"Pause", "pause"}, {"Restart", "play"}, {"Pause", "pause"}, {"Quit", "setup"}} {
		if g.click(t, step[0]); g.scene() != step[1] {
			t.Fatalf("%s led to the %s screen", step[0], g.scene())
		}
	}
}

func TestADroppedFileOpensOrSaysWhyNot(t *testing.T) {
	g, path := newGame(t), filepath.Join(t.TempDir(), "{dropped}.mid")
	g.OpenSongList()
	must.Do(t, os.WriteFile(path, []byte("junk"), 0o600))
	g.Handle(input.Event{Kind: input.Drop, Text: path})
	if g.RunFor(time.Second); !strings.Contains(strings.Join(g.words(), "\n"), "That song cannot be opened") {
		t.Errorf("the screen says %q", g.words())
	}
	must.Do(t, os.WriteFile(path, must.Get(fs.ReadFile(assets.Songs, "comet.mid"))(t), 0o600))
	if g.Handle(input.Event{Kind: input.Drop, Text: path}); g.scene() != "setup" {
		t.Errorf("on the %s screen", g.scene())
	}
}

func TestASongCarriesOnWhenTheDeviceDies(t *testing.T) {
	g := newGame(t)
	var dead error
	var logged []error
	g.SoundErr, g.Log = func() error { return dead }, func(err error) { logged = append(logged, err) }
	g.Play(sessionWith(chart.LaneNote{}))
	g.RunFor(time.Second)
	dead = errors.New("unplugged")
	if g.RunFor(3 * time.Second); len(logged) != 1 || !slices.Contains(g.words(), "unplugged") || g.scene() != "results" {
		t.Errorf("logged %v, and the %s screen says %q", logged, g.scene(), g.words())
	}
}

// crowded returns a game in the middle of a song of so many notes, dense enough to fill the screen.
func crowded(t testing.TB, count int) *Game {
	t.Helper()
	notes := make([]chart.LaneNote, count)
	for i := range notes {
		notes[i] = chart.LaneNote{Time: time.Duration(i) * 7 * ms, Lane: i % 4}
	}
	g := newGame(t)
	g.PlayFrom(sessionWith(notes...), notes[count/2].Time)
	g.RunFor(time.Second)
	return g
}

func (g *Game) buildFrame(frame *draw.Frame) {
	g.Update(g.now)
	frame.Reset(1280, 720)
	g.Draw(frame)
}

func TestAFrameAllocatesNothingAndTakesAtMostThreeDrawCalls(t *testing.T) {
	g := crowded(t, 1000)
	var frame draw.Frame
	if allocs := testing.AllocsPerRun(20, func() { g.buildFrame(&frame) }); allocs != 0 {
		t.Errorf("%v allocations", allocs)
	}
	calls := 0
	for rest := frame.Quads; len(rest) > 0; rest = rest[len(draw.Batch(rest)):] {
		calls++
	}
	if calls > 3 {
		t.Errorf("%d draw calls", calls)
	}
}

// BenchmarkFrame updates and draws the play screen in songs of very different lengths.
func BenchmarkFrame(b *testing.B) {
	for _, count := range []int{1000, 1_000_000} {
		b.Run(strconv.Itoa(count)+"-notes", func(b *testing.B) {
			g := crowded(b, count)
			var frame draw.Frame
			g.buildFrame(&frame)
			for b.Loop() {
				g.buildFrame(&frame)
			}
			b.ReportMetric(float64(len(frame.Quads)), "sprites")
		})
	}
}
