package play

import (
	"time"

	"github.com/stavefall/stavefall/skin/draw"
)

// Stills are drawn after this much play in small steps, so that animations are in mid-flight.
const (
	runUp     = 1500 * time.Millisecond
	filmFrame = time.Second / 240
)

// RunFor moves a game that has no real clock on by d, in small steps.
func (g *Game) RunFor(d time.Duration) {
	for end := g.now + d; g.now < end; {
		g.Update(min(g.now+filmFrame, end))
	}
}

// Still draws the session's autoplay at a time in the song. The caller has Reset the frame,
// and config has no Clock.
func Still(config Config, session Session, at time.Duration, frame *draw.Frame) {
	config.Settings.SoundOffsetMS, config.Settings.PictureOffsetMS = 0, 0 // a file has no latency
	g := New(config)
	session.Auto = true
	g.PlayFrom(session, at-session.songTime(runUp))
	g.RunFor(runUp)
	g.Draw(frame)
}
