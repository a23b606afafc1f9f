package stage

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/session"
	"github.com/stavefall/stavefall/skin"
)

// inG returns six bars for two hands, with an F sharp in each.
func inG(t *testing.T) session.Session {
	right := sketch.Line(barLength/4, slices.Repeat([]uint8{67, 78, 74, 71}, 6)...)
	left := sketch.Line(barLength/2, slices.Repeat([]uint8{43, 50}, 6)...)
	return gametest.PianoSession(t, "", right, left)
}

// touchThrough plays a pass on the piano, with some pitches replaced by others.
func touchThrough(g *gametest.Game, p *practice, replaced map[int]uint8) {
	pass := p.performer.Judge()
	for _, in := range judge.Autoplay(pass.Chart()) {
		g.RunFor(max(0, time.Duration(float64(in.Time-p.conductor.Time())/p.session.Speed)))
		pitch := cmp.Or(replaced[in.Lane], uint8(in.Lane))
		kind := input.Press
		if in.Kind == judge.Release {
			kind = input.Release
		}
		g.Handle(input.Event{At: g.Now(), Kind: kind, Key: input.NoteKey(pitch), Pitch: pitch, Velocity: 70, Device: gametest.Piano})
	}
	for p.performer.Judge() == pass {
		g.RunFor(20 * ms)
	}
	g.RunFor(20 * ms)
}

// atTheNotes has the coach take bars 2 and 3, which go so badly that it starts on their notes.
func atTheNotes(t *testing.T, g *gametest.Game) *practice {
	g.PlugInPiano()
	p := practising(g, inG(t), 2, 3)
	g.Tap(drillKey)
	touchThrough(g, p, map[int]uint8{67: 30, 78: 31, 43: 32})
	g.ExpectWords("Notes first", "The music waits for you")
	return p
}

func TestTheCoachSetsWaitModeAndTheHandsAndKeepsItAllInOneHistory(t *testing.T) {
	g := gametest.At(t, t.TempDir())
	p := atTheNotes(t, g)
	history := p.history
	var asked []string
	for range 4 {
		pass := p.performer.Session()
		asked = append(asked, fmt.Sprint(pass.Part.ID, " ", pass.Wait, " ", len(pass.Judged().Notes)))
		touchThrough(g, p, nil)
	}
	if want := []string{"both true 12", "right false 8", "left false 4", "both false 12"}; !slices.Equal(asked, want) {
		t.Errorf("the part, wait mode and notes of the passes are %q", asked)
	}
	var hands []chart.Hand
	for _, a := range g.Store.Attempts(history) {
		hands = append(hands, a.Hand)
	}
	if want := []chart.Hand{chart.NoHand, chart.RightHand, chart.LeftHand, chart.NoHand}; !slices.Equal(slices.Compact(hands), want) {
		t.Errorf("the attempts are of the hands %v", hands)
	}
	if own := g.Store.Attempts(p.handsFor(arrange.Left).history); len(own) > 0 {
		t.Errorf("the left hand's own chart has %+v", own)
	}
}

func TestDismissingTheCoachGivesBackBothHandsInTime(t *testing.T) {
	for _, key := range []input.Key{drillKey, input.Backspace, waitKey} {
		for passes := range 2 {
			g := gametest.New(t)
			p := atTheNotes(t, g)
			for range passes {
				touchThrough(g, p, nil)
			}
			g.Tap(key)
			pass := p.performer.Session()
			turnedOn := key == waitKey && passes == 1
			if p.drill != nil || pass.Part.ID != arrange.Both || pass.Wait != turnedOn || p.alone != chart.NoHand {
				t.Errorf("after %d passes and %s, the part is %s and wait mode is %v", passes, key, pass.Part.ID, pass.Wait)
			}
		}
	}
}

func TestTheCoachTakesUpItsWholePassageAgain(t *testing.T) {
	g := gametest.New(t)
	p := practising(g, gametest.EveryBeat(40), 5, 30)
	g.Tap(drillKey, drillKey, drillKey)
	if p.drill.Given != (coach.Bars{First: 5, Last: 30}) || p.loop != (coach.Bars{First: 5, Last: 20}) {
		t.Errorf("it loops %v of %v", p.loop, p.drill.Given)
	}
}

func TestPracticeReopensAtTheCoachsStepUnlessOtherBarsAreAskedFor(t *testing.T) {
	home := t.TempDir()
	g := gametest.At(t, home)
	p := atTheNotes(t, g)
	touchThrough(g, p, nil)
	touchThrough(g, p, nil)
	song := p.history.Song
	g.Quit()
	must.Do(t, g.Store.Flush())

	g = gametest.At(t, home)
	g.PlugInPiano()
	asLeft := inG(t).AsLeft(g.Store.Preferences(song).Desk)
	Practise(g.Game, asLeft)
	g.ExpectWords("Hands apart", "Left hand  ·  Bars 2–3")
	g.Pop()
	Practise(g.Game, must.Get(asLeft.WithBars(4, 5))(t))
	g.ExpectWords("Free practice", "Both hands  ·  Bars 4–5")
}

func TestAHabitIsNamedFromTheHitsOfAnEarlierDayInEachLanguage(t *testing.T) {
	home := t.TempDir()
	g := gametest.At(t, home)
	g.PlugInPiano()
	p := practising(g, inG(t), 2, 4)
	for range 3 {
		touchThrough(g, p, map[int]uint8{78: 77})
	}
	g.Quit()
	must.Do(t, g.Store.Flush())

	g = gametest.At(t, home)
	g.PlugInPiano()
	p = practising(g, inG(t), 3, 6)
	g.ExpectWords("Bars 3 to 4: you play F for F sharp")
	english := g.Skin
	g.SetSkin(must.Get(skin.Open(skin.Default, skin.Options{Language: "ko"}))(t))
	g.ExpectWords("3–4마디: 파 샤프 대신 파 음을 쳐요")
	g.SetSkin(english)
	g.Tap(input.Home)
	touchThrough(g, p, nil)
	if p.fault().Kind != coach.NoFault {
		t.Errorf("once it is mended, the screen says %q", g.Words())
	}
}

func TestAWrongLaneIsNamedByItsKeyInAMirrorToo(t *testing.T) {
	g := gametest.New(t)
	g.Settings.Mirror = true
	p := practising(g, gametest.EveryBeat(4), 1, 4)
	for range 2 {
		for _, n := range p.performer.Judge().Chart().Notes {
			g.RunTo(n.Time)
			g.Tap([]input.Key{"k", "j", "f", "f"}[n.Lane])
		}
		finishPass(p)
	}
	if words := strings.Join(g.Words(), " "); !strings.Contains(words, "Bars 1 to 4: you press F for D") {
		t.Errorf("the screen says %s", words)
	}
}
