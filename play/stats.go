package play

import (
	"time"

	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/skin"
	"github.com/stavefall/stavefall/skin/scene"
)

// statsPeriod is how long the figures stand, so that they can be read.
const statsPeriod = 500 * time.Millisecond

// frameStats measures the frames, and draws the figures over any screen if the player has asked for them.
type frameStats struct {
	began    time.Duration // when the frame that the display has was begun
	counting frameCount
	counted  frameCount // the last whole period, which the figures describe

	visible bool // the latest frame has the figures on it
	stale   bool // and there are newer ones
	skin    *skin.Pack
	scene   *scene.Scene
}

// frameCount sums up the frames of a period.
type frameCount struct {
	from, to       time.Duration
	frames         int
	total, longest time.Duration // from the start of drawing until the display was ready again
}

// outdated reports whether the figures on the display are a reason for another frame.
func (s *frameStats) outdated(g *Game) bool {
	return s.visible != g.Settings.ShowStats || s.visible && s.stale
}

// begin starts to time the frame that the game has just drawn, and adds the figures to it.
func (s *frameStats) begin(g *Game, now time.Duration) {
	s.began = now
	s.visible = g.Settings.ShowStats
	s.stale = false
	if !s.visible {
		return
	}
	if s.skin != g.Skin {
		s.skin = g.Skin
		s.scene = g.Skin.Scene(newScreen(g, &Stats{Figures: func() Figures { return s.figures(g) }}).view)
	}
	s.scene.Draw(&g.Canvas)
}

func (s *frameStats) end(at time.Duration) {
	c := &s.counting
	c.frames++
	c.total += at - s.began
	c.longest = max(c.longest, at-s.began)
	c.to = at
	if c.to-c.from >= statsPeriod {
		s.counted = *c
		s.counting = frameCount{from: at}
		s.stale = true
	}
}

func (s *frameStats) figures(g *Game) Figures {
	var f Figures
	if c := s.counted; c.frames > 0 {
		f.FrameRate = float64(c.frames) / (c.to - c.from).Seconds()
		f.FrameTime = c.total / time.Duration(c.frames)
		f.LongestFrame = c.longest
	}
	if g.Output != nil {
		f.Latency = g.Output.Latency()
	}
	return f
}

// Figures say how well the picture and the sound keep up.
type Figures struct {
	FrameRate               float64       // frames a second
	FrameTime, LongestFrame time.Duration // from the start of drawing until the display was ready again
	Latency                 time.Duration // from rendering a sound to hearing it
}

// Stats is the overlay that the setting ShowStats draws. Run does that by itself, above the stack.
// It is a State so that skins can be checked against it, and previewed.
type Stats struct{ Figures func() Figures }

// Describe implements State.
func (s *Stats) Describe(v *scene.View) {
	milliseconds := func(d time.Duration) float64 { return d.Seconds() * 1000 }
	v.Scene = "stats"
	v.Number("frame-rate", "how many frames a second are shown; a still screen needs few",
		func() float64 { return s.Figures().FrameRate })
	v.Number("frame-time", "the mean milliseconds from starting a frame until the display is ready for another",
		func() float64 { return milliseconds(s.Figures().FrameTime) })
	v.Number("longest-frame", "the same for the slowest frame of the last half second",
		func() float64 { return milliseconds(s.Figures().LongestFrame) })
	v.Number("latency", "the milliseconds from making a sound to hearing it, as far as the game can know",
		func() float64 { return milliseconds(s.Figures().Latency) })
}

// Handle implements State.
func (*Stats) Handle(input.Event) {}

// Update implements State.
func (*Stats) Update(time.Duration) {}
