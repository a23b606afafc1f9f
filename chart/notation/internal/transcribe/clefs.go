package transcribe

import (
	"slices"

	"github.com/stavefall/stavefall/chart"
)

// register is a way to bring notes onto the staff.
type register struct {
	clef    chart.Clef
	octaves int // as in chart.Chord
}

var registers = [...]register{{chart.TrebleClef, 0}, {chart.BassClef, 0}, {chart.TrebleClef, 1}, {chart.BassClef, -1}}

// What a reader pays, where each chord with three ledger lines costs 1.
const (
	foreignCost     = 0.4 // for each beat with notes that is not in the staff's own clef; twice that under an octave line
	clefChangeCost  = 7
	octaveLineCost  = 2.5 // at each of its ends
	midBarCost      = 2
	interruptedCost = 1000 // of a change under a tie or a beam
)

// homeClef returns the clef that a staff returns to.
func homeClef(staves [][]Note, staff int) chart.Clef {
	const lowestTreble = 57 // of the mean pitch
	if len(staves) > 1 {
		return registers[staff].clef
	}
	sum := 0
	for _, n := range staves[0] {
		sum += int(n.Head.Pitch)
	}
	if sum < lowestTreble*len(staves[0]) {
		return chart.BassClef
	}
	return chart.TrebleClef
}

// passage is the chords of one staff that start in one beat.
type passage struct {
	measure     int
	offset      int64 // of the first chord
	chords      []*chart.Chord
	opensBar    bool // no note of the staff is before it in its bar
	interrupted bool // a tie or a beam runs into it
	before      [len(registers)]int
}

// chooseClefs gives a staff the clefs and octave lines that save the most ledger lines for the fewest changes.
func chooseClefs(measures []chart.Measure, staff int, home chart.Clef, m *metre) {
	passages := passagesOf(measures, staff, m)
	var costs [len(registers)]float64
	for r, reg := range registers {
		costs[r] = changeCostOf(register{clef: home}, reg) / 2
	}
	for i := range passages {
		p := &passages[i]
		previous := costs
		for r, reg := range registers {
			p.before[r] = r
			for from, cost := range previous {
				cost += p.costOfChange(registers[from], reg)
				if cost < costs[r] {
					costs[r] = cost
					p.before[r] = from
				}
			}
			costs[r] += p.cost(reg, home)
		}
	}
	chosen := make([]register, len(passages))
	r := slices.Index(costs[:], slices.Min(costs[:]))
	for i, p := range slices.Backward(passages) {
		chosen[i] = registers[r]
		r = p.before[r]
	}
	writeClefs(measures, staff, home, passages, chosen)
}

func passagesOf(measures []chart.Measure, staff int, m *metre) []passage {
	var passages []passage
	for i := range measures {
		var chords []*chart.Chord
		for j := range measures[i].Chords {
			if c := &measures[i].Chords[j]; c.Staff == staff && len(c.Heads) > 0 {
				chords = append(chords, c)
			}
		}
		slices.SortStableFunc(chords, func(a, b *chart.Chord) int { return int(a.Offset - b.Offset) })
		beat := m.bars[i].beat
		for j, c := range chords {
			if j == 0 || c.Offset/beat != chords[j-1].Offset/beat {
				passages = append(passages, passage{measure: i, offset: c.Offset, opensBar: j == 0})
			}
			p := &passages[len(passages)-1]
			p.chords = append(p.chords, c)
			p.interrupted = p.interrupted || c.Offset == p.offset && !c.Grace && (c.Beam|c.Heads[0].Tie)&chart.FromPrevious != 0
		}
	}
	return passages
}

func changeCostOf(from, to register) (cost float64) {
	if from.clef != to.clef {
		cost += clefChangeCost
	}
	if from.octaves != to.octaves {
		cost += octaveLineCost
	}
	return cost
}

func (p *passage) costOfChange(from, to register) float64 {
	cost := changeCostOf(from, to)
	if !p.opensBar {
		cost += midBarCost
	}
	if p.interrupted {
		cost += interruptedCost
	}
	return cost
}

func (p *passage) cost(reg register, home chart.Clef) (cost float64) {
	const bottomLine = 8
	if reg.clef != home {
		cost += foreignCost
	}
	if reg.octaves != 0 {
		cost += 2 * foreignCost
	}
	for _, c := range p.chords {
		above := -reg.clef.Position(c.Heads[len(c.Heads)-1].Step - 7*reg.octaves)
		below := reg.clef.Position(c.Heads[0].Step-7*reg.octaves) - bottomLine
		// Readers know the ledger lines outside a grand staff better than those that reach across to the other clef.
		if reg.clef == chart.TrebleClef {
			above -= 2
		} else {
			below -= 2
		}
		for _, halfSpaces := range [...]int{above, below} {
			beyond := float64(max(0, halfSpaces-4)) / 2
			cost += beyond * beyond
		}
	}
	return cost
}

func writeClefs(measures []chart.Measure, staff int, clef chart.Clef, passages []passage, chosen []register) {
	if len(chosen) > 0 {
		clef = chosen[0].clef
	}
	next := 0
	for i := range measures {
		m := &measures[i]
		if next < len(passages) && passages[next].measure == i {
			clef = chosen[next].clef
		}
		m.Clefs = append(m.Clefs, chart.ClefChange{Staff: staff, Clef: clef})
		for ; next < len(passages) && passages[next].measure == i; next++ {
			if chosen[next].clef != clef {
				clef = chosen[next].clef
				m.Clefs = append(m.Clefs, chart.ClefChange{Offset: passages[next].offset, Staff: staff, Clef: clef})
			}
			for _, c := range passages[next].chords {
				c.Octaves = chosen[next].octaves
			}
		}
	}
}
