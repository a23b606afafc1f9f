package arrange

import "github.com/stavefall/stavefall/chart"

// strength is how strong a place in the bar is.
type strength int

const (
	offGrid strength = iota
	quarterBeat
	halfBeat
	onBeat
	midBar
	downbeat
)

// pulse tells where rows stand in the metre.
type pulse struct {
	grid   chart.Grid
	leeway int64 // ticks by which a row may miss a place and still be on it
}

// pulseOf returns false for rows that were played freely, so that the file's grid says nothing of them.
func pulseOf(grid chart.Grid, rows []row) (pulse, bool) {
	quarter := grid.Resolution
	near := func(offset, division, within int64) bool { // within 1/within of a quarter note
		miss := offset * division % quarter
		return min(miss, quarter-miss)*within <= quarter*division
	}
	exact, loose := 0, 0
	for i := range rows {
		_, offset := grid.Bar(rows[i].tick)
		if near(offset, 12, 120) { // by chance, a fifth of rows are
			exact++
		}
		if near(offset, 2, 16) { // by chance, a quarter
			loose++
		}
	}
	if 2*exact > len(rows) {
		return pulse{grid, quarter / 48}, true
	}
	return pulse{grid, quarter / 16}, 2*loose > len(rows)
}

func (p pulse) strength(tick int64) strength {
	tick += p.leeway
	metre := p.grid.MetreAt(tick)
	bar, beat := p.grid.BarTicks(metre), p.grid.BeatTicks(metre)
	offset := (tick - metre.Tick) % bar
	on := func(division int64) bool { return offset*division%beat <= 2*p.leeway*division }
	compound := beat*int64(metre.Unit) > 4*p.grid.Resolution
	switch {
	case offset <= 2*p.leeway:
		return downbeat
	case on(1) && offset/beat*beat*2 == bar:
		return midBar
	case on(1):
		return onBeat
	case compound && on(3), !compound && on(2):
		return halfBeat
	case compound && on(6), !compound && (on(3) || on(4)):
		return quarterBeat
	}
	return offGrid
}

// anticipated returns the strength of the beat that a syncopated row stands in for:
// one that it comes just ahead of, with no row of its own before next.
func (p pulse) anticipated(tick, next int64) strength {
	this, beat, _ := p.grid.Beat(tick)
	if next <= beat+2*p.leeway || 2*(beat-tick-p.leeway) > beat-this {
		return offGrid
	}
	return p.strength(beat)
}
