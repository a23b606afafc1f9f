package stage_test

import (
	"fmt"
	"log"
	"time"

	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/screens/stage"
	"github.com/stavefall/stavefall/play/session"
)

func ExamplePlay() {
	s, err := session.Open("arirang", library.Choice{})
	if err != nil {
		log.Fatal(err)
	}
	s.Auto = true

	game := play.New(play.Config{})
	stage.Play(game, s, func(result session.Result) {
		fmt.Println(result.Song.Title, result.Judge.Tally().Score())
		game.Quit()
	})
	game.RunFor(2 * time.Minute)
	// Output: 아리랑 1000000
}
