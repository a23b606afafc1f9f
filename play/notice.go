package play

import (
	"github.com/stavefall/stavefall/internal/text"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/skin/scene"
)

// notice is the latest thing that the player has been told, over whichever screen is open.
type notice struct {
	word, detail string
	given        scene.Event
}

// Notify tells the player something: the key of a message, and any detail such as a file's name.
func (g *Game) Notify(word, detail string) {
	if g.chores.working {
		g.Post(func() { g.Notify(word, detail) })
		return
	}
	g.notice.word, g.notice.detail = word, text.Line(detail)
	g.notice.given.Fire(g.now)
}

// Fail tells the player and the log that something went wrong.
func (g *Game) Fail(word string, err error) {
	if g.Notify(word, err.Error()); g.Log != nil {
		g.Log(err)
	}
}

// dismiss lets the keys that move between screens put the notice away.
func (n *notice) dismiss(e input.Event) {
	if e.Is(input.Enter, input.Escape) {
		n.given = scene.Event{}
	}
}

func (n *notice) describe(v *scene.View) {
	v.Word("notice", "the latest thing that the player was told", func() string { return n.word })
	v.Text("notice.detail", "what it concerns, or its cause", func() string { return n.detail })
	v.Event("notice.given", "the player has been told something", &n.given)
}
