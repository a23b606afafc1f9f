package musicxml

import (
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// The notes of an ornament are thirty-second notes, but no quicker or slower than a player would make them.
const (
	quickestOrnament = 60 * time.Millisecond
	slowestOrnament  = 125 * time.Millisecond
)

const ornamentSigns = chart.Trill | chart.Mordent | chart.InvertedMordent | chart.Turn | chart.InvertedTurn

var ornamentNames = map[string]chart.Signs{
	"trill-mark":            chart.Trill,
	"shake":                 chart.Trill,
	"mordent":               chart.Mordent,
	"inverted-mordent":      chart.InvertedMordent,
	"turn":                  chart.Turn,
	"delayed-turn":          chart.Turn,
	"vertical-turn":         chart.Turn,
	"inverted-turn":         chart.InvertedTurn,
	"delayed-inverted-turn": chart.InvertedTurn,
}

var accidentalMarks = map[value]int{"flat-flat": -2, "flat": -1, "natural": 0, "sharp": 1, "double-sharp": 2, "sharp-sharp": 2}

// ornament is how the top note of a chord is embellished.
type ornament struct {
	line         *trillLine // that has started before it, if any
	continued    bool       // the file says that the line runs over it
	writtenOut   bool       // another voice has its notes
	delayed      bool       // its turn comes in its second half
	above, below neighbour
}

// trillLine is the wavy line after a trill. Some programs never say where it stops, and then it reaches no further.
type trillLine struct{ stopped bool }

// neighbour is the note that an ornament moves to.
type neighbour struct {
	marked     bool // the ornament has an accidental for it
	alteration int  // as it is written
	pitch      uint8
	concert    chart.Accidental
}

func (r *measureReader) readOrnaments(ornaments element, c *chord) {
	for e := range ornaments.children() {
		c.Signs |= ornamentNames[e.name()]
		switch e.name() {
		case "delayed-turn", "delayed-inverted-turn":
			c.ornament.delayed = true
		case "wavy-line":
			r.readTrillLine(e.attr("type"), c)
		case "accidental-mark":
			c.readAccidentalMark(e)
		case "tremolo":
			c.readTremolo(e)
		}
	}
}

func (r *measureReader) readTrillLine(kind value, c *chord) {
	voice := &r.part.voices[c.Voice]
	switch {
	case kind == "start" && c.Signs&chart.Trill != 0: // without that sign it is a vibrato
		voice.trillLine = new(trillLine)
	case kind == "continue":
		c.ornament.continued = true
	case kind == "stop" && voice.trillLine != nil:
		voice.trillLine.stopped = true
		voice.trillLine = nil
	}
}

// findWrittenOutOrnaments marks the ornaments and tremolos whose notes another voice has, as editors add them
// for playback. The chords must be in order.
func (r *measureReader) findWrittenOutOrnaments() {
	const lookAhead = 32 // chords
	chords := r.own.chords
	for i := range chords {
		c := &chords[i]
		if len(c.notes) == 0 || c.Signs&ornamentSigns == 0 && c.Tremolo == 0 {
			continue
		}
		pitch := int(c.notes[c.top()].Pitch)
		isClose := func(n note) bool { return !n.silent && int(n.Pitch) >= pitch-2 && int(n.Pitch) <= pitch+2 }
		count := 0
		for _, other := range chords[max(0, i-lookAhead):min(len(chords), i+lookAhead)] {
			isDuring := other.Offset >= c.Offset && other.Offset < c.Offset+c.Ticks && other.Ticks < c.Ticks
			if isDuring && other.Voice != c.Voice && other.Staff == c.Staff && slices.ContainsFunc(other.notes, isClose) {
				count++
			}
		}
		c.ornament.writtenOut = count >= 3
	}
}

// readAccidentalMark alters an ornament's upper note, or its lower one if it has no other or the mark is below a turn.
func (c *chord) readAccidentalMark(mark element) {
	alteration, known := accidentalMarks[mark.value()]
	isTurn := c.Signs&(chart.Turn|chart.InvertedTurn) != 0
	altered := &c.ornament.above
	if c.Signs&chart.Mordent != 0 || isTurn && (mark.attr("placement") == "below" || altered.marked) {
		altered = &c.ornament.below
	}
	*altered = neighbour{marked: known, alteration: alteration}
}

// sign returns the ornament that a chord is played with, if any.
func (c *chord) sign() chart.Signs {
	if c.ornament.writtenOut {
		return 0
	}
	if line := c.ornament.line; c.Signs&ornamentSigns == 0 && line != nil && (line.stopped || c.ornament.continued) {
		return chart.Trill
	}
	signs := c.Signs & ornamentSigns
	return signs & -signs // the first, if it has several
}

// findNeighbours works out the notes around the top of an ornamented chord, by what is in force now.
func (r *measureReader) findNeighbours(c *chord) {
	top := c.notes[c.top()]
	find := func(n *neighbour, step int) {
		if !n.marked {
			n.alteration = r.alterationAt(staffStep{top.staff, step})
		}
		var exists bool
		n.pitch, n.concert, exists = r.part.transpose.sounding(step, n.alteration)
		if !exists || top.unpitched {
			n.pitch = top.Pitch
			n.concert = top.concert
		}
	}
	find(&c.ornament.above, top.Step+1)
	find(&c.ornament.below, top.Step-1)
}

// The notes of an ornament, in steps from the printed one.
var (
	trillSteps = []int{0, 1}
	figures    = map[chart.Signs][]int{
		chart.Mordent:         {0, -1, 0},
		chart.InvertedMordent: {0, 1, 0},
		chart.Turn:            {1, 0, -1, 0},
		chart.InvertedTurn:    {-1, 0, 1, 0},
	}
)

// embellish plays a note as the ornament of its chord. The last note of the figure has the rest of its length.
func (p *performer) embellish(whole sound) {
	c := whole.ornamented
	each := p.ticksBetween(valueTicks(chart.ThirtySecond, 0), quickestOrnament, slowestOrnament, whole.start)
	steps := figures[c.sign()]
	count := int64(len(steps))
	if c.sign() == chart.Trill {
		steps = trillSteps
		count = max(3, (whole.end-whole.start)/(2*each)*2)
		each = (whole.end - whole.start) / count
	}
	start := whole.start
	if c.ornament.delayed {
		start += (whole.end - whole.start) / 2
	}
	each = min(each, (whole.end-start)/count)
	if each < shortestSound {
		p.add(whole)
		return
	}
	if start > whole.start {
		held := whole
		held.end = start
		p.add(held)
	}
	hasMain := start > whole.start
	for i := int64(0); i < count && !p.isFull(); i++ {
		s := whole
		s.start = start + i*each
		if i < count-1 {
			s.end = s.start + each
		}
		step := steps[i%int64(len(steps))]
		switch step {
		case 1:
			s.moveTo(c.ornament.above)
		case -1:
			s.moveTo(c.ornament.below)
		}
		if step != 0 || hasMain {
			s.markAsOrnament()
		}
		hasMain = hasMain || step == 0
		p.add(s)
	}
}

func (s *sound) moveTo(n neighbour) {
	s.pitch = n.pitch
	s.Accidental = n.concert
}

// markAsOrnament says that a sound is not the printed note itself, and so does not have its finger.
func (s *sound) markAsOrnament() {
	s.Ornament = true
	s.Finger = 0
}
