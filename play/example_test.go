package play_test

import (
	"fmt"
	"time"

	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/skin/scene"
)

// counter is a state that counts presses of the space bar, until Escape.
type counter struct {
	game    *play.Game
	presses int
}

func (c *counter) Describe(v *scene.View) {
	v.Scene = "counter"
	v.Int("presses", "how many there have been", func() int { return c.presses })
}

func (c *counter) Handle(e input.Event) {
	switch {
	case e.Is(input.Space):
		c.presses++
	case e.Is(input.Escape):
		c.game.Pop()
	}
}

func (c *counter) Update(time.Duration) {}

// A game with a zero Config has no display and no real clock, so it runs as fast as it is told to.
func Example() {
	game := play.New(play.Config{})
	state := &counter{game: game}
	game.Push(state)
	for _, key := range []input.Key{input.Space, input.Space, input.Escape} {
		game.RunFor(time.Second)
		game.Handle(input.Event{At: game.Now(), Kind: input.Press, Key: key})
	}
	fmt.Println(state.presses, "presses in", game.Now(), "- done:", game.Done())
	// Output: 2 presses in 3s - done: true
}
