package draw

import "image"

// resample fills area of dst with src scaled to the rectangle to, which is relative to area.
// Each pixel is the mean of what it covers: shrinking does not shimmer, and enlarging keeps edges hard.
func resample(dst *image.RGBA, area image.Rectangle, src *image.NRGBA, to Rect) {
	width, height := float32(src.Rect.Dx()), float32(src.Rect.Dy())
	stepX, stepY := width/to.W, height/to.H
	for y := range area.Dy() {
		top := (float32(y) - to.Y) * stepY
		bottom := min(top+stepY, height)
		out := dst.Pix[dst.PixOffset(area.Min.X, area.Min.Y+y):]
		for x := range area.Dx() {
			left := (float32(x) - to.X) * stepX
			right := min(left+stepX, width)
			var r, g, b, a float32
			for sy := int(max(top, 0)); float32(sy) < bottom; sy++ {
				rowWeight := covered(sy, top, bottom)
				row := src.Pix[sy*src.Stride:]
				for sx := int(max(left, 0)); float32(sx) < right; sx++ {
					p := row[4*sx : 4*sx+4]
					weight := rowWeight * covered(sx, left, right) * float32(p[3])
					r += weight * float32(p[0])
					g += weight * float32(p[1])
					b += weight * float32(p[2])
					a += weight
				}
			}
			scale := 1 / (255 * stepX * stepY)
			out[4*x] = toByte(r * scale)
			out[4*x+1] = toByte(g * scale)
			out[4*x+2] = toByte(b * scale)
			out[4*x+3] = toByte(a * scale * 255)
		}
	}
}

// covered returns how much of pixel i lies between from and to.
func covered(i int, from, to float32) float32 {
	start, end := float32(i), float32(i+1)
	if start < from { // the built-in min and max spend time on NaN
		start = from
	}
	if end > to {
		end = to
	}
	return end - start
}

func toByte(x float32) uint8 { return uint8(min(int(x+0.5), 255)) }
