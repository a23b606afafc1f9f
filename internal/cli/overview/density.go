package overview

import (
	"fmt"
	"image"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/text"
)

const (
	shortestSlice = 2 * time.Second // of the song, for one bar of the strip
	narrowestBar  = 4               // pixels
	labelSpacing  = 150             // pixels between time labels, at least
)

// drawDensity draws a bar chart of how many notes a second the chart has, from its start to its end.
func (p *page) drawDensity(c chart.Chart) {
	strip := image.Rect(margin, headingHeight, p.Rect.Max.X-margin, headingHeight+stripHeight)
	narrowestSlice := p.span.Length() * narrowestBar / time.Duration(strip.Dx())
	slice := max(shortestSlice, narrowestSlice.Truncate(time.Second)+time.Second)

	counts := make([]int, divideUp(p.span.Length(), slice))
	for _, n := range c.Notes {
		counts[(n.Time-p.span.From)/slice]++
	}
	most := max(1, slices.Max(counts))

	p.fill(strip, panel)
	lastLabel := -labelSpacing
	for i, count := range counts {
		left := strip.Min.X + i*strip.Dx()/len(counts)
		right := strip.Min.X + (i+1)*strip.Dx()/len(counts)
		height := divideUp(count*stripHeight, most)
		p.fill(image.Rect(left, strip.Max.Y-height, right-1, strip.Max.Y), accent)
		if left-lastLabel >= labelSpacing && left+gutter < strip.Max.X {
			start := p.span.From + time.Duration(i)*slice
			p.write(text.Clock(start.Seconds()), image.Pt(left, strip.Max.Y+2), 1, faintInk)
			lastLabel = left
		}
	}
	peak := fmt.Sprintf("peak: %.1f notes a second", float64(most)/slice.Seconds())
	p.write(peak, image.Pt(strip.Max.X-textWidth(peak), margin+textHeight), 1, faintInk)
}
