package stage

import (
	"time"

	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/session"
	"github.com/stavefall/stavefall/skin"
	"github.com/stavefall/stavefall/skin/draw"
)

// demoLength is how long a demo plays before it starts again.
const demoLength = 20 * time.Second

// Demo is a song that plays by itself, silently, in a game of its own. A screen shows it as a preview.
type Demo struct {
	Session session.Session

	game  *play.Game // nil until the first Update
	began time.Duration
}

// Update moves the demo on, in a skin and with the settings that the outer game has now.
func (d *Demo) Update(outer *play.Game, pack *skin.Pack, now time.Duration) {
	if d.game == nil || now-d.began > min(demoLength, d.Session.Span.Length()/2) {
		d.Stop()
		d.game = play.New(play.Config{Skin: pack, Settings: outer.Settings, Display: outer.Display})
		d.began = now
		samplePlay(d.game, d.Session)
	}
	if d.game.Skin != pack {
		d.game.SetSkin(pack)
	}
	d.game.Settings = outer.Settings
	d.game.Update(now - d.began)
}

// Draw draws the demo in an area of a frame.
func (d *Demo) Draw(frame *draw.Frame, area draw.Rect) {
	if d.game != nil {
		d.game.Canvas.Area = area
		d.game.Draw(frame)
	}
}

// Stop ends the demo.
func (d *Demo) Stop() {
	if d.game != nil {
		d.game.Quit()
	}
}
