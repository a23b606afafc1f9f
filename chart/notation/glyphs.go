package notation

// The glyphs that a line is made of, at their code points in the Standard Music Font Layout (SMuFL).
// A glyph with a number, or with a direction, is the first of a run.
const (
	brace rune = 0xE000

	gClef     rune = 0xE050
	gClefDown rune = 0xE052 // with an 8 below
	gClefUp   rune = 0xE053
	cClef     rune = 0xE05C
	fClef     rune = 0xE062
	fClefDown rune = 0xE064

	timeDigit0   rune = 0xE080
	tupletDigit0 rune = 0xE880

	breveHead       rune = 0xE0A0
	wholeHead       rune = 0xE0A2
	halfHead        rune = 0xE0A3
	blackHead       rune = 0xE0A4
	augmentationDot rune = 0xE1E7
	tremolo1        rune = 0xE220
	eighthFlagUp    rune = 0xE240 // then down, and then each shorter value in the same way

	flat        rune = 0xE260
	natural     rune = 0xE261
	sharp       rune = 0xE262
	doubleSharp rune = 0xE263
	doubleFlat  rune = 0xE264

	accentAbove        rune = 0xE4A0 // each of these is followed by its form for below the note
	staccatoAbove      rune = 0xE4A2
	tenutoAbove        rune = 0xE4A4
	staccatissimoAbove rune = 0xE4A6
	marcatoAbove       rune = 0xE4AC
	fermataAbove       rune = 0xE4C0

	wholeRest rune = 0xE4E3 // the breve's is before it, and the shorter ones follow

	ottava       rune = 0xE510
	quindicesima rune = 0xE514
	dynamicP     rune = 0xE520 // then m, f, r, s and z

	trill        rune = 0xE566
	turn         rune = 0xE567
	invertedTurn rune = 0xE568
	shortTrill   rune = 0xE56C
	mordent      rune = 0xE56D

	pedalMark rune = 0xE650
)

