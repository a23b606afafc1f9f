package arrange

import (
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze"
	"github.com/stavefall/stavefall/chart/internal/fixed"
)

// What a sound weighs for its layer. Any note of the line outweighs all the other sounds.
const (
	tuneWeight  = 1400
	fillWeight  = 700 // the line, while the tune rests
	bassWeight  = 190
	partWeight  = 130 // the top note of another part
	innerWeight = 50  // a note under that

	bassCeiling = 55 // a row's lowest note is the bass if it is below this pitch
)

// layerDrumWeight is the same for each kind of drum.
var layerDrumWeight = [...]int{kick: 250, snare: 270, hiHat: 50, tom: 210, cymbal: 70, percussion: 60}

// What else makes a sound of the other layers weighty.
const (
	crashWeight     = 290 // in place of a cymbal's
	strengthPercent = 55  // of the weight of its place in the bar
	loudWeight      = 90  // for being played as loud as can be
	longWeight      = 60  // for a second of sound, or more
	crowdWeight     = -55 // for each weightier sound in its row
)

// layers is a whole song, or a drum part, as rows of the sounds that a key can stand for.
type layers struct {
	notes    []chart.Note
	rows     []row
	sounds   []sound // row by row, each row's weightiest first
	starts   []int32 // of each row's sounds, and then their end
	loudness []int32 // of all of each row's notes

	// The line is the tune, and what fills its rests. It has rows of its own, so that it keeps its lanes
	// when it returns over another accompaniment.
	line    []row
	lineRow []int32 // for each row, its row in the line, or noLine
}

const noLine = -1

// sound is a note that a key can stand for.
type sound struct {
	note   int32 // an index in layers.notes
	weight int16
	drum   bool
}

// lineNote is a note of the line, and whether it is the tune itself.
type lineNote struct {
	note   int32
	isTune bool
}

// layersOf sorts the notes that can be heard into rows and layers. Without a melody there is no line.
func layersOf(song *chart.Song, notes []chart.Note, withMelody bool) *layers {
	loudness := analyze.Loudness(song)
	isSilent := func(n chart.Note) bool { return loudness(n) == 0 }
	if slices.ContainsFunc(notes, isSilent) && withMelody { // a single part is charted even if it is muted
		notes = slices.DeleteFunc(slices.Clone(notes), isSilent)
	}
	l := &layers{notes: notes, rows: rowsOf(notes)}
	tieRepeats(song.Grid, l.rows, notes)
	l.lineRow = slices.Repeat([]int32{noLine}, len(l.rows))
	var line []lineNote
	if withMelody {
		line = l.findLine(song)
	}

	pulse, metred := pulseOf(song.Grid, l.rows)
	picker := soundPicker{song: song, notes: notes, loudness: loudness, tops: make([]uint8, len(song.Parts))}
	l.sounds = make([]sound, 0, min(len(notes), maxKeys*len(l.rows)))
	l.starts = make([]int32, 1, len(l.rows)+1)
	l.loudness = make([]int32, len(l.rows))
	for i := range l.rows {
		r := &l.rows[i]
		picker.start(r)
		if k := l.lineRow[i]; k != noLine {
			weight := fillWeight + fixed.Clamp(int(l.line[k].weight)/2+100, 0, 300)
			if line[k].isTune {
				weight = tuneWeight + max(int(l.line[k].weight), -300)
			}
			picker.offer(sound{note: line[k].note, weight: int16(weight)})
		}
		emphasis := strengthWeight[onBeat] / 2
		if metred {
			emphasis = strengthWeight[pulse.strength(r.tick)]
		}
		l.loudness[i] = int32(picker.offerLayers(r, emphasis*strengthPercent/100))
		for key, s := range picker.picked {
			s.weight += int16(key * crowdWeight)
			l.sounds = append(l.sounds, s)
		}
		l.starts = append(l.starts, int32(len(l.sounds)))
	}
	return l
}

// findLine gives the rows their line, and returns its notes.
func (l *layers) findLine(song *chart.Song) (line []lineNote) {
	melody := analyze.MelodyOf(song)
	var notes []chart.Note
	index, row := int32(-1), 0
	for place, n := range analyze.Places(song, l.notes) {
		index++
		if index >= l.rows[row].to {
			row++
		}
		if !melody.InLine(place) {
			continue
		}
		if l.lineRow[row] == noLine {
			l.lineRow[row] = int32(len(line))
			line = append(line, lineNote{})
			notes = append(notes, n)
		} else if !melody.Has(place) {
			continue // where one part hands over to another, the tune comes first
		}
		last := len(line) - 1
		line[last] = lineNote{note: index, isTune: melody.Has(place)}
		n.Length = n.End() - l.rows[row].time
		n.Time = l.rows[row].time
		n.Tick = l.rows[row].tick
		notes[last] = n
	}
	l.line = weighedRows(song.Grid, notes)
	return line
}

// soundsOf returns the sounds of a row, weightiest first.
func (l *layers) soundsOf(row int32) []sound { return l.sounds[l.starts[row]:l.starts[row+1]] }

// lineLanes lays out the line of some kept rows as if it were a part of its own, and returns a key for each of its rows.
func (l *layers) lineLanes(s *solver, kept []int32, limits limits) []keySet {
	var keptLine []int32
	for _, i := range kept {
		if l.lineRow[i] != noLine {
			keptLine = append(keptLine, l.lineRow[i])
		}
	}
	limits.laneGap = max(limits.laneGap, quickestJack)
	return layOut(s, l.line, keptLine, limits)
}

// quickestJack is how fast a repeated note of the line may stay in its lane. Any faster, it becomes a trill.
const quickestJack = 160 * ms

// soundPicker finds the weightiest sounds of one row after another.
type soundPicker struct {
	song     *chart.Song
	notes    []chart.Note
	loudness func(chart.Note) int

	tops   []uint8 // the highest pitch of each part in the row
	bass   uint8   // the row's lowest pitch
	picked []sound // weightiest first
}

func (p *soundPicker) start(r *row) {
	chord := p.notes[r.from:r.to]
	p.picked = p.picked[:0]
	p.bass = bassCeiling
	for _, n := range chord {
		p.tops[n.Part] = 0
	}
	for _, n := range chord {
		p.tops[n.Part] = max(p.tops[n.Part], n.Pitch)
		if !p.song.Parts[n.Part].Drums {
			p.bass = min(p.bass, n.Pitch)
		}
	}
}

// offerLayers offers each of a row's notes by its layer, with some more weight, and returns their summed loudness.
func (p *soundPicker) offerLayers(r *row, emphasis int) (total int) {
	for i := r.from; i < r.to; i++ {
		n := p.notes[i]
		loudness := p.loudness(n)
		total += loudness
		weight := emphasis + fixed.Ramp(loudWeight, loudness, 20, 127) - loudWeight/2
		isDrum := p.song.Parts[n.Part].Drums
		switch {
		case isDrum && isCrash(n.Pitch):
			weight += crashWeight
		case isDrum:
			weight += layerDrumWeight[drumKindOf(n.Pitch)]
		case n.Pitch == p.bass && n.Pitch < bassCeiling:
			weight += bassWeight
		case n.Pitch == p.tops[n.Part]:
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
		return otherPitch == pitch || s.drum && other.drum && drumKindOf(otherPitch) == drumKindOf(pitch)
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
	p.picked = p.picked[:min(len(p.picked), maxKeys)]
}

// isCrash reports whether a General MIDI drum is a cymbal that marks an accent, and does not keep time.
func isCrash(pitch uint8) bool { return pitch == 49 || pitch == 52 || pitch == 55 || pitch == 57 }
