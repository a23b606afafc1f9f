package synth_test

import (
	"maps"
	"sync"
	"testing"

	"github.com/stavefall/stavefall/audio/internal/sampler"
	"github.com/stavefall/stavefall/audio/internal/synth"
	"github.com/stavefall/stavefall/chart/midi"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

// patchRecorder is a silent bank that remembers which patch each key is asked for on.
type patchRecorder struct {
	mutex sync.Mutex
	byKey map[uint8]sampler.Patch
}

func (r *patchRecorder) Zones(patch sampler.Patch, notes *sampler.Notes) ([]sampler.Zone, error) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	for key := range uint8(128) {
		if notes.HasKey(key) {
			r.byKey[key] = patch
		}
	}
	return nil, nil
}

func TestEachPartOfAMIDIFileSoundsAsItIsCharted(t *testing.T) {
	data := []byte("MThd\x00\x00\x00\x06\x00\x01\x00\x04\x00\x60")
	for _, events := range []string{ // all on channel 1
		"\x00\xf0\x0a\x41\x10\x42\x12\x40\x00\x7f\x00\x41\xf7",         // a GS reset
		"\x00\xb0\x00\x7f\x00\xc0\x00\x00\x90\x48\x40\x60\x80\x48\x00", // a piano on bank 127
		"\x00\xc0\x21\x00\x90\x28\x40\x60\x80\x28\x00",                 // a bass
		"\x00\xff\x03\x05Snare\x00\xc0\x00\x00\x90\x26\x40\x60\x80\x26\x00",
	} {
		data = append(data, "MTrk\x00\x00\x00"...)
		data = append(data, byte(len(events)))
		data = append(data, events...)
	}
	recorder := patchRecorder{byKey: map[uint8]sampler.Patch{}}
	synth.New(must.Get(midi.Read("a.mid", data, ""))(t), &recorder, synth.Player{})
	want := map[uint8]sampler.Patch{0x48: {Variation: 127}, 0x28: {Program: 33}, 0x26: {Drums: true}}
	if !maps.Equal(recorder.byKey, want) {
		t.Errorf("got %+v, want %+v", recorder.byKey, want)
	}
}
