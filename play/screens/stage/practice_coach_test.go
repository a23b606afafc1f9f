package stage

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/internal/word"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/profile"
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

func TestInRealTimeAHabitIsLookedForInTheBackgroundAndOnlyTheLatestLoopsIsNamed(t *testing.T) {
	g := gametest.New(t)
	g.PlugInPiano()
	p := practising(g, inG(t), 2, 4)
	for range 3 {
		touchThrough(g, p, map[int]uint8{78: 77})
	}
	p.offline = false
	for _, loop := range []coach.Bars{{First: 2, Last: 3}, {First: 3, Last: 6}} {
		p.setLoop(loop)
		p.restartPass()
		if fault := p.fault(); fault.Kind != coach.NoFault {
			t.Errorf("the frame that looped %v has waited for %+v", loop, fault)
		}
	}
	g.AwaitFrozen(func() bool { return p.fault().Kind != coach.NoFault })
	g.ExpectWords("Bars 3 to 4: you play F for F sharp")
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

func TestTheCoachStaysInChargeWhenTheSongIsCorrectedOrReadAgain(t *testing.T) {
	for name, replace := range map[string]func(*practice, session.Session){
		"corrected": (*practice).resumeCorrected, "read again": (*practice).reloadAs,
	} {
		g := gametest.At(t, t.TempDir())
		p := atTheNotes(t, g)
		history := p.history
		touchThrough(g, p, nil) // the right hand is next
		replace(p, must.Get(p.session.Corrected(chart.Corrections{}))(t))
		g.RunFor(time.Second)
		if name == "corrected" {
			g.Tap(input.Escape)
		}
		next := g.Top().(*practice)
		if next == p || next.drill == nil || next.drill.Given != p.drill.Given || next.alone != chart.RightHand || next.history != history {
			t.Errorf("%s, it has the drill %+v, and stores under %+v", name, next.drill, next.history)
		}
	}
}

func TestAnAssignmentLeavesTheDeskAloneUntilThePlayerTakesOver(t *testing.T) {
	g := gametest.At(t, t.TempDir())
	s := inG(t)
	practising(g, s, 5, 6)
	g.RunFor(time.Second)
	g.Pop()
	desk := func() profile.Desk { return g.Store.Preferences(s.Song.ID()).Desk }
	left := desk()

	Assign(g.Game, s, Assignment{Bars: coach.Bars{First: 1, Last: 2}, Limit: time.Minute})
	g.RunFor(time.Second)
	if desk() != left || s.BarsOf(left.Loop).First != 5 {
		t.Errorf("the desk was %+v, and is %+v", left, desk())
	}
	g.Tap(drillKey)
	g.RunFor(time.Second)
	if got := s.BarsOf(desk().Loop); got.First != 1 {
		t.Errorf("after taking over, the stored loop is %+v", got)
	}
}

func TestEachKeyHasItsOwnHistoryOnThePiano(t *testing.T) {
	home := t.TempDir()
	g := gametest.At(t, home)
	g.PlugInPiano()
	inG := inG(t)
	inA := must.Get(inG.Transposed(2))(t)
	touchThrough(g, practising(g, inA, 2, 3), nil)
	must.Do(t, g.Store.Flush())

	id := inG.Song.ID()
	for _, store := range []*profile.Store{g.Store, gametest.At(t, home).Store} {
		player := session.Player{Store: store, Date: g.Date()}
		if player.Mastery(id, inA) == 0 || player.Mastery(id, inG) > 0 {
			t.Errorf("the mastery is %v in A and %v in G", player.Mastery(id, inA), player.Mastery(id, inG))
		}
		if len(store.Passes(inA.HistoryKey(id))) != 1 || len(store.Passes(inG.HistoryKey(id))) > 0 {
			t.Error("the hits are not those of A alone")
		}
	}
}

func TestAnAssignmentInAScoreWithAPickupAndARepeatIsTaughtToItsEnd(t *testing.T) {
	path := filepath.Join(t.TempDir(), "crossing.xml")
	must.Do(t, os.WriteFile(path, []byte(sketch.Score), 0o600))
	s := must.Get(session.Open(path, library.Choice{Lanes: chart.PianoLanes}))(t)
	g := reading(t, word.Sheet)
	done := false
	Assign(g.Game, s, Assignment{Bars: coach.Bars{First: 1, Last: 4}, Limit: time.Hour, Done: func() { done = true }})
	p := g.Top().(*practice)
	touchThrough(g, p, map[int]uint8{65: 30, 67: 31, 69: 32, 84: 33})
	for passes := 0; !done; passes++ {
		if passes > 30 {
			t.Fatalf("the coach is still at %+v", p.drill)
		}
		touchThrough(g, p, nil)
	}
	for bar := 1; bar <= 4; bar++ {
		if mastery, _ := p.coach.Mastery(bar, g.Date()); mastery < 1 {
			t.Errorf("bar %d has a mastery of %v", bar, mastery)
		}
	}
}
