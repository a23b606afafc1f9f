package arrange

import (
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze"
	"github.com/stavefall/stavefall/internal/numeric"
)

// layers is a whole song, or a drum part, as rows of the sounds that a key can stand for.
type layers struct {
	notes    []chart.Note
	rows     []row
	sounds   []sound // row by row, each row's weightiest first
	starts   []int32 // of each row's sounds, and then their end
	loudness []int32 // of all of each row's notes
	isRolled []bool  // for each row, whether it is part of a rolled chord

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
	isHeard := func(n chart.Note) bool { return !isSilent(n) }
	// A single part is charted even if it is muted, and so is a song in which every part is.
	if withMelody && slices.ContainsFunc(notes, isSilent) && slices.ContainsFunc(notes, isHeard) {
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
	picker := soundPicker{song: song, notes: notes, loudness: loudness, voices: make([]voices, len(song.Parts))}
	l.sounds = make([]sound, 0, min(len(notes), maxChord*len(l.rows)))
	l.starts = make([]int32, 1, len(l.rows)+1)
	l.loudness = make([]int32, len(l.rows))
	l.isRolled = rolledRows(l.rows, func(r *row) bool { return !metred || pulse.strength(r.tick) == offGrid })
	for i := range l.rows {
		r := &l.rows[i]
		picker.start(r)
		if k := l.lineRow[i]; k != noLine {
			weight := fillWeight + numeric.Clamp(int(l.line[k].weight)/2+100, 0, 300)
			if line[k].isTune {
				weight = tuneWeight + max(int(l.line[k].weight), -300)
			}
			picker.offer(sound{note: line[k].note, weight: int16(weight)})
		}
		emphasis := strengthWeight[onBeat] / 2
		if metred {
			emphasis = strengthWeight[pulse.strength(r.tick)]
		}
		l.loudness[i] = int32(picker.offerLayers(r, l.lineRow[i] != noLine, emphasis*strengthPercent/100))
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

// lineLength returns how long the line's note in a row lasts. It is 0 if the row is not in the line.
func (l *layers) lineLength(row int32) time.Duration {
	if l.lineRow[row] == noLine {
		return 0
	}
	return l.line[l.lineRow[row]].end - l.rows[row].time
}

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
