package align

import (
	"math"

	"github.com/stavefall/stavefall/internal/numeric"
)

// table is a row of numbers for each frame of time.
type table struct {
	width int
	cells []float32
}

func newTable(rows, width int) table { return table{width, make([]float32, rows*width)} }

func (t table) rows() int { return len(t.cells) / t.width }

func (t table) row(i int) []float32 { return t.cells[i*t.width:][:t.width] }

// averaged returns a table in which each row is the mean of some rows of t, which need not be a whole number.
func (t table) averaged(rows float64) table {
	out := newTable(int(math.Ceil(float64(t.rows())/rows)), t.width)
	for i := range out.rows() {
		from, to := float64(i)*rows, float64(i+1)*rows
		for j := int(from); float64(j) < to && j < t.rows(); j++ {
			overlap := min(to, float64(j+1)) - max(from, float64(j))
			addScaled(out.row(i), t.row(j), float32(overlap/rows))
		}
	}
	return out
}

// movingMeans returns a table in which each row is the mean of the rows within reach of it.
func (t table) movingMeans(reach int) table {
	means := newTable(t.rows(), t.width)
	column := make([]float32, t.rows())
	for x := range t.width {
		for i := range column {
			column[i] = t.row(i)[x]
		}
		for i, mean := range movingMean(column, reach) {
			means.row(i)[x] = mean
		}
	}
	return means
}

func addScaled(sum, values []float32, scale float32) {
	for i, v := range values {
		sum[i] += scale * v
	}
}

func multiply(values []float32, scale float32) {
	for i := range values {
		values[i] *= scale
	}
}

func mean(values []float32) float32 {
	var sum float32
	for _, v := range values {
		sum += v
	}
	return sum / float32(max(1, len(values)))
}

// centre subtracts the mean of values from each.
func centre(values []float32) {
	middle := mean(values)
	for i := range values {
		values[i] -= middle
	}
}

// normalise scales a vector to a length of one. One that is not much longer than floor stays shorter.
func normalise(vector []float32, floor float32) {
	multiply(vector, 1/sqrt(numeric.Dot(vector, vector)+floor*floor))
}

// movingMean returns the mean of the values within reach of each.
func movingMean(values []float32, reach int) []float32 {
	sums := make([]float64, len(values)+1)
	for i, v := range values {
		sums[i+1] = sums[i] + float64(v)
	}
	means := make([]float32, len(values))
	for i := range means {
		from, to := max(0, i-reach), min(len(values), i+reach+1)
		means[i] = float32((sums[to] - sums[from]) / float64(to-from))
	}
	return means
}

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(max(0, x)))) }

func round(x float64) int { return int(math.Floor(x + 0.5)) }
