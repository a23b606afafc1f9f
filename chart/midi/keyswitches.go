package midi

import (
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// A keyswitch is a note that tells a sampler how to play, such as staccato or pizzicato, and is not meant to be
// heard. Samplers put them on keys that the instrument cannot reach.
const (
	lowestPianoKey, highestPianoKey = 21, 108

	// Keyswitches are found up to B1 and from C7. There a note is music unless it is faint or very brief.
	highestLowSwitch, lowestHighSwitch = 35, 96
	faintVelocity                      = 10
	briefLength                        = 65 * time.Millisecond

	// musicGap is the widest interval, in semitones, across which a doubtful note still belongs to the music.
	musicGap = 12
	// switchBankGap is the interval by which a row of neighbouring keys must lie below the music to be switches.
	switchBankGap = 24
)

// markKeyswitches marks the doubtful notes of a pitched part that lie far outside the range of its other notes.
// If the song has other parts, this one may be nothing but keyswitches, below the lowest key of a piano.
func markKeyswitches(p *part, hasOtherParts bool) {
	var used [pitchCount]bool
	for i := range p.notes {
		used[p.notes[i].Pitch] = true
	}
	if !slices.Contains(used[:highestLowSwitch+1], true) && !slices.Contains(used[lowestHighSwitch:], true) {
		return
	}
	bankTop := switchBankTop(&used)
	low, high := pitchCount, -1 // the range of the notes that are surely music
	for i := range p.notes {
		n := &p.notes[i]
		if pitch := int(n.Pitch); (pitch < low || pitch > high) && pitch > bankTop && !isDoubtful(n, p.instrument.Program) {
			low, high = min(low, pitch), max(high, pitch)
		}
	}
	if high >= 0 {
		low, high = widen(&used, low, -1), widen(&used, high, 1)
	} else if !hasOtherParts || slices.Contains(used[lowestPianoKey:], true) {
		return
	}
	if low <= high && !slices.Contains(used[:low], true) && !slices.Contains(used[high+1:], true) {
		return
	}
	for i := range p.notes {
		n := &p.notes[i]
		n.Keyswitch = int(n.Pitch) < low || int(n.Pitch) > high
	}
}

// switchBankTop returns the highest key of a sampler's row of switches, or -1 if the part has none. Such a row is
// the part's lowest keys, each a semitone above the last, with nothing else near. No bass line looks like that.
func switchBankTop(used *[pitchCount]bool) int {
	bottom := slices.Index(used[:highestLowSwitch], true)
	if bottom < 0 {
		return -1
	}
	top := bottom
	for top < highestLowSwitch && used[top+1] {
		top++
	}
	unusedAbove := slices.Index(used[top+1:], true)
	if top == bottom || unusedAbove < switchBankGap {
		return -1
	}
	return top
}

// widen moves one end of a range outwards, by a step of 1 or -1, over every used pitch that is near enough.
func widen(used *[pitchCount]bool, end, step int) int {
	for pitch := end + step; pitch >= 0 && pitch < pitchCount && (pitch-end)*step <= musicGap; pitch += step {
		if used[pitch] {
			end = pitch
		}
	}
	return end
}

func isInSwitchRange(pitch uint8) bool { return pitch <= highestLowSwitch || pitch >= lowestHighSwitch }

// isDoubtful reports whether a note could be a keyswitch.
func isDoubtful(n *chart.Note, program uint8) bool {
	switch {
	case !isInSwitchRange(n.Pitch):
		return false
	case n.Pitch < lowestPianoKey || n.Pitch > highestPianoKey:
		return true
	case n.Velocity <= faintVelocity || n.Length <= briefLength:
		return true
	case n.Pitch <= highestLowSwitch:
		return isTrebleInstrument(program)
	}
	return isBassInstrument(program)
}

// isTrebleInstrument reports whether a program is a violin, viola, trumpet, high reed or flute.
func isTrebleInstrument(program uint8) bool {
	switch program {
	case 40, 41, 56, 59, 64, 65, 68, 69, 71, 72, 73, 74:
		return true
	}
	return false
}

// isBassInstrument reports whether a program is a bass, cello, double bass, trombone, tuba or bassoon.
func isBassInstrument(program uint8) bool {
	switch program {
	case 32, 33, 34, 35, 36, 37, 42, 43, 57, 58, 70:
		return true
	}
	return false
}
