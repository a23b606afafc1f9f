package stage

import (
	"time"

	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/play/session"
	"github.com/stavefall/stavefall/skin/scene"
)

// trial is the play screen for an author who tries their chart. It has no pause menu and no results, and stores nothing.
type trial struct{ play *playing }

// Try opens the play screen at a time in a session, after a lead-in. Escape or the end of the song closes it.
func Try(g *play.Game, s session.Session, from time.Duration) {
	b := newBuilder(g)
	b.player.Store = nil
	play.Open(g, nil, func() (play.State, error) {
		p := b.playing(s, ending{})
		p.watcher.off = true
		p.startAt(from)
		return &trial{p}, nil
	})
}

// ButtonFor implements play.ButtonNamer.
func (t *trial) ButtonFor(key input.Key) input.Key { return t.play.ButtonFor(key) }

func (t *trial) Describe(v *scene.View) {
	v.Scene, _ = t.play.layout.scenes()
	t.play.describe(v)
	menu.DescribeHints(v, menu.Hint("escape", "hint.back-to-editor"), menu.Hint("up down", "hint.scroll"))
}

func (t *trial) Handle(e input.Event) {
	p := t.play
	e = p.asAction(e)
	switch {
	case p.handleControls(e), p.handleScroll(e):
	case p.pauses(e):
		p.game.Close(t)
	}
}

func (t *trial) Update(now time.Duration) {
	p := t.play
	p.conductor.Update(now)
	p.updateView()
	if p.performer.Finished() {
		p.game.Close(t)
	}
}

// MayClose implements play.CloseGuard. It goes back to the editor, which may have unsaved work.
func (t *trial) MayClose() bool {
	g := t.play.game
	g.Close(t)
	guard, ok := g.Top().(play.CloseGuard)
	return !ok || guard.MayClose()
}

// Shown implements play.Shower.
func (t *trial) Shown() { t.play.Shown() }

// Hidden implements play.Hider.
func (t *trial) Hidden() { t.play.Hidden() }

// Left implements play.Leaver.
func (t *trial) Left() { t.play.release() }

// Close releases the song's sound. The game calls it on a trial that was built and never shown.
func (t *trial) Close() error { return t.play.Close() }
