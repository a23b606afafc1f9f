package musicxml

import (
	"slices"

	"github.com/stavefall/stavefall/chart"
)

// part is what one player or singer reads.
type part struct {
	id          value
	name        string
	instruments []instrument
	staves      int
	measures    []partMeasure

	keys     timeline[chart.KeySignature] // as they sound, without their times
	dynamics timeline[dynamic]
	pedals   timeline[pedal]
	programs timeline[uint8]
	octaves  timeline[octaveShift]

	pitched, unpitched, syllables int // how many it has of each
	hasTablature                  bool

	// What is in force where the reading has got to.
	divisions float64 // of a quarter note, which durations count
	transpose transposition
	sharps    int
	voices    [mostVoices]voiceState
}

// partMeasure is one part's share of a measure.
type partMeasure struct {
	sharps     int
	clefs      []chart.ClefChange
	chords     []chord // by offset, once the measure has been read
	directions []chart.Direction
}

// chord is the notes on one stem or, if it has none, a rest.
type chord struct {
	chart.Chord // without its heads, and on the staff of its first note
	notes       []note
	hidden      bool // it is a rest that is not printed
	hasValue    bool // the file gives its note value

	hand      chart.Hand
	velocity  uint8
	syllables []syllable // one for each verse
	sung      bool

	ornament   ornament
	tremolo    tremolo
	rollsDown  bool // its arpeggio starts at the top
	graceTimes graceTimes
}

// note is one head of a chord.
type note struct {
	chart.Head
	staff     int
	ticks     int64
	octaves   int              // of the 8va line over it
	concert   chart.Accidental // of the pitch that sounds
	velocity  uint8            // zero unless it has its own
	unpitched bool
	hidden    bool
	silent    bool
}

// mostVoices is how many voices of a part are told apart.
const mostVoices = 32

// voiceState is what a voice's earlier notes mean for its next.
type voiceState struct {
	lastTicks    int64      // the length of its latest note or rest
	trillLine    *trillLine // that is open
	holdsWord    bool       // its latest syllable goes on over the notes that follow
	hiddenTuplet bool       // its latest tuplet prints no number
}

func newPart(id value) *part {
	return &part{id: id, staves: 1, divisions: 1}
}

// restUntil adds empty measures until the part has a count of them.
func (p *part) restUntil(count int) {
	for len(p.measures) < count {
		p.measures = append(p.measures, partMeasure{sharps: p.sharps})
	}
}

// eachChord calls visit for each chord and rest of the part, in order.
func (p *part) eachChord(visit func(at place, c *chord)) {
	for i := range p.measures {
		chords := p.measures[i].chords
		for j := range chords {
			visit(place{i, chords[j].Offset}, &chords[j])
		}
	}
}

// top returns the index of a chord's highest note.
func (c *chord) top() int {
	highest := slices.MaxFunc(c.notes, func(a, b note) int { return int(a.Pitch) - int(b.Pitch) })
	return slices.Index(c.notes, highest)
}
