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

// Sequence is what a network reads.
type Sequence interface {
	Len() int
	// Describe appends the features of a row.
	Describe(features []float32, row int) []float32
}

// windowRows is how many rows are scored at a time. They fit in a processor's cache.
const windowRows = 1024

// Score calls use with the scores of each row of a sequence, in order. The scores are valid during the call.
func (n Network) Score(sequence Sequence, use func(row int, scores []float32)) {
	first, last := n.Layers[0], n.Layers[len(n.Layers)-1]
	margin := 0 // rows further away than this have no say in a row's scores
	for _, l := range n.Layers {
		margin += l.Reach
	}
	count := sequence.Len()
	most := min(count, windowRows+2*margin)
	allFeatures := NewMatrix(most, first.Inputs())
	allSums := NewMatrix(most, len(first.Bias))
	allActive := NewMatrix(most, len(first.Bias))
	allScores := NewMatrix(most, len(last.Bias))

	for start := 0; start < count; start += windowRows {
		end := min(count, start+windowRows)
		from := max(0, start-margin)
		rows := min(count, end+margin) - from
		features, scores := allFeatures.Slice(0, rows), allScores.Slice(0, rows)
		sums, active := allSums.Slice(0, rows), allActive.Slice(0, rows)
		for i := range rows {
			sequence.Describe(features.Row(i)[:0], from+i)
		}
		clear(sums.Values)
		first.Add(sums, features)
		for _, l := range n.Layers[1 : len(n.Layers)-1] {
			Rectify(active, sums)
			l.Add(sums, active)
		}
		Rectify(active, sums)
		clear(scores.Values)
		last.Add(scores, active)
		for row := start; row < end; row++ {
			use(row, scores.Row(row-from))
		}
	}
}
