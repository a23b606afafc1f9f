package bank_test

import (
	"fmt"
	"log"

	"github.com/stavefall/stavefall/audio/bank"
)

// The bank that is chosen goes to play.Config or song.Open.
func Example() {
	instruments, err := bank.Choose(bank.Builtin) // or the path of an SF2 file, or "" for the system's bank
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(instruments)
	// Output: builtin
}
