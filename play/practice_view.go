package play

import (
	"time"

	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/skin/scene"
)

// The names of the coach's stages and verdicts, in its order, after one for having none.
var (
	stageNames   = []string{"off", "read", "build", "join", "perform"}
	verdictNames = []string{"none", "again", "faster", "slower", "joined", "onward"}
)

// report is what the player is shown of the latest pass.
type report struct {
	passes          int
	accuracy, speed float64
	verdict         int // index in verdictNames
	passed          scene.Event
}

func (r *report) pass(j *judge.Judge, now time.Duration) {
	r.passes, r.accuracy, r.speed, r.verdict = r.passes+1, j.Tally().Accuracy(), j.Slowest(), 0
	r.passed.Fire(now)
}

func (r *report) rule(verdict coach.Verdict) { r.verdict = 1 + int(verdict) }

func (p *practice) Describe(v *scene.View) {
	v.Scene = p.session.sceneOf("practice", "piano-practice")
	p.describe(v, true)
	t, r := &p.timeline, &p.report
	loop := func() coach.Bars { return t.shown(p.loop) }
	v.Series("mastery", "along the song: up to 1 for clean at full speed, 0 for untried, and a gap for no notes", func() []float64 { return t.heat })
	v.Number("mastered", "its mean over the song", func() float64 { return t.overall })
	v.Series("sections", "where named sections begin, from 0 to 1", func() []float64 { return t.marks })
	v.Number("playhead", "where the song is on the timeline, from 0 to 1", func() float64 { return t.place(min(p.time, p.span.To)) })
	v.Number("loop.from", "where the loop starts there", func() float64 { return t.line(loop().First) })
	v.Number("loop.to", "and where it ends", func() float64 { return t.line(loop().Last + 1) })
	v.Word("loop.bars", "which bars it is", func() string { return barsWord(loop(), "practice.bar", "practice.bars") })
	v.Int("loop.first", "its first bar", func() int { return loop().First })
	v.Int("loop.last", "its last bar", func() int { return loop().Last })
	v.Int("this-bar", "the bar being played, or led into", p.current)
	v.Int("bars", "how many bars the song has", func() int { return t.bars })
	v.Flag("leading-in", "whether the pass has yet to begin", func() bool { return p.time < p.span.From })
	v.Flag("metronome", "whether every beat clicks", func() bool { return p.game.Settings.Metronome })
	v.Choice("coach", "what the coach is doing", stageNames, func() int {
		if p.drill == nil {
			return 0
		}
		return 1 + int(p.drill.Stage)
	})
	v.Int("passes", "how many passes have ended", func() int { return r.passes })
	v.Number("last.accuracy", "of the latest", func() float64 { return r.accuracy })
	v.Number("last.speed", "its slowest speed", func() float64 { return r.speed })
	v.Choice("verdict", "what the coach made of it", verdictNames, func() int {
		if p.drill == nil {
			return 0
		}
		return r.verdict
	})
	v.Event("passed", "a pass has ended", &r.passed)
	all := []scene.Hint{
		hint("escape", "hint.menu"), hint(string(drillKey), "hint.coach"), hint("left right", "hint.bar"),
		hint("[", "hint.loop-from"), hint("]", "hint.loop-to"), hint("pageup pagedown", "hint.section"), hint("backspace", "hint.whole"),
		hint("- =", "hint.speed"), hint(string(waitKey), "hint.wait"), hint(string(metronomeKey), "hint.metronome"),
	}
	v.Hints(func() []scene.Hint {
		if p.session.typed() { // the letters play notes
			return all[:len(all)-2]
		}
		return all
	})
}
