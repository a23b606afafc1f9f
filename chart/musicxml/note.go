package musicxml

import (
	"math"

	"github.com/stavefall/stavefall/chart"
)

// voicesOfStaff is how many voices notation programs allow for each staff.
const voicesOfStaff = 4

// mostOrnamentedNotes is how many notes of a chord are looked through for the one that has its ornament.
const mostOrnamentedNotes = 16

// staffStep is a line or a space of one staff.
type staffStep struct{ staff, step int }

// readNote takes in a note or a rest. It starts a chord, or joins the one before.
func (r *measureReader) readNote(e element) {
	isGrace := e.has("grace")
	var length int64
	if !isGrace {
		length = r.duration(e)
	}
	staff := r.staffOf(e.get("staff"))
	if !e.has("chord") || len(r.own.chords) == 0 {
		r.startChord(e, staff, length)
	}
	c := &r.own.chords[len(r.own.chords)-1]
	n := note{staff: staff, ticks: toTicks(r.onset+length) - toTicks(r.onset), hidden: e.attr("print-object") == "no"}
	isRest := e.has("rest")
	hasHead := !isRest && r.readPitch(e, &n)
	if e.has("cue") {
		n.hidden = true
		n.silent = true
	}
	if len(c.notes) == 0 {
		c.hidden = n.hidden || !isRest
	}
	n.readLoudness(e.attr("dynamics"))
	for child := range e.children() {
		switch child.name() {
		case "tie":
			n.Tie |= linkOf(child.attr("type"))
		case "beam":
			readBeam(child, c)
		case "notations":
			r.readNotations(child, c, &n)
		case "lyric":
			r.readLyric(child, c)
		}
	}
	if hasHead {
		c.notes = append(c.notes, n)
	}
	if hasHead && (c.Signs&ornamentSigns != 0 || c.ornament.line != nil) && len(c.notes) <= mostOrnamentedNotes {
		r.findNeighbours(c)
	}
}

// startChord adds a chord with what its first note says of all of it. Length is in ticks times fineness.
func (r *measureReader) startChord(e element, staff int, length int64) {
	r.onset = r.now
	r.now += length
	var c chord
	c.Offset = toTicks(r.onset)
	c.Ticks = toTicks(r.now) - c.Offset
	c.Staff = staff
	c.Voice = r.voiceOf(e, c.Offset)
	c.Grace = e.has("grace")
	c.Slashed = e.child("grace").attr("slash") == "yes"
	c.Tuplet = tupletOf(e)
	c.Value, c.Dots = valueOf(e, c.Ticks)
	c.hasValue = e.has("type")
	switch e.get("stem") {
	case "up":
		c.Stem = chart.StemUp
	case "down":
		c.Stem = chart.StemDown
	}

	voice := &r.part.voices[c.Voice]
	if rest := e.child("rest"); rest != nil {
		c.FillsBar = c.Offset == 0 && rest.attr("measure") == "yes"
		voice.trillLine = nil
		voice.holdsWord = false
	}
	if c.FillsBar {
		r.restTicks = max(r.restTicks, c.Ticks)
	}
	c.sung = voice.holdsWord
	c.graceTimes.room = voice.lastTicks
	if !c.Grace {
		c.ornament.line = voice.trillLine
		voice.lastTicks = c.Ticks
	}
	r.voiceEnds[c.Voice] = c.Offset + c.Ticks
	r.own.chords = append(r.own.chords, c)
}

// voiceOf returns the voice of a chord at an offset. Some programs number the voices of each staff from 1, or not
// at all, so a voice that is already past the offset is taken for another one.
func (r *measureReader) voiceOf(e element, offset int64) int {
	number := max(e.get("voice").integer()-1, 0) % mostVoices
	voice := (number + r.voiceShift) % mostVoices
	for r.voiceEnds[voice] > offset+roundingSlack && r.voiceShift+voicesOfStaff < mostVoices {
		r.voiceShift += voicesOfStaff
		voice = (number + r.voiceShift) % mostVoices
	}
	return voice
}

// readPitch gives a note its written and its sounding pitch, and reports whether it has them.
func (r *measureReader) readPitch(e element, n *note) bool {
	drum, isDrum := r.part.drumOf(e.child("instrument").attr("id"))
	if unpitched := e.child("unpitched"); unpitched != nil {
		step, placed := stepOf(unpitched.get("display-step"), unpitched.get("display-octave"))
		if !placed {
			step = middleLine
		}
		if !isDrum {
			drum = drumAt(step)
		}
		n.Step = step
		n.Pitch = drum
		n.unpitched = true
		r.part.unpitched++
		return true
	}
	pitch := e.child("pitch")
	step, ok := stepOf(pitch.get("step"), pitch.get("octave"))
	alteration := pitch.get("alter").integer()
	if ok {
		n.Pitch, n.concert, ok = r.part.transpose.sounding(step, alteration)
	}
	if !ok {
		r.report(e, "a note has no proper pitch", "left it out")
		return false
	}
	n.Step = step
	n.Accidental = chart.Accidental(min(max(alteration, -2), 2))
	r.part.pitched++
	r.noteAlteration(staffStep{n.staff, step}, alteration)
	return true
}

