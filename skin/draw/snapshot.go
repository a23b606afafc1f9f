package draw

import "slices"

// Snapshot remembers what a frame showed, so that the same picture need not be shown twice.
// The zero Snapshot matches no frame that has a size.
type Snapshot struct {
	width, height int
	quads         []Quad
	runs          []Run
	chars         []byte
}

// Take remembers what f shows now.
func (s *Snapshot) Take(f *Frame) {
	s.width, s.height = f.Width, f.Height
	s.quads = append(s.quads[:0], f.Quads...)
	s.runs = append(s.runs[:0], f.Runs...)
	s.chars = append(s.chars[:0], f.chars...)
}

// Matches reports whether f shows the same.
func (s *Snapshot) Matches(f *Frame) bool {
	return s.width == f.Width && s.height == f.Height &&
		slices.Equal(s.quads, f.Quads) && slices.Equal(s.runs, f.Runs) && slices.Equal(s.chars, f.chars)
}
