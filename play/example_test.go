package play_test

import (
	"fmt"
	"log"
	"time"

	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/skin"
)

// A game with no display and no clock runs as fast as it is told to.
func Example() {
	pack, err := skin.Open(skin.Default, skin.Options{})
	if err != nil {
		log.Fatal(err)
	}
	song, err := library.Open("arirang", "")
	if err != nil {
		log.Fatal(err)
	}
	session, err := play.NewSession(song, library.Choice{})
	if err != nil {
		log.Fatal(err)
	}
	session.Auto = true

	game := play.New(play.Config{Skin: pack, Settings: profile.Defaults()})
	game.Finished = func(result play.Result) {
		fmt.Println(result.Song.Title, result.Judge.Tally().Score())
		game.Quit()
	}
	game.Play(session)
	game.RunFor(2 * time.Minute)
	// Output: 아리랑 1000000
}
