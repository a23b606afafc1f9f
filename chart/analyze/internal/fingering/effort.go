package fingering

import (
	"sync"

	"github.com/stavefall/stavefall/chart"
)

// link is how closely one key press is tied to an earlier one.
type link int

const (
	legato link = iota
	phrased
	chordal
	rested
	afresh
	twoBack
	threeBack
	linkCount
)

var links = [linkCount]struct{ lift, percent cost }{
	legato:    {34, 100},
	phrased:   {18, 80},
	chordal:   {10, 70},
	rested:    {10, 60},
	afresh:    {4, 30},
	twoBack:   {8, 45},
	threeBack: {6, 20},
}

// farthest is the interval beyond which all leaps are alike.
const farthest = 24

// fingerCosts is a cost for each earlier finger and each later one.
type fingerCosts [fingerCount + 1][fingerCount + 1]cost

// moveTable is indexed by link, by the class of the earlier key, and by the interval plus farthest.
type moveTable [linkCount][2][2][2*farthest + 1]fingerCosts

var moves = sync.OnceValue(func() *moveTable {
	table := new(moveTable)
	for l := range linkCount {
		for colours := range 4 {
			for interval := -farthest; interval <= farthest; interval++ {
				costs := &table[l][colours/2][colours%2][interval+farthest]
				for from := thumb; from <= little; from++ {
					for to := thumb; to <= little; to++ {
						costs[from][to] = move(l, touch{from, colours/2 == 1}, touch{to, colours%2 == 1}, interval)
					}
				}
			}
		}
	}
	return table
})

func (t *moveTable) between(l link, from, to key) *fingerCosts {
	interval := min(max(to-from, -farthest), farthest)
	return &t[l][colour(from)][colour(to)][interval+farthest]
}

func colour(k key) int {
	if k.black() {
		return 1
	}
	return 0
}

type touch struct {
	finger chart.Finger
	black  bool
}

func move(l link, from, to touch, interval int) cost {
	travel := cost(abs(interval - homes[to.finger] + homes[from.finger]))
	lifted := links[l].lift + travel
	if from.finger > to.finger {
		from, to = to, from
		interval = -interval
	}
	var joined cost
	switch {
	case interval == 0 && from.finger == to.finger:
		joined = 0
	case interval == 0:
		joined = changeOnKey + travel/2
	case from.finger == to.finger:
		joined = never
	case interval > 0:
		joined = stretch(from.finger, to.finger, interval)
	case from.finger == thumb:
		joined = lookUp(crossings[to.finger], -interval)
		switch {
		case from.black && !to.black:
			joined += 20
		case from.black:
			joined += 4
		case to.black:
			joined -= 3
		}
	default:
		joined = never
	}
	return min(joined, lifted) * links[l].percent / 100
}

func stretch(inner, outer chart.Finger, semitones int) cost {
	return lookUp(stretches[inner][outer], semitones)
}

func lookUp(costs []cost, semitones int) cost {
	if semitones > len(costs) {
		return never
	}
	return costs[semitones-1]
}

// shape returns the cost of a grip on the keys of a chord.
func (c *chord) shape(g *grip) cost {
	var total cost
	for i := range c.count {
		p := &c.presses[i]
		if p.fixed != 0 {
			total += disobey * abs(cost(p.fixed)-cost(g[i]))
		}
		if !p.held {
			switch {
			case g[i] == thumb && p.key.black():
				total += thumbOnBlack
			case g[i] == little && p.key.black():
				total += littleOnBlack
			case g[i] == ring:
				total += weakFinger
			}
		}
		for j := range i {
			semitones := int(p.key - c.presses[j].key)
			total += min(stretch(g[j], g[i], semitones), never/2+cost(5*(semitones-homes[g[i]]+homes[g[j]])))
		}
	}
	return total
}
