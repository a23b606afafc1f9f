package align

// leastSquares is a linear least-squares problem in which each equation has at most three unknowns, which are neighbours.
// It holds the normal equations: the diagonal of their matrix with the two bands above it, and their right side.
type leastSquares struct {
	bands [][3]float64
	right []float64
}

func newLeastSquares(unknowns int) leastSquares {
	return leastSquares{make([][3]float64, unknowns), make([]float64, unknowns)}
}

// add asks that the unknowns from first on, times their factors, add up to target.
func (l leastSquares) add(first int, weight, target float64, factors ...float64) {
	for i, factor := range factors {
		l.right[first+i] += weight * factor * target
		for j, other := range factors[i:] {
			l.bands[first+i][j] += weight * factor * other
		}
	}
}

// solve returns the unknowns, by Gaussian elimination. It uses the problem up.
func (l leastSquares) solve() []float64 {
	n := len(l.right)
	for i, row := range l.bands {
		for below := 1; below < len(row) && i+below < n; below++ {
			factor := row[below] / row[0]
			for j := below; j < len(row); j++ {
				l.bands[i+below][j-below] -= factor * row[j]
			}
			l.right[i+below] -= factor * l.right[i]
		}
	}
	x := l.right
	for i := n - 1; i >= 0; i-- {
		for j := 1; j < len(l.bands[i]) && i+j < n; j++ {
			x[i] -= l.bands[i][j] * x[i+j]
		}
		x[i] /= l.bands[i][0]
	}
	return x
}
