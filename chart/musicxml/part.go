package musicxml

import (
	"cmp"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/stavefall/stavefall/chart"
)

const (
	fineness      = 1 << 12 // positions in a measure are summed in fractions of a tick, so that tuplets add up
	maxQuarters   = 1 << 16 // in one duration, so that sums cannot overflow
	maxSignature  = 1024    // for either number of a time signature
	minTempo      = 10      // quarter notes a minute
	maxTempo      = 10_000
	forteVelocity = 90 // MusicXML gives loudness in percent of this
)

// markVelocities has the loudness of the dynamic marks that hold until the next one.
var markVelocities = map[string]uint8{
	"pppp": 10, "ppp": 16, "pp": 33, "p": 49, "mp": 64, "mf": 80, "f": 96, "ff": 112, "fff": 126, "ffff": 127,
}

// placed is something at a place in a measure. Its tick is known only when every part has been read.
type placed[T any] struct {
	measure int
	offset  int64 // ticks since the bar line
	value   T
}

func (p placed[T]) tick(measures []Measure) int64 { return measures[p.measure].Tick + p.offset }

func compareByPlace[T any](a, b placed[T]) int {
	return cmp.Or(cmp.Compare(a.measure, b.measure), cmp.Compare(a.offset, b.offset))
}

// noteHead is a note as it is printed, before ties are joined.
type noteHead struct {
	Note
	ticks              int64
	startsTie, endsTie bool
}

// partReader follows one part through its measures.
type partReader struct {
	staves   int
	measures []Measure // without their ticks, and only as long as this part fills them
	notes    []placed[noteHead]
	tempos   []placed[time.Duration] // the length of a quarter note
	dynamics []placed[uint8]         // velocities
	keys     []placed[chart.KeySignature]

	divisions float64
	transpose transposition
	measure   Measure // the one being read
	now       int64   // since the bar line, in ticks times fineness
	onset     int64   // of the latest note, which the others of its chord share; in the same unit
}

func readPart(measures []xmlMeasure) *partReader {
	r := &partReader{staves: 1, divisions: 1, measure: Measure{Beats: 4, Unit: 4}}
	for _, measure := range measures {
		r.measure = Measure{Beats: r.measure.Beats, Unit: r.measure.Unit}
		r.now = 0
		r.onset = 0
		first := len(r.notes)
		for i := range measure.Elements {
			r.readElement(&measure.Elements[i])
			r.measure.Length = max(r.measure.Length, toTicks(r.now))
		}
		if r.staves == 2 {
			assignHands(r.notes[first:])
		}
		r.measures = append(r.measures, r.measure)
	}
	return r
}

func (r *partReader) readElement(e *element) {
	switch e.XMLName.Local {
	case "attributes":
		r.readAttributes(&e.xmlAttributes)
	case "note":
		r.readNote(e)
	case "backup":
		r.now = max(0, r.now-r.length(e))
	case "forward":
		r.now += r.length(e)
	case "direction":
		r.readDirection(e)
	case "sound":
		r.readSound(e.xmlSound)
	case "barline":
		r.measure.RepeatStart = r.measure.RepeatStart || e.Repeat.Direction == "forward"
		r.measure.RepeatEnd = r.measure.RepeatEnd || e.Repeat.Direction == "backward"
	}
}

func (r *partReader) readAttributes(a *xmlAttributes) {
	if a.Divisions > 0 {
		r.divisions = a.Divisions
	}
	r.staves = max(r.staves, a.Staves)
	if a.Transpose != nil {
		r.transpose = *a.Transpose
	}
	if len(a.Times) > 0 {
		r.readTimeSignature(a.Times[0].Beats, a.Times[0].Units)
	}
	if len(a.Keys) > 0 && a.Keys[0].Fifths != nil {
		sharps := *a.Keys[0].Fifths + r.transpose.fifths()
		if sharps < -7 || sharps > 7 {
			sharps = (sharps%12+18)%12 - 6 // the key that sounds the same, and can be written
		}
		r.keys = append(r.keys, here(r, chart.KeySignature{Sharps: sharps, Minor: a.Keys[0].Mode == "minor"}))
	}
}

