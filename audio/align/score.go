package align

import (
	"math"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/gm"
)

// score is what a song should sound like, in the terms in which a recording is heard.
// Its times are in seconds of the song's own tempo map.
type score struct {
	chords []chord
	chroma table // every chromaStep
}

// chord is the notes that start together.
type chord struct {
	time    float64
	tick    int64               // in the file's grid
	pitches [pitchBands]float32 // how much each band should rise
	tonal   float32             // the strength of its pitched notes
	struck  float32             // the strength of its drums
}

// chordSpread is the seconds within which notes are one chord.
const chordSpread = 0.012

// harmonics are those of a typical instrument: the semitones above the note, and the strength.
var harmonics = []struct {
	semitones int
	strength  float32
}{{0, 1}, {12, 0.8}, {19, 0.55}, {24, 0.4}, {28, 0.3}, {31, 0.25}}

// drumStrengths says how clearly each family of drums marks its moment.
var drumStrengths = [gm.DrumFamilies]float32{gm.Kick: 1, gm.Snare: 1.2, gm.HiHat: 0.3, gm.Tom: 0.8, gm.Cymbal: 0.4, gm.Percussion: 0.4}

// newScore returns the score of a song that is played some semitones higher.
func newScore(song *chart.Song, semitones int) *score {
	s := &score{chroma: newTable(int(song.Length.Seconds()/chromaStep)+1, 12)}
	grid := song.FileGrid()
	for _, n := range song.Notes() {
		if n.Keyswitch {
			continue
		}
		start := n.Time.Seconds()
		if len(s.chords) == 0 || start > s.chords[len(s.chords)-1].time+chordSpread {
			s.chords = append(s.chords, chord{time: start, tick: grid.Tick(n.Time)})
		}
		c := &s.chords[len(s.chords)-1]
		power := float32(n.Velocity) * float32(n.Velocity) / (100 * 100)
		if song.Parts[n.Part].Drums {
			c.struck += power * drumStrengths[gm.FamilyOf(n.Pitch)]
			continue
		}
		pitch := int(n.Pitch) + semitones
		c.add(pitch, power)
		s.sustain(pitch, start, n.Length.Seconds(), power)
	}
	for i := range s.chords { // powers add up, but what is heard is more like their root
		c := &s.chords[i]
		c.tonal = sqrt(c.tonal)
		c.struck = sqrt(c.struck)
		takeRoots(c.pitches[:])
	}
	takeRoots(s.chroma.cells)
	return s
}

func takeRoots(powers []float32) {
	for i, power := range powers {
		powers[i] = sqrt(power)
	}
}

func (c *chord) add(pitch int, power float32) {
	c.tonal += power
	for _, h := range harmonics {
		if band := pitch + h.semitones - lowestPitch; band >= 0 && band < pitchBands {
			c.pitches[band] += power * h.strength * h.strength
		}
	}
}

// sustain adds a note to the chroma. It fades while it is held, and rings on a little after.
func (s *score) sustain(pitch int, start, length float64, power float32) {
	const (
		longest    = 8   // seconds that a note is heard for
		ring       = 0.3 // seconds
		fifthPower = 0.15
	)
	length = min(length, longest)
	class := (pitch + 24) % 12
	fading := float32(math.Exp(-chromaStep / 1.0))
	ringing := float32(math.Exp(-chromaStep / 0.08))
	for frame := round(start / chromaStep); frame < s.chroma.rows() && float64(frame)*chromaStep < start+length+ring; frame++ {
		s.chroma.row(frame)[class] += power
		s.chroma.row(frame)[(class+7)%12] += power * fifthPower
		if float64(frame)*chromaStep < start+length {
			power *= fading
		} else {
			power *= ringing
		}
	}
}

// strength returns how clearly the chord's start should be heard.
func (c *chord) strength() float32 { return sqrt(c.tonal*c.tonal + 4*c.struck*c.struck) }
