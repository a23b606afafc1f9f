package main

import (
	"math"
	"math/rand/v2"

	"github.com/stavefall/stavefall/chart/analyze/internal/network"
)

// backPropagation finds how the loss on an example changes with each weight. It keeps its memory between examples.
type backPropagation struct {
	random *rand.Rand
	memory []float32
	used   int
}

// run adds the gradient of an example's loss to gradient, and returns the loss: the cross-entropy for each row.
func (b *backPropagation) run(net, gradient network.Network, e example) float64 {
	b.used = 0
	rows, last := e.sequence.Len(), len(net.Layers)-1
	width := len(net.Layers[0].Bias)

	inputs := []network.Matrix{b.matrix(rows, net.Layers[0].Inputs())} // of each layer
	for i := range rows {
		e.sequence.Describe(inputs[0].Row(i)[:0], i)
	}
	b.dropColumns(inputs[0])
	sums := b.matrix(rows, width)
	for i, l := range net.Layers[:last] {
		l.Add(sums, inputs[i])
		inputs = append(inputs, b.matrix(rows, width))
		network.Rectify(inputs[i+1], sums)
		b.dropColumns(inputs[i+1])
	}
	scores := b.matrix(rows, network.Lanes)
	net.Layers[last].Add(scores, inputs[last])

	scoreSlopes := b.matrix(rows, network.Lanes)
	loss := crossEntropy(scoreSlopes, scores, e.answers)
	sumSlopes := b.matrix(rows, width)
	for i := last; i >= 0; i-- {
		slopes := sumSlopes
		if i == last {
			slopes = scoreSlopes
		}
		addGradient(gradient.Layers[i], inputs[i], slopes)
		if i > 0 {
			addWhereActive(sumSlopes, b.inputSlopes(net.Layers[i], slopes), inputs[i])
		}
	}
	return loss / float64(rows)
}

// Each example is seen with some of each layer's inputs missing, so that the network cannot learn the pieces by heart.
const (
	dropout = 0.06
	makeUp  = 1 / (1 - dropout) // for what is missing
)

func (b *backPropagation) dropColumns(m network.Matrix) {
	factors := b.matrix(1, m.Columns).Values
	for j := range factors {
		if !chance(b.random, dropout) {
			factors[j] = makeUp
		}
	}
	for i := range m.Rows {
		row := m.Row(i)[:len(factors)]
		for j, factor := range factors {
			row[j] *= factor
		}
	}
}

// matrix returns a matrix of zeros that lasts until the next run.
func (b *backPropagation) matrix(rows, columns int) network.Matrix {
	size := rows * columns
	if b.used+size > len(b.memory) {
		b.memory = make([]float32, 2*(len(b.memory)+size))
		b.used = 0
	}
	values := b.memory[b.used : b.used+size]
	b.used += size
	clear(values)
	return network.Matrix{Rows: rows, Columns: columns, Values: values}
}

// crossEntropy returns the loss of some scores, and sets how it changes with each.
func crossEntropy(slopes, scores network.Matrix, answers [][]answer) (loss float64) {
	for i, row := range answers {
		for j, a := range row {
			chanceOfYes := 1 / (1 + math.Exp(-float64(scores.Row(i)[j])))
			miss := chanceOfYes
			if a.yes {
				miss--
			}
			const negligible = 1e-7 // smaller numbers would dwindle to where processors slow down
			if math.Abs(miss) > negligible {
				slopes.Row(i)[j] = a.weight * float32(miss)
				loss -= float64(a.weight) * math.Log(max(negligible, 1-math.Abs(miss)))
			}
		}
	}
	return loss
}

// addGradient adds to a layer's gradient, given its input and how the loss changes with its output.
func addGradient(gradient network.Layer, input, slopes network.Matrix) {
	for i := range slopes.Rows {
		for j, slope := range slopes.Row(i) {
			gradient.Bias[j] += slope
		}
	}
	for i, tap := range gradient.Taps() {
		own, neighbours := network.Overlap(slopes, input, tap)
		gradient.Weights[i].AddTransposedProduct(neighbours, own)
	}
}

// inputSlopes returns how the loss changes with a layer's input, given how it changes with its output.
func (b *backPropagation) inputSlopes(l network.Layer, slopes network.Matrix) network.Matrix {
	result := b.matrix(slopes.Rows, l.Inputs())
	for i, tap := range l.Taps() {
		own, neighbours := network.Overlap(slopes, result, tap)
		neighbours.AddProduct(own, b.transpose(l.Weights[i]))
	}
	return result
}

func (b *backPropagation) transpose(m network.Matrix) network.Matrix {
	t := b.matrix(m.Columns, m.Rows)
	for i := range m.Rows {
		for j, value := range m.Row(i) {
			t.Values[j*t.Columns+i] = value
		}
	}
	return t
}

// addWhereActive adds slopes to sums, except where rectifying or dropout made active zero.
func addWhereActive(sums, slopes, active network.Matrix) {
	for i, value := range active.Values {
		mask := uint32(-int32(math.Float32bits(value)) >> 31) // all ones if it is positive, without a branch
		sums.Values[i] += makeUp * math.Float32frombits(math.Float32bits(slopes.Values[i])&mask)
	}
}
