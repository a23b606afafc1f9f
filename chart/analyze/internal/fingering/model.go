package fingering

import "github.com/stavefall/stavefall/internal/numeric"

// cost is effort and weights together. The search finds the fingers that cost least.
type cost int32

// farthest is the distance in semitones beyond which all are alike.
const farthest = 24

// pairCosts is a cost for each of two fingers. The thumb's is first.
type pairCosts [fingerCount][fingerCount]int16

// Model is a set of weights, with the cost of every move and span worked out.
type Model struct {
	weights *Weights
	moves   [linkCount][2][2][2*farthest + 1]pairCosts // by the colours of the keys, and the interval plus farthest
	spans   [spanKindCount][farthest + 1]pairCosts     // by semitones
}

// NewModel returns the model of some weights, which must not change afterwards.
func NewModel(w *Weights) *Model {
	m := &Model{weights: w}
	for l := range linkCount {
		for _, from := range [...]bool{false, true} {
			for _, to := range [...]bool{false, true} {
				for interval := -farthest; interval <= farthest; interval++ {
					m.moves[l][bit(from)][bit(to)][interval+farthest] = w.moveCosts(l, from, to, interval)
				}
			}
		}
	}
	for kind := range spanKindCount {
		for semitones := 1; semitones <= farthest; semitones++ {
			m.spans[kind][semitones] = w.spanCosts(kind, semitones)
		}
	}
	return m
}

func (w *Weights) moveCosts(l link, fromBlack, toBlack bool, interval int) (costs pairCosts) {
	var buffer [4]*weight
	for from := thumb; from <= little; from++ {
		for to := thumb; to <= little; to++ {
			m := move{touch{from, fromBlack}, touch{to, toBlack}, interval}
			total := int16(m.effort(l) * costPerEffort * links[l].percent / 100)
			for _, weight := range w.appendMove(buffer[:0], l, m) {
				total += *weight
			}
			costs[from-thumb][to-thumb] = total
		}
	}
	return costs
}

func (w *Weights) spanCosts(kind spanKind, semitones int) (costs pairCosts) {
	for inner := thumb; inner < little; inner++ {
		for outer := inner + 1; outer <= little; outer++ {
			total := int16(spanEffort(inner, outer, semitones) * costPerEffort)
			for _, weight := range w.ofSpan(kind, semitones, inner, outer) {
				total += *weight
			}
			costs[inner-thumb][outer-thumb] = total
		}
	}
	return costs
}

// move returns the costs of going from one key to another.
func (m *Model) move(l link, from, to key) *pairCosts {
	interval := numeric.Clamp(to-from, -farthest, farthest)
	return &m.moves[l][bit(from.black())][bit(to.black())][interval+farthest]
}
