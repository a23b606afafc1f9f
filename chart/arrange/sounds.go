package arrange

import (
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/internal/fixed"
	"github.com/stavefall/stavefall/internal/gm"
)

// What a sound weighs for its layer. Any note of the line outweighs all the other sounds.
const (
	tuneWeight   = 1400
	fillWeight   = 700 // the line, while the tune rests
	bassWeight   = 190
	answerWeight = 220 // a lone note of another part, between those of the line
	partWeight   = 130 // the top note of another part
	innerWeight  = 50  // a note under that

	bassCeiling = 55 // a row's lowest note is the bass if it is below this pitch
)

// layerDrumWeight is the same for each family of drums.
var layerDrumWeight = [...]int{gm.Kick: 250, gm.Snare: 270, gm.HiHat: 50, gm.Tom: 210, gm.Cymbal: 70, gm.Percussion: 60}

// What else makes a sound of the other layers weighty.
const (
	crashWeight     = 290 // in place of a cymbal's
	strengthPercent = 55  // of the weight of its place in the bar
	loudWeight      = 90  // for being played as loud as can be
	longWeight      = 60  // for a second of sound, or more
	crowdWeight     = -55 // for each weightier sound in its row
)

// soundPicker finds the weightiest sounds of one row after another.
type soundPicker struct {
	song     *chart.Song
	notes    []chart.Note
	loudness func(chart.Note) int

	voices []voices // of each part in the row
	bass   uint8    // the row's lowest pitch
	picked []sound  // weightiest first
}

// voices is what one part strikes in a row.
type voices struct {
	count int32
	top   uint8
}

func (p *soundPicker) start(r *row) {
	chord := p.notes[r.from:r.to]
	p.picked = p.picked[:0]
	p.bass = bassCeiling
	for _, n := range chord {
		p.voices[n.Part] = voices{}
	}
	for _, n := range chord {
		own := &p.voices[n.Part]
		own.count++
		own.top = max(own.top, n.Pitch)
		if !p.song.Parts[n.Part].Drums {
			p.bass = min(p.bass, n.Pitch)
		}
	}
}

// offerLayers offers each of a row's notes by its layer, with some more weight, and returns their summed loudness.
func (p *soundPicker) offerLayers(r *row, inLine bool, emphasis int) (total int) {
	for i := r.from; i < r.to; i++ {
		n := p.notes[i]
		loudness := p.loudness(n)
		total += loudness
		weight := emphasis + fixed.Ramp(loudWeight, loudness, 20, 127) - loudWeight/2
		isDrum := p.song.Parts[n.Part].Drums
		switch {
		case isDrum && gm.IsCrash(n.Pitch):
			weight += crashWeight
		case isDrum:
			weight += layerDrumWeight[gm.FamilyOf(n.Pitch)]
		case n.Pitch == p.bass && n.Pitch < bassCeiling:
			weight += bassWeight
		case p.voices[n.Part].count == 1 && !inLine:
			weight += answerWeight
		case n.Pitch == p.voices[n.Part].top:
			weight += partWeight
		default:
			weight += innerWeight
		}
		if !isDrum {
			weight += fixed.Portion(longWeight, n.Length, time.Second)
		}
		p.offer(sound{note: i, weight: int16(weight), drum: isDrum})
	}
	return total
}

// offer keeps a sound if it is among the row's weightiest. Of sounds that are heard as one, it keeps the weightier.
func (p *soundPicker) offer(s sound) {
	pitch := p.notes[s.note].Pitch
	same := slices.IndexFunc(p.picked, func(other sound) bool {
		otherPitch := p.notes[other.note].Pitch
		return otherPitch == pitch || s.drum && other.drum && gm.FamilyOf(otherPitch) == gm.FamilyOf(pitch)
	})
	if same >= 0 {
		if p.picked[same].weight >= s.weight {
			return
		}
		p.picked = slices.Delete(p.picked, same, same+1)
	}
	place := len(p.picked)
	for place > 0 && p.picked[place-1].weight < s.weight {
		place--
	}
	p.picked = slices.Insert(p.picked, place, s)
	p.picked = p.picked[:min(len(p.picked), maxChord)]
}