// GlyphBoxes has every glyph that a line can hold, and the room that is left for it around its origin.
// The sizes are those that SMuFL fonts usually have, so any of them can be drawn in it. It must not be changed.
var GlyphBoxes = map[rune]Box{
	brace: {0, -4, 0.33, 0},

	gClef:     {0, -4.4, 2.7, 2.65},
	gClefDown: {0, -4.4, 2.7, 3.55},
	gClefUp:   {0, -5.3, 2.7, 2.65},
	cClef:     {0, -2.05, 2.8, 2.05},
	fClef:     {0, -1.05, 2.75, 2.55},
	fClefDown: {0, -1.05, 2.75, 3},

	timeDigit0: timeDigitBox, timeDigit0 + 1: {0, -1, 1.35, 1}, timeDigit0 + 2: timeDigitBox, timeDigit0 + 3: timeDigitBox,
	timeDigit0 + 4: timeDigitBox, timeDigit0 + 5: timeDigitBox, timeDigit0 + 6: timeDigitBox, timeDigit0 + 7: timeDigitBox,
	timeDigit0 + 8: timeDigitBox, timeDigit0 + 9: timeDigitBox,

	tupletDigit0: tupletDigitBox, tupletDigit0 + 1: tupletDigitBox, tupletDigit0 + 2: tupletDigitBox, tupletDigit0 + 3: tupletDigitBox,
	tupletDigit0 + 4: tupletDigitBox, tupletDigit0 + 5: tupletDigitBox, tupletDigit0 + 6: tupletDigitBox, tupletDigit0 + 7: tupletDigitBox,
	tupletDigit0 + 8: tupletDigitBox, tupletDigit0 + 9: tupletDigitBox,

	breveHead:       {0, -0.62, 2.4, 0.62},
	wholeHead:       {0, -0.5, 1.69, 0.5},
	halfHead:        {0, -0.5, 1.18, 0.5},
	blackHead:       {0, -0.5, 1.18, 0.5},
	augmentationDot: {0, -0.2, 0.4, 0.2},
	tremolo1:        {-0.6, -0.38, 0.6, 0.38},
	tremolo1 + 1:    {-0.6, -0.75, 0.6, 0.75},
	tremolo1 + 2:    {-0.6, -1.12, 0.6, 1.12},

	eighthFlagUp: {0, -0.04, 1.06, 3.25}, eighthFlagUp + 1: {0, -3.25, 1.23, 0.06},
	eighthFlagUp + 2: {0, -0.04, 1.12, 3.25}, eighthFlagUp + 3: {0, -3.25, 1.17, 0.06},
	eighthFlagUp + 4: {0, -0.6, 1.05, 3.25}, eighthFlagUp + 5: {0, -3.25, 1.1, 0.7},
	eighthFlagUp + 6: {0, -1.4, 1.05, 3.25}, eighthFlagUp + 7: {0, -3.25, 1.1, 1.5},
	eighthFlagUp + 8: {0, -2.15, 1.05, 3.25}, eighthFlagUp + 9: {0, -3.25, 1.1, 2.3},

	flat:        {0, -1.76, 0.9, 0.7},
	natural:     {0, -1.36, 0.68, 1.34},
	sharp:       {0, -1.4, 1, 1.4},
	doubleSharp: {0, -0.5, 1, 0.5},
	doubleFlat:  {0, -1.76, 1.65, 0.7},

	accentAbove: {0, -0.98, 1.36, 0}, accentAbove + 1: {0, 0, 1.36, 0.98},
	staccatoAbove: {0, -0.34, 0.34, 0}, staccatoAbove + 1: {0, 0, 0.34, 0.34},
	tenutoAbove: {0, -0.2, 1.35, 0}, tenutoAbove + 1: {0, 0, 1.35, 0.2},
	staccatissimoAbove: {0, -1.17, 0.4, 0}, staccatissimoAbove + 1: {0, 0, 0.4, 1.17},
	marcatoAbove: {0, -1.02, 0.94, 0}, marcatoAbove + 1: {0, 0, 0.94, 1.02},
	fermataAbove: {0, -1.32, 2.42, 0}, fermataAbove + 1: {0, 0, 2.42, 1.32},

	wholeRest - 1: {0, -1, 0.5, 0},
	wholeRest:     {0, -0.04, 1.13, 0.54},
	wholeRest + 1: {0, -0.57, 1.13, 0.01},
	wholeRest + 2: {0, -1.5, 1.08, 1.5},
	wholeRest + 3: {0, -0.7, 0.99, 1},
	wholeRest + 4: {0, -0.72, 1.28, 2},
	wholeRest + 5: {0, -1.7, 1.45, 2},
	wholeRest + 6: {0, -1.72, 1.7, 3},
	wholeRest + 7: {0, -2.76, 1.94, 3},

	ottava:       {0, -1.85, 1.55, 0.04},
	quindicesima: {0, -1.85, 2.67, 0.04},

	dynamicP:     {-0.36, -1.1, 1.46, 0.57},
	dynamicP + 1: {-0.08, -1.1, 1.78, 0.04},
	dynamicP + 2: {-0.56, -1.78, 1.46, 0.61},
	dynamicP + 3: {-0.08, -1.1, 1.11, 0},
	dynamicP + 4: {0, -1.1, 0.92, 0.04},
	dynamicP + 5: {-0.12, -1.08, 0.98, 0.04},

	trill:        {0, -1.56, 2.09, 0.04},
	turn:         {0, -0.88, 1.84, 0},
	invertedTurn: {0, -0.88, 1.84, 0},
	shortTrill:   {0, -0.98, 2.9, 0},
	mordent:      {0, -1.28, 2.92, 0.3},

	pedalMark: {0, -2.22, 4.08, 0.04},
}

var (
	timeDigitBox   = Box{0, -1, 1.8, 1}
	tupletDigitBox = Box{0, -1.5, 1.25, 0.04}
)
