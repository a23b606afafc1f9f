package stage

import (
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/judge"
)

func TestEveryDevicePlaysAsSoonAsItIsPluggedIn(t *testing.T) {
	for device, keys := range map[string][]input.Key{
		"Pad":   {"gamepad-left", "gamepad-up", "gamepad-y", "gamepad-b"},
		"Kit":   {"drum36", "drum38", "drum42", "drum49"},
		"Piano": {"note60", "note62", "note64", "note65"},
	} {
		g := gametest.New(t)
		s := gametest.EveryBeat(1)
		p := start(g, s)
		g.SendFrom(device, input.Plug, "")
		for _, n := range s.Chart.Notes {
			g.RunTo(n.Time)
			g.Handle(input.Event{At: g.Now(), Kind: input.Press, Key: keys[n.Lane], Device: device, Velocity: 80})
		}
		lanes := p.performance.Field.Lanes
		if p.tally().Combo != 4 || lanes[1].Key != keys[1].Short() || g.Devices.Drumming != (device == "Kit") {
			t.Errorf("%s made %+v, on lanes %+v; drumming: %v", device, p.tally(), lanes, g.Devices.Drumming)
		}
	}
}

func TestOfARattleOnlyOneHitCounts(t *testing.T) {
	g := gametest.New(t)
	p := start(g, gametest.Session(chart.LaneNote{Lane: 1}, chart.LaneNote{Lane: 3}, chart.LaneNote{Time: 100 * ms, Lane: 1}))
	g.RunTo(0)
	g.Rattle()
	if hits := p.hits(); hits[0].Head.Judgement != judge.Perfect || hits[1].Head.Timed || hits[2].Head.Timed {
		t.Errorf("the hits are %+v", hits)
	}
}

func TestUnpluggingPausesBeforeAHoldIsReleased(t *testing.T) {
	g := gametest.New(t)
	p := start(g, gametest.Session(chart.LaneNote{Length: 2 * time.Second}))
	g.SendFrom("Piano", input.Plug, "")
	g.RunTo(0)
	g.SendFrom("Piano", input.Press, "note60")
	g.RunTo(time.Second)
	g.SendFrom("Piano", input.Unplug, "")
	g.SendFrom("Piano", input.Release, "note60")
	g.ExpectScene("pause")
	if hit := p.hits()[0]; p.performance.Field.Lanes[0].Down || !hit.Head.Timed || hit.Release.Judgement != judge.Pending {
		t.Errorf("the lane is %+v, and the hold %+v", p.performance.Field.Lanes[0], hit)
	}
	g.ExpectWords("A device was unplugged", "Piano")
}

func TestAGamepadWorksMenusAndOnlyStartPauses(t *testing.T) {
	g := gametest.New(t)
	start(g, gametest.EveryBeat(1))
	scroll := g.Settings.ScrollMS
	g.SendFrom("Pad", input.Press, "gamepad-down")
	g.SendFrom("Pad", input.Press, "gamepad-b")
	if g.Scene() != "play" || g.Settings.ScrollMS != scroll {
		t.Fatalf("a slip led to %s, scrolling in %d ms", g.Scene(), g.Settings.ScrollMS)
	}
	for _, key := range []input.Key{input.GamepadStart, "gamepad-up", "gamepad-a"} {
		g.SendFrom("Pad", input.Press, key)
	}
	if !g.Done() {
		t.Errorf("Start, up and A led to %s, and did not quit", g.Scene())
	}
}
