package stage

import (
	"cmp"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/internal/describe"
	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/skin/scene"
)

func (p *practice) Describe(v *scene.View) {
	_, v.Scene = p.layout.scenes()
	p.describe(v)
	p.describeTimeline(v)
	p.describeCoach(v)
	p.describeDesk(v)
	var hints []scene.Hint
	v.Hints(func() []scene.Hint {
		hints = p.appendHints(hints[:0])
		return hints
	})
}

// appendHints adds the hints for the main keys. The pause menu has all the rest.
func (p *practice) appendHints(hints []scene.Hint) []scene.Hint {
	hints = append(hints,
		menu.Hint("escape", "hint.menu"),
		menu.Hint(string(drillKey), "hint.coach"),
		menu.Hint("left right", "hint.bar"),
		menu.Hint("[ ]", "hint.loop"),
		menu.Hint("pageup pagedown", "hint.section"),
		menu.Hint("- =", "hint.speed"),
	)
	if p.session.Piano.Typed() { // the letters play notes
		return hints
	}
	hints = append(hints, menu.Hint(string(waitKey), "hint.wait"))
	if p.hasHands() {
		hints = append(hints, menu.Hint(string(handsKey), "hint.hands"))
	}
	if p.listening.on {
		return append(hints, menu.Hint(string(listenKey), "hint.take-over"))
	}
	return append(hints, menu.Hint(string(listenKey), "hint.listen-first"))
}

func (p *practice) describeDesk(v *scene.View) {
	v.Word("hands", "which hands the player plays, or else the part's name",
		func() string { return cmp.Or(p.handsWord(), "practice.part") })
	v.Choice("other-hand", "how loud the hand is that the player is not playing; `none` if there is no such hand",
		[]string{"none", "heard", "soft", "muted"}, func() int {
			if !p.canSoftenOtherHand() || p.session.Part.ID == arrange.Both {
				return 0
			}
			return 1 + int(p.otherHand)
		})
	loop := func() coach.Bars { return p.timeline.highlighted(p.loop) }
	name := func() string {
		kept, _ := p.keptLoopOf(loop())
		return kept.Name
	}
	v.Text("loop.name", "the name that the player has kept the loop under, if any", name)
	v.Word("loop.title", "the loop's name or, if it has none, its bars", func() string {
		if name() != "" {
			return "practice.named-loop"
		}
		return describe.BarsWord(loop(), "practice.bar", "practice.bars")
	})
}

func (p *practice) describeTimeline(v *scene.View) {
	t := &p.timeline
	loop := func() coach.Bars { return t.highlighted(p.loop) }
	v.Series("mastery", "the mastery along the song: 1 for clean at full speed, 0 for untried, and a gap where there are no notes",
		func() []float64 { return t.mastery })
	v.Number("mastered", "the mean of `mastery` over the song", func() float64 { return t.overall })
	v.Series("sections", "where named sections begin, from 0 to 1", func() []float64 { return t.sectionPlaces })
	v.Number("playhead", "where the song is on the timeline, from 0 to 1", func() float64 {
		return t.placeOfTime(min(p.conductor.Time(), p.performer.Session().Span.To))
	})
	v.Number("loop.from", "where the loop starts on the timeline, from 0 to 1",
		func() float64 { return t.placeOfBar(loop().First) })
	v.Number("loop.to", "where the loop ends on the timeline, from 0 to 1",
		func() float64 { return t.placeOfBar(loop().Last + 1) })
	v.Word("loop.bars", "the loop's bars, in words",
		func() string { return describe.BarsWord(loop(), "practice.bar", "practice.bars") })
	song := func() *chart.Song { return p.session.Song }
	describe.Bar(v, "loop.first", "the loop's first bar", song, func() int { return loop().First })
	describe.Bar(v, "loop.last", "the loop's last bar", song, func() int { return loop().Last })
	describe.Bar(v, "this-bar", "the bar that is being played, or that is about to be", song, p.currentBar)
	describe.BarCount(v, song, func() int { return t.bars })
	v.Flag("leading-in", "whether the pass has yet to begin", func() bool { return p.conductor.Time() < p.performer.Session().Span.From })
	v.Flag("metronome", "whether every beat clicks", func() bool { return p.game.Settings.Metronome })
}
