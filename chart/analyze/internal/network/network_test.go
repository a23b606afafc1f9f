package network

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/stavefall/stavefall/internal/testkit/must"
)

func randomMatrix(random *rand.Rand, rows, columns int) Matrix {
	m := NewMatrix(rows, columns)
	for i := range m.Values {
		m.Values[i] = float32(random.IntN(2001)-1000) / weightScale * 1.37
	}
	return m
}

func randomNetwork(random *rand.Rand, inputs int, reaches ...int) (n Network) {
	for _, reach := range slices.Concat([]int{0}, reaches, []int{0}) {
		l := NewLayer(inputs, Lanes, reach)
		for _, values := range l.Parameters() {
			copy(values, randomMatrix(random, 1, len(values)).Values)
		}
		n.Layers = append(n.Layers, l)
		inputs = Lanes
	}
	return n
}

// rows is a sequence whose features are those of a matrix.
type rows Matrix

func (r rows) Len() int { return r.Rows }

func (r rows) Describe(features []float32, row int) []float32 {
	return append(features, Matrix(r).Row(row)...)
}

func TestAProductIsTheSameToTheLastBitWithAndWithoutVectors(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 50 {
		height, depth, width := 1+random.IntN(13), 1+random.IntN(70), Lanes*(1+random.IntN(4))
		a, b := randomMatrix(random, height, depth), randomMatrix(random, depth, width)
		want := NewMatrix(height, width)
		transposed := NewMatrix(depth, height)
		for i := range height {
			for k := range depth {
				transposed.Row(k)[i] = a.Row(i)[k]
				for j := range width {
					want.Row(i)[j] += float32(a.Row(i)[k] * b.Row(k)[j])
				}
			}
		}
		plain, turned := NewMatrix(height, width), NewMatrix(height, width)
		plain.AddProduct(a, b)
		turned.AddTransposedProduct(transposed, b)
		if !slices.Equal(plain.Values, want.Values) || !slices.Equal(turned.Values, want.Values) {
			t.Fatalf("%d by %d times %d by %d differs", height, depth, depth, width)
		}
	}
}

func TestARowsScoreDoesNotDependOnWhereItsWindowStarts(t *testing.T) {
	const skipped, margin = 300, 1 + 4 + 16
	random := rand.New(rand.NewPCG(3, 4))
	n := randomNetwork(random, 5, 1, 4, 16)
	features := randomMatrix(random, 3*windowRows, 5)
	whole, tail := n.Score(rows(features)), n.Score(rows(features.Slice(skipped, features.Rows)))
	if !slices.Equal(whole[skipped+margin:], tail[margin:]) {
		t.Error("the scores differ")
	}
	if slices.Equal(whole[skipped:][:margin], tail[:margin]) {
		t.Error("the rows before a row have no say in its score")
	}
}

func TestANetworkSurvivesItsFile(t *testing.T) {
	data := randomNetwork(rand.New(rand.NewPCG(5, 6)), 7, 2).Encode()
	decoded := must.Get(Decode(data))(t)
	if len(decoded.Layers) != 3 || decoded.Layers[1].Reach != 2 || !reflect.DeepEqual(decoded.Encode(), data) {
		t.Errorf("got %d layers", len(decoded.Layers))
	}
	if _, err := Decode(data[:len(data)-2]); err == nil {
		t.Error("a file that is cut short was read")
	}
}

func TestOddsStandForChances(t *testing.T) {
	for score, want := range map[float32]int{-40: 0, -1: 27, 0: 50, 0.5: 61, 40: 100} {
		if got := oddsOf(score).Percent(); got != want {
			t.Errorf("a score of %g is %d%%, want %d%%", score, got, want)
		}
	}
}
