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
	commands *ring.Ring[command] // from the game
	segments *ring.Ring[segment] // to the game

	midi    *MIDIOut
	sending *MIDIOut // midi while the song and the clicks may use it, and otherwise nil

	mix        *mix
	loop       chart.Span
	hold       time.Duration
	current    segment
	unreported bool  // current has yet to reach the game
	frames     int64 // how many have been streamed
}

var noLoop = chart.Span{To: Never}

// command is a call of one of the Transport's methods, on its way to the deck. It is one struct for
// all of them, because an interface or a closure would have to be allocated.
type command struct {
	kind     commandKind
	source   Source        // for loadCommand and clickCommand
	position Position      // for playCommand
	span     chart.Span    // for loopCommand
	at       time.Duration // for holdCommand
	amount   float64       // a speed or a volume
	cue      Cue
	effect   beep.Streamer
}

type commandKind uint8

const (
	loadCommand commandKind = iota
	playCommand
	pauseCommand
	speedCommand
	volumeCommand
	effectsVolumeCommand
	loopCommand
	holdCommand
	clickCommand
	cueCommand
	effectCommand
	sendCommand
)

// stream fills out, in blocks that end exactly where the song loops or is held, and where its meter takes a reading.
func (d *deck) stream(out [][2]float64) {
	for c := range d.commands.Drain() {
		d.apply(c)
	}
	for len(out) > 0 {
		position := d.followLoopAndHold()
		if d.unreported {
			d.unreported = !d.segments.Push(d.current)
		}
		frames := min(len(out), d.mix.song.meter.framesLeft())
		if position.moving() {
			untilStop := framesUntil(min(d.loop.To, d.hold), position)
			frames = int(min(float64(frames), untilStop))
		}
		d.mix.render(out[:frames], position)
		d.frames += int64(frames)
		d.midi.frames = d.frames
		out = out[frames:]
	}
	d.midi.wakeReader()
}

func (d *deck) apply(c command) {
	position := d.position()
	song := &d.mix.song
	clicks := &d.mix.effectsBus.clicks
	switch c.kind {
	case loadCommand:
		d.stopSending(c.source)
		song.Source = c.source
		clicks.Source = silence{}
		d.loop = noLoop
		d.hold = Never
		position.Playing = false
	case playCommand:
		position = c.position
		position.Playing = true
		d.seek(position.Time)
	case pauseCommand:
		position.Playing = false
		song.Hush()
	case speedCommand:
		position.Speed = c.amount
	case volumeCommand:
		d.mix.songGain.Gain = c.amount - 1 // beep multiplies by 1 + Gain
		d.midi.songVolume = c.amount
	case effectsVolumeCommand:
		d.mix.effectsGain.Gain = c.amount - 1
		d.midi.effectsVolume = c.amount
	case loopCommand:
		d.loop = c.span
	case holdCommand:
		d.hold = c.at
	case clickCommand:
		clicks.Source = c.source
		clicks.Seek(position.Time)
		sendTo(clicks.Source, d.sending)
	case cueCommand:
		song.Cue(c.cue)
	case effectCommand:
		d.mix.effectsBus.play(c.effect)
	case sendCommand:
		d.sending = d.midi
		sendTo(song.Source, d.sending)
		sendTo(clicks.Source, d.sending)
	}
	d.moveTo(position)
}

// stopSending takes the song off the MIDI instrument, before next is loaded in its place.
func (d *deck) stopSending(next Source) {
	if d.sending == nil {
		return
	}
	sendTo(d.mix.song.Source, nil)
	d.sending = nil
	if _, none := next.(silence); none {
		d.midi.push(MIDIMessage{At: Duration(d.frames), Kind: SongRemoved})
	}
}

// followLoopAndHold takes the song back to its loop's start, or stops it at its hold, if it has reached either.
func (d *deck) followLoopAndHold() Position {
	position := d.position()
	if !position.Playing {
		return position
	}
	position.Held = framesUntil(d.hold, position) <= 0
	if framesLeft := framesUntil(d.loop.To, position); framesLeft <= 0 && !position.Held {
		// Going back by the loop's exact length carries over the odd part of a frame, so that passes never drift.
		back := d.loop.Length()
		if framesLeft < 0 { // the loop was set behind the song
			back = position.Time - d.loop.From
		}
		position.Time -= back
		position.Looped += back
		position.Held = framesUntil(min(d.loop.To, d.hold), position) <= 0
		d.seek(d.loop.From)
	}
	d.moveTo(position)
	return position
}

func (d *deck) seek(at time.Duration) {
	d.mix.song.Seek(at)
	d.mix.effectsBus.clicks.Seek(at)
}

// moveTo starts a new segment, unless the song is at position already.
func (d *deck) moveTo(position Position) {
	if position != d.position() {
		d.current = segment{start: Duration(d.frames), Position: position}
		d.unreported = true
	}
}

func (d *deck) position() Position { return d.current.at(Duration(d.frames)) }

// framesUntil returns how many frames of output come before the one nearest to a time in the song.
// The result is a float because it may be as far off as Never.
func framesUntil(at time.Duration, from Position) float64 {
	return math.Floor((at-from.Time).Seconds()*Rate/from.Speed + 0.5)
}
