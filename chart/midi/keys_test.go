package midi_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
)

func keyEvent(sharps int8, mode byte) string { return metaText(0x59, event(byte(sharps), mode)) }

func TestKeySignatures(t *testing.T) {
	for _, c := range []struct {
		why    string
		tracks []string
		want   []chart.KeySignature
	}{
		{"none", []string{middleC}, nil},
		{
			"a change and a repeat", []string{keyEvent(-2, 1) + middleC + keyEvent(-2, 1) + middleC + keyEvent(1, 0)},
			[]chart.KeySignature{{Sharps: -2, Minor: true}, {Time: time.Second, Sharps: 1}},
		},
		{
			"a clarinet has its own", []string{keyEvent(1, 0) + middleC, keyEvent(-1, 0) + middleC, keyEvent(-1, 0) + middleC},
			[]chart.KeySignature{{Sharps: -1}},
		},
		{"the conductor has the default", []string{keyEvent(0, 0), keyEvent(3, 0) + middleC}, []chart.KeySignature{{Sharps: 3}}},
		{"nonsense", []string{keyEvent(8, 0) + keyEvent(-8, 0) + metaText(0x59, "\x01") + middleC}, nil},
	} {
		song := read(t, file(c.tracks...))
		if !slices.Equal(song.KeySignatures, c.want) || len(song.Problems) > 0 {
			t.Errorf("%s: got %v and %v, want %v", c.why, song.KeySignatures, song.Problems, c.want)
		}
	}
}
