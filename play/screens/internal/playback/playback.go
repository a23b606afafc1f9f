// Package playback plays a song from a playhead, for the screens on which it is listened to and not judged.
package playback

import (
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/audio/bank"
	"github.com/stavefall/stavefall/audio/song"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/perform"
)

// Playback is a song's sound and its playhead.
type Playback struct {
	Conductor *perform.Conductor // nil until Load
	Source    audio.Source       // nil if nobody can hear it
	Lag       time.Duration      // the song's own offset

	Playing  bool
	Position time.Duration // the playhead, in song time
}

// SoundOf returns the sound of a song, or nil if it needs instruments and the game has none.
func SoundOf(of *chart.Song, instruments bank.Bank) audio.Source {
	if instruments == nil && !of.Recorded() {
		return nil
	}
	source, _ := song.Open(of, instruments, song.Player{}) // playing the song will report what is missing
	return source
}

// Load gives the sound to the game's transport, with the song standing still.
func (p *Playback) Load(g *play.Game) {
	p.Conductor = perform.NewConductor(g.Transport, g.Clock)
	p.Conductor.Load(p.Source, p.Lag)
	p.Playing = false
}

// Unload takes the sound out of the transport, and releases it.
func (p *Playback) Unload() {
	p.Conductor.Stop()
	_ = p.Close() // playing the song will report any damage
}

// Close releases the sound.
func (p *Playback) Close() error { return song.Close(p.Source) }

// Play plays from the playhead.
func (p *Playback) Play() {
	p.Conductor.Seek(p.Position)
	p.Conductor.Play()
	p.Playing = true
}

// Pause stops at what was heard at a time on the clock.
func (p *Playback) Pause(now time.Duration) {
	if p.Playing {
		p.Conductor.Pause(now)
		p.Position = p.Conductor.Time()
		p.Playing = false
	}
}

// Update moves the playhead to what was heard at a time on the clock.
func (p *Playback) Update(now time.Duration) {
	if p.Playing {
		p.Conductor.Update(now)
		p.Position = p.Conductor.Time()
	}
}

// RewindIfOver goes back to the start if the playhead is at the end of a song.
func (p *Playback) RewindIfOver(of *chart.Song) {
	if p.Position >= of.Length {
		p.Position = 0
	}
}
