package play

import (
	"time"

	"github.com/gopxl/beep/v2"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/skin/draw"
)

const (
	// runUp is played before a film's first frame, so that animations are in mid-flight in it.
	runUp    = 1500 * time.Millisecond
	timeStep = time.Second / 240
)

// RunFor moves a game that has no real clock on by d, in small steps.
func (g *Game) RunFor(d time.Duration) {
	for end := g.now + d; g.now < end; {
		g.Update(min(g.now+timeStep, end))
	}
}

// Film is a session played off the clock, to be drawn or heard at whatever pace suits.
// Its times are real time since its start.
type Film struct {
	game     *Game
	recorded [][2]float64 // played, but not yet streamed
}

// NewFilm starts a session that plays by itself, at a time in the song. With no Bank in config it is silent.
func NewFilm(config Config, session Session, from time.Duration) *Film {
	config.Settings.SoundOffsetMS, config.Settings.PictureOffsetMS = 0, 0 // a file has no latency
	config.Settings.MusicVolume = 100
	config.Transport = audio.NewTransport()
	clock := &audio.Offline{Streamer: config.Transport}
	config.Clock = clock
	f := &Film{game: New(config)}
	f.game.PlayFrom(session, from-session.songTime(runUp))
	if f.game.RunFor(runUp); config.Bank != nil {
		clock.Record = func(frames [][2]float64) { f.recorded = append(f.recorded, frames...) }
	}
	return f
}

// Draw fills a frame, which the caller has Reset, with the film at a time no earlier than the last.
func (f *Film) Draw(at time.Duration, frame *draw.Frame) {
	f.game.RunFor(runUp + at - f.game.now)
	f.game.Draw(frame)
}

// Sound returns the film's sound, which never ends. A film that is heard cannot also be drawn.
func (f *Film) Sound() beep.Streamer {
	return beep.StreamerFunc(func(out [][2]float64) (int, bool) {
		for len(f.recorded) < len(out) {
			f.game.RunFor(timeStep)
		}
		f.recorded = append(f.recorded[:0], f.recorded[copy(out, f.recorded):]...)
		return len(out), true
	})
}

// Close ends whatever the film's states have running.
func (f *Film) Close() { f.game.Quit() }

// steady returns the source to load. Off the clock there is no deadline, so it waits for its decoding.
func (g *Game) steady(source audio.Source) audio.Source {
	if _, offline := g.Clock.(*audio.Offline); offline {
		return audio.Patient(source)
	}
	return source
}
