package results

import (
	"math"
	"slices"

	"github.com/stavefall/stavefall/play/internal/describe"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/session"
	"github.com/stavefall/stavefall/play/view"
	"github.com/stavefall/stavefall/skin/scene"
)

// graphedPlays is how many of the latest plays the progress graph shows.
const graphedPlays = 20

var standings = []string{"none", "unranked", "first", "beaten", "behind"}

// Player is what the results need to know of whoever played.
type Player struct {
	Earlier            []profile.Play // of the song, before this play, the oldest first
	SkillBefore, Skill float64        // in the chart's lanes, without this play and with it
	Mirror             bool           // the lanes were swapped left for right
}

// history sets a play beside the earlier ones of the same chart.
type history struct {
	best     *profile.Play // before this play
	standing string        // one of standings
	margin   int           // the score less that best's
	plays    int           // including this one
	progress []float64     // the accuracy of the latest plays, from 0 at floor to 1 at 100%
	floor    float64

	skill, skillGain float64
}

func newHistory(result session.Result, player Player) history {
	h := history{skill: player.Skill, skillGain: max(0, player.Skill-player.SkillBefore)}
	if !result.Auto && result.Whole() {
		h.compare(result, player.Earlier)
	}
	h.margin = result.Judge.Tally().Score()
	if h.best != nil {
		h.margin -= h.best.Score
	}
	switch {
	case result.Auto:
		h.standing = "none"
	case !result.CanBeBest():
		h.standing = "unranked"
	case h.best == nil:
		h.standing = "first"
	case h.margin > 0:
		h.standing = "beaten"
	default:
		h.standing = "behind"
	}
	return h
}

func (h *history) compare(result session.Result, earlier []profile.Play) {
	song := result.Song.ID()
	speed := result.Judge.Slowest()
	key := result.HistoryKey(song)
	board := result.Board(song, result.Judge.Rules(), speed)
	if best, found := profile.BestOf(earlier, board); found {
		h.best = &best
	}

	var accuracies []float64
	for _, p := range earlier {
		sameChart := p.Key() == key && result.Modifiers().Match(p.Record) || p.Board() == board
		if sameChart && p.Speed == speed && p.Competes() == result.CanBeBest() {
			accuracies = append(accuracies, p.Accuracy)
		}
	}
	accuracies = append(accuracies, result.Judge.Tally().Accuracy())
	h.plays = len(accuracies)
	accuracies = accuracies[max(0, h.plays-graphedPlays):]

	// The graph starts at a multiple of 10% that is at least 2% below every play.
	h.floor = max(0, math.Ceil(slices.Min(accuracies)*10-1.2)/10)
	for _, accuracy := range accuracies {
		h.progress = append(h.progress, (accuracy-h.floor)/(1-h.floor))
	}
}

func (h *history) describe(v *scene.View) {
	view.DescribeBest(v, "best", func() *profile.Play { return h.best })
	describe.Choice(v, "standing", "how the play compares with the personal best", standings, func() string { return h.standing })
	v.Int("gain", "how many points the score differs from the personal best", func() int { return max(h.margin, -h.margin) })
	v.Series("progress", "the accuracy of the latest plays of this chart, ending with this one; 0 stands for `progress.floor`",
		func() []float64 {
			return h.progress
		})
	v.Number("progress.floor", "the accuracy at the bottom of `progress`: a round number below all of its plays",
		func() float64 { return h.floor })
	v.Number("skill", "the player's skill in this many lanes, with this play", func() float64 { return h.skill })
	v.Number("skill.gain", "how much this play has raised it", func() float64 { return h.skillGain })
	v.Int("plays", "how many times the chart has been played", func() int { return h.plays })
}
