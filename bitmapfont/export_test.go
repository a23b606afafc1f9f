package bitmapfont

// The tests compare what a descriptor says with other readers' results.
type (
	BMFont = bmFont
	Char   = charRecord
)
