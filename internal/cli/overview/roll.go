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

// fitRoll sizes the piano roll for a part's pitched notes, and makes room for its drums.
// A chart of a recording has no notes, and gets neither.
func (p *page) fitRoll(song *chart.Song, notes []chart.Note) {
	p.lowPitch = math.MaxInt
	for _, n := range notes {
		if song.Parts[n.Part].Drums {
			p.hasDrums = true
			continue
		}
		p.lowPitch = min(p.lowPitch, int(n.Pitch)-rollMargin)
		p.highPitch = max(p.highPitch, int(n.Pitch)+rollMargin)
	}
	if p.lowPitch <= p.highPitch {
		p.pitchWidth = min(max(usualRollWidth/p.rollPitches(), narrowestPitch), widestPitch)
	}
}

func (p *page) showsMusic() bool { return p.pitchWidth > 0 || p.hasDrums }
func (p *page) rollPitches() int { return max(0, p.highPitch-p.lowPitch+1) }
func (p *page) rollLeft() int    { return gutter + p.lanes*laneWidth + rollGap }
func (p *page) rollWidth() int   { return p.rollPitches() * p.pitchWidth }

// drawRoll draws the music with low notes on the left: first the other parts, then the charted part over them,
// and on top the notes that its keys stand for.
func (p *page) drawRoll(song *chart.Song, part chart.Part, c chart.Chart) {
	if !p.showsMusic() {
		return
	}
	if part.ID != chart.BandPart {
		others := rollLayer{page: p, song: song}
		for _, n := range song.Notes() {
			others.draw(n, otherPart)
		}
	}
	all := rollLayer{page: p, song: song}
	for _, n := range part.Notes {
		all.draw(n, p.palette.leftOut)
	}
	charted := rollLayer{page: p, song: song}
	for _, key := range c.Notes {
		if n, ok := song.NoteOf(key); ok {
			charted.draw(n, p.palette.colourOf(key))
		}
	}
}

// rollLayer draws notes that come in time order. It fills no pixel twice, so piles of long notes take no longer.
type rollLayer struct {
	*page
	song       *chart.Song
	drawnUntil [math.MaxUint8 + 1]time.Duration // by pitch
}

func (l *rollLayer) draw(n chart.Note, colour color.RGBA) {
	if n.Time >= l.span.To || n.Time < l.span.From && n.End()-l.pixelTime <= l.span.From {
		return
	}
	if l.song.Parts[n.Part].Drums {
		l.drawDrum(n, colour)
		return
	}
	pitch := int(n.Pitch)
	end := max(n.End()-l.pixelTime, n.Time+2*l.pixelTime) // a pixel short of the next note, and two pixels long
	if pitch < l.lowPitch || pitch > l.highPitch || end <= l.drawnUntil[pitch] {
		return
	}
	x := l.rollLeft() + (pitch-l.lowPitch)*l.pitchWidth
	l.fillTime(max(n.Time, l.drawnUntil[pitch]), end, x, l.pitchWidth, colour)
	l.drawnUntil[pitch] = end
}
