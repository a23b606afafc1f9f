package musicxml

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/chart"
)

const (
	fineness     = 1 << 12 // positions in a measure are summed in fractions of a tick, so that tuplets add up
	maxQuarters  = 1 << 18 // in one duration, so that sums cannot overflow
	maxSignature = 1024    // for either number of a time signature
)

// measureReader follows one part through one measure. The elements are in the file's order, which gives their times.
type measureReader struct {
	score  *score
	part   *part
	shared *measure
	own    partMeasure

	now   int64 // since the bar line, in ticks times fineness
	onset int64 // of the latest chord, in the same unit

	voiceEnds   [mostVoices]int64 // the offset that each voice has reached
	voiceShift  int               // what is added to the numbers of voices since the latest backup
	alterations map[staffStep]int // the latest on each line and space, for ornaments
	restTicks   int64             // the length of a rest that fills the bar
	err         error
}

func (r *measureReader) read(music element) error {
	r.own.sharps = r.part.sharps
	r.own.chords = make([]chord, 0, countChords(music))
	for e := range music.children() {
		r.readElement(e)
		if r.err != nil {
			return r.err
		}
		if end := toTicks(r.now); end > r.restTicks {
			r.shared.length = max(r.shared.length, end)
		}
	}
	r.shared.restTicks = max(r.shared.restTicks, r.restTicks)
	r.timeGraceNotes()
	r.pairTremolos()
	slices.SortStableFunc(r.own.chords, func(a, b chord) int { return cmp.Compare(a.Offset, b.Offset) })
	r.findWrittenOutOrnaments()
	r.part.measures = append(r.part.measures, r.own)
	return nil
}

func countChords(music element) (count int) {
	for e := range music.children() {
		if e.name() == "note" && !e.has("chord") {
			count++
		}
	}
	return count
}

func (r *measureReader) readElement(e element) {
	r.shared.size++
	switch e.name() {
	case "note":
		r.readNote(e)
	case "backup":
		r.now = max(0, r.now-r.duration(e))
		r.voiceShift = 0
	case "forward":
		r.now += r.duration(e)
	case "attributes":
		r.readAttributes(e)
	case "direction":
		r.readDirection(e)
	case "sound":
		r.readSound(e, r.here())
		r.readLoudness(e.attr("dynamics"), r.here())
	case "barline":
		r.readBarline(e)
	}
}

func (r *measureReader) readAttributes(attributes element) {
	p := r.part
	if transpose := attributes.child("transpose"); transpose != nil {
		p.transpose = readTransposition(transpose)
	}
	for e := range attributes.children() {
		switch e.name() {
		case "divisions":
			r.readDivisions(e)
		case "staves":
			r.needStaves(e.value().integer())
		case "time":
			r.readTimeSignature(e)
		case "key":
			r.readKey(e)
		case "clef":
			r.readClef(e)
		}
	}
}

func (r *measureReader) readDivisions(e element) {
	divisions, _ := e.value().decimal()
	if divisions <= 0 {
		r.report(e, "<divisions> is not a number above zero", "kept the lengths as they were")
		return
	}
	r.part.divisions = divisions
}

func (r *measureReader) needStaves(count int) {
	if count > mostStaves {
		r.err = r.score.refusal(r.shared, "more than the limit of %d staves for a part", mostStaves)
		return
	}
	r.part.staves = max(r.part.staves, count)
}

// staffOf returns the index of the staff that has a number, which may be missing.
func (r *measureReader) staffOf(number value) int {
	r.needStaves(number.integer())
	return min(max(number.integer(), 1), r.part.staves) - 1
}

// readTimeSignature adds up a signature such as 3+2/8 or 2/4 + 3/8. The first part that has one speaks for all.
func (r *measureReader) readTimeSignature(time element) {
	if time.has("senza-misura") {
		return
	}
	sum := chart.TimeSignature{Unit: 1}
	count := 0
	for e := range time.children() {
		switch e.name() {
		case "beats":
			count = 0
			for term := range strings.SplitSeq(string(e.value()), "+") {
				count += min(value(strings.TrimSpace(term)).integer(), maxSignature+1)
			}
		case "beat-type":
			unit := min(max(e.value().integer(), 0), maxSignature+1)
			finer := max(sum.Unit, unit)
			if unit > 0 {
				sum = chart.TimeSignature{Beats: sum.Beats*finer/sum.Unit + count*finer/unit, Unit: finer}
			}
		}
	}
	if sum.Beats < 1 || sum.Beats > maxSignature || sum.Unit > maxSignature {
		r.report(time, "a time signature makes no sense", "kept the one before")
		return
	}
	r.shared.signature = cmp.Or(r.shared.signature, sum)
}

// readKey takes in a key signature. Where the staves have different ones, the top staff's stands for all.
// One of freely chosen accidentals counts as none, so that each accidental is printed on its note.
func (r *measureReader) readKey(key element) {
	if key.attr("number").integer() > 1 {
		return
	}
	written := key.get("fifths").integer()
	r.part.sharps = writableKey(written)
	if r.now == 0 {
		r.own.sharps = r.part.sharps
	}
	sounding := chart.KeySignature{Sharps: writableKey(written + r.part.transpose.fifths()), Minor: key.get("mode") == "minor"}
	r.part.keys.add(r.here(), sounding)
}

// writableKey returns the count of sharps of a key that sounds the same, and needs no double sharps or flats.
func writableKey(sharps int) int {
	if sharps < -7 || sharps > 7 {
		return (sharps%12+18)%12 - 6
	}
	return sharps
}

func (r *measureReader) readClef(e element) {
	r.part.hasTablature = r.part.hasTablature || e.get("sign") == "TAB"
	staff := r.staffOf(e.attr("number"))
	r.own.clefs = append(r.own.clefs, chart.ClefChange{Offset: toTicks(r.now), Staff: staff, Clef: clefOf(e)})
}

// clefOf returns the clef that an element describes. Tablature is shown as a guitar's staff,
// and percussion is placed as under a treble clef.
func clefOf(e element) chart.Clef {
	var clef chart.Clef
	switch e.get("sign") {
	case "G":
		clef = chart.TrebleClef
	case "F":
		clef = chart.BassClef
	case "C":
		clef = chart.Clef{Sign: 'C', Line: 3}
	case "TAB":
		return chart.Clef{Sign: 'G', Line: 2, Octaves: -1}
	default:
		return chart.TrebleClef
	}
	if line := e.get("line").integer(); line >= 1 && line <= 5 {
		clef.Line = int8(line)
	}
	clef.Octaves = int8(min(max(e.get("clef-octave-change").integer(), -3), 3))
	return clef
}

// duration returns how long a note, a backup or a forward is, in ticks times fineness.
func (r *measureReader) duration(e element) int64 {
	divisions, ok := e.get("duration").decimal()
	if !ok || divisions < 0 {
		r.report(e, "a <"+e.name()+"> has no proper duration", "went by its note value, if it has one")
		return printedTicks(e) * fineness
	}
	return r.fine(divisions)
}

// fine converts divisions to ticks times fineness.
func (r *measureReader) fine(divisions float64) int64 {
	quarters := min(max(divisions/r.part.divisions, -maxQuarters), maxQuarters)
	return int64(math.Round(quarters * (resolution * fineness)))
}

func (r *measureReader) here() place { return place{r.shared.index, toTicks(r.now)} }

func (r *measureReader) report(e element, message, repair string) {
	r.score.report(e, r.shared, message, repair)
}

func toTicks(position int64) int64 { return (position + fineness/2) / fineness }
