package draw

// Recording is a part of a frame, kept to be added to later frames without working it out again.
type Recording struct {
	page  *Texture // the atlas's page when it was made; nil if it has not been
	quads []Quad
	runs  []Run // counted from the recording's own quads and chars
	chars []byte
}

// Record calls paint, and keeps in r what that adds to the frame.
func (f *Frame) Record(r *Recording, paint func()) {
	quads, runs, chars := len(f.Quads), len(f.Runs), len(f.chars)
	paint()
	r.page = f.atlas.page
	r.quads = append(r.quads[:0], f.Quads[quads:]...)
	r.runs = appendShifted(r.runs[:0], f.Runs[runs:], -quads, -chars)
	r.chars = append(r.chars[:0], f.chars[chars:]...)
}

// Replay adds a recording to the frame, and reports whether it could. It cannot if the recording
// is of another frame, or if the atlas has moved its images since.
func (f *Frame) Replay(r *Recording) bool {
	if r.page == nil || r.page != f.atlas.page {
		return false
	}
	f.Runs = appendShifted(f.Runs, r.runs, len(f.Quads), len(f.chars))
	f.Quads = append(f.Quads, r.quads...)
	f.chars = append(f.chars, r.chars...)
	return true
}

// appendShifted appends runs as they are with so many more quads and chars before them.
func appendShifted(list, runs []Run, quads, chars int) []Run {
	for _, run := range runs {
		run.Above += quads
		run.from += chars
		run.to += chars
		list = append(list, run)
	}
	return list
}
