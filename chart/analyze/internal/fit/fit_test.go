package main

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stavefall/stavefall/chart/analyze/internal/labelled"
	"github.com/stavefall/stavefall/chart/analyze/internal/network"
	"github.com/stavefall/stavefall/chart/analyze/internal/weights"
)

// madeUpMusic stands in for the collections.
func madeUpMusic(random *rand.Rand) music {
	pieces := []labelled.Piece{compose(random, 1500), compose(random, 1500)}
	return music{pop: pieces, performances: pieces, lieder: pieces}
}

func TestTheShippedNetworksHaveTheShapesThatWouldBeFitted(t *testing.T) {
	shipped := map[string]network.Network{
		"beats": weights.Beats(), "bars": weights.Bars(), "melody": weights.Melody(), "hands": weights.Hands(),
	}
	random := rand.New(rand.NewPCG(1, 2))
	pieces := madeUpMusic(random)
	for _, m := range models {
		for range 100 {
			e := m.example(pieces, random)
			shape := m.shape(len(e.sequence.Describe(nil, random.IntN(e.sequence.Len()))))
			if len(e.answers) != e.sequence.Len() || len(shape.Encode()) != len(shipped[m.name].Encode()) {
				t.Fatalf("%s has %d features, and %d answers for %d rows", m.name, shape.Layers[0].Inputs(), len(e.answers), e.sequence.Len())
			}
		}
	}
}

func TestTheGradientIsTheSlopeOfTheLoss(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	e := handsExample(madeUpMusic(random), random)
	m := model{width: network.Lanes, reaches: []int{1, 3}}
	inputs := len(e.sequence.Describe(nil, 0))
	net, gradient := m.shape(inputs), m.shape(inputs)
	randomise(net, random)
	totalLoss := func(gradient network.Network) float64 {
		pass := backPropagation{random: rand.New(rand.NewPCG(5, 6))} // the same dropout every time
		return pass.run(net, gradient, e) * float64(e.sequence.Len())
	}
	totalLoss(gradient)
	for i, l := range net.Layers {
		for j, values := range l.Parameters() {
			const nudge = 0.002
			values[0] += nudge
			above := totalLoss(m.shape(inputs))
			values[0] -= 2 * nudge
			slope := (above - totalLoss(m.shape(inputs))) / (2 * nudge)
			values[0] += nudge
			if got := float64(gradient.Layers[i].Parameters()[j][0]); math.Abs(got-slope) > 0.1+0.05*math.Abs(slope) {
				t.Errorf("layer %d, parameter %d: the gradient is %.3f, and the slope %.3f", i, j, got, slope)
			}
		}
	}
}
