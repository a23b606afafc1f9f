package gametest

import (
	"runtime"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stavefall/stavefall/internal/mono"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/skin/draw"
)

// Monitor is a play.Desktop for a game that runs under Simulate. It notes when it presents each frame.
type Monitor struct {
	Period   time.Duration                    // between refreshes, as it tells the game
	Actual   time.Duration                    // between those that swaps wait for; 0 if swaps never wait
	DrawTime func() time.Duration             // how long a frame takes to draw
	Delay    func() time.Duration             // how late a swap returns; may be nil
	Present  func(*draw.Frame, time.Duration) // is given each frame, and when it appears; may be nil

	mutex sync.Mutex
	state MonitorState
}

// MonitorState is the part of a Monitor that changes while the game runs.
type MonitorState struct {
	Unfocused, Minimised bool // set by the test
	VSync, Typing        bool // set by the game
	Frames, ScreenOns    int  // counts of calls
}

// Simulate runs a test on a clock that starts at 0 and moves only while every goroutine sleeps,
// so that the real loop can be timed exactly. Windows' clock cannot be simulated.
func Simulate(t *testing.T, test func(*testing.T)) {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("the performance counter cannot be simulated")
	}
	synctest.Test(t, func(t *testing.T) {
		time.Sleep(-mono.Now()) // simulated time starts years before the program did
		test(t)
	})
}

// Start runs the game's loop until the test ends, and returns its queue.
// From then on the test must touch the game only through Post.
func (g *Game) Start() *input.Queue {
	queue := input.NewQueue()
	ended := make(chan error)
	go func() { ended <- g.Run(queue) }()
	g.t.Cleanup(func() {
		queue.Push(input.Event{Kind: input.Terminate})
		must.Do(g.t, <-ended)
	})
	return queue
}

// Change changes the state, and returns it.
func (m *Monitor) Change(change func(*MonitorState)) MonitorState {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	change(&m.state)
	return m.state
}

// State returns the state.
func (m *Monitor) State() MonitorState { return m.Change(func(*MonitorState) {}) }

// FramesIn lets some time pass, and returns how many frames were begun in it.
func (m *Monitor) FramesIn(d time.Duration) int {
	before := m.State().Frames
	time.Sleep(d)
	return m.State().Frames - before
}

// Show implements display.Display.
func (m *Monitor) Show(frame *draw.Frame) error {
	state := m.Change(func(s *MonitorState) { s.Frames++ })
	time.Sleep(m.DrawTime())
	if state.VSync && m.Actual > 0 {
		time.Sleep(m.Actual - mono.Now()%m.Actual)
	}
	if m.Present != nil {
		m.Present(frame, mono.Now())
	}
	if m.Delay != nil {
		time.Sleep(m.Delay())
	}
	return nil
}

// Size implements display.Display.
func (*Monitor) Size() (width, height int) { return 1280, 720 }

// SetMode implements play.Window.
func (m *Monitor) SetMode(_, vsync bool) { m.Change(func(s *MonitorState) { s.VSync = vsync }) }

// KeyName implements play.Window.
func (*Monitor) KeyName(key input.Key) string { return string(key) }

// Focused implements play.Desktop.
func (m *Monitor) Focused() bool { return !m.State().Unfocused }

// Minimised implements play.Desktop.
func (m *Monitor) Minimised() bool { return m.State().Minimised }

// Refresh implements play.Desktop.
func (m *Monitor) Refresh() time.Duration { return m.Period }

// SetTyping implements play.Desktop.
func (m *Monitor) SetTyping(typing bool) { m.Change(func(s *MonitorState) { s.Typing = typing }) }

// KeepScreenOn implements play.Desktop.
func (m *Monitor) KeepScreenOn() { m.Change(func(s *MonitorState) { s.ScreenOns++ }) }
