package stage

import (
	"fmt"
	"testing"

	"gitlab.com/gomidi/midi/v2"

	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/play/internal/word"
	"github.com/stavefall/stavefall/play/profile"
)

func TestEachBoundKeyDoesWhatItsShortcutDoes(t *testing.T) {
	// after returns the state of a practice that is in bar 5 of the loop from 3 to 6, once the player has acted.
	after := func(action string, act func(*gametest.Game)) string {
		g := gametest.New(t)
		g.PlugInPiano()
		g.Settings.PracticeKeys = []string{action + ": note21"}
		p := practising(g, study(t, ""), 3, 6)
		g.RunTo(4*barLength + 100*ms)
		act(g)
		g.RunFor(20 * ms)
		return fmt.Sprint(g.Scene(), p.loop, p.startBar, p.conductor.Time(), p.session.Speed, p.session.Wait, p.session.Part.ID,
			p.listening.on, p.performer.Judge().Tally().Wrong, p.drill != nil)
	}
	untouched := after(word.Pause, func(*gametest.Game) {})
	for _, action := range word.PracticeActions {
		typed := after(action, func(g *gametest.Game) { g.Tap(actionKeys[action]) })
		played := after(action, func(g *gametest.Game) { g.Touch(21) })
		if played != typed || played == untouched {
			t.Errorf("%s: its MIDI key leads to %s, its shortcut to %s, and no key to %s", action, played, typed, untouched)
		}
	}
}

func TestABoundKeyIsNeverAWrongNoteUnlessTheSongNeedsIt(t *testing.T) {
	g, piano := withInstrument(t)
	g.Settings.PracticeKeys = []string{"loop-start: note21", "pause: note72 note43 middle-pedal"}
	Play(g.Game, study(t, "right"), nil)
	p := g.Top().(*playing)
	runTo(g, piano, 0)
	piano.Play(midi.NoteOn(0, 21, 80), midi.NoteOn(0, 72, 80), midi.NoteOn(0, 43, 80)) // 43 is the other hand's
	g.ExpectScene("piano")
	if tally := p.performer.Judge().Tally(); tally.Wrong != 0 || tally.Combo != 1 {
		t.Errorf("the tally is %+v", tally)
	}
	for _, scene := range []string{"pause", "piano"} {
		piano.Play(midi.ControlChange(0, midi.SustenutoPedalSwitch, 127), midi.ControlChange(0, midi.SustenutoPedalSwitch, 0))
		g.ExpectScene(scene)
	}
}

func TestABoundKeyWorksWhereItsShortcutPlaysANoteOrALane(t *testing.T) {
	g := atPiano(t)
	g.Settings.PracticeKeys = []string{"wait: note21 note60"}
	s := study(t, "")
	g.Store.Prefer(g.Store.Identify(s.Song), func(p *profile.Preferences) { p.Typed = true }) // W is a D
	onPiano := practising(g, s, 1, 2)
	g.Touch(21)

	g.Settings.Keys[4] = []string{string(waitKey), "", "", ""}
	onLanes := practising(g, gametest.EveryBeat(2), 1, 2)
	g.Touch(21)
	g.Touch(60) // plays the first lane
	if !onPiano.session.Wait || !onLanes.session.Wait {
		t.Errorf("wait mode is %v on the piano and %v on lanes", onPiano.session.Wait, onLanes.session.Wait)
	}
}
