package synth

import "github.com/stavefall/stavefall/internal/gm"

// Messages by their maker's byte and the bytes after the device number.
const (
	masterVolume = "\x7F\x04\x01" // each of these is followed by a low and a high byte
	masterFine   = "\x7F\x04\x03"
	masterCoarse = "\x7F\x04\x04"
)

// applySysEx applies a system exclusive message to a port's 16 channels.
func applySysEx(port []channel, body []byte) {
	settings := port[0].master.changedBy(body)
	reset := gm.IsReset(body)
	for i := range port {
		ch := &port[i]
		changes := ch.changes
		ch.master = settings
		if reset {
			*ch = newChannel(ch.number)
		}
		ch.instrument.ObeySysEx(body)
		ch.changes = changes + 1
	}
}

func (m master) changedBy(body []byte) master {
	if data, ok := gm.MatchSysEx(body, masterVolume, 2); ok {
		level := float64(data[1]&127) / 127
		m.volume = level * level
	} else if data, ok := gm.MatchSysEx(body, masterFine, 2); ok {
		m.cents = 100 * ((float64(data[1]&127)+float64(data[0]&127)/128)/centre - 1)
	} else if data, ok := gm.MatchSysEx(body, masterCoarse, 2); ok {
		m.semitones = float64(data[1]&127) - centre
	}
	return m
}
