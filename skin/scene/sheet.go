package scene

import "github.com/stavefall/stavefall/skin/draw"

// Sheet is sheet music, in rows of one height. Its distances are in staff spaces, from one line of a staff to the next.
type Sheet struct {
	RowHeight float32 // the least that a row needs; 0 while there is no music to show
	Alone     bool    // it is shown in place of falling notes, and not above them
	// LayOut fills Lines to fit a room. A component calls it in each frame.
	LayOut func(SheetRoom)
	Lines  []SheetLine
}

// SheetRoom is the rows that a component has for a sheet.
type SheetRoom struct {
	Rows          int
	Width, Height float32 // of each
	SpacePixels   float32 // how many pixels a staff space is: a whole number
}

// SheetSplit is the gap between two lines that share a row.
const SheetSplit = 3.0

// SheetLine is a line of music. Its places are measured from the top left of its row.
// Two lines may share a row, each with a part of its width.
type SheetLine struct {
	Row         int
	From, To    float32 // the part of the row that it may draw in
	Scale       float32 // its own staff space: 1, or less if it had to shrink to fit
	Top, Bottom float32 // the highest and the lowest line of its staves
	Bars        []SheetBar
	Symbols     []Symbol
	Version     int      // differs for any two lines, and changes whenever Symbols do
	Strays      []Symbol // the wrong keys that have just been played
	Cursor      float32
	HasCursor   bool
	Outside     bool // it comes after the bars that are played
}

// SheetBar is a bar of a line.
type SheetBar struct {
	Number   int // counted from 1, as they are played
	From, To float32
	Weakness float32 // from 0 for a bar that is untried or mastered, to 1
	Picked   bool    // it is being dragged over
}

// Symbol is one mark of ink.
type Symbol struct {
	Shape  SymbolShape
	Ink    Ink
	Glyph  rune
	Text   []byte
	At, To draw.Vec
	Size   float32
	Bend   float32
}

// SymbolShape is what kind of mark a Symbol is.
type SymbolShape uint8

// The shapes.
const (
	// GlyphSymbol is a character of a SMuFL font with its origin at At, and Size times as large as usual.
	GlyphSymbol SymbolShape = iota
	// StrokeSymbol is a straight line from At to To that is Size thick.
	StrokeSymbol
	// CurveSymbol is a parabola from At to To whose middle lies Bend below the straight line between them.
	// It is Size thick there, and thinner towards its ends.
	CurveSymbol
	// TextSymbol has the middle of its baseline at At, and lines that are Size high.
	// If To lies right of At, it reaches no further than that on either side.
	TextSymbol
)

// Ink is what colours a Symbol.
type Ink uint8

// The inks.
const (
	PlainInk Ink = iota
	StaffInk     // the lines of a staff, and bar lines
	LabelInk     // bar numbers
	GivenInk     // a note that the player is not asked for
	PerfectInk
	GreatInk
	GoodInk
	OKInk
	MissInk
	WrongInk
)
