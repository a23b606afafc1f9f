package overview

import "image/color"

// The colours of the picture.
var (
	paper       = color.RGBA{16, 18, 26, 255}
	panel       = color.RGBA{27, 30, 42, 255}
	beatLine    = color.RGBA{39, 43, 58, 255}
	barLine     = color.RGBA{78, 84, 108, 255}
	ink         = color.RGBA{232, 235, 244, 255}
	faintInk    = color.RGBA{146, 153, 176, 255}
	otherPart   = color.RGBA{50, 57, 82, 255}
	leftOut     = color.RGBA{138, 144, 164, 255}
	bandLeftOut = color.RGBA{70, 77, 104, 255}   // darker, since most of a band is left out
	minorPart   = color.RGBA{168, 150, 128, 255} // the parts for which no colour is left
	accent      = color.RGBA{86, 180, 233, 255}
)

// laneColours repeat across the lanes. Colour-blind readers can tell each from its neighbours too.
var laneColours = [...]color.RGBA{
	{86, 180, 233, 255},
	{240, 228, 66, 255},
	{226, 128, 186, 255},
	{40, 200, 150, 255},
	{244, 150, 40, 255},
}

// partColours are for the pitched parts of a band. Its drums are drawn in ink.
var partColours = append(laneColours[:], color.RGBA{150, 130, 255, 255}, color.RGBA{240, 90, 80, 255})

func laneColour(lane int) color.RGBA { return laneColours[lane%len(laneColours)] }

// dimmed returns a colour at three fifths of its brightness.
func dimmed(c color.RGBA) color.RGBA {
	return color.RGBA{c.R / 5 * 3, c.G / 5 * 3, c.B / 5 * 3, c.A}
}
