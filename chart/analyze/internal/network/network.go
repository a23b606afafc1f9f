// Package network runs a small neural network along a sequence, such as a song's notes. It knows nothing of music.
//
// The network is a stack of dilated convolutions: each layer looks at a row and at one row on either side, and
// the layers reach further and further. Every sum is made in one fixed order, with each product rounded before
// it is added, so the scores are the same to the last bit on every processor.
package network

import "math"

// Network turns each row of features into a row of scores.
type Network struct {
	// Layers has first the layer that reads the features, and last the one that gives the scores.
	// Those between have one width, and each adds its result to what it was given.
	Layers []Layer
}

// Layer is one convolution.
type Layer struct {
	Reach   int      // how many rows away its neighbours are; 0 if it looks at no neighbours
	Weights []Matrix // one for each of Taps, with a row for each input and a column for each output
	Bias    []float32
}

// NewLayer returns a layer whose weights are all zero. Outputs must be a multiple of Lanes.
func NewLayer(inputs, outputs, reach int) Layer {
	l := Layer{Reach: reach, Bias: make([]float32, outputs)}
	for range l.Taps() {
		l.Weights = append(l.Weights, NewMatrix(inputs, outputs))
	}
	return l
}

// Taps returns where the rows that the layer looks at lie, counted from the row that it works out.
func (l Layer) Taps() []int {
	if l.Reach == 0 {
		return []int{0}
	}
	return []int{-l.Reach, 0, l.Reach}
}

// Inputs returns how many columns the layer reads.
func (l Layer) Inputs() int { return l.Weights[0].Rows }

// Add adds the layer's result for in to out. Rows beyond the ends of in count as zero.
func (l Layer) Add(out, in Matrix) {
	for i := range out.Rows {
		row := out.Row(i)[:len(l.Bias)]
		for j, bias := range l.Bias {
			row[j] += bias
		}
	}
	for i, tap := range l.Taps() {
		own, neighbours := Overlap(out, in, tap)
		own.AddProduct(neighbours, l.Weights[i])
	}
}

// Overlap returns the rows of a that have a row of b at a distance from them, and those rows of b.
func Overlap(a, b Matrix, distance int) (Matrix, Matrix) {
	from, to := max(0, -distance), min(a.Rows, a.Rows-distance)
	if from >= to {
		return a.Slice(0, 0), b.Slice(0, 0)
	}
	return a.Slice(from, to), b.Slice(from+distance, to+distance)
}

// Rectify sets out to in, with every negative value made zero.
func Rectify(out, in Matrix) {
	values := out.Values[:len(in.Values)]
	for i, value := range in.Values {
		bits := int32(math.Float32bits(value))
		values[i] = math.Float32frombits(uint32(max(bits, 0))) // a comparison of floats would branch, and guess wrong
	}
}
