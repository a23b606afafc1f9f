//go:build !amd64 || purego

package network

func (Matrix) addProductQuickly(factor, Matrix) (rows int) { return 0 }
