package audio

import (
	"time"

	"github.com/gopxl/beep/v2"

	"github.com/stavefall/stavefall/internal/ring"
)

// deck is the half of the Transport that runs in the sound callback.
type deck struct {
	commands  *ring.Ring[command]
	stretches *ring.Ring[stretch]

	source     Source
	now        stretch
	unreported bool // now has yet to reach the game
	frames     int64
	volume     float64
	effects    effects
}

type command struct {
	verb     verb
	source   Source
	position Position
	amount   float64
	cue      Cue
	sound    beep.Streamer
}

type verb uint8

const (
	load verb = iota
	play
	pause
	setSpeed
	setVolume
	cue
	effect
)

// silence is the source of a song with no sound.
type silence struct{}

func (silence) Render([][2]float64, time.Duration, float64) {}
func (silence) Seek(time.Duration)                          {}
func (silence) Hush()                                       {}
func (silence) Cue(Cue)                                     {}

func (d *deck) stream(out [][2]float64) {
	for c, ok := d.commands.Pop(); ok; c, ok = d.commands.Pop() {
		d.obey(c)
	}
	if d.unreported {
		d.unreported = !d.stretches.Push(d.now)
	}
	clear(out)
	position := d.position()
	if !position.Playing {
		position.Speed = 0
	}
	d.source.Render(out, position.Time, position.Speed)
	for i := range out {
		out[i] = [2]float64{out[i][0] * d.volume, out[i][1] * d.volume}
	}
	d.effects.mix(out)
	d.frames += int64(len(out))
}

func (d *deck) obey(c command) {
	position := d.position()
	switch c.verb {
	case load:
		d.source, position.Playing = c.source, false
	case play:
		position = c.position
		position.Playing = true
		d.source.Seek(position.Time)
	case pause:
		position.Playing = false
		d.source.Hush()
	case setSpeed:
		position.Speed = c.amount
	case setVolume:
		d.volume = c.amount
	case cue:
		d.source.Cue(c.cue)
	case effect:
		d.effects.add(c.sound)
	}
	if position != d.position() {
		d.now, d.unreported = stretch{Duration(d.frames), position}, true
	}
}

func (d *deck) position() Position { return d.now.at(Duration(d.frames)) }
