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
	phases = 24 // a player's lag is measured in these parts of a quarter note
	// beatPercent of the rows must fall in the three phases around the beat to show a pulse. Chance puts half as many there.
	beatPercent = 24
	leewayPart  = 14  // a row within this fraction of a quarter note of a place in the bar counts as on it
	exactPart   = 120 // and within this fraction, as exactly on it
	// gridDivisions of a quarter note include both sixteenth notes and triplets.
	gridDivisions = 12
)

// pulse tells where rows stand in the metre.
type pulse struct {
	grid   chart.Grid
	lag    int64 // the ticks by which the player sits behind the beat
	leeway int64 // the ticks by which a row may stray from that
}

// pulseOf returns false for rows that were played freely, so that the file's grid says nothing about them.
// Rows that were sequenced have a pulse, and so do rows that were played to a click, straight or swung.
func pulseOf(grid chart.Grid, rows []row) (pulse, bool) {
	var (
		exact   int
		byPhase [phases]int
	)
	quarter := grid.Resolution
	for i := range rows {
		_, offset := grid.Bar(rows[i].tick)
		byPhase[grid.Steps(offset, phases)%phases]++
		past := gridDivisions * offset % quarter
		if min(past, quarter-past)*exactPart <= gridDivisions*quarter {
			exact++
		}
	}
	p := pulse{grid: grid, leeway: quarter / leewayPart}
	if 2*exact > len(rows) {
		return p, true
	}
	mostOnBeat := 0
	for _, lag := range [...]int{0, 1, -1, 2} { // in phases, the likeliest first
		count := byPhase[(phases+lag-1)%phases] + byPhase[(phases+lag)%phases] + byPhase[lag+1]
		if count > mostOnBeat {
			mostOnBeat = count
			p.lag = int64(lag) * quarter / phases
		}
	}
	return p, 100*mostOnBeat >= beatPercent*len(rows)
}

// strength returns the strength of the place in the bar at which a row is heard.
func (p pulse) strength(tick int64) strength {
	tick = max(0, tick+p.leeway-p.lag) // so that a row that is a little early falls just after its place
	metre := p.grid.MetreAt(tick)
	bar, beat := p.grid.BarTicks(metre), p.grid.BeatTicks(metre)
	offset := (tick - metre.Tick) % bar
	// on reports whether the row is on one of the places that divide a beat into so many parts.
	on := func(division int64) bool { return offset*division%beat <= 2*p.leeway*division }
	compound := beat*int64(metre.Unit) > 4*p.grid.Resolution // as in 6/8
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

// anticipated returns the strength of the beat that a syncopated row stands in for. That is a beat
// that the row comes at most half a beat before, and that has no row of its own.
func (p pulse) anticipated(tick, nextRow int64) strength {
	previousBeat, nextBeat, _ := p.grid.Beat(tick)
	heardBeat := nextBeat + p.lag
	hasOwnRow := nextRow <= heardBeat+2*p.leeway
	if hasOwnRow || 2*(heardBeat-tick-p.leeway) > nextBeat-previousBeat {
		return offGrid
	}
	return p.strength(heardBeat)
}
