package stage

import (
	"slices"
	"time"

	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/internal/describe"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/skin/scene"
)

// The options of the choices that skins are offered. The first of each is for having no coach.
var (
	coachOptions   = []string{"off", "read", "build", "join", "perform"}
	stepOptions    = []string{"none", "notes", "right", "left", "slow", "speed", "clean"}
	verdictOptions = []string{"none", "again", "faster", "slower", "joined", "onward"}
)

// stageNames is each stage of a drill among those options.
var stageNames = map[coach.Stage]struct{ coach, step string }{
	coach.Read:      {"read", "none"},
	coach.Notes:     {"build", "notes"},
	coach.RightHand: {"build", "right"},
	coach.LeftHand:  {"build", "left"},
	coach.Slow:      {"build", "slow"},
	coach.Build:     {"build", "speed"},
	coach.Join:      {"join", "none"},
	coach.Perform:   {"perform", "none"},
}

// verdictNames has none for a new step, whose own advice says what comes next.
var verdictNames = map[coach.Verdict]string{
	coach.Again: "again", coach.Faster: "faster", coach.Slower: "slower", coach.Joined: "joined", coach.Onward: "onward",
}

// passReport is what the player is shown of the latest pass.
type passReport struct {
	count    int // of the passes that have ended
	accuracy float64
	speed    float64
	clean    bool   // in every bar
	verdict  string // one of verdictOptions, or empty
	ended    scene.Event
}

func (r *passReport) add(pass *judge.Judge, attempts []coach.Attempt, now time.Duration) {
	*r = passReport{count: r.count + 1, accuracy: pass.Tally().Accuracy(), speed: pass.Slowest()}
	r.clean = len(attempts) > 0 && !slices.ContainsFunc(attempts, func(a coach.Attempt) bool { return a.Accuracy < coach.Clean })
	r.ended.Fire(now)
}

func (r *passReport) setVerdict(verdict coach.Verdict) { r.verdict = verdictNames[verdict] }

// stepName returns the drill's step among stepOptions. At full speed there is no more speed to build.
func (p *practice) stepName() string {
	if p.drill.Stage == coach.Build && p.drill.Speed >= 1 {
		return "clean"
	}
	return stageNames[p.drill.Stage].step
}

func (p *practice) describeCoach(v *scene.View) {
	whileCoached := func(name func() string) func() string {
		return func() string {
			if p.drill == nil {
				return ""
			}
			return name()
		}
	}
	describe.Choice(v, "coach", "what the coach is doing", coachOptions,
		whileCoached(func() string { return stageNames[p.drill.Stage].coach }))
	describe.Choice(v, "coach.step", "while the coach builds a passage, which step it has come to", stepOptions,
		whileCoached(p.stepName))
	v.Flag("coach.passage", "whether the coach has been given a passage, and not the whole song", func() bool {
		return p.drill != nil && p.drill.Given != p.allBars()
	})
	v.Number("coach.from", "where that passage starts on the timeline, from 0 to 1",
		func() float64 { return p.timeline.placeOfBar(p.lesson.given.First) })
	v.Number("coach.to", "where it ends", func() float64 { return p.timeline.placeOfBar(p.lesson.given.Last + 1) })
	v.Int("passes", "how many passes have ended", func() int { return p.report.count })
	v.Number("last.accuracy", "the accuracy of the latest pass", func() float64 { return p.report.accuracy })
	v.Number("last.speed", "the slowest speed of the latest pass", func() float64 { return p.report.speed })
	v.Flag("last.clean", "whether every bar of the latest pass was clean", func() bool { return p.report.clean })
	describe.Choice(v, "verdict", "what the coach decided after the latest pass", verdictOptions,
		whileCoached(func() string { return p.report.verdict }))
	v.Event("passed", "a pass has ended", &p.report.ended)
	p.describeFault(v)
}
