package bank_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stavefall/stavefall/audio/bank"
)

func Example() {
	flute := bank.Generated{}.Zones(bank.Patch{Program: 73})
	fmt.Println(flute[0].LowKey, flute[len(flute)-1].HighKey)
	// Output: 0 127
}

func TestTheKitCoversGeneralMIDI(t *testing.T) {
	zones := bank.Generated{}.Zones(bank.Patch{Drums: true})
	for key := uint8(35); key <= 81; key++ {
		if !slices.ContainsFunc(zones, func(z bank.Zone) bool { return z.LowKey <= key && key <= z.HighKey }) {
			t.Errorf("no drum on key %d", key)
		}
	}
}
