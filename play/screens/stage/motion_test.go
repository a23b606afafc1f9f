package stage

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/skin"
	"github.com/stavefall/stavefall/skin/draw"
)

// sighting is where a note was drawn, and when that frame appeared on the monitor.
type sighting struct {
	at time.Duration
	y  float32
}

// watchANoteFall runs the real loop on a simulated monitor, with the pointer moving at random times.
// The skin shows nothing but the note, on a lane that is 600 pixels long.
func watchANoteFall(t *testing.T, monitor *gametest.Monitor, frameCap int) (seen []sighting) {
	folder := t.TempDir()
	must.Do(t, os.WriteFile(filepath.Join(folder, "skin.xml"),
		[]byte(`<skin><scene name="play" inherit="false"><entity name="lanes"><playfield line="120"/><notes/></entity></scene></skin>`), 0o600))
	pack := must.Get(skin.Open(folder, skin.Options{}))(t)
	monitor.Present = func(frame *draw.Frame, at time.Duration) {
		if len(frame.Quads) > 0 && frame.Quads[0].Dst.Y > 200 && frame.Quads[0].Dst.Y < 500 {
			seen = append(seen, sighting{at, frame.Quads[0].Dst.Y})
		}
	}
	gametest.Simulate(t, func(t *testing.T) {
		g := gametest.With(t, play.Config{Display: monitor, Skin: pack})
		g.Settings.ScrollMS = int(fallTime.Milliseconds())
		g.Settings.FrameCap = frameCap
		start(g, gametest.Session(chart.LaneNote{Time: time.Second}))
		queue := g.Start()
		random := rand.New(rand.NewPCG(3, 4))
		for range 1000 {
			time.Sleep(time.Duration(random.Int64N(int64(8 * ms))))
			queue.Push(input.Event{Kind: input.Point})
		}
	})
	return seen
}

const (
	fallTime   = 4 * time.Second
	fallPixels = 600
)

// unevenness returns, for each step from one frame to the next, how far the note's move is from what
// the time between their presentations calls for. The result is sorted.
func unevenness(seen []sighting) (errors []time.Duration) {
	for i := 1; i < len(seen); i++ {
		moved := time.Duration(float64(seen[i].y-seen[i-1].y) / fallPixels * float64(fallTime))
		errors = append(errors, (moved - (seen[i].at - seen[i-1].at)).Abs())
	}
	slices.Sort(errors)
	return errors
}

func TestNotesMoveEvenlyAgainstPresentationTimes(t *testing.T) {
	for _, hertz := range []int{60, 144, 240} {
		period := time.Second / time.Duration(hertz)
		steady := func(d time.Duration) func() time.Duration { return func() time.Duration { return d } }
		upTo := func(d time.Duration) func() time.Duration {
			random := rand.New(rand.NewPCG(1, 2))
			return func() time.Duration { return time.Duration(random.Int64N(int64(d))) }
		}
		for _, c := range []struct {
			name      string
			monitor   *gametest.Monitor
			frameCap  int
			frameTime time.Duration
		}{
			{"vsync", &gametest.Monitor{Actual: period, DrawTime: upTo(period / 2), Delay: upTo(period / 3)}, profile.VSync, period},
			{"a monitor a little slower than it says", &gametest.Monitor{Actual: period * 1001 / 1000, DrawTime: upTo(period / 2), Delay: upTo(period / 3)}, profile.VSync, period},
			{"a driver that ignores vsync", &gametest.Monitor{DrawTime: steady(period / 4), Delay: upTo(period / 3)}, profile.VSync, period},
			{"a slow renderer", &gametest.Monitor{DrawTime: steady(period * 14 / 10)}, profile.VSync, period * 14 / 10},
			{"a frame limit", &gametest.Monitor{DrawTime: steady(period / 4), Delay: upTo(period / 3)}, hertz, period},
		} {
			t.Run(fmt.Sprint(hertz, " Hz, ", c.name), func(t *testing.T) {
				c.monitor.Period = period
				seen := watchANoteFall(t, c.monitor, c.frameCap)
				if want := int(fallTime / 2 / c.frameTime); len(seen) < want-2 || len(seen) > want+2 {
					t.Fatalf("the note was seen in %d frames, want %d", len(seen), want)
				}
				worst := slices.Max(unevenness(seen))
				t.Logf("the worst step is off by %v, which is %.1f%% of a refresh", worst, 100*float64(worst)/float64(period))
				if worst > period/8 {
					t.Error("that is more than an eighth")
				}
			})
		}
	}
}
