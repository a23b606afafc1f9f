package stage

import (
	"time"

	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/skin/scene"
)

// The first name of each list is for having no coach. The rest are in the order of coach.Stage and coach.Verdict.
var (
	coachStages = []string{"off", "read", "build", "join", "perform"}
	verdicts    = []string{"none", "again", "faster", "slower", "joined", "onward"}
)

// passReport is what the player is shown of the latest pass.
type passReport struct {
	count    int // of the passes that have ended
	accuracy float64
	speed    float64
	verdict  int // an index in verdicts
	ended    scene.Event
}

func (r *passReport) add(pass *judge.Judge, now time.Duration) {
	*r = passReport{count: r.count + 1, accuracy: pass.Tally().Accuracy(), speed: pass.Slowest()}
	r.ended.Fire(now)
}

func (r *passReport) setVerdict(verdict coach.Verdict) { r.verdict = 1 + int(verdict) }

func (p *practice) describeCoach(v *scene.View) {
	v.Choice("coach", "what the coach is doing", coachStages, func() int {
		if p.drill == nil {
			return 0
		}
		return 1 + int(p.drill.Stage)
	})
	v.Int("passes", "how many passes have ended", func() int { return p.report.count })
	v.Number("last.accuracy", "the accuracy of the latest pass", func() float64 { return p.report.accuracy })
	v.Number("last.speed", "the slowest speed of the latest pass", func() float64 { return p.report.speed })
	v.Choice("verdict", "what the coach decided after the latest pass", verdicts, func() int {
		if p.drill == nil {
			return 0
		}
		return p.report.verdict
	})
	v.Event("passed", "a pass has ended", &p.report.ended)
}
