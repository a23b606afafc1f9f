package audio

import (
	"testing"

	"github.com/gopxl/beep/v2"
)

const callbackFrames = 256

// BenchmarkCallback is what the transport and the output add to a song's own rendering, with two effects sounding.
func BenchmarkCallback(b *testing.B) {
	transport := NewTransport()
	transport.SetVolume(0.8)
	transport.PlayEffect(constant(0.1, 0.1))
	transport.PlayEffect(constant(0.1, 0.1))
	transport.Play(0)
	callback := evenCallback(transport, callbackFrames)
	b.ReportAllocs()
	for b.Loop() {
		callback()
	}
}

// BenchmarkBeepMixer shows why the callback does not use beep's mixer: it allocates on every call.
func BenchmarkBeepMixer(b *testing.B) {
	var mixer beep.Mixer
	mixer.Add(constant(0.1, 0.1), constant(0.1, 0.1))
	out := make([][2]float64, callbackFrames)
	b.ReportAllocs()
	for b.Loop() {
		mixer.Stream(out)
	}
}
