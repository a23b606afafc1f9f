package musicxml

import (
	"strings"

	"github.com/stavefall/stavefall/chart"
)

// octaveShift says how many octaves above their printed place the notes of a staff are, from here on.
type octaveShift struct{ staff, octaves int }

// readDirection takes in an instruction beside a staff: what is printed, and then what the file says it sounds like.
func (r *measureReader) readDirection(direction element) {
	staff := r.staffOf(direction.get("staff"))
	sound := direction.child("sound")
	loudness := sound.attr("dynamics")
	at := r.here()
	heardAt := at
	if offset, ok := direction.get("offset").decimal(); ok {
		at.offset = toTicks(max(0, r.now+r.fine(offset)))
		if direction.child("offset").attr("sound") == "yes" {
			heardAt = at
		}
	}
	var words []string
	for kind := range direction.children() {
		if kind.name() != "direction-type" {
			continue
		}
		for e := range kind.children() {
			r.shared.size++
			switch e.name() {
			case "words":
				words = append(words, e.value().words())
				r.print(e, chart.Direction{Offset: at.offset, Staff: staff, Kind: chart.Words, Text: words[len(words)-1]})
			case "dynamics":
				r.readDynamics(e, loudness, at, staff)
			case "wedge":
				r.readHairpin(e, at, staff)
			case "pedal":
				r.readPedal(e, at, staff)
			case "octave-shift":
				r.readOctaveShift(e, staff)
			case "metronome":
				r.readMetronome(e, heardAt)
			case "rehearsal":
				r.shared.rehearsal = e.value().words()
			case "segno", "coda":
				r.readSign(e.name(), r.now == 0)
			}
		}
	}
	if len(words) > 0 {
		phrase := strings.ToLower(strings.Join(words, " "))
		r.readTempoWords(phrase, heardAt)
		r.readJumpWords(phrase)
	}
	if sound != nil {
		r.readSound(sound, heardAt)
		if !hasDirection(direction, "dynamics") {
			r.readLoudness(loudness, heardAt)
		}
	}
}

func hasDirection(direction element, name string) bool {
	for kind := range direction.children() {
		if kind.has(name) {
			return true
		}
	}
	return false
}

// print adds a direction to the page, unless its element is invisible or it has no words to show.
func (r *measureReader) print(e element, d chart.Direction) {
	needsText := d.Kind == chart.Words || d.Kind == chart.Dynamic || d.Kind == chart.Syllable
	if e.attr("print-object") != "no" && (d.Text != "" || !needsText) {
		r.own.directions = append(r.own.directions, d)
	}
}

// readSound takes in what a file says outright about playing, other than loudness.
func (r *measureReader) readSound(sound element, at place) {
	if perMinute, ok := sound.attr("tempo").decimal(); ok {
		r.addTempo(at, perMinute, soundedTempo)
	}
	switch damper := sound.attr("damper-pedal"); {
	case damper == "yes" || damper.integer() > 0:
		r.part.pedals.add(at, pedal{damper: true})
	case damper != "":
		r.part.pedals.add(at, pedal{})
	}
	if program, ok := programOf(sound.child("midi-instrument")); ok {
		r.part.programs.add(at, program)
	}
	r.readJumpSound(sound)
}

func (r *measureReader) readPedal(e element, at place, staff int) {
	kind := e.attr("type")
	if kind == "stop" || kind == "change" || kind == "discontinue" {
		r.part.pedals.add(at, pedal{})
		r.print(e, chart.Direction{Offset: at.offset, Staff: staff, Kind: chart.PedalUp})
	}
	if kind == "start" || kind == "change" || kind == "resume" {
		r.part.pedals.add(at, pedal{damper: true})
		r.print(e, chart.Direction{Offset: at.offset, Staff: staff, Kind: chart.PedalDown})
	}
}

// readOctaveShift takes in an end of an 8va line. Its type is the way that the notes are moved to print them.
func (r *measureReader) readOctaveShift(e element, staff int) {
	octaves := min(max((e.attr("size").integer()-1)/letters, 1), 3)
	switch e.attr("type") {
	case "down":
		r.part.octaves.add(r.here(), octaveShift{staff, octaves})
	case "up":
		r.part.octaves.add(r.here(), octaveShift{staff, -octaves})
	case "stop":
		r.part.octaves.add(r.here(), octaveShift{staff, 0})
	}
}
