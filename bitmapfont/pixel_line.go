package bitmapfont

// PixelLine returns how many of its own pixels high a line is if the face is pixel art, and
// otherwise 0. At a whole multiple of that size, all of its pixels are alike.
func (f *Face) PixelLine() float32 {
	if !f.look.pixelated {
		return 0
	}
	return f.leader.Metrics().LineHeight
}
