package corrections

import (
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/audio/bank"
	"github.com/stavefall/stavefall/audio/song"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/perform"
)

// playback plays the song from the playhead. No correction moves a note, so one sound serves them all.
type playback struct {
	conductor   *perform.Conductor // nil until load
	source      audio.Source       // nil if nobody can hear it
	lag         time.Duration      // the song's own offset
	melodyAlone bool               // the source has no other notes

	playing  bool
	position time.Duration // the playhead, in song time
}

// soundOf returns the sound of a song, or nil in a game that has no instruments.
func soundOf(of *chart.Song, instruments bank.Bank) audio.Source {
	if instruments == nil {
		return nil
	}
	source, _ := song.Open(of, instruments, song.Player{}) // playing the song will report what is missing
	return source
}

// load gives the sound to the game's transport, with the song standing still.
func (p *playback) load(g *play.Game) {
	p.conductor = perform.NewConductor(g.Transport, g.Clock)
	p.conductor.Load(p.source, p.lag)
	p.playing = false
}

// unload takes the sound out of the transport, and releases it.
func (p *playback) unload() {
	p.conductor.Stop()
	_ = p.close() // playing the song will report any damage
}

func (p *playback) close() error { return song.Close(p.source) }

// play plays from the playhead.
func (p *playback) play() {
	p.conductor.Seek(p.position)
	p.conductor.Play()
	p.playing = true
}

// pause stops at what was heard at a time on the clock.
func (p *playback) pause(now time.Duration) {
	if p.playing {
		p.conductor.Pause(now)
		p.position = p.conductor.Time()
		p.playing = false
	}
}

// update moves the playhead to what was heard at a time on the clock.
func (p *playback) update(now time.Duration) {
	if p.playing {
		p.conductor.Update(now)
		p.position = p.conductor.Time()
	}
}

func (p *playback) rewindIfOver(of *chart.Song) {
	if p.position >= of.Length {
		p.position = 0
	}
}
