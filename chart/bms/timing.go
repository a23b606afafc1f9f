package bms

import (
	"fmt"
	"regexp"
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
		Pauses:   r.pauses(),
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

// pausePattern matches the value of an #STP: a bar, maybe the thousandths of it that have passed, and milliseconds.
var pausePattern = regexp.MustCompile(`^(\d{3})(?:\.(\d{3}))?\s+(\d+(?:\.\d+)?)`)

func (r *reader) pauses() []bemusic.Change {
	const placesInBar, millisecondsInSecond = 1000, 1000
	var pauses []bemusic.Change
	for _, h := range r.headers["STP"] {
		match := pausePattern.FindStringSubmatch(h.value)
		if match == nil {
			r.draft.Skip(r.file.Path, h.line, "an #STP is not like #STP 001.500 250")
			continue
		}
		milliseconds, _ := importing.Number(match[3])
		if bar := number(match[1]); bar+1 < len(r.barLines) { // a later one comes after every object
			pauses = append(pauses, bemusic.Change{Beat: r.beatAt(bar, number(match[2]), placesInBar), Value: milliseconds / millisecondsInSecond})
		}
	}
	return pauses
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
