package bms

import (
	"fmt"
	"strconv"

	"github.com/stavefall/stavefall/chart/internal/bemusic"
	"github.com/stavefall/stavefall/chart/internal/importing"
	"github.com/stavefall/stavefall/internal/problem"
)

const (
	defaultBPM      = 130
	stopUnitsInBeat = 48
)

func (r *reader) timing() bemusic.Timing {
	positive := func(n float64) bool { return n > 0 }
	notNegative := func(n float64) bool { return n >= 0 }
	anyNumber := func(float64) bool { return true }
	t := bemusic.Timing{
		BPM:      r.openingTempo(),
		Tempos:   append(r.hexTempos(), r.changes(tempoChannel, "a tempo above 0", positive, "BPM", "EXBPM")...),
		Stops:    r.changes(stopChannel, "a length of 0 or more", notNegative, "STOP"),
		Scrolls:  r.changes(scrollChannel, "a number", anyNumber, "SCROLL"),
		Spacings: r.changes(spacingChannel, "a number", anyNumber, "SPEED"),
		BarLines: r.barLines,
	}
	for i := range t.Stops {
		t.Stops[i].Value /= stopUnitsInBeat
	}
	return t
}

func (r *reader) openingTempo() float64 {
	h := r.last("BPM")
	if bpm, ok := h.number(); ok && bpm > 0 {
		return bpm
	}
	if h.line > 0 {
		r.draft.Report(problem.AtLine(r.file.Path, h.line, "#BPM is not a tempo above 0").Repaired(fmt.Sprint("took it as ", defaultBPM)))
	}
	return defaultBPM
}

func (r *reader) hexTempos() []bemusic.Change {
	var tempos []bemusic.Change
	for _, o := range r.objects[hexTempoChannel] {
		bpm, err := strconv.ParseUint(o.id.String(), 16, 8)
		if err != nil {
			r.draft.Skip(r.file.Path, o.line, "a tempo in channel 03 is not hexadecimal")
			continue
		}
		tempos = append(tempos, bemusic.Change{Beat: o.beat, Value: float64(bpm)})
	}
	return tempos
}

// changes returns the numbers that a channel's objects stand for, as the headers of some names define them.
// It leaves out those that are not valid, and reports that they are not what is wanted.
func (r *reader) changes(channel, wanted string, valid func(float64) bool, names ...string) []bemusic.Change {
	defined := r.defined(names...)
	var changes []bemusic.Change
	for _, o := range r.objects[channel] {
		h, found := defined[o.id]
		value, isNumber := h.number()
		switch {
		case !found:
			r.draft.Skip(r.file.Path, o.line, "an object in channel "+channel+" has no #"+names[0]+" that defines it")
		case !isNumber || !valid(value):
			r.draft.Skip(r.file.Path, h.line, "a #"+names[0]+" is not "+wanted)
		default:
			changes = append(changes, bemusic.Change{Beat: o.beat, Value: value})
		}
	}
	return changes
}

// number returns the number that a header starts with, and whether there is one. A comment may follow it.
func (h header) number() (float64, bool) {
	written, _ := cutAtSpace(h.value)
	return importing.Number(written)
}
