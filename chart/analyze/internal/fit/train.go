package main

import (
	"log"
	"math"
	"math/rand/v2"

	"github.com/stavefall/stavefall/chart/analyze/internal/network"
)

// How the weights are moved, by the AdamW method.
const (
	examplesPerStep = 6
	learningRate    = 0.002
	warmUpSteps     = 200
	weightDecay     = 0.05
	momentum        = 0.9
	squareMomentum  = 0.99
)

// example is a stretch of music with the right answers.
type example struct {
	sequence network.Sequence
	answers  [][]answer // for each row, the answer to each score
}

// answer is what one score should say.
type answer struct {
	yes    bool
	weight float32 // zero if it is not known
}

// train fits a network to examples that are drawn afresh for every step.
func train(m model, pieces music) network.Network {
	random := rand.New(rand.NewPCG(1, 1))
	inputs := len(m.example(pieces, random).sequence.Describe(nil, 0))
	net := m.shape(inputs)
	randomise(net, random)
	gradient := m.shape(inputs)
	optimiser := adam{mean: m.shape(inputs), meanSquare: m.shape(inputs)}
	pass := backPropagation{random: random}
	const reportSteps = 1000
	loss := 0.0
	for step := 1; step <= m.steps; step++ {
		for range examplesPerStep {
			loss += pass.run(net, gradient, m.example(pieces, random))
		}
		cooling := 1 - float64(step)/float64(m.steps)
		optimiser.step(net, gradient, learningRate*min(float64(step)/warmUpSteps, 1, 1.5*cooling))
		if step%reportSteps == 0 {
			log.Printf("%s: step %d of %d, loss %.4f", m.name, step, m.steps, loss/reportSteps/examplesPerStep)
			loss = 0
		}
	}
	return net
}

// shape returns the model's network with every weight zero.
func (m model) shape(inputs int) network.Network {
	layers := []network.Layer{network.NewLayer(inputs, m.width, 0)}
	for _, reach := range m.reaches {
		layers = append(layers, network.NewLayer(m.width, m.width, reach))
	}
	return network.Network{Layers: append(layers, network.NewLayer(m.width, network.Lanes, 0))}
}

// randomise gives the weights their first values. The later layers start small, so that their sum stays moderate.
func randomise(net network.Network, random *rand.Rand) {
	for i, l := range net.Layers {
		spread := 1 / math.Sqrt(float64(l.Inputs()*len(l.Weights)))
		if i > 0 {
			spread /= 2
		}
		for _, weights := range l.Weights {
			for j := range weights.Values {
				weights.Values[j] = float32(spread * random.NormFloat64())
			}
		}
	}
}

// adam keeps the running means of each weight's gradient, and of its square.
type adam struct{ mean, meanSquare network.Network }

// step moves the weights against a gradient, and clears it.
func (a adam) step(net, gradient network.Network, rate float64) {
	for i, l := range net.Layers {
		for j, weights := range l.Parameters() {
			slopes := gradient.Layers[i].Parameters()[j]
			means, squares := a.mean.Layers[i].Parameters()[j], a.meanSquare.Layers[i].Parameters()[j]
			for k, slope := range slopes {
				const tiny = 1e-12 // keeps the means away from zero, where processors slow down
				means[k] = momentum*means[k] + (1-momentum)*slope + tiny
				squares[k] = squareMomentum*squares[k] + (1-squareMomentum)*slope*slope + tiny
				weights[k] -= float32(rate) * (means[k]/float32(math.Sqrt(float64(squares[k]))) + weightDecay*weights[k])
			}
			clear(slopes)
		}
	}
}
