package results

import (
	"strings"
	"time"

	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/internal/describe"
	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/session"
	"github.com/stavefall/stavefall/skin/scene"
)

// The keys that take the offer: for every song, and for this song alone.
var (
	deviceOffsetKeys = menu.Shortcut{"o", "gamepad-lt"}
	songOffsetKeys   = menu.Shortcut{"p", "gamepad-rt"}
)

var offerStates = []string{"none", "late", "early", "device", "song"}

// offer suggests an offset after a play whose hits were plainly off centre.
type offer struct {
	game   *play.Game
	played session.Session
	state  string // one of offerStates
	lateMS int    // negative if the hits were early
}

func newOffer(g *play.Game, result session.Result) offer {
	late, offCentre := result.Judge.Lateness()
	o := offer{game: g, played: result.Session, state: "none", lateMS: late.Milliseconds()}
	switch {
	case result.Auto || result.Wait || !offCentre:
	case late.Median > 0:
		o.state = "late"
	default:
		o.state = "early"
	}
	return o
}

func (o *offer) describe(v *scene.View) {
	const doc = "whether the hits were mostly late or early, or which offset was corrected"
	describe.Choice(v, "offer", doc, offerStates, func() string { return o.state })
	v.Int("offer.ms", "the size of the offered offset, in milliseconds", func() int { return max(o.lateMS, -o.lateMS) })
	v.Flag("offer.song", "whether the offered offset can be applied to this song alone",
		func() bool { return o.game.Store != nil })
	v.Text("offer.device-key", "the name of the key that takes the offer for every song",
		func() string { return o.keyName(deviceOffsetKeys) })
	v.Text("offer.song-key", "and of the one that takes it for this song", func() string { return o.keyName(songOffsetKeys) })
}

// keyName names a shortcut within a sentence.
func (o *offer) keyName(keys menu.Shortcut) string {
	return strings.ToUpper(keys.Shown(o.game).Short())
}

// handle reports whether an event takes the offer, which can be done once.
func (o *offer) handle(e input.Event) bool {
	g := o.game
	switch {
	case o.state != "late" && o.state != "early":
		return false
	case e.Is(deviceOffsetKeys...):
		// Hits do not show whether they followed the sound or the picture. Moving both offsets centres either kind.
		g.Settings.SetOffsets(g.Settings.SoundOffsetMS+o.lateMS, g.Settings.PictureOffsetMS+o.lateMS)
		o.state = "device"
	case e.Is(songOffsetKeys...) && g.Store != nil:
		lag := o.played.SongTime(time.Duration(o.lateMS) * time.Millisecond)
		g.Store.Prefer(o.played.Song.ID(), func(p *profile.Preferences) { p.Offset = profile.LimitOffset(p.Offset + lag) })
		o.state = "song"
	default:
		return false
	}
	g.Sound("accept")
	return true
}
