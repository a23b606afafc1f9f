package notation

import (
	"errors"
	"fmt"
	"slices"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze"
)

// Music past these limits is refused. Nobody could read it.
const (
	mostNotes       = 250_000
	mostBars        = 20_000
	mostQuarters    = 200_000
	mostChordsInBar = 1000
)

// ErrNoPitches is returned for drums, and for another game's chart.
var ErrNoPitches = errors.New("sheet music needs notes with pitches")

// Sheet is a piece written out on staves, ready to be broken into lines of any width. Its bars are the song's
// played bars, so a repeat is written out again. It never changes, and may be shared between goroutines.
type Sheet struct {
	staves  int
	bars    []bar
	columns []column // of all bars, in order
	height  float32
	opening int // the bar that shows its time signature although that is not new
	tempo   tempoMark
}

// Bars is a run of played bars, counted from 1, with both ends included.
type Bars struct{ First, Last int }

// OfHands returns what a pianist's hands play, on a grand staff.
func OfHands(song *chart.Song, hands analyze.Hands) (*Sheet, error) {
	notes := hands.Both()
	if err := checkSize(song, notes); err != nil {
		return nil, err
	}
	m, printed := fromScore(song, notes)
	if !printed {
		m = transcribed(song, hands.Notes(chart.RightHand), hands.Notes(chart.LeftHand))
	}
	m.link(song, notes, hands.Fingers())
	return sheetOf(m)
}

// OfPart returns a pitched part of a song, or one that is drawn from several. It has one staff unless it needs two.
func OfPart(song *chart.Song, part chart.Part) (*Sheet, error) {
	if part.Drums {
		return nil, ErrNoPitches
	}
	notes := slices.DeleteFunc(slices.Clone(part.Notes), func(n chart.Note) bool { return n.Keyswitch || song.Parts[n.Part].Drums })
	if err := checkSize(song, notes); err != nil {
		return nil, err
	}
	m, printed := fromScore(song, notes)
	if !printed {
		m = transcribed(song, stavesOf(song, notes)...)
	}
	m.link(song, notes, nil)
	return sheetOf(m)
}

func checkSize(song *chart.Song, notes []chart.Note) error {
	switch bars := barCount(song); {
	case len(notes) == 0:
		return ErrNoPitches
	case len(notes) > mostNotes:
		return fmt.Errorf("sheet music is limited to %d notes, and this has %d", mostNotes, len(notes))
	case bars > mostBars:
		return fmt.Errorf("sheet music is limited to %d bars, and this has %d", mostBars, bars)
	case song.Grid.BarTick(bars+1)/song.Grid.Resolution > mostQuarters:
		return fmt.Errorf("sheet music is limited to the length of %d quarter notes", mostQuarters)
	}
	return nil
}

// barCount returns how many bars a song has. A last note may ring a little way into the next without adding it.
func barCount(song *chart.Song) int {
	if song.HasPrintedBars() {
		return len(song.Score.Bars)
	}
	bars := song.Grid.BarAt(song.Length - chart.ChordSpread)
	for _, part := range song.Parts {
		if len(part.Notes) > 0 {
			bars = max(bars, song.Grid.BarAt(part.Notes[len(part.Notes)-1].Time))
		}
	}
	return max(1, bars)
}

// sheetOf settles all about a manuscript that does not depend on where its lines break.
func sheetOf(m *manuscript) (*Sheet, error) {
	s := &Sheet{staves: m.staves, bars: make([]bar, len(m.bars)), tempo: m.openingTempo()}
	accidentals := make([]accidentalMemory, m.staves)
	for i := range m.bars {
		if count := len(m.bars[i].Chords); count > mostChordsInBar {
			return nil, fmt.Errorf("sheet music is limited to %d chords in a bar, and bar %d has %d", mostChordsInBar, i+1, count)
		}
		b := s.addBar(m, i)
		b.chooseStems()
		b.markAccidentals(accidentals)
		b.space(s.columns[b.firstColumn:], m.resolution, i == len(m.bars)-1)
	}
	s.findSpans()
	s.height = s.usualHeight()
	return s, nil
}

// Bars returns how many bars the sheet has.
func (s *Sheet) Bars() int { return len(s.bars) }

// OpeningAt returns the same sheet for a reader who starts at a bar, and so must be told its time signature.
func (s *Sheet) OpeningAt(bar int) *Sheet {
	opened := *s
	opened.opening = bar
	return &opened
}

// Height returns the room that nearly all of the sheet's lines fit in. A few may be taller.
func (s *Sheet) Height() float32 { return s.height }

func (s *Sheet) usualHeight() float32 {
	const width, mostMeasured, usualPercent = 120, 60, 90
	lines := s.Break(Bars{1, len(s.bars)}, width, nil)
	var line Line
	var heights []float32
	for i := 0; i < len(lines); i += 1 + len(lines)/mostMeasured {
		s.Engrave(&line, lines[i], width)
		heights = append(heights, line.Height)
	}
	slices.Sort(heights)
	return heights[len(heights)*usualPercent/100]
}

// Break shares some bars out among lines of a width, and returns the bars of each line in the memory of into.
// A line has at least one bar. The piece's last bar is squeezed in, rather than left by itself.
func (s *Sheet) Break(bars Bars, width float32, into []Bars) []Bars {
	const mostSqueezed = 1.2
	lines := into[:0]
	var used, least float32
	for number := max(1, bars.First); number <= min(bars.Last, len(s.bars)); number++ {
		b := &s.bars[number-1]
		used += s.openingWidth(number, false) + b.width
		least += s.openingWidth(number, false) + b.leastWidth
		fits := used <= width || number == len(s.bars) && used <= mostSqueezed*width
		if len(lines) > 0 && fits && least < width-barLineThickness {
			lines[len(lines)-1].Last = number
			continue
		}
		lines = append(lines, Bars{number, number})
		used = s.openingWidth(number, true) + b.width
		least = s.openingWidth(number, true) + b.leastWidth
	}
	return lines
}
