package chart_test

import (
	"testing"

	"github.com/stavefall/stavefall/chart"
)

func TestNoteName(t *testing.T) {
	for _, c := range []struct {
		pitch      uint8
		accidental chart.Accidental
		want       string
	}{
		{60, 0, "C4"}, {61, 1, "C#4"}, {61, -1, "Db4"}, {67, 2, "F##4"}, {69, -2, "Bbb4"},
		{60, 1, "B#3"}, {59, -1, "Cb4"}, // the octave goes with the letter
		{0, 0, "C-1"}, {0, 1, "B#-2"}, {127, -2, "Abb9"},
		{61, 0, "C#4"}, {62, 1, "D4"}, {62, -3, "D4"}, {63, -128, "D#4"}, // accidentals that do not fit
	} {
		if got := chart.NoteName(c.pitch, c.accidental); got != c.want {
			t.Errorf("pitch %d with accidental %d is %s, want %s", c.pitch, c.accidental, got, c.want)
		}
	}
}

func TestKeySignatureName(t *testing.T) {
	for want, key := range map[string]chart.KeySignature{
		"C major":  {},
		"A minor":  {Minor: true},
		"Bb major": {Sharps: -2},
		"Cb major": {Sharps: -7},
		"A# minor": {Sharps: 7, Minor: true},
		"C# major": {Sharps: 99},
	} {
		if got := key.String(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
