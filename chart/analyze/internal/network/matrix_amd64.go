//go:build !purego

package network

import "golang.org/x/sys/cpu"

// tileRows is how many rows addTileAVX2 works out.
const tileRows = 4

// addProductQuickly works out the first rows of a product with vector instructions, and returns how many.
func (m Matrix) addProductQuickly(a factor, b Matrix) (rows int) {
	if !cpu.X86.HasAVX2 {
		return 0
	}
	for ; rows+tileRows <= m.Rows; rows += tileRows {
		for j := 0; j < m.Columns; j += Lanes {
			addTileAVX2(&m.Values[rows*m.Columns+j], &a.values[rows*a.rowStep], &b.Values[j], a.rowStep, a.columnStep, b.Rows, m.Columns)
		}
	}
	return rows
}

// addTileAVX2 adds to tileRows by Lanes values of a product. Out and b have the given number of columns.
//
//go:noescape
func addTileAVX2(out, a, b *float32, rowStep, columnStep, depth, columns int)
