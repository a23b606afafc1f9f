package stage

import (
	"cmp"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/internal/word"
	"github.com/stavefall/stavefall/play/screens/internal/sample"
	"github.com/stavefall/stavefall/play/session"
)

// This package's rows in the table of screens.
var (
	PlayScreen          = sample.Screen{Blank: &playing{stage: blankLanes()}, Show: samplePlay}
	PracticeScreen      = sample.Screen{Blank: &practice{stage: blankLanes()}, Show: samplePractice}
	PianoScreen         = sample.Screen{Blank: &playing{stage: blankPiano()}, Show: onPiano(samplePlay)}
	PianoPracticeScreen = sample.Screen{Blank: &practice{stage: blankPiano()}, Show: onPiano(samplePracticeWithSheet)}
	PianoSetupScreen    = sample.Screen{Blank: &pianoSetup{}, Show: onPiano(openPianoSetup)}
	FreePlayScreen      = sample.Screen{Blank: &freePlay{}, Show: onPiano(sampleFreePlay)}
	PlayfieldScreen     = sample.Screen{Blank: &playfieldOptions{}, Show: OpenPlayfield}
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

func samplePracticeWithSheet(g *play.Game, s session.Session) {
	g.Settings.PianoNotes = word.SheetAndFalling
	samplePractice(g, s)
}

// samplePractice shows a drill, shortly before its first note, after one play of most of the session.
// It opens with every kind of note.
func samplePractice(g *play.Game, s session.Session) {
	const beforeFirstNote = 1500 * time.Millisecond
	s.Chart = sample.WithOpenLane(s.Chart)
	p := newBuilder(g).practice(s)
	played := sample.Result(s).Judge
	attempts := coach.AttemptsOf(s.Song.Grid, played, g.Date())
	for i := range attempts {
		accuracy := attempts[i].Accuracy
		attempts[i].Accuracy *= accuracy * accuracy // so that the timeline has weak bars to show
	}
	p.coach.Record(attempts[:len(attempts)*4/5]...)
	p.timeline.paint(p.coach, g.Date())
	p.setLoop(coach.Bars{First: p.timeline.bars / 4, Last: p.timeline.bars * 3 / 4})
	p.toggleCoach()
	p.report.add(played, nil, g.Now())
	p.report.clean = true
	p.remark = remark{fault: coach.Fault{Kind: coach.Rushed, Bars: p.loop}, coach: p.coach, bars: p.loop}
	p.report.setVerdict(coach.Faster)
	g.Push(p)
	from := p.performer.Session().Span.From
	p.session.Chart = sample.WithEveryKind(p.session.Chart, from)
	p.conductor.Seek(from - p.session.SongTime(beforeFirstNote))
	p.beginPass()
	p.conductor.Play()
}

// sampleFreePlay plays some seconds of the session's notes on a MIDI keyboard, and stops with the last keys down.
func sampleFreePlay(g *play.Game, s session.Session) {
	const keyboard = "Digital Piano"
	f := newFreePlay(g)
	f.madeUp = true
	g.Push(f)
	g.Handle(input.Event{At: g.Now(), Kind: input.Plug, Device: keyboard, Port: true})
	g.Handle(input.Event{At: g.Now(), Kind: input.Press, Key: input.Pedal, Device: keyboard})
	from := s.Span.To * 2 / 5
	passage := chart.Span{From: from, To: from + riseTime}
	var events []input.Event
	for _, n := range s.Chart.Within(passage).Notes {
		e := input.Event{At: g.Now() + n.Time - from, Kind: input.Press, Key: input.NoteKey(n.Pitch), Device: keyboard, Pitch: n.Pitch, Velocity: 90}
		events = append(events, e)
		if n.Fades() < passage.To {
			e.At += n.Fades() - n.Time - 1
			e.Kind = input.Release
			events = append(events, e)
		}
	}
	slices.SortStableFunc(events, func(a, b input.Event) int { return cmp.Compare(a.At, b.At) })
	for _, e := range events {
		g.Handle(e)
	}
}
