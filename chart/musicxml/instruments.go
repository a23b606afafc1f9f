package musicxml

import (
	"math"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/internal/gm"
)

// instrument is one of the sounds of a part. A drum kit has one for each drum.
type instrument struct {
	id      value
	name    string // in lower case, with the standard id of its sound
	channel int    // counted from 1; zero if the file gives none

	program, drum, volume, pan             uint8
	hasProgram, hasDrum, hasVolume, hasPan bool
}

// mostInstruments is how many of a part's instruments are kept: one for each MIDI drum.
const mostInstruments = 128

// readListing takes in what the list of parts says about this one.
func (p *part) readListing(listed element) {
	p.name = listed.get("part-name").words()
	for e := range listed.children() {
		if e.name() != "score-instrument" && e.name() != "midi-instrument" {
			continue
		}
		i := slices.IndexFunc(p.instruments, func(known instrument) bool { return known.id == e.attr("id") })
		if i < 0 && len(p.instruments) == mostInstruments {
			continue
		}
		if i < 0 {
			i = len(p.instruments)
			p.instruments = append(p.instruments, instrument{id: e.attr("id")})
		}
		if e.name() == "score-instrument" {
			p.instruments[i].name = strings.ToLower(e.get("instrument-name").words() + " " + e.get("instrument-sound").words())
		} else {
			p.instruments[i].readMIDI(e)
		}
	}
}

func (i *instrument) readMIDI(e element) {
	i.channel = e.get("midi-channel").integer()
	i.program, i.hasProgram = programOf(e)
	i.drum, i.hasDrum = midiNumber(e.get("midi-unpitched"))
	if percent, ok := e.get("volume").decimal(); ok && percent > 0 {
		i.volume = uint8(math.Round(min(percent, 100) * 127 / 100))
		i.hasVolume = true
	}
	if degrees, ok := e.get("pan").decimal(); ok {
		i.pan = uint8(64 + math.Round(min(max(degrees, -90), 90)*63/90))
		i.hasPan = true
	}
}

func programOf(midiInstrument element) (uint8, bool) {
	return midiNumber(midiInstrument.get("midi-program"))
}

// midiNumber converts a program or a drum, which MusicXML counts from 1.
func midiNumber(v value) (uint8, bool) {
	n := v.integer()
	if n < 1 || n > 128 {
		return 0, false
	}
	return uint8(n - 1), true
}

// main returns the instrument that the part starts with.
func (p *part) main() instrument {
	if len(p.instruments) == 0 {
		return instrument{}
	}
	return p.instruments[0]
}

func (p *part) title() string {
	switch {
	case p.name != "" && p.name != "MusicXML Part": // which is what Finale calls a part without a name
		return p.name
	case p.isDrums():
		return "Drums"
	}
	return gm.InstrumentName(p.program())
}

func (p *part) isDrums() bool {
	return p.unpitched > p.pitched || p.main().channel == gm.DrumChannel+1 && p.main().hasDrum
}

// namedPrograms has the General MIDI programs of the instruments that a file may only name.
// A name that contains another comes before it.
var namedPrograms = []struct {
	word    string
	program uint8
}{
	{"piano", 0}, {"klavier", 0}, {"harpsichord", 6}, {"cembalo", 6}, {"celest", 8}, {"glockenspiel", 9},
	{"vibraphone", 11}, {"marimba", 12}, {"xylophone", 13}, {"organ", 19}, {"orgel", 19}, {"accordion", 21},
	{"harmonica", 22}, {"bass guitar", 33}, {"electric bass", 33}, {"guitar", 24}, {"ukulele", 24}, {"banjo", 105},
	{"cello", 42}, {"violin", 40}, {"viola", 41}, {"contrabass", 43}, {"double bass", 43}, {"harp", 46},
	{"timpani", 47}, {"trumpet", 56}, {"cornet", 56}, {"trombone", 57}, {"tuba", 58}, {"english horn", 69},
	{"horn", 60}, {"sax", 65}, {"oboe", 68}, {"bassoon", 70}, {"clarinet", 71}, {"piccolo", 72}, {"flute", 73},
	{"recorder", 74}, {"strings", 48},
	{"voice", choir}, {"vocal", choir}, {"choir", choir}, {"soprano", choir}, {"alto", choir}, {"tenor", choir},
}

// General MIDI programs, counted from 0.
const (
	firstOrgan, lastOrgan = 16, 20
	accordion             = 21
	harp                  = 46
	choir                 = 52
)

// program returns the part's General MIDI instrument: the file's, or else one that suits its name or its lyrics.
func (p *part) program() uint8 {
	main := p.main()
	if main.hasProgram || p.isDrums() {
		return main.program
	}
	name := strings.ToLower(p.name) + " " + main.name
	for _, named := range namedPrograms {
		if strings.Contains(name, named.word) {
			return named.program
		}
	}
	if p.syllables > 0 && p.staves == 1 {
		return choir
	}
	return 0
}

// drumOf returns the drum of the instrument that has an id. A note that names none is for the first.
func (p *part) drumOf(id value) (uint8, bool) {
	for _, i := range p.instruments {
		if i.id == id || id == "" && len(p.instruments) == 1 {
			return i.drum, i.hasDrum
		}
	}
	return 0, false
}

// middleLine is the step of B4, where a drum note stands if the file does not place it.
const middleLine = 41

// drumAt returns the drum that is usually written at a step, for a file that does not say.
func drumAt(step int) uint8 {
	const lowest = middleLine - 5 // D4, below the staff
	// From there up: pedal hi-hat, two bass drums, two floor toms, a tom, snare, two toms, ride, hi-hat and crash.
	drums := [...]uint8{44, 35, 36, 41, 43, 45, 38, 47, 48, 51, 42, 49}
	return drums[min(max(step-lowest, 0), len(drums)-1)]
}
