package play_test

import (
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/skin"
	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

// ticker is a state that shows a number. A press raises it, and so does each update while it is running.
type ticker struct {
	scene   string
	number  int
	running bool
}

func (c *ticker) Describe(v *scene.View) {
	v.Scene = c.scene
	v.Int("number", "", func() int { return c.number })
}

func (c *ticker) Handle(e input.Event) {
	if e.Kind == input.Press {
		c.number++
	}
}

func (c *ticker) Update(time.Duration) {
	if c.running {
		c.number++
	}
}

// onMonitor returns a game that shows a ticker on a 100 Hz monitor whose frames take 1 ms. Its scene is "plain" or "twinkling".
func onMonitor(t *testing.T, c *ticker) (*gametest.Game, *gametest.Monitor) {
	folder := t.TempDir()
	must.Do(t, os.WriteFile(filepath.Join(folder, "skin.xml"), []byte(`<skin>
		<scene name="plain"><entity name="number"><text value="{number}"/></entity></scene>
		<scene name="twinkling">
			<entity name="number"><text value="{number}"/></entity>
			<entity name="stars"><particles/><animate ms="700" x="0 9"/></entity>
		</scene>
	</skin>`), 0o600))
	monitor := &gametest.Monitor{Period: 10 * ms, DrawTime: func() time.Duration { return ms }}
	g := gametest.With(t, play.Config{Display: monitor, Skin: must.Get(skin.Open(folder, skin.Options{}))(t)})
	g.Push(c)
	return g, monitor
}

func expectFrames(t *testing.T, monitor *gametest.Monitor, within time.Duration, want int, when string) {
	t.Helper()
	if got := monitor.FramesIn(within); got != want {
		t.Errorf("%s: %d frames in %v, want %d", when, got, within, want)
	}
}

// settle waits until the game rests, and ends between two of its looks.
func settle() { time.Sleep(2*time.Second + 3*ms + time.Microsecond) }

func TestFramesFollowTheMonitorALimitOrNeither(t *testing.T) {
	for frameCap, want := range map[int]int{profile.VSync: 100, 50: 50, 250: 250, profile.Unlimited: 1000} {
		gametest.Simulate(t, func(t *testing.T) {
			g, monitor := onMonitor(t, &ticker{scene: "plain", running: true})
			g.Settings.FrameCap = frameCap
			g.Start()
			settle()
			expectFrames(t, monitor, time.Second, want, "moving")
			if vsync := monitor.State().VSync; vsync != (frameCap == profile.VSync) {
				t.Errorf("with a cap of %d, vsync is %v", frameCap, vsync)
			}
		})
	}
}

func TestAStillScreenIsShownAgainOnlyWhenItChangesOrIsExposed(t *testing.T) {
	gametest.Simulate(t, func(t *testing.T) {
		c := &ticker{scene: "plain"}
		g, monitor := onMonitor(t, c)
		queue := g.Start()
		settle()
		expectFrames(t, monitor, time.Minute, 0, "still")
		queue.Push(input.Event{Kind: input.Press, Key: "a"})
		expectFrames(t, monitor, time.Microsecond, 1, "after a key")
		settle()
		g.Post(func() { c.number++ })
		expectFrames(t, monitor, time.Microsecond, 1, "after background work")
		settle()
		queue.Push(input.Event{Kind: input.Expose})
		expectFrames(t, monitor, time.Microsecond, 1, "uncovered")
	})
}

func TestEndlessAnimationsSlowDownAtRestAndStopOutOfFocus(t *testing.T) {
	gametest.Simulate(t, func(t *testing.T) {
		c := &ticker{scene: "twinkling"}
		g, monitor := onMonitor(t, c)
		queue := g.Start()
		settle()
		screenOns := monitor.State().ScreenOns
		expectFrames(t, monitor, time.Second, 10, "at rest")
		if monitor.State().ScreenOns != screenOns {
			t.Error("a game at rest holds off the screensaver")
		}
		queue.Push(input.Event{Kind: input.Press, Key: input.GamepadStart})
		if frames := monitor.FramesIn(300 * ms); frames < 29 || monitor.State().ScreenOns == screenOns {
			t.Errorf("after a button there were %d frames in 300 ms, and the state is %+v", frames, monitor.State())
		}

		monitor.Change(func(s *gametest.MonitorState) { s.Unfocused = true })
		settle()
		expectFrames(t, monitor, time.Minute, 0, "out of focus")
		g.Post(func() { c.running = true })
		settle()
		if frames := monitor.FramesIn(time.Second); frames != 100 {
			t.Errorf("what runs out of focus got %d frames in a second", frames)
		}
		monitor.Change(func(s *gametest.MonitorState) { s.Minimised = true })
		settle()
		expectFrames(t, monitor, time.Minute, 0, "minimised")
	})
}

// field is a state that takes text.
type field struct{ gametest.Recorder }

func (*field) Typing() bool { return true }

func TestOnlyATextFieldGetsTheInputMethod(t *testing.T) {
	gametest.Simulate(t, func(t *testing.T) {
		g, monitor := onMonitor(t, &ticker{scene: "plain"})
		g.Push(&field{})
		g.Start()
		settle()
		inField := monitor.State().Typing
		g.Post(g.Pop)
		settle()
		if !inField || monitor.State().Typing {
			t.Errorf("typing is %v in the field, and %v after it", inField, monitor.State().Typing)
		}
	})
}

// speaker is a sound output that notes whether it was last told to idle.
type speaker struct{ idle atomic.Bool }

func (s *speaker) Choose(c audio.Choice) { s.idle.Store(c.Idle) }
func (*speaker) Status() audio.Status    { return audio.Status{} }
func (*speaker) Latency() time.Duration  { return 7500 * time.Microsecond }

func TestTheSoundIdlesOnlyWhileNobodyListens(t *testing.T) {
	gametest.Simulate(t, func(t *testing.T) {
		g, monitor := onMonitor(t, &ticker{scene: "plain"})
		output := &speaker{}
		g.Output = output
		queue := g.Start()
		expect := func(want bool, when string) {
			t.Helper()
			if got := output.idle.Load(); got != want {
				t.Errorf("%s, idle is %v", when, got)
			}
		}
		settle()
		expect(false, "at rest in focus")
		monitor.Change(func(s *gametest.MonitorState) { s.Unfocused = true })
		g.Post(func() { g.Transport.Play(0) })
		settle()
		expect(false, "while a song plays out of focus")
		g.Post(g.Transport.Pause)
		settle()
		expect(true, "in silence out of focus")
		queue.Push(input.Event{Kind: input.Press, Key: input.DrumKey(38)})
		time.Sleep(time.Microsecond)
		expect(false, "after a drum is struck")
	})
}

func TestTheOverlayShowsFrameTimeAndLatencyAndLetsTheGameRest(t *testing.T) {
	gametest.Simulate(t, func(t *testing.T) {
		c := &ticker{scene: "plain", running: true}
		g, monitor := onMonitor(t, c)
		g.Output = &speaker{}
		var words []string
		monitor.Present = func(frame *draw.Frame, _ time.Duration) {
			monitor.Change(func(*gametest.MonitorState) { words = gametest.WordsOf(frame) })
		}
		shown := func() (lines []string) {
			monitor.Change(func(*gametest.MonitorState) { lines = words })
			return lines
		}
		g.Settings.ShowStats = true
		g.Start()
		settle()
		if want := "100 fps   Frame 1.0 ms, longest 1.0   Sound 7.5 ms"; !slices.Contains(shown(), want) {
			t.Errorf("%q is not among %q", want, shown())
		}
		g.Post(func() { c.running = false })
		settle()
		expectFrames(t, monitor, time.Minute, 0, "still")
		g.Post(func() { g.Settings.ShowStats = false })
		settle()
		if len(shown()) != 1 {
			t.Errorf("with the overlay off, the screen says %q", shown())
		}
	})
}
