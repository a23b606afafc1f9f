package stage

import (
	"time"

	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/screens/internal/sample"
	"github.com/stavefall/stavefall/play/session"
)

// This package's rows in the table of screens.
var (
	PlayScreen          = sample.Screen{Blank: &playing{stage: blankLanes()}, Show: samplePlay}
	PracticeScreen      = sample.Screen{Blank: &practice{stage: blankLanes()}, Show: samplePractice}
	PianoScreen         = sample.Screen{Blank: &playing{stage: blankPiano()}, Show: onPiano(samplePlay)}
	PianoPracticeScreen = sample.Screen{Blank: &practice{stage: blankPiano()}, Show: onPiano(samplePractice)}
	PianoSetupScreen    = sample.Screen{Blank: &pianoSetup{}, Show: onPiano(samplePianoSetup)}
	PauseScreen         = sample.Screen{Blank: &pause{}, Show: samplePause}
)

func blankLanes() *stage { return &stage{layout: &lanesLayout{}} }

func blankPiano() *stage {
	s := &stage{}
	s.layout = &pianoLayout{stage: s}
	return s
}

func onPiano(show func(*play.Game, session.Session)) func(*play.Game, session.Session) {
	return func(g *play.Game, s session.Session) { show(g, sample.OnPiano(s)) }
}

// samplePlay autoplays from a busy moment of the session.
func samplePlay(g *play.Game, s session.Session) {
	s.Auto = true
	playFrom(g, s, s.Span.To*2/5)
}

func samplePause(g *play.Game, s session.Session) {
	samplePlay(g, s)
	g.Handle(input.Event{At: g.Now(), Kind: input.Press, Key: input.Escape})
}

func samplePianoSetup(g *play.Game, s session.Session) { g.Push(newPianoSetup(g, s)) }

// samplePractice shows a drill, shortly before its first note, after one play of most of the session.
func samplePractice(g *play.Game, s session.Session) {
	const beforeFirstNote = 1500 * time.Millisecond
	p := newBuilder(g).practice(s)
	played := sample.Result(s).Judge
	attempts := coach.AttemptsOf(s.Song.Grid, played, g.Date())
	for i := range attempts {
		accuracy := attempts[i].Accuracy
		attempts[i].Accuracy *= accuracy * accuracy // so that the timeline has weak bars to show
	}
	p.coach.Record(attempts[:len(attempts)*4/5]...)
	p.timeline.paint(p.coach, g.Date())
	p.toggleCoach()
	p.report.add(played, g.Now())
	p.report.setVerdict(coach.Faster)
	g.Push(p)
	p.conductor.Seek(p.performer.Session().Span.From - p.session.SongTime(beforeFirstNote))
	p.conductor.Play()
}
