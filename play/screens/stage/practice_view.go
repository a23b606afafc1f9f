package stage

import (
	"slices"

	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/internal/describe"
	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/skin/scene"
)

func (p *practice) Describe(v *scene.View) {
	_, v.Scene = p.layout.scenes()
	p.describe(v, true)
	p.describeTimeline(v)
	p.describeCoach(v)
	hints := []scene.Hint{
		menu.Hint("escape", "hint.menu"),
		menu.Hint(string(drillKey), "hint.coach"),
		menu.Hint("left right", "hint.bar"),
		menu.Hint("[", "hint.loop-from"),
		menu.Hint("]", "hint.loop-to"),
		menu.Hint("pageup pagedown", "hint.section"),
		menu.Hint("backspace", "hint.whole"),
		menu.Hint("- =", "hint.speed"),
	}
	letters := []scene.Hint{menu.Hint(string(waitKey), "hint.wait"), menu.Hint(string(metronomeKey), "hint.metronome")}
	withLetters := slices.Concat(hints, letters)
	withHands := append(slices.Clone(withLetters), menu.Hint(string(handsKey), "hint.hands"))
	v.Hints(func() []scene.Hint {
		switch {
		case p.session.Piano.Typed(): // the letters play notes
			return hints
		case p.hasHands():
			return withHands
		}
		return withLetters
	})
}

func (p *practice) describeTimeline(v *scene.View) {
	t := &p.timeline
	loop := func() coach.Bars { return t.highlighted(p.loop) }
	v.Series("mastery", "the mastery along the song: 1 for clean at full speed, 0 for untried, and a gap where there are no notes",
		func() []float64 {
			return t.mastery
		})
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
	v.Int("loop.first", "the loop's first bar", func() int { return loop().First })
	v.Int("loop.last", "the loop's last bar", func() int { return loop().Last })
	v.Int("this-bar", "the bar that is being played, or that is about to be", p.currentBar)
	v.Int("bars", "how many bars the song has", func() int { return t.bars })
	v.Flag("leading-in", "whether the pass has yet to begin", func() bool { return p.conductor.Time() < p.performer.Session().Span.From })
	v.Flag("metronome", "whether every beat clicks", func() bool { return p.game.Settings.Metronome })
}
