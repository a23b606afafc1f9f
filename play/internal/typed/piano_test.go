package typed_test

import (
	"testing"

	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/internal/typed"
)

func TestTheTypedPianoHasMiddleCOnQ(t *testing.T) {
	for key, want := range map[input.Key]input.Key{"z": "note48", "q": "note60", "2": "note61", input.Space: input.Pedal, "a": "a"} {
		if got := typed.AsPiano(input.Event{Key: key}).Key; got != want {
			t.Errorf("%s plays %s, want %s", key, got, want)
		}
	}
}
