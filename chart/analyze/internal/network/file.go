package network

import (
	"encoding/binary"
	"errors"
	"math"
)

// A network's file is a list of little-endian 16-bit numbers. Each layer has its inputs, outputs and reach,
// and then its Parameters in steps of 1/weightScale.
const weightScale = 4096

var errDamaged = errors.New("the network's file is damaged")

// Parameters returns the layer's bias and each of its weights, which share their values with it.
func (l Layer) Parameters() [][]float32 {
	parameters := [][]float32{l.Bias}
	for _, weights := range l.Weights {
		parameters = append(parameters, weights.Values)
	}
	return parameters
}

// Encode returns the network's file.
func (n Network) Encode() (data []byte) {
	put := func(number int) { data = binary.LittleEndian.AppendUint16(data, uint16(number)) }
	for _, l := range n.Layers {
		put(l.Inputs())
		put(len(l.Bias))
		put(l.Reach)
		for _, values := range l.Parameters() {
			for _, value := range values {
				steps := int(math.RoundToEven(float64(value * weightScale)))
				put(min(max(steps, math.MinInt16), math.MaxInt16))
			}
		}
	}
	return data
}

// Decode reads what Encode writes.
func Decode(data []byte) (n Network, err error) {
	const headerBytes = 6
	take := func() int {
		number := int16(binary.LittleEndian.Uint16(data))
		data = data[2:]
		return int(number)
	}
	for len(data) >= headerBytes {
		inputs := take()
		outputs := take()
		l := NewLayer(inputs, outputs, take())
		for _, values := range l.Parameters() {
			if len(data) < 2*len(values) {
				return Network{}, errDamaged
			}
			for i := range values {
				values[i] = float32(take()) / weightScale
			}
		}
		n.Layers = append(n.Layers, l)
	}
	if len(data) > 0 || len(n.Layers) < 2 {
		return Network{}, errDamaged
	}
	return n, nil
}
