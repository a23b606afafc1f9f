// Package weights holds the fitted networks. The program in ../fit makes their files.
package weights

import (
	"embed"
	"sync"

	"github.com/stavefall/stavefall/chart/analyze/internal/network"
)

//go:embed *.bin
var files embed.FS

// Each of these returns a network, which is decoded when it is first needed.
var (
	Beats  = decodedOnce("beats.bin")  // reads a feature.Rhythm
	Bars   = decodedOnce("bars.bin")   // reads a feature.Pulse
	Melody = decodedOnce("melody.bin") // reads a feature.Texture, and scores that a note is the tune
	Hands  = decodedOnce("hands.bin")  // reads a feature.Texture, and scores that the right hand plays a note
)

func decodedOnce(name string) func() network.Network {
	return sync.OnceValue(func() network.Network {
		data, _ := files.ReadFile(name) // a missing file fails to decode
		decoded, err := network.Decode(data)
		if err != nil {
			panic(name + ": " + err.Error()) // the program was built from a damaged file
		}
		return decoded
	})
}
