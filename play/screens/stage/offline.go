package stage

import (
	"time"

	"github.com/gopxl/beep/v2"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/session"
	"github.com/stavefall/stavefall/skin/draw"
)

const (
	// preRoll is played before a run's first frame, so that animations are already under way in it.
	preRoll = 1500 * time.Millisecond
	// recordStep is how far a run moves on when more sound is needed.
	recordStep = time.Second / 240
)

// OfflineRun is autoplay or a replay with no real clock, to be drawn or heard at whatever pace suits
// the caller. Its times are real time since its start.
type OfflineRun struct {
	game     *play.Game
	recorded [][2]float64 // has been played, and not yet streamed
}

// NewOfflineRun starts a session that plays by itself, at a time in the song. With no Bank in config it is silent.
func NewOfflineRun(config play.Config, s session.Session, from time.Duration) *OfflineRun {
	config.Settings = config.Settings.OrDefault()
	config.Settings.SetOffsets(0, 0) // a file has no latency
	config.Settings.MusicVolume = 100
	config.Clock = nil
	run := &OfflineRun{game: play.New(config)}
	playFrom(run.game, s, from-s.SongTime(preRoll))
	run.game.RunFor(preRoll)
	if clock, ok := run.game.Clock.(*audio.Offline); ok && config.Bank != nil {
		clock.Record = func(frames [][2]float64) { run.recorded = append(run.recorded, frames...) }
	}
	return run
}

// Draw adds the run to a frame that the caller has Reset, at a time no earlier than the last.
func (r *OfflineRun) Draw(at time.Duration, frame *draw.Frame) {
	r.game.RunFor(preRoll + at - r.game.Now())
	r.game.Draw(frame)
}

// Sound returns the run's sound, which never ends. A run that is heard cannot also be drawn.
func (r *OfflineRun) Sound() beep.Streamer {
	return beep.StreamerFunc(func(out [][2]float64) (int, bool) {
		if r.game.Bank == nil {
			clear(out)
			return len(out), true
		}
		for len(r.recorded) < len(out) {
			r.game.RunFor(recordStep)
		}
		streamed := copy(out, r.recorded)
		r.recorded = append(r.recorded[:0], r.recorded[streamed:]...)
		return streamed, true
	})
}

// Close releases the song's sound.
func (r *OfflineRun) Close() { r.game.Quit() }
