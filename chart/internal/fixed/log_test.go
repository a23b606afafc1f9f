package fixed

import (
	"math"
	"testing"
)

func TestLog2IsWithinThreeStepsOfTheTrueOne(t *testing.T) {
	for n := 1; n < 1<<40; n += 1 + n/97 {
		if want := Octave * math.Log2(float64(n)); math.Abs(float64(Log2(n))-want) > 3 {
			t.Fatalf("Log2(%d) = %d, want %.1f", n, Log2(n), want)
		}
	}
}

func TestRoundUndoesLog2(t *testing.T) {
	for n := 1; n < 300; n++ {
		if got := Round(Log2(n)); got != n {
			t.Errorf("%d comes back as %d", n, got)
		}
	}
	if got := Round(-Octave); got != 1 {
		t.Errorf("a half is rounded to %d", got)
	}
}
