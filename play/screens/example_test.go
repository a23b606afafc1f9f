package screens_test

import (
	"fmt"
	"log"

	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/screens"
)

func ExampleShowSample() {
	game := play.New(play.Config{Drop: screens.Drop})
	if err := screens.ShowSample(game, "results"); err != nil {
		log.Fatal(err)
	}
	fmt.Println(game.Scene())
	// Output: results
}