// noteAlteration remembers how a line or space is altered, if that is not what it would be anyway.
func (r *measureReader) noteAlteration(at staffStep, alteration int) {
	if alteration == r.alterationAt(at) {
		return
	}
	if r.alterations == nil {
		r.alterations = map[staffStep]int{}
	}
	r.alterations[at] = alteration
}

// alterationAt returns the semitones by which the key, and the accidentals so far in the measure, alter a step.
func (r *measureReader) alterationAt(at staffStep) int {
	if alteration, found := r.alterations[at]; found {
		return alteration
	}
	return int(chart.InKey(at.step, r.part.sharps))
}

// readLoudness takes in a note's own loudness, if it has one. At zero, the note is only printed.
func (n *note) readLoudness(percent value) {
	loudness, ok := percent.decimal()
	if loudness > 0 {
		n.velocity = velocityOf(loudness)
	}
	n.silent = n.silent || ok && loudness == 0
}

func readBeam(beam element, c *chord) {
	if beam.attr("number").integer() > 1 {
		return
	}
	switch beam.value() {
	case "begin":
		c.Beam = chart.ToNext
	case "continue":
		c.Beam = chart.ToNext | chart.FromPrevious
	case "end":
		c.Beam = chart.FromPrevious
	}
}

// linkOf returns the link that the type of a tie, a slur or a bracket stands for.
func linkOf(kind value) chart.Links {
	switch kind {
	case "start":
		return chart.ToNext
	case "stop":
		return chart.FromPrevious
	}
	return 0
}

func tupletOf(e element) chart.Tuplet {
	ratio := e.child("time-modification")
	tuplet := chart.Tuplet{Count: ratio.get("actual-notes").integer(), InTimeOf: ratio.get("normal-notes").integer()}
	if tuplet.Count < 1 || tuplet.InTimeOf < 1 || max(tuplet.Count, tuplet.InTimeOf) > maxSignature || tuplet.Count == tuplet.InTimeOf {
		return chart.Tuplet{}
	}
	return tuplet
}

var noteValues = map[value]chart.NoteValue{
	"maxima": chart.Breve, "long": chart.Breve, "breve": chart.Breve,
	"whole": chart.Whole, "half": chart.Half, "quarter": chart.Quarter, "eighth": chart.Eighth,
	"16th": chart.Sixteenth, "32nd": chart.ThirtySecond, "64th": chart.ThirtySecond + 1,
	"128th": chart.ShortestValue, "256th": chart.ShortestValue, "512th": chart.ShortestValue, "1024th": chart.ShortestValue,
}

const mostDots = 4

// valueOf returns how a note is printed. If the file does not say, that is the longest value that fits its ticks.
func valueOf(e element, ticks int64) (_ chart.NoteValue, dots int) {
	if printed, ok := noteValues[e.get("type")]; ok {
		return printed, min(e.count("dot"), mostDots)
	}
	if ticks == 0 {
		return chart.Eighth, 0
	}
	if tuplet := tupletOf(e); tuplet.Count > 0 {
		ticks = int64(math.Round(float64(ticks) * float64(tuplet.Count) / float64(tuplet.InTimeOf)))
	}
	fitting := chart.Breve
	for fitting < chart.ShortestValue && valueTicks(fitting, 0) > ticks {
		fitting++
	}
	for dots < mostDots && valueTicks(fitting, dots+1) <= ticks {
		dots++
	}
	return fitting, dots
}

func valueTicks(v chart.NoteValue, dots int) int64 {
	plain := int64(2*wholeNote) >> (v - chart.Breve)
	return 2*plain - plain>>dots
}

// printedTicks returns the length that a note's printed value gives it, or 0 if it has none.
func printedTicks(e element) int64 {
	if !e.has("type") {
		return 0
	}
	return inTuplet(valueTicks(valueOf(e, 0)), tupletOf(e))
}

// inTuplet returns how long a printed length lasts in a tuplet, which may be none.
func inTuplet(ticks int64, tuplet chart.Tuplet) int64 {
	if tuplet.Count == 0 {
		return ticks
	}
	return ticks * int64(tuplet.InTimeOf) / int64(tuplet.Count)
}
