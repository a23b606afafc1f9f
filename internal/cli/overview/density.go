package overview

import (
	"fmt"
	"image"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
)

const (
	shortestSlice = 2 * time.Second
	narrowestBar  = 4   // pixels
	labelSpacing  = 150 // pixels, at least
)

// density draws a strip of how many notes a second the chart has, from its start to its end.
func (p *page) density(c chart.Chart) {
	strip := image.Rect(margin, heading, p.Rect.Max.X-margin, heading+stripHeight)
	end := p.columns[len(p.columns)-1].To
	slice := max(shortestSlice, (end*narrowestBar/time.Duration(strip.Dx()) + time.Second).Truncate(time.Second))
	counts := make([]int, (end+slice-1)/slice)
	for _, n := range c.Notes {
		counts[max(0, n.Time/slice)]++
	}
	p.fill(strip, panel)
	most, labelled := max(1, slices.Max(counts)), -labelSpacing
	for i, count := range counts {
		left, right := strip.Min.X+i*strip.Dx()/len(counts), strip.Min.X+(i+1)*strip.Dx()/len(counts)
		p.fill(image.Rect(left, strip.Max.Y-(count*stripHeight+most-1)/most, right-1, strip.Max.Y), accent)
		if left-labelled >= labelSpacing && left+gutter < strip.Max.X {
			p.write(clock(time.Duration(i)*slice), image.Pt(left, strip.Max.Y+2), 1, faintInk)
			labelled = left
		}
	}
	peak := fmt.Sprintf("peak: %.1f notes a second", float64(most)/slice.Seconds())
	p.write(peak, image.Pt(strip.Max.X-textWidth(peak), margin+textHeight), 1, faintInk)
}
