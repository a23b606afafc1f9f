package audio

import (
	"math"
	"time"

	"github.com/gopxl/beep/v2"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/ring"
)

// deck is the half of the Transport that runs in the sound callback.
type deck struct {
	commands  *ring.Ring[command]
	stretches *ring.Ring[stretch]

	source, clicks        Source
	loop                  chart.Span
	hold                  time.Duration
	now                   stretch
	unreported            bool // now has yet to reach the game
	frames                int64
	volume, effectsVolume float64
	effects               effects
	extra                 [1024][2]float64 // the effects and clicks, before their volume
}

var noLoop = chart.Span{To: Never}

type command struct {
	verb     verb
	source   Source
	position Position
	span     chart.Span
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
	setEffectsVolume
	loop
	hold
	click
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
	for clear(out); len(out) > 0; {
		position := d.steer()
		if d.unreported {
			d.unreported = !d.stretches.Push(d.now)
		}
		frames := min(len(out), len(d.extra))
		if position.moving() {
			frames = int(min(float64(frames), framesUntil(min(d.loop.To, d.hold), position)))
		} else {
			position.Speed = 0
		}
		d.render(out[:frames], position)
		out = out[frames:]
	}
}

// steer takes the song round its loop or stops it at its hold, if it has come to either.
func (d *deck) steer() Position {
	position := d.position()
	if !position.Playing {
		return position
	}
	position.Held = framesUntil(d.hold, position) <= 0
	if left := framesUntil(d.loop.To, position); left <= 0 && !position.Held {
		back := d.loop.Length() // which carries the odd part of a frame over, so passes never drift
		if left < 0 {
			back = position.Time - d.loop.From
		}
		position.Time, position.Looped = position.Time-back, position.Looped+back
		position.Held = framesUntil(min(d.loop.To, d.hold), position) <= 0
		d.seek(d.loop.From)
	}
	d.move(position)
	return position
}

// framesUntil returns how many frames there are before the one nearest to a time in the song.
func framesUntil(at time.Duration, p Position) float64 {
	return math.Floor((at-p.Time).Seconds()*Rate/p.Speed + 0.5)
}

func (d *deck) render(out [][2]float64, at Position) {
	extra := d.extra[:len(out)]
	clear(extra)
	d.source.Render(out, at.Time, at.Speed)
	d.clicks.Render(extra, at.Time, at.Speed)
	d.effects.mix(extra)
	for i := range out {
		for side := range out[i] {
			out[i][side] = out[i][side]*d.volume + extra[i][side]*d.effectsVolume
		}
	}
	d.frames += int64(len(out))
}

func (d *deck) obey(c command) {
	position := d.position()
	switch c.verb {
	case load:
		d.source, d.clicks, d.loop, d.hold, position.Playing = c.source, silence{}, noLoop, Never, false
	case play:
		position = c.position
		position.Playing = true
		d.seek(position.Time)
	case pause:
		position.Playing = false
		d.source.Hush()
	case setSpeed:
		position.Speed = c.amount
	case setVolume:
		d.volume = c.amount
	case setEffectsVolume:
		d.effectsVolume = c.amount
	case loop:
		d.loop = c.span
	case hold:
		d.hold = c.span.To
	case click:
		d.clicks = c.source
		d.clicks.Seek(position.Time)
	case cue:
		d.source.Cue(c.cue)
	case effect:
		d.effects.add(c.sound)
	}
	d.move(position)
}

func (d *deck) seek(at time.Duration) {
	d.source.Seek(at)
	d.clicks.Seek(at)
}

// move starts a new stretch, unless the song is already at position.
func (d *deck) move(position Position) {
	if position != d.position() {
		d.now, d.unreported = stretch{Duration(d.frames), position}, true
	}
}

func (d *deck) position() Position { return d.now.at(Duration(d.frames)) }
