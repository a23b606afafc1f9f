package chart

import (
	"strconv"
	"time"
)

// Score is a song as its sheet music prints it. Ticks count in the song's FileGrid.
type Score struct {
	Bars  []PrintedBar  // in the order that they are played: the first is bar 1 of the grid
	Parts []PrintedPart // parallel to Song.Parts
}

// PrintedBar is what all parts share in one played bar.
type PrintedBar struct {
	Number    string        // as it is printed, such as "0" for a pickup or "12a"
	Measure   int           // its index in each part's Measures; a repeat plays one measure as several bars
	Signature TimeSignature // as it is printed; a pickup does not fill it
	Verse     int           // of the lyrics that is sung this time through, counted from 0
	Rehearsal string        // the rehearsal mark over it, if it has one
}

// PrintedPart is what one player or singer reads.
type PrintedPart struct {
	Staves   int
	Measures []Measure  // in the order that they are printed
	Markings []Markings // parallel to Part.Notes
}

// Markings is what a score says about one sounding note.
type Markings struct {
	Hand       Hand       // NoHand unless the part is for a keyboard
	Accidental Accidental // at concert pitch
	Finger     Finger
	Sung       bool // a syllable starts on it, or is held over it
	Ornament   bool // it is a grace note, or one that a trill, a turn or a tremolo adds to the printed note
	// Printed is the tick of the chord that it is played for. An arpeggio, a grace note or an ornament sounds a little apart from that.
	Printed int64
}

// Measure is one printed bar of one part.
type Measure struct {
	Sharps     int          // of the printed key signature; negative for flats
	Clefs      []ClefChange // by offset; every staff has one at offset 0
	Chords     []Chord      // by offset; grace notes come in order, before the chord that they lead to
	Directions []Direction  // by offset
}

// Clef says which note a line of the staff stands for.
type Clef struct {
	Sign    byte // 'G', 'F' or 'C'
	Line    int8 // that the sign is on, counted from 1 at the bottom
	Octaves int8 // that the notes sound above where they stand: -1 for a tenor's clef
}

// The clefs of a grand staff.
var (
	TrebleClef = Clef{Sign: 'G', Line: 2}
	BassClef   = Clef{Sign: 'F', Line: 4}
)

// ClefChange is the clef of a staff from a place in a measure on.
type ClefChange struct {
	Offset int64 // ticks since the bar line
	Staff  int   // counted from 0 at the top
	Clef   Clef
}

// Chord is the notes on one stem or, if it has no heads, a rest.
type Chord struct {
	Offset, Ticks int64 // since the bar line, and how long it is; a grace note takes no ticks
	Staff, Voice  int   // both counted from 0; a voice keeps its number when it crosses to another staff
	Heads         []Head
	Value         NoteValue
	Dots          int
	Tuplet        Tuplet
	Grace         bool
	Slashed       bool // it is a grace note with a stroke through its stem
	FillsBar      bool // it is a rest for the whole bar, however long that is
	Octaves       int  // 1 under an 8va line, where it is printed an octave lower; -1 over an 8vb line
	Stem          StemDirection
	Beam          Links
	Slur          Links
	Signs         Signs
	Tremolo       int // the strokes through its stem
}

// Head is one note of a chord.
type Head struct {
	Pitch      uint8      // as it sounds
	Step       int        // as it is written, in letters above the C of MIDI pitch 0: middle C is 35
	Accidental Accidental // as it is written
	Finger     Finger
	Tie        Links
	Played     time.Duration // when it starts, if the head was written from a played note; zero in a score
}

// NoteValue is how often a whole note must be halved to give a note's printed length.
type NoteValue int8

// The note values. Shorter ones follow in the same way, as far as ShortestValue.
const (
	Breve NoteValue = iota - 1
	Whole
	Half
	Quarter
	Eighth
	Sixteenth
	ThirtySecond
	ShortestValue NoteValue = 7 // a 128th
)

// Tuplet says that Count notes take the time of InTimeOf. The zero value is no tuplet.
type Tuplet struct {
	Count, InTimeOf int
	Bracket         Links // zero where the score prints no number
}

// StemDirection is the way that a stem points.
type StemDirection int8

// The directions of a stem.
const (
	AnyStem StemDirection = iota // left to the engraver
	StemUp
	StemDown
)

// Links says how a beam, a tie, a slur or a bracket joins a note to its neighbours in the same voice.
type Links uint8

// A note in the middle of a beam or a tie has both links. A slur or a bracket is marked only at its ends.
const (
	ToNext Links = 1 << iota
	FromPrevious
)

// Signs is a set of the articulations and ornaments on a chord.
type Signs uint16

// The signs.
const (
	Staccato Signs = 1 << iota
	Staccatissimo
	Tenuto
	Accent
	Marcato
	Fermata
	Trill
	Mordent         // to the note below
	InvertedMordent // to the note above
	Turn
	InvertedTurn
	Arpeggio
)

// Direction is an instruction that is printed beside a staff.
type Direction struct {
	Offset int64 // ticks since the bar line
	Staff  int
	Kind   DirectionKind
	Text   string // of a Dynamic, such as "mf", and of Words or a Syllable
	Verse  int    // of a Syllable, counted from 0
}

// DirectionKind is a kind of Direction.
type DirectionKind uint8

// The kinds of direction.
const (
	Dynamic  DirectionKind = iota
	Words                  // such as "Allegro" or "rit."
	Syllable               // of the lyrics; it ends in a hyphen if its word goes on
	PedalDown
	PedalUp
	Crescendo  // a hairpin opens
	Diminuendo // a hairpin starts to close
	HairpinEnd
)

// HasPrintedBars reports whether the bars that the game uses are those of a score.
func (s *Song) HasPrintedBars() bool { return s.Score != nil && s.GridSource() == FileGrid }

// BarNumber returns the number that screens and sheets show for a played bar: the printed one if the song has a score.
func (s *Song) BarNumber(bar int) string {
	if !s.HasPrintedBars() || bar < 1 || bar > len(s.Score.Bars) {
		return strconv.Itoa(bar)
	}
	return s.Score.Bars[bar-1].Number
}

// Position returns where a step stands in the clef, in half spaces below the staff's top line.
func (c Clef) Position(step int) int {
	const f3, c4, g4 = 31, 35, 39
	own := g4
	switch c.Sign {
	case 'F':
		own = f3
	case 'C':
		own = c4
	}
	return 2*(5-int(c.Line)) + own + 7*int(c.Octaves) - step
}
