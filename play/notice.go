package play

import (
	"errors"
	"time"

	"github.com/stavefall/stavefall/internal/text"
	"github.com/stavefall/stavefall/skin/scene"
)

// noticeTime is how long the embedded skins show a notice.
const noticeTime = 7 * time.Second

// Notice is a message to the player, which is shown over whichever screen is open.
// It goes away by itself, or at Enter or Escape.
type Notice struct {
	Key    string // of a message
	Detail string // what it concerns, or its cause

	number int // counts the notices
	given  scene.Event
}

// Notify tells the player something: the key of a message, and any detail, such as a file's name.
func (g *Game) Notify(key, detail string) {
	g.notice.Key = key
	g.notice.Detail = text.Line(detail)
	g.notice.number++
	g.notice.given.Fire(g.now)
}

// Fail tells the player and the log that something went wrong. It ignores ErrCancelled.
func (g *Game) Fail(key string, err error) {
	if errors.Is(err, ErrCancelled) {
		return
	}
	g.Notify(key, err.Error())
	g.Log(withStack(err))
}

// Notice returns the latest notice, and whether it is still on screen.
func (g *Game) Notice() (notice Notice, showing bool) {
	return g.notice, g.notice.given.Progress(g.now, noticeTime) < 1
}

func (n *Notice) dismiss() { n.given = scene.Event{} }

func (n *Notice) describe(v *scene.View) {
	v.Word("notice", "the latest message to the player", func() string { return n.Key })
	v.Text("notice.detail", "the subject or the cause of the latest message", func() string { return n.Detail })
	v.Event("notice.given", "the player has been given a message", &n.given)
}
