package network

// Lanes is how many columns are multiplied at once. A product's columns must be a multiple of it.
const Lanes = 16

// Matrix is a table of numbers, stored row by row.
type Matrix struct {
	Rows, Columns int
	Values        []float32
}

// NewMatrix returns a matrix of zeros.
func NewMatrix(rows, columns int) Matrix {
	return Matrix{Rows: rows, Columns: columns, Values: make([]float32, rows*columns)}
}

// Row returns one row, which shares the matrix's values.
func (m Matrix) Row(i int) []float32 { return m.Slice(i, i+1).Values }

// Slice returns some rows, which share the matrix's values.
func (m Matrix) Slice(from, to int) Matrix {
	return Matrix{Rows: to - from, Columns: m.Columns, Values: m.Values[from*m.Columns : to*m.Columns : to*m.Columns]}
}

// AddProduct adds a times b to m.
func (m Matrix) AddProduct(a, b Matrix) {
	m.addProduct(factor{values: a.Values, rowStep: a.Columns, columnStep: 1}, b)
}

// AddTransposedProduct adds the transpose of a, times b, to m.
func (m Matrix) AddTransposedProduct(a, b Matrix) {
	m.addProduct(factor{values: a.Values, rowStep: 1, columnStep: a.Columns}, b)
}

// factor is the left side of a product: a matrix or its transpose.
type factor struct {
	values              []float32
	rowStep, columnStep int
}

func (m Matrix) addProduct(a factor, b Matrix) {
	if b.Rows == 0 {
		return
	}
	for i := m.addProductQuickly(a, b); i < m.Rows; i++ {
		m.addProductRow(i, a, b)
	}
}

// addProductRow is the definition of the product, which any quicker way must match bit for bit.
func (m Matrix) addProductRow(i int, a factor, b Matrix) {
	const atOnce = 8 // sums that stay in registers
	for j := 0; j < m.Columns; j += atOnce {
		out := (*[atOnce]float32)(m.Values[i*m.Columns+j:])
		s0, s1, s2, s3, s4, s5, s6, s7 := out[0], out[1], out[2], out[3], out[4], out[5], out[6], out[7]
		for k := range b.Rows {
			x := a.values[i*a.rowStep+k*a.columnStep]
			w := (*[atOnce]float32)(b.Values[k*b.Columns+j:])
			// Each conversion rounds its product, which forbids the compiler to fuse it with the addition.
			s0 += float32(x * w[0])
			s1 += float32(x * w[1])
			s2 += float32(x * w[2])
			s3 += float32(x * w[3])
			s4 += float32(x * w[4])
			s5 += float32(x * w[5])
			s6 += float32(x * w[6])
			s7 += float32(x * w[7])
		}
		*out = [atOnce]float32{s0, s1, s2, s3, s4, s5, s6, s7}
	}
}
