package overview

import (
	"image/color"
	"math"
	"time"

	"github.com/stavefall/stavefall/chart"
)

const (
	rollMargin     = 5   // semitones shown on each side of the part's range
	usualRollWidth = 132 // pixels
	narrowestPitch = 2   // pixels
	widestPitch    = 4   // pixels
)

// fitRoll sizes the piano roll for a part's notes. A chart of a recording has none, and gets no roll.
func (p *page) fitRoll(notes []chart.Note) {
	if len(notes) == 0 {
		return
	}
	p.lowPitch = math.MaxInt
	for _, n := range notes {
		p.lowPitch = min(p.lowPitch, int(n.Pitch)-rollMargin)
		p.highPitch = max(p.highPitch, int(n.Pitch)+rollMargin)
	}
	p.pitchWidth = min(max(usualRollWidth/p.rollPitches(), narrowestPitch), widestPitch)
}

func (p *page) hasRoll() bool    { return p.pitchWidth > 0 }
func (p *page) rollPitches() int { return p.highPitch - p.lowPitch + 1 }
func (p *page) rollLeft() int    { return gutter + p.lanes*laneWidth + rollGap }
func (p *page) rollWidth() int   { return p.rollPitches() * p.pitchWidth }

// drawRoll draws the music with low notes on the left: first the other parts, and then the charted part over them.
func (p *page) drawRoll(song *chart.Song, part chart.Part, c chart.Chart) {
	if !p.hasRoll() {
		return
	}
	others := rollLayer{page: p}
	for _, n := range song.Notes() {
		if song.Parts[n.Part].Drums == part.Drums {
			others.draw(n, otherPart)
		}
	}
	charted := rollLayer{page: p}
	for _, n := range part.Notes {
		charted.draw(n, colourIn(c, n))
	}
}

// colourIn returns the colour of the lane that stands for a note, or leftOut if none does.
func colourIn(c chart.Chart, n chart.Note) color.RGBA {
	colour := leftOut
	for _, key := range c.Notes[c.FirstAt(n.Time-chart.ChordSpread):c.FirstAt(n.Time+1)] {
		if key.Pitch == n.Pitch {
			colour = laneColour(key.Lane)
		}
	}
	return colour
}

// rollLayer draws notes that come in time order. It fills no pixel twice, so piles of long notes take no longer.
type rollLayer struct {
	*page
	drawnUntil [math.MaxUint8 + 1]time.Duration // by pitch
}

func (l *rollLayer) draw(n chart.Note, colour color.RGBA) {
	pitch := int(n.Pitch)
	end := max(n.End()-l.pixelTime, n.Time+2*l.pixelTime) // a pixel short of the next note, and two pixels long
	if pitch < l.lowPitch || pitch > l.highPitch || end <= l.drawnUntil[pitch] {
		return
	}
	x := l.rollLeft() + (pitch-l.lowPitch)*l.pitchWidth
	l.fillTime(max(n.Time, l.drawnUntil[pitch]), end, x, l.pitchWidth, colour)
	l.drawnUntil[pitch] = end
}
