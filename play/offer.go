package play

import (
	"slices"

	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/skin/scene"
)

const deviceOffsetKey, songOffsetKey input.Key = "o", "p"

var offerStates = []string{"none", "late", "early", "device", "song"}

// offer is the offset that a play's hits suggest, for a results screen to show with the scene "offer".
type offer struct {
	game   *Game
	result Result
	state  string // one of offerStates
	late   judge.Lateness
}

// newOffer suggests nothing unless the player's own hits were many, steady and plainly off centre.
func newOffer(g *Game, result Result) offer {
	late, offCentre := result.Judge.Lateness()
	o := offer{game: g, result: result, state: "none", late: late}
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
	v.Choice("offer", "how the hits lay off centre, or which offset has been moved to suit", offerStates,
		func() int { return max(0, slices.Index(offerStates, o.state)) })
	v.Int("offer.ms", "by how many milliseconds", func() int { return max(o.late.Milliseconds(), -o.late.Milliseconds()) })
	v.Flag("offer.song", "whether it can be taken for the song alone", o.fitsSong)
}

// handle reports whether the event took the offer, which can be done once.
func (o *offer) handle(e input.Event) bool {
	switch g := o.game; {
	case o.state != "late" && o.state != "early":
		return false
	case e.Is(deviceOffsetKey):
		// Hits do not tell whether they followed the sound or the picture. Moving both centres either.
		g.setOffset("sound_offset_ms", g.Settings.SoundOffsetMS+o.late.Milliseconds())
		g.setOffset("picture_offset_ms", g.Settings.PictureOffsetMS+o.late.Milliseconds())
		o.state = "device"
	case e.Is(songOffsetKey) && o.fitsSong():
		by := o.result.songTime(milliseconds(o.late.Milliseconds()))
		g.Store.Prefer(o.result.Song.ID(), func(song *profile.Preferences) {
			song.Offset = min(max(song.Offset+by, -furthestOffset), furthestOffset)
		})
		o.state = "song"
	default:
		return false
	}
	o.game.Sound("accept")
	return true
}

func (o *offer) fitsSong() bool { return o.game.Store != nil }

// setOffset sets one of the device's offsets, within its limits.
func (g *Game) setOffset(key string, ms int) {
	option, _ := g.Settings.Option(key)
	*option.Int = min(max(ms, option.Min), option.Max)
}
