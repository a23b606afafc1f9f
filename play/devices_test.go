package play

import (
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/judge"
)

func (g *Game) from(device string, kind input.Kind, key input.Key) {
	g.Handle(input.Event{At: g.now, Kind: kind, Key: key, Device: device})
}

func (g *Game) strike(pitch, velocity uint8) {
	g.Handle(input.Event{At: g.now, Kind: input.Press, Key: input.DrumKey(pitch), Device: "Kit", Pitch: pitch, Velocity: velocity})
	g.Handle(input.Event{At: g.now, Kind: input.Release, Key: input.DrumKey(pitch), Device: "Kit", Pitch: pitch})
}

// rattle is a hard hit on the snare, a faint one on a tom 4 ms later, and a bounce at 8 ms.
func (g *Game) rattle() {
	for _, hit := range [][2]uint8{{38, 120}, {48, 20}, {38, 50}} {
		g.strike(hit[0], hit[1])
		g.RunFor(4 * ms)
	}
}

func TestEveryDevicePlaysAsSoonAsItIsPluggedIn(t *testing.T) {
	for device, keys := range map[string][]input.Key{
		"Pad":   {"gamepad-left", "gamepad-up", "gamepad-y", "gamepad-b"},
		"Kit":   {"drum36", "drum38", "drum42", "drum49"},
		"Piano": {"note60", "note62", "note64", "note65"},
	} {
		g, s := newGame(t), everyBeat(1)
		p := newPlaying(g, s)
		g.Push(p)
		g.from(device, input.Plug, "")
		for _, n := range s.Chart.Notes {
			g.runTo(n.Time)
			g.Handle(input.Event{At: g.now, Kind: input.Press, Key: keys[n.Lane], Device: device, Velocity: 80})
		}
		if g.RunFor(ms); p.judge.Tally().Combo != 4 || p.field.Lanes[1].Key != keys[1].Short() {
			t.Errorf("%s made %+v, on lanes %+v", device, p.judge.Tally(), p.field.Lanes)
		}
	}
}

func TestOfARattleOneHitCountsAndTheScreenShowsTheRest(t *testing.T) {
	g := newGame(t)
	p := newPlaying(g, sessionWith(chart.LaneNote{Lane: 1}, chart.LaneNote{Lane: 3}, chart.LaneNote{Time: 100 * ms, Lane: 1}))
	g.Push(p)
	g.runTo(0)
	g.rattle()
	if hits := p.judge.Hits(); hits[0].Head.Judgement != judge.Perfect || hits[1].Head.Timed || hits[2].Head.Timed {
		t.Errorf("the hits are %+v", hits)
	}
	g.OpenBindings()
	g.RunFor(time.Second)
	g.rattle()
	g.checkWords(t, "Kit", "120", "Crosstalk", "Bounce")
}

func TestUnpluggingPausesBeforeAHoldIsLetGo(t *testing.T) {
	g := newGame(t)
	p := newPlaying(g, sessionWith(chart.LaneNote{Length: 2 * time.Second}))
	g.Push(p)
	g.from("Piano", input.Plug, "")
	g.runTo(0)
	g.from("Piano", input.Press, "note60")
	g.runTo(time.Second)
	g.from("Piano", input.Unplug, "")
	g.from("Piano", input.Release, "note60")
	if hit := p.judge.Hits()[0]; g.scene() != "pause" || p.field.Lanes[0].Down || !hit.Head.Timed || hit.Release.Judgement != judge.Pending {
		t.Errorf("in %s, the lane is %+v and the hold %+v", g.scene(), p.field.Lanes[0], hit)
	}
	g.checkWords(t, "A device was unplugged", "Piano")
}

func TestAGamepadWorksMenusAndOnlyStartPauses(t *testing.T) {
	g := newGame(t)
	g.Play(everyBeat(1))
	scroll := g.Settings.ScrollMS
	g.from("Pad", input.Press, "gamepad-down")
	g.from("Pad", input.Press, "gamepad-b")
	if g.scene() != "play" || g.Settings.ScrollMS != scroll {
		t.Fatalf("a slip led to %s, scrolling in %d ms", g.scene(), g.Settings.ScrollMS)
	}
	for _, key := range []input.Key{input.GamepadStart, "gamepad-up", "gamepad-a"} {
		g.from("Pad", input.Press, key)
	}
	if !g.Done() {
		t.Errorf("Start, up and A led to %s, and did not quit", g.scene())
	}
}

func TestTheBindingScreenLearnsMovesRefusesAndResets(t *testing.T) {
	g := newGame(t)
	g.OpenBindings()
	want := func(texts ...string) {
		t.Helper()
		if !slices.Equal(g.Settings.Keys[3], texts) {
			t.Errorf("three lanes have %q, not %q", g.Settings.Keys[3], texts)
		}
	}
	g.tap(input.Left, input.Down, input.Down, input.Enter, input.Enter)
	g.checkWords(t, "The game needs that key. Press another.")
	g.tap("j")
	want("j", "space", "f")
	g.tap(addKey, "f")
	g.checkWords(t, "That is another lane's only key. Press another.")
	g.tap("g", input.Enter, input.Escape)
	want("j", "space g", "f")
	g.tap(input.Enter)
	g.strike(60, 3) // too soft to be meant
	g.strike(61, 90)
	if lane, _ := g.bindings(3).Lane("drum61", "Kit"); lane != 2 {
		t.Errorf("three lanes have %q", g.Settings.Keys[3])
	}
	g.click(t, "Reset these keys")
	want("j", "space g", "f")
	g.tap("j", input.Enter)
	want()
}

func TestAPortIsTakenForAKeyboardUntilItPlaysOnlyDrums(t *testing.T) {
	g := newGame(t)
	g.OpenBindings()
	var got []bool
	for _, e := range []input.Event{
		{Kind: input.Plug, Device: "Pad"}, {Kind: input.Plug, Device: "Kit", Port: true},
		{Kind: input.Press, Device: "Kit", Key: "drum38", Velocity: 90}, {Kind: input.Press, Device: "Kit", Key: "note60"}, {Kind: input.Unplug, Device: "Kit"},
	} {
		g.Handle(e)
		got = append(got, g.devices.keyboard())
	}
	if want := []bool{false, true, false, true, false}; !slices.Equal(got, want) {
		t.Errorf("there was a keyboard: %v", got)
	}
}

func TestHoldsCompleteByThemselvesOnADrumKitAlone(t *testing.T) {
	g := newGame(t)
	for _, c := range []struct {
		key  input.Key
		want judge.Judgement
	}{{"drum36", judge.Perfect}, {"d", judge.Miss}} {
		result := resultOf(g, sessionWith(chart.LaneNote{Length: 2 * time.Second}), func() {
			g.runTo(0)
			g.Handle(input.Event{At: g.now, Kind: input.Press, Key: c.key, Velocity: 80})
			g.send(input.Release, c.key)
		})
		replay := result.Replay()
		if got := result.Judge.Hits()[0].Release.Judgement; got != c.want || replay.Rules.AutoHolds != (got == judge.Perfect) || replay.Verify() != nil {
			t.Errorf("with %s the release is %v, under %+v", c.key, got, replay.Rules)
		}
	}
}
