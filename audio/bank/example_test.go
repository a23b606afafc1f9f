package bank_test

import (
	"fmt"
	"log"

	"github.com/stavefall/stavefall/audio/bank"
)

// This loads just enough of a flute to play one note.
func Example() {
	instruments, err := bank.Choose(bank.Builtin)
	if err != nil {
		log.Fatal(err)
	}
	var notes bank.Notes
	notes.Add(72, 100)
	flute, err := instruments.Zones(bank.Patch{Program: 73}, &notes)
	fmt.Println(len(flute), flute[0].Keys, err)
	// Output: 1 {70 74} <nil>
}
