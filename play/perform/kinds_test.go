package perform_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/perform"
	"github.com/stavefall/stavefall/play/session"
)

// rollAndLift has a roll of a second on D, a tap on F in the middle of it, a mine just after that, and then a lift on J.
func rollAndLift() session.Session {
	s := gametest.Session(
		chart.LaneNote{Length: time.Second, Kind: chart.Roll},
		chart.LaneNote{Time: 400 * ms, Lane: 1},
		chart.LaneNote{Time: 1500 * ms, Lane: 2, Kind: chart.Lift})
	s.Chart.Hazards = []chart.Hazard{{Time: 500 * ms, Lane: 1}}
	s.Chart.StarPower = []chart.Span{{To: time.Second}}
	s.Chart.Solos = []chart.Span{{To: 2 * time.Second}}
	return s
}

func (h *hall) countEvents() map[perform.EventKind]int {
	counts := map[perform.EventKind]int{}
	for _, e := range h.performer.TakeEvents() {
		counts[e.Kind]++
	}
	return counts
}

func TestAMineAPhraseAndASoloEachGiveOneEventAndTheMineCostsItsBar(t *testing.T) {
	h := newHall(rollAndLift())
	h.runTo(0)
	h.tap("d")
	h.runTo(400 * ms)
	h.tap("d")
	h.send(input.Press, "f") // and keep it down
	h.runTo(800 * ms)
	h.tap("d")
	h.send(input.Press, "j")
	h.runTo(1500 * ms)
	h.send(input.Release, "j")
	h.runFor(time.Second)
	if got := h.countEvents(); got[perform.Exploded] != 1 || got[perform.StarPowerGained] != 1 || got[perform.SoloEnded] != 1 {
		t.Errorf("the events are %v", got)
	}
	isThreeQuarters := func(a coach.Attempt) bool { return a.Accuracy == 0.75 }
	if attempts := h.performer.Attempts(time.Now()); h.tally().Accuracy() != 0.75 || !slices.ContainsFunc(attempts, isThreeQuarters) {
		t.Errorf("the tally is %+v, and the attempts %+v", h.tally(), attempts)
	}
}

func TestWaitModeKeepsARollAliveSparesTheMineAndWaitsForTheLift(t *testing.T) {
	s := rollAndLift()
	s.Wait = true
	h := newHall(s)
	h.runTo(0)
	h.tap("d")
	h.runFor(3 * time.Second) // at the tap on F
	h.tap("d")
	h.send(input.Press, "f")
	h.runFor(300 * ms)
	h.tap("d")
	h.runFor(3 * time.Second)
	h.send(input.Press, "j")
	h.runFor(100 * ms)
	if !h.held() {
		t.Error("the press has played the lift")
	}
	h.send(input.Release, "j")
	if tally := h.tally(); tally.Score() != judge.MaxScore || len(h.performer.Judge().Strays()) > 0 {
		t.Errorf("%+v, with the strays %v", tally, h.performer.Judge().Strays())
	}
}

func TestAPauseDoesNotPlayALift(t *testing.T) {
	h := newHall(rollAndLift())
	h.runTo(1450 * ms)
	h.Pause(h.now)
	h.Play()
	h.runFor(4 * time.Second)
	if got := h.hits()[2].Head; got != (judge.Mark{Judgement: judge.Miss}) {
		t.Errorf("the lift is %+v", got)
	}
}

func TestAutoplayInATerminalTapsItsLifts(t *testing.T) {
	s := session.Player{NoReleases: true}.Fit(rollAndLift())
	s.Auto = true
	h := newHall(s)
	h.runTo(2 * time.Second)
	if !h.performer.Judge().Rules().AutoHolds || h.tally().Score() != judge.MaxScore {
		t.Errorf("%+v under %+v", h.tally(), h.performer.Judge().Rules())
	}
}
