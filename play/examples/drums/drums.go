package main

import (
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/audio/song"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/play/perform"
	"github.com/stavefall/stavefall/play/session"
	"github.com/stavefall/stavefall/play/view"
	"github.com/stavefall/stavefall/skin/scene"
)

// crossing is how long a note takes to cross the track, and so also the lead-in.
const crossing = 2 * time.Second

// drums is the game's only state. It knows nothing of how it looks.
type drums struct {
	game        *play.Game
	session     session.Session
	sound       audio.Source
	conductor   *perform.Conductor // keeps song time
	performer   *perform.Performer // judges the player
	controls    perform.Controls   // turns keys into lanes
	performance view.Performance   // is what the scene shows of all that
}

func newDrums(g *play.Game, s session.Session) *drums {
	player := session.Player{NoReleases: true} // a drum cannot be held, so holds complete by themselves
	d := &drums{game: g, session: player.Fit(s), controls: perform.NewLanes(2, player)}
	d.performance.Motion.Scroll = crossing

	var err error
	d.sound, err = d.session.Sound(g.Bank)
	if err != nil {
		g.Fail("notice.unheard", err) // the rest of the sound still plays
	}
	d.conductor = perform.NewConductor(g.Transport, g.Clock)
	d.conductor.Seek(-crossing)
	d.performer = perform.NewPerformer(d.conductor, d.session)
	return d
}

func (d *drums) Describe(v *scene.View) {
	v.Scene = "drums"
	view.DescribeSession(v, &d.session)
	d.performance.Describe(v)
	v.Flag("finished", "whether the song is over", func() bool { return d.performer.Finished() })
	menu.DescribeHints(v, menu.Hint("f", "drums.low"), menu.Hint("j", "drums.high"),
		menu.Hint("r", "hint.retry"), menu.Hint("escape", "hint.quit"))
}

// Shown starts the song.
func (d *drums) Shown() {
	d.conductor.Load(d.sound, 0)
	d.conductor.Play()
	d.performance.Update(d.performer, d.game.Now())
}

func (d *drums) Handle(e input.Event) {
	switch {
	case d.controls.Handle(d.performer, e):
	case e.Is("r"):
		d.game.Replace(d, newDrums(d.game, d.session))
	case e.Is(input.Escape):
		d.game.Pop()
	}
}

func (d *drums) Update(now time.Duration) {
	d.conductor.Update(now)
	d.performance.Update(d.performer, now)
}

// Left stops the song.
func (d *drums) Left() {
	d.conductor.Stop()
	_ = song.Close(d.sound) // damage to a recording no longer matters
}
