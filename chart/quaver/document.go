package quaver

import (
	"math"
	"strings"

	"github.com/stavefall/stavefall/chart/internal/importing"
	"github.com/stavefall/stavefall/internal/text"
)

// document is the top level of a .qua file. Its keys are in lower case.
type document struct {
	values    map[string]string
	lists     map[string][]entry
	hasGroups bool // some notes scroll by timing groups of their own
}

// globalGroup is put before the keys of the lists in the timing group that applies to every note.
const globalGroup = "global "

// entry is one item of any list. Quaver leaves out a field that is zero.
type entry struct {
	line               int
	startTime, endTime float64 // in milliseconds
	lane               float64 // counted from 1
	bpm, signature     float64
	multiplier         float64
	sample             float64 // counted from 1
	volume             float64 // in percent
	path               string
	keySounds          []entry
	isMine             bool
	isMalformed        bool // a field is not the number that it should be
}

const keySoundsKey = "KeySounds"

// set takes in a field of the entry. Its key may be in any letter case.
func (e *entry) set(key, value string) {
	is := func(name string) bool { return strings.EqualFold(key, name) }
	switch {
	case is("StartTime"):
		e.startTime = e.number(value)
	case is("EndTime"):
		e.endTime = e.number(value)
	case is("Lane"):
		e.lane = e.number(value)
	case is("Bpm"):
		e.bpm = e.number(value)
	case is("Multiplier"):
		e.multiplier = e.number(value)
	case is("Sample"):
		e.sample = e.number(value)
	case is("Volume"):
		e.volume = e.number(value)
	case is("Path"):
		e.path = value
	case is("Type"):
		e.isMine = strings.EqualFold(value, "Mine") || value == "1"
	case is("Signature"):
		e.signature, _ = importing.Number(strings.Replace(strings.ToLower(value), "triple", "3", 1))
	}
}

func (e *entry) number(written string) float64 {
	if n, ok := importing.Number(written); ok {
		return n
	}
	switch strings.ToLower(written) { // maps have infinite tempos, for a jump
	case ".inf", "infinity":
		return math.MaxFloat32
	case "-.inf", "-infinity":
		return -math.MaxFloat32
	}
	e.isMalformed = true
	return 0
}

// value returns a key of the top level as a line of text.
func (d *document) value(key string) string { return text.Line(d.values[key]) }

func (d *document) flag(key string) bool { return strings.EqualFold(d.values[key], "true") }
