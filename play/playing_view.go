package play

import (
	"math"
	"sort"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/skin/scene"
)

const (
	recentHits         = 24 // on the hit-error meter
	comboWorthMourning = 10 // breaking a combo this long makes a sound
)

// feedback is what the player is shown of their latest presses.
type feedback struct {
	last                  judge.Mark
	combo                 int
	errors                []float64 // in milliseconds, the newest last
	judged, hit, scrolled scene.Event
	wrong                 scene.Event
}

// showWrong takes the place of the latest judgement.
func (f *feedback) showWrong(now time.Duration) {
	f.judged, f.combo = scene.Event{}, 0
	f.wrong.Fire(now)
}

func (f *feedback) show(outcome judge.Outcome, combo int, now time.Duration) {
	f.last, f.combo, f.wrong = outcome.Mark, combo, scene.Event{}
	f.judged.Fire(now)
	if outcome.Release || outcome.Judgement == judge.Miss {
		return
	}
	f.hit.Fire(now)
	if len(f.errors) == recentHits {
		f.errors = append(f.errors[:0], f.errors[1:]...)
	}
	f.errors = append(f.errors, inMilliseconds(outcome.Off))
}

// timing returns 1 for early and 2 for late, or 0 where the mark is perfect or has no press.
func (f *feedback) timing() int {
	switch {
	case !f.last.Timed || f.last.Judgement == judge.Perfect:
		return 0
	case f.last.Off < 0:
		return 1
	}
	return 2
}

func (p *playing) Describe(v *scene.View) {
	v.Scene = p.session.sceneOf("play", "piano")
	p.describe(v, false)
	watching := []scene.Hint{hint("escape", "hint.pause"), hint("left right", "hint.bar"), hint("- =", "hint.speed")}
	all := []scene.Hint{hint("escape", "hint.pause"), hint("up down", "hint.scroll"), hint("enter", "hint.skip")}
	typing := []scene.Hint{all[0], all[1], hint("space", "piano.pedal-hint")}
	v.Hints(func() []scene.Hint {
		switch {
		case p.skippable():
			return all
		case p.session.Auto:
			return watching
		case p.session.typed() && !p.session.Rules.AutoHolds:
			return typing
		}
		return all[:2]
	})
}

// describe offers the values of the play scene, which the practice scene draws within itself.
func (p *playing) describe(v *scene.View, practising bool) {
	v.Flag("practising", "whether this is practice, which has a timeline and hints of its own", func() bool { return practising })
	v.Number("cover", "the share of the lanes' far end that is hidden", func() float64 { return float64(p.game.Settings.LaneCover) / 100 })
	p.session.describe(v)
	describeTally(v, func() judge.Tally { return p.judge.Tally() })
	f := &p.feedback
	v.Field("field", "the lanes and their notes", &p.field.Field)
	v.Int("combo", "notes hit since the last miss", func() int { return p.judge.Tally().Combo })
	v.Choice("judgement", "the latest judgement", judgementNames(), func() int { return int(max(f.last.Judgement, judge.Perfect) - judge.Perfect) })
	v.Choice("timing", "which way it was off", []string{"none", "early", "late"}, f.timing)
	v.Series("errors", "the latest presses, in milliseconds late", func() []float64 { return f.errors })
	v.Event("judged", "a press or release has been judged, or a note missed", &f.judged)
	v.Event("hit", "a note has been hit", &f.hit)
	v.Event("wrong", "a wrong note has been played", &f.wrong)
	v.Event("beat", "a beat has fallen", &p.field.beat)
	v.Event("bar", "a bar has begun", &p.field.bar)
	v.Number("time", "seconds into the song", func() float64 { return min(p.time-p.session.Span.From, p.session.Span.Length()).Seconds() })
	v.Number("progress", "how far through the song, from 0 to 1", func() float64 {
		return float64(p.time-p.session.Span.From) / float64(p.session.Span.Length())
	})
	v.Flag("racing", "whether there is a personal best to keep pace with", func() bool { return p.rival != nil && p.game.Settings.ShowPace })
	v.Int("pace", "how far the score is ahead of that best's on the same notes", p.pace)
	v.Text("section", "the name of the section being played", func() string { return sectionAt(p.session.Song, max(p.time, p.span.From)) })
	v.Int("countdown", "beats left of the count-in after a pause, or 0", p.countdown)
	v.Int("scroll", "milliseconds that a note is on screen", func() int { return int(p.scroll().Milliseconds()) })
	v.Event("scrolled", "the scroll speed has been changed", &f.scrolled)
	if p.session.Chart.Piano() {
		p.session.describeFit(v)
		v.Flag("pedal", "whether the player's sustain pedal is down", func() bool { return p.field.Keys.Pedal })
	}
}

// sectionAt returns the name of the section that a time lies in, if it has one.
func sectionAt(song *chart.Song, at time.Duration) string {
	sections := song.Sections
	if i := sort.Search(len(sections), func(i int) bool { return sections[i].Time > at }); i > 0 {
		return sections[i-1].Name
	}
	return ""
}

func (p *playing) countdown() int {
	if !p.counting || p.time >= p.resumeAt {
		return 0
	}
	return int(math.Ceil(float64(p.resumeAt-p.time) / float64(p.session.songTime(countBeat))))
}

// describeTally offers the totals that both play and its results show.
func describeTally(v *scene.View, tally func() judge.Tally) {
	v.Int("score", "up to 1,000,000", func() int { return tally().Score() })
	v.Number("accuracy", "from 0 to 1", func() float64 { return tally().Accuracy() })
	v.Int("max-combo", "the longest run of hits", func() int { return tally().MaxCombo })
	v.Int("count.wrong", "how many wrong notes were played", func() int { return tally().Wrong })
	v.Int("count.released-early", "how many holds were let go too soon", func() int { return tally().EarlyReleases })
	v.Int("count.released-late", "how many were let go too late", func() int { return tally().LateReleases })
	for _, j := range judge.Judgements {
		v.Int("count."+j.String(), "how many notes were judged "+j.String(), func() int { return tally().Counts[j] })
	}
}

func judgementNames() []string {
	var names []string
	for _, j := range judge.Judgements {
		names = append(names, j.String())
	}
	return names
}

func inMilliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }
