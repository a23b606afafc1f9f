package view

import (
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/internal/describe"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/perform"
	"github.com/stavefall/stavefall/skin/scene"
)

// recentHits is how many presses the hit-error meter shows.
const recentHits = 24

// Performance is what a scene shows of one performer: the notes on screen, the keys, the latest
// judgement and the totals. The zero value is ready for Update.
type Performance struct {
	// Field is the lanes and their notes. Update fills in all but the lanes' key names and a piano's range.
	Field scene.Field
	// Motion says how the notes move. It may be changed at any time.
	Motion Motion
	// FrameLag is the game's, if set before each Update. The notes then move by the same step at every refresh.
	FrameLag time.Duration
	// Marks says what is written on the lanes. It may be changed at any time.
	Marks Marks
	// Pedalling is where the song holds the sustain pedal down, for a piano's pedal marks.
	Pedalling []chart.Span
	// Tune is the notes of the song's melody, from TuneOf, for a skin that colours notes by their part.
	Tune []chart.Note

	performer  *perform.Performer
	notes      noteFinder
	window     window
	scroll     chart.Scroll // of the chart
	course     chart.Course // of that scroll
	openLanes  []int
	barNumbers map[int]string // those that have been shown, so that a frame need not make them again
	pulse      pulse
	mood       mood

	latest  judge.Mark
	combo   int
	lost    int // the latest combo that was lost
	justHit bool
	offsets []float64 // of the recent hits, in milliseconds, the newest last

	judged, hit, wrong, comboLost        scene.Event
	exploded, starPowerGained, soloEnded scene.Event
}

// Update takes a performer's events, and shows the song as it is at its conductor's time.
// Now is the time on the clock. It returns the longest combo that a miss has just ended, or 0.
func (p *Performance) Update(performer *perform.Performer, now time.Duration) (lostCombo int) {
	p.performer = performer
	if p.Field.Lanes == nil {
		p.Field.Lanes = make([]scene.Lane, performer.Judge().Chart().Lanes)
	}
	p.justHit = false
	for _, e := range performer.TakeEvents() {
		if e.Kind == perform.Judged && e.Outcome.Judgement == judge.Miss {
			lostCombo = max(lostCombo, p.combo)
		}
		p.showOnLane(e)
		combo := p.combo
		p.showJudgement(e)
		if p.combo == 0 && combo > 0 {
			p.lost = combo
			p.comboLost.Fire(e.At)
		}
		p.mood.take(e)
	}
	p.fillField(now)
	return lostCombo
}

// JustHit reports whether a note was hit between the latest Update and the one before.
func (p *Performance) JustHit() bool { return p.justHit }

// ForgetHits clears the latest judgement and the hit-error meter, for a song that starts again.
func (p *Performance) ForgetHits() {
	p.combo = 0
	p.offsets = p.offsets[:0]
	p.judged = scene.Event{}
	p.wrong = scene.Event{}
}

func (p *Performance) showJudgement(e perform.Event) {
	switch e.Kind {
	case perform.WrongNote: // takes the place of the latest judgement
		p.combo = 0
		p.judged = scene.Event{}
		p.wrong.Fire(e.At)
	case perform.Judged:
		p.latest = e.Outcome.Mark
		p.combo = e.Combo
		p.wrong = scene.Event{}
		p.judged.Fire(e.At)
		if !e.Outcome.Release && e.Outcome.Judgement != judge.Miss {
			p.hit.Fire(e.At)
			p.justHit = true
			p.addOffset(e.Outcome.Off)
		}
	case perform.Exploded:
		p.exploded.Fire(e.At)
	case perform.StarPowerGained:
		p.starPowerGained.Fire(e.At)
	case perform.SoloEnded:
		p.soloEnded.Fire(e.At)
	default:
	}
}

func (p *Performance) addOffset(off time.Duration) {
	if len(p.offsets) == recentHits {
		p.offsets = append(p.offsets[:0], p.offsets[1:]...)
	}
	p.offsets = append(p.offsets, describe.Milliseconds(off))
}

// Describe offers the performance to a scene. Update must be called before the scene is drawn.
func (p *Performance) Describe(v *scene.View) {
	var judgements []string
	for _, j := range judge.Judgements {
		judgements = append(judgements, j.String())
	}
	tally := func() judge.Tally { return p.performer.Judge().Tally() }
	DescribeTally(v, tally)
	v.Field("field", "the lanes and their notes", &p.Field)
	v.Int("combo", "notes hit since the last miss", func() int { return tally().Combo })
	v.Int("lost-combo", "how long the latest combo was when it ended", func() int { return p.lost })
	v.Event("combo-lost", "a combo has ended", &p.comboLost)
	v.Int("columns", "how many lanes lie side by side, which leaves out that of a guitar's open notes", p.columns)
	v.Flag("upward", "whether the player has notes rise", func() bool { return p.Field.Upward })
	describe.Choice(v, "judgement", "the latest judgement", judgements, func() string { return p.latest.Judgement.String() })
	describe.Choice(v, "timing", "whether the latest judged press was early or late", []string{"none", "early", "late"}, p.timing)
	v.Series("errors", "how late the latest presses were, in milliseconds; early is negative",
		func() []float64 { return p.offsets })
	v.Event("judged", "a press or release has been judged, or a note missed", &p.judged)
	v.Event("hit", "a note has been hit", &p.hit)
	v.Event("wrong", "a wrong note has been played", &p.wrong)
	v.Event("exploded", "a mine has gone off", &p.exploded)
	p.describePhrases(v)
	p.pulse.describe(v)
	p.mood.describe(v)
	v.Int("countdown", "beats left of the count-in after a pause, or 0", func() int { return p.performer.Conductor().Countdown() })
}

func (p *Performance) columns() int { return max(1, len(p.Field.Lanes)-min(1, len(p.openLanes))) }

// timing says which way the latest judgement was off. A note that nobody pressed was not.
func (p *Performance) timing() string {
	switch {
	case !p.latest.Timed || p.latest.Off == 0 || p.Marks.HideTiming:
		return "none"
	case p.latest.Judgement == judge.Perfect && !p.Marks.TimePerfects:
		return "none"
	case p.latest.Off < 0:
		return "early"
	}
	return "late"
}
