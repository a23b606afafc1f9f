package synth

import "github.com/stavefall/stavefall/chart/midi"

// Messages by their maker's byte and the bytes after the device number.
const (
	gmOn         = "\x7E\x09\x01"
	gm2On        = "\x7E\x09\x03"
	gsReset      = "\x41\x42\x12\x40\x00\x7F"
	gsModeSet    = "\x41\x42\x12\x00\x00\x7F"
	xgOn         = "\x43\x4C\x00\x00\x7E"
	xgPart       = "\x43\x4C\x08" // then the channel, a parameter and its value
	masterVolume = "\x7F\x04\x01" // each of these is followed by a low and a high byte
	masterFine   = "\x7F\x04\x03"
	masterCoarse = "\x7F\x04\x04"

	xgPartMode = 7
)

// match returns what follows a message's pattern in body, if that is at least some bytes long.
func match(body []byte, pattern string, least int) ([]byte, bool) {
	end := len(pattern) + 1
	if len(body) < end+least || body[0] != pattern[0] || string(body[2:end]) != pattern[1:] {
		return nil, false
	}
	return body[end:], true
}

// obeySysEx applies a system exclusive message to a port's 16 channels.
func obeySysEx(port []channel, body []byte) {
	if number, drums, ok := midi.RhythmPart(body); ok {
		port[number].setDrums(drums)
	} else if data, ok := match(body, xgPart, 3); ok && data[0] < 16 && data[1] == xgPartMode {
		port[data[0]].setDrums(data[2] != 0)
	}
	settings, reset := port[0].master.changedBy(body), isReset(body)
	for i := range port {
		ch := &port[i]
		changes := ch.changes
		if ch.master = settings; reset {
			*ch = newChannel(ch.number)
		}
		ch.changes = changes + 1
	}
}

func (c *channel) setDrums(drums bool) {
	c.patch.Drums, c.patch.Variation, c.drumsFixed = drums, 0, true
}

func isReset(body []byte) bool {
	for _, pattern := range [...]string{gmOn, gm2On, gsReset, gsModeSet, xgOn} {
		if _, ok := match(body, pattern, 0); ok {
			return true
		}
	}
	return false
}

func (m master) changedBy(body []byte) master {
	if data, ok := match(body, masterVolume, 2); ok {
		level := float64(data[1]&127) / 127
		m.volume = level * level
	} else if data, ok := match(body, masterFine, 2); ok {
		m.cents = 100 * ((float64(data[1]&127)+float64(data[0]&127)/128)/centre - 1)
	} else if data, ok := match(body, masterCoarse, 2); ok {
		m.semitones = float64(data[1]&127) - centre
	}
	return m
}