// readTimeSignature adds up a signature such as 3+2/8 or 2/4 + 3/8. One that makes no sense is ignored.
func (r *partReader) readTimeSignature(beats, units []string) {
	total := 0
	common := 1 // the unit that total counts
	for i := range min(len(beats), len(units)) {
		unit := number(units[i])
		count := 0
		for term := range strings.SplitSeq(beats[i], "+") {
			count += min(number(term), maxSignature+1)
		}
		if unit < 1 || unit > maxSignature {
			return
		}
		finer := max(common, unit)
		total = total*finer/common + count*finer/unit
		common = finer
	}
	if total >= 1 && total <= maxSignature {
		r.measure.Beats = total
		r.measure.Unit = common
	}
}

func (r *partReader) readDirection(e *element) {
	for _, marks := range e.Marks {
		for _, mark := range marks.Children {
			if velocity, ok := markVelocities[mark.XMLName.Local]; ok {
				r.dynamics = append(r.dynamics, here(r, velocity))
			}
		}
	}
	for _, sound := range e.Sounds {
		r.readSound(sound)
	}
}

func (r *partReader) readSound(sound xmlSound) {
	if sound.Tempo >= minTempo && sound.Tempo <= maxTempo {
		r.tempos = append(r.tempos, here(r, time.Duration(float64(time.Minute)/sound.Tempo)))
	}
	if sound.Dynamics > 0 {
		velocity := math.Round(sound.Dynamics * forteVelocity / 100)
		r.dynamics = append(r.dynamics, here(r, uint8(min(max(velocity, 1), 127))))
	}
}

func (r *partReader) readNote(e *element) {
	start := r.now
	length := int64(graceTicks * fineness)
	if e.Grace == nil {
		length = r.length(e)
		if e.Chord == nil {
			r.onset = r.now
			r.now += length
		}
		start = r.onset
	}
	if e.Pitch == nil || e.Cue != nil {
		return
	}
	pitch, accidental, ok := r.transpose.sounding(e.Pitch.Step, e.Pitch.Alter, e.Pitch.Octave)
	if !ok {
		return
	}
	head := noteHead{Note: markedNote(&e.xmlNote), ticks: toTicks(start+length) - toTicks(start)}
	head.Pitch = pitch
	head.Accidental = accidental
	if !head.Grace { // a tie from a grace note would swallow the main note
		for _, tie := range e.Ties {
			head.startsTie = head.startsTie || tie.Type == "start"
			head.endsTie = head.endsTie || tie.Type == "stop"
		}
	}
	r.notes = append(r.notes, placed[noteHead]{len(r.measures), toTicks(start), head})
}

// markedNote returns a note with all that is printed about it except its pitch and time.
func markedNote(n *xmlNote) Note {
	note := Note{Staff: max(1, n.Staff), Voice: max(1, number(n.Voice)), Lyric: len(n.Lyrics) > 0, Grace: n.Grace != nil}
	if len(n.Fingerings) > 0 {
		if finger := number(n.Fingerings[0]); finger <= 5 {
			note.Finger = chart.Finger(finger)
		}
	}
	for _, marks := range n.Articulations {
		for _, mark := range marks.Children {
			switch mark.XMLName.Local {
			case "staccato", "staccatissimo":
				note.Staccato = true
			case "accent", "strong-accent":
				note.Accent = true
			}
		}
	}
	return note
}

// assignHands gives each voice of one measure to the hand whose staff has most of it, or else its first note.
func assignHands(heads []placed[noteHead]) {
	lowerLead := map[int]int{} // by voice: how many more half votes the lower staff has
	for _, head := range heads {
		vote := 2
		if _, seen := lowerLead[head.value.Voice]; !seen {
			vote = 3
		}
		if head.value.Staff != 2 {
			vote = -vote
		}
		lowerLead[head.value.Voice] += vote
	}
	for i := range heads {
		note := &heads[i].value
		note.Hand = chart.RightHand
		if lowerLead[note.Voice] > 0 {
			note.Hand = chart.LeftHand
		}
	}
}

// length returns an element's duration in ticks times fineness.
func (r *partReader) length(e *element) int64 {
	quarters := e.Duration / r.divisions
	if quarters > 0 { // which is not so for NaN
		return int64(math.Round(min(quarters, maxQuarters) * (resolution * fineness)))
	}
	return 0
}

// here places a value where the reader is.
func here[T any](r *partReader, value T) placed[T] {
	return placed[T]{len(r.measures), toTicks(r.now), value}
}

func toTicks(position int64) int64 { return (position + fineness/2) / fineness }

// number returns the count that s holds, or 0 if it holds none.
func number(s string) int {
	n, err := strconv.Atoi(strings.TrimSpace(s))
	if err != nil {
		return 0
	}
	return max(0, n)
}
