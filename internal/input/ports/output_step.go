package ports

import (
	"runtime"
	"slices"
	"time"

	"gitlab.com/gomidi/midi/v2/drivers"

	"github.com/stavefall/stavefall/audio"
)

// Step follows the choice and the ports, and sends what is due by the clock of the sound device that plays the transport.
// It returns how soon it must be called again, unless something is written or changed before then.
func (o *Output) Step(clock audio.Clock) time.Duration {
	o.clock = clock
	o.mutex.Lock()
	choice := o.choice
	lights := o.lights
	scan := o.scans
	var port drivers.Out
	if index := slices.Index(o.names, choice.Port); index >= 0 && choice.wanted() {
		port = o.listed[index]
	}
	o.stepping = true
	o.lastProgress = o.now()
	o.mutex.Unlock()

	opened := o.connect(choice, port, scan)
	overflowed := o.collect()
	if o.instrument != nil {
		o.instrument.setLightsChannel(choice.Lights, choice.LightsChannel)
		o.sendDue(choice.SoundOffset)
		o.instrument.light(lights)
	}
	if o.instrument != nil && o.instrument.err != nil {
		o.lose()
		o.failedScan = scan
	}

	o.mutex.Lock()
	o.stepping = false
	if opened || overflowed {
		o.generation++
	}
	switch {
	case o.instrument != nil:
		o.setState(Sending)
	case port != nil:
		o.setState(Failed)
	case choice.wanted() && scan > 0:
		o.setState(Unplugged)
	default:
		o.setState(Unused)
	}
	o.mutex.Unlock()

	if len(o.pending) == 0 {
		return time.Hour
	}
	return min(o.timeUntil(o.pending[0], choice.SoundOffset)-timerSlack, longestSleep)
}

// connect lets go of a port that is gone or no longer wanted, and reports whether it has opened the one that is.
func (o *Output) connect(choice Choice, port drivers.Out, scan int) (opened bool) {
	switch {
	case o.instrument == nil:
	case !choice.wanted() || choice.Port != o.instrument.name:
		o.Close()
	case port == nil || address(port.String(), runtime.GOOS) != address(o.instrument.port.String(), runtime.GOOS):
		o.lose() // it has been unplugged, and may be back in another socket already
	}
	if port == nil {
		o.refused = Choice{}
	}
	if o.instrument != nil || port == nil || scan == o.failedScan || choice == o.refused {
		return false
	}
	if err := port.Open(); err != nil {
		o.refused = choice // the driver leaks a client of the system's MIDI service at each failure, so it is not tried over and over
		return false
	}
	o.instrument = newInstrument(choice.Port, port, o.beforeSending)
	if o.lost != nil && o.lost.name == choice.Port {
		o.instrument.endNotesOf(o.lost)
		o.lost = nil
	}
	return true
}

func (o *Output) beforeSending(message [3]byte) {
	o.echoes.add(message)
	o.mutex.Lock()
	defer o.mutex.Unlock()
	o.lastProgress = o.now()
}

// lose closes a port that takes no more messages. Its notes are ended if it comes back.
func (o *Output) lose() {
	_ = o.instrument.port.Close() // nothing can be done about a port that will not close
	o.lost = o.instrument
	o.instrument = nil
	o.pending = nil
}

// Close ends every note, puts out the lights, puts the controllers back and closes the port. Only Step's goroutine may call it.
func (o *Output) Close() {
	if o.instrument == nil {
		return
	}
	o.instrument.light(Lights{})
	o.instrument.restore()
	if o.instrument.err != nil {
		o.lose()
		return
	}
	_ = o.instrument.port.Close() // it is silent, which is all that matters
	o.instrument = nil
	o.pending = nil
}

// collect adds the transport's new messages to those that are pending, in order of time. If any was lost,
// which may have been the end of a note, it ends every note and reports that.
func (o *Output) collect() (overflowed bool) {
	for message := range o.midi.Drain() {
		place := len(o.pending)
		for place > 0 && o.pending[place-1].At > message.At {
			place--
		}
		o.pending = slices.Insert(o.pending, place, message)
	}
	overflowed = o.midi.Overflowed()
	if o.instrument == nil {
		o.pending = o.pending[:0]
	} else if overflowed {
		o.pending = o.pending[:0]
		o.instrument.restore()
	}
	return overflowed
}

// sendDue sends the pending messages whose time had come when it was called. It leaves the rest
// to the next Step, so that a port that never catches up cannot keep it from following the player's choice.
func (o *Output) sendDue(soundOffset time.Duration) {
	heard := o.clock.Heard(o.now()-soundOffset) + timerSlack
	sent := 0
	for ; sent < len(o.pending) && o.pending[sent].At <= heard; sent++ {
		message := o.pending[sent]
		switch {
		case message.Kind == audio.SongRemoved:
			o.instrument.restore()
		case isNoteOn(message.Bytes) && o.timeUntil(message, max(soundOffset, 0)) < -tooLate:
		case isNoteOn(message.Bytes):
			o.instrument.play(o.echoes.distinct(message.Bytes))
		default:
			o.instrument.play(message.Bytes)
		}
	}
	o.pending = slices.Delete(o.pending, 0, sent)
}

func (o *Output) timeUntil(message audio.MIDIMessage, soundOffset time.Duration) time.Duration {
	return message.At - o.clock.Heard(o.now()-soundOffset)
}
