package overview

import (
	"image/color"
	"math"
	"time"

	"github.com/stavefall/stavefall/chart"
)

const (
	rollMargin  = 5 // semitones shown on each side of the part's
	widestPitch = 4 // pixels
)

// fitRoll sizes the piano roll for a part's notes. A chart of a recording has none, and gets no roll.
func (p *page) fitRoll(notes []chart.Note) {
	if len(notes) == 0 {
		return
	}
	p.low = math.MaxInt
	for _, n := range notes {
		p.low, p.high = min(p.low, int(n.Pitch)-rollMargin), max(p.high, int(n.Pitch)+rollMargin)
	}
	p.pitchWidth = min(max(rollWidth/(p.high-p.low+1), 2), widestPitch)
}

func (p *page) hasRoll() bool  { return p.pitchWidth > 0 }
func (p *page) rollLeft() int  { return gutter + p.lanes*laneWidth + rollGap }
func (p *page) rollWidth() int { return (p.high - p.low + 1) * p.pitchWidth }

// roll draws the music, low notes on the left: the other parts, then the part, then what the chart takes of it.
func (p *page) roll(song *chart.Song, part chart.Part, c chart.Chart) {
	if !p.hasRoll() {
		return
	}
	var drawn [math.MaxUint8 + 1]time.Duration // until when, by pitch, so that piles of long notes cost nothing
	draw := func(n chart.Note, colour color.RGBA) {
		end := max(n.End()-p.pixel, n.Time+2*p.pixel)
		if pitch := int(n.Pitch); pitch >= p.low && pitch <= p.high && end > drawn[pitch] {
			p.stripe(max(n.Time, drawn[pitch]), end, p.rollLeft()+(pitch-p.low)*p.pitchWidth, p.pitchWidth, colour)
			drawn[pitch] = end
		}
	}
	for _, n := range song.Notes() {
		if song.Parts[n.Part].Drums == part.Drums {
			draw(n, otherPart)
		}
	}
	clear(drawn[:])
	for _, n := range part.Notes {
		colour := leftOut
		for _, key := range c.Notes[c.FirstAt(n.Time-chart.ChordSpread):c.FirstAt(n.Time+1)] {
			if key.Pitch == n.Pitch {
				colour = laneColour(key.Lane)
			}
		}
		draw(n, colour)
	}
}
