package mono_test

import (
	"testing"
	"time"

	"github.com/stavefall/stavefall/internal/mono"
)

func TestTheClockHasFineStepsAndAllocatesNothing(t *testing.T) {
	finest := time.Hour
	for range 1000 {
		before := mono.Now()
		after := before
		for after == before {
			after = mono.Now()
		}
		finest = min(finest, after-before)
	}
	if finest < 0 || finest > 100*time.Microsecond {
		t.Errorf("its finest step is %v", finest)
	}
	if allocations := testing.AllocsPerRun(100, func() { mono.Now() }); allocations > 0 {
		t.Errorf("a reading makes %v allocations", allocations)
	}
}
