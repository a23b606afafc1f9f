package overview

import (
	"cmp"
	"fmt"
	"image/color"
	"slices"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/text"
)

// longestPartName is the most characters of a part's name in the legend.
const longestPartName = 16

// palette gives a key, and the note that it stands for, one colour. That is its part's where the keys
// stand for several parts of a band, and otherwise its lane's.
type palette struct {
	byPart  map[int32]color.RGBA // nil if keys have their lanes' colours
	leftOut color.RGBA
	legend  []swatch
}

// swatch is one entry of the legend.
type swatch struct {
	name   string
	colour color.RGBA
}

func paletteOf(song *chart.Song, c chart.Chart) palette {
	parts := partsByKeys(song, c)
	if c.Part != chart.BandPart {
		return palette{leftOut: leftOut, legend: []swatch{{byLane, accent}, {"left out", leftOut}, {"other parts", otherPart}}}
	}
	if len(parts) < 2 {
		return palette{leftOut: bandLeftOut, legend: []swatch{{byLane, accent}, {"left out", bandLeftOut}}}
	}
	p := palette{byPart: map[int32]color.RGBA{}, leftOut: bandLeftOut}
	unused := partColours
	for _, index := range parts {
		s := swatch{"other parts", minorPart}
		if part := song.Parts[index]; part.Drums {
			s = swatch{"drums", ink}
		} else if len(unused) > 0 {
			s = swatch{fmt.Sprintf("%s %.*s", part.ID, longestPartName, text.Line(part.Name)), unused[0]}
			unused = unused[1:]
		}
		p.byPart[index] = s.colour
		if !slices.Contains(p.legend, s) {
			p.legend = append(p.legend, s)
		}
	}
	p.legend = append(p.legend, swatch{"left out", bandLeftOut})
	return p
}

const byLane = "charted, in its lane's colour"

// partsByKeys returns the index of each part that has keys in a chart, the one with the most first.
func partsByKeys(song *chart.Song, c chart.Chart) (parts []int32) {
	keys := make([]int, len(song.Parts))
	for _, key := range c.Notes {
		if key.Part < 0 || int(key.Part) >= len(keys) {
			continue
		}
		if keys[key.Part] == 0 {
			parts = append(parts, key.Part)
		}
		keys[key.Part]++
	}
	slices.SortStableFunc(parts, func(a, b int32) int { return cmp.Compare(keys[b], keys[a]) })
	return parts
}

func (p palette) colourOf(key chart.LaneNote) color.RGBA {
	if p.byPart == nil {
		return laneColour(key.Lane)
	}
	return cmp.Or(p.byPart[key.Part], leftOut) // a key may stand for nothing
}
