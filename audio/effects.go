package audio

import "github.com/gopxl/beep/v2"

// effects mixes a fixed number of short sounds. beep.Mixer would allocate as sounds are added.
type effects struct {
	playing [8]beep.Streamer
	next    int // the slot that has been in use longest
	scratch [256][2]float64
}

func (e *effects) add(sound beep.Streamer) {
	e.playing[e.next] = sound
	e.next = (e.next + 1) % len(e.playing)
}

func (e *effects) mix(out [][2]float64) {
	for slot := range e.playing {
		for rest := out; len(rest) > 0 && e.playing[slot] != nil; {
			block := e.scratch[:min(len(rest), len(e.scratch))]
			n, _ := e.playing[slot].Stream(block)
			for i, frame := range block[:n] {
				rest[i] = [2]float64{rest[i][0] + frame[0], rest[i][1] + frame[1]}
			}
			if rest = rest[n:]; n < len(block) {
				e.playing[slot] = nil
			}
		}
	}
}
