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

const (
	phases      = 24  // parts of a quarter note, in which the lag of a player is told
	beatPercent = 24  // of rows in the three phases round the beat show a pulse; chance puts half as many there
	leewayPart  = 14  // a row within this part of a quarter note of a place is on it
	exactPart   = 120 // and within this part, exactly on it
)

// pulse tells where rows stand in the metre.
type pulse struct {
	grid        chart.Grid
	lag, leeway int64 // ticks: how far the player sits behind the beat, and may stray from that
}

// pulseOf returns false for rows that were played freely, so that the file's grid says nothing of them.
// Those that were sequenced have a pulse, and so do those played to a click, straight or swung.
func pulseOf(grid chart.Grid, rows []row) (pulse, bool) {
	var (
		exact   int
		byPhase [phases]int
	)
	quarter := grid.Resolution
	for i := range rows {
		_, offset := grid.Bar(rows[i].tick)
		byPhase[(2*phases*offset+quarter)/(2*quarter)%phases]++
		if miss := 12 * offset % quarter; min(miss, quarter-miss)*exactPart <= 12*quarter { // of sixteenths or triplets
			exact++
		}
	}
	p, most := pulse{grid: grid, leeway: quarter / leewayPart}, 0
	if 2*exact > len(rows) {
		return p, true
	}
	for _, lag := range [...]int{0, 1, -1, 2} {
		if count := byPhase[(phases+lag-1)%phases] + byPhase[(phases+lag)%phases] + byPhase[lag+1]; count > most {
			p.lag, most = int64(lag)*quarter/phases, count
		}
	}
	return p, 100*most >= beatPercent*len(rows)
}

func (p pulse) strength(tick int64) strength {
	tick = max(0, tick+p.leeway-p.lag)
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
	if beat += p.lag; next <= beat+2*p.leeway || 2*(beat-tick-p.leeway) > beat-p.lag-this {
		return offGrid
	}
	return p.strength(beat)
}
