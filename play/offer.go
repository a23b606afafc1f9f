package play

import (
	"math"
	"slices"
	"time"

	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/skin/scene"
)

const (
	deviceOffsetKey, songOffsetKey input.Key = "o", "p"

	fewestOfferHits = 30
	leastOffer      = 5 * time.Millisecond
	// offerCertainty is how many standard errors from centre the hits must lie. For presses on a
	// bell curve, the median's standard error is close to scatter / √hits.
	offerCertainty = 2.5
)

var offerStates = []string{"none", "late", "early", "device", "song"}

// offer is the offset that a play's hits suggest, for a results screen to show with the scene "offer".
type offer struct {
	game   *Game
	result Result
	state  string // one of offerStates
	late   lateness
}

// newOffer suggests nothing unless the player's own hits were many, steady and plainly off centre.
func newOffer(g *Game, result Result) offer {
	o := offer{game: g, result: result, state: "none"}
	offs := timedPresses(result)
	if result.Auto || result.Wait || len(offs) < max(fewestOfferHits, len(result.Judge.Hits())/2) {
		return o
	}
	o.late = latenessOf(offs)
	chance := time.Duration(offerCertainty * float64(o.late.scatter) / math.Sqrt(float64(len(offs))))
	switch {
	case !o.late.steady(), o.late.median.Abs() < max(leastOffer, chance):
	case o.late.median > 0:
		o.state = "late"
	default:
		o.state = "early"
	}
	return o
}

// timedPresses returns how late each press was that met a note.
func timedPresses(result Result) (offs []time.Duration) {
	for _, hit := range result.Judge.Hits() {
		if hit.Head.Timed {
			offs = append(offs, hit.Head.Off)
		}
	}
	return offs
}

func (o *offer) describe(v *scene.View) {
	v.Choice("offer", "how the hits lay off centre, or which offset has been moved to suit", offerStates,
		func() int { return max(0, slices.Index(offerStates, o.state)) })
	v.Int("offer.ms", "by how many milliseconds", func() int { return max(o.late.ms(), -o.late.ms()) })
	v.Flag("offer.song", "whether it can be taken for the song alone", o.fitsSong)
}

// handle reports whether the event took the offer, which can be done once.
func (o *offer) handle(e input.Event) bool {
	switch g := o.game; {
	case o.state != "late" && o.state != "early":
		return false
	case e.Is(deviceOffsetKey):
		// Hits do not tell whether they followed the sound or the picture. Moving both centres either.
		g.setOffset("sound_offset_ms", g.Settings.SoundOffsetMS+o.late.ms())
		g.setOffset("picture_offset_ms", g.Settings.PictureOffsetMS+o.late.ms())
		o.state = "device"
	case e.Is(songOffsetKey) && o.fitsSong():
		by := o.result.songTime(milliseconds(o.late.ms()))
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
