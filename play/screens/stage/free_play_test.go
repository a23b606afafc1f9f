package stage

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"gitlab.com/gomidi/midi/v2"

	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play/input"
)

func TestFreePlaySoundsShowsAndSavesWhatIsPlayed(t *testing.T) {
	g, piano := withInstrument(t)
	peak := g.ListenForPeak()
	FreePlay(g.Game)
	piano.RunFor(time.Second)
	if level := peak(); level > 1e-6 {
		t.Errorf("before any key the speakers reach %v", level)
	}
	piano.Play(midi.ControlChange(0, midi.SoftPedalSwitch, 127), midi.ControlChange(0, midi.HoldPedalSwitch, 127))
	hold(piano, 40, 99, 200*ms)
	piano.RunFor(600 * ms)
	peak()
	piano.RunFor(200 * ms)
	pedalled := peak()
	g.ExpectWords("E", "PEDAL", "Notes: 1")
	piano.Play(midi.ControlChange(0, midi.HoldPedalSwitch, 0))
	g.Tap(input.Right)
	g.Send(input.Press, "q")
	g.Tap(input.Right) // with the key still down
	piano.RunFor(300 * ms)
	g.Send(input.Release, "q")
	piano.RunFor(4 * time.Second)
	peak()
	piano.RunFor(100 * ms)
	if rest := peak(); pedalled < 0.01 || rest > 0.001 {
		t.Errorf("under the pedal the speakers reach %v, and with everything up %v", pedalled, rest)
	}

	g.Tap(input.Enter, input.Enter) // the second has nothing to save
	song := expectTake(t, g, "40 99 0s 200ms", "72 88 2s 300ms")
	if moves := pedalMoves(song); !slices.Equal(moves, []string{"67 127 0s", "64 127 0s", "64 0 2s", "67 0 6.4s"}) {
		t.Errorf("the pedals are %q", moves)
	}
	if !strings.HasPrefix(song.Title, "Free play, 2") {
		t.Errorf("its title is %q", song.Title)
	}
}

func TestWithNoEchoFreePlaySoundsOnlyTheComputersKeys(t *testing.T) {
	g, piano := withInstrument(t)
	g.Settings.PianoEcho = false
	peak := g.ListenForPeak()
	FreePlay(g.Game)
	hold(piano, 60, 99, 100*ms)
	onMIDI := peak()
	g.Send(input.Press, "q")
	g.RunFor(100 * ms)
	if typed := peak(); onMIDI > 1e-6 || typed < 0.01 {
		t.Errorf("the MIDI keyboard reaches %v, and the computer's %v", onMIDI, typed)
	}
}

func TestFreePlayInATerminalEndsEachNoteByItself(t *testing.T) {
	g := gametest.At(t, t.TempDir())
	g.Display = gametest.Terminal{}
	FreePlay(g.Game)
	g.Send(input.Press, "z")
	g.Send(input.Press, input.Space)
	g.RunFor(time.Second)
	g.Tap(input.Enter)
	if moves := pedalMoves(expectTake(t, g, "48 88 0s 400ms")); moves != nil {
		t.Errorf("a pedal that could never come up is %q", moves)
	}
}

// withFreeTake returns a game in free play, over another screen, on which some notes have been played.
func withFreeTake(t *testing.T, notes int) *gametest.Game {
	g := gametest.At(t, t.TempDir())
	g.Push(&gametest.Recorder{})
	FreePlay(g.Game)
	for range notes {
		g.Touch(60)
		g.RunFor(50 * ms)
	}
	return g
}

func TestALongTakeIsLostOnlyIfThePlayerSaysSo(t *testing.T) {
	for _, c := range []struct {
		notes int
		keys  []input.Key
		scene string
		saved int // once the game has been ended too
	}{
		{notes: longTake - 1, keys: []input.Key{input.Escape}, scene: "footer"},
		{notes: longTake, scene: "free-play", saved: 1},
		{notes: longTake, keys: []input.Key{input.Escape}, scene: "free-play", saved: 1},
		{notes: longTake, keys: []input.Key{input.Escape, "q", input.Escape}, scene: "free-play", saved: 1},
		{notes: longTake, keys: []input.Key{input.Escape, input.Enter}, scene: "footer", saved: 1},
		{notes: longTake, keys: []input.Key{input.Escape, input.Escape}, scene: "footer"},
		{notes: longTake, keys: []input.Key{input.Tab, input.Escape}, scene: "free-play", saved: 1},
		{notes: longTake, keys: []input.Key{input.Tab, input.Tab}, scene: "free-play"},
	} {
		g := withFreeTake(t, c.notes)
		g.Tap(c.keys...)
		scene := g.Scene()
		g.Handle(input.Event{At: g.Now(), Kind: input.Terminate})
		if saved := len(savedTakes(t, g)); scene != c.scene || saved != c.saved {
			t.Errorf("%d notes and %v lead to %s, and %d takes are saved", c.notes, c.keys, scene, saved)
		}
	}
}

func TestATakeThatCannotBeSavedIsKept(t *testing.T) {
	g := withFreeTake(t, longTake)
	must.Do(t, os.WriteFile(g.Folders.Takes(), nil, 0o600)) // a file in the folder's place
	g.Tap(input.Escape, input.Enter)
	g.ExpectWords("What you played was not saved", "This take is not saved")
	must.Do(t, os.Remove(g.Folders.Takes()))
	g.Tap(input.Enter)
	if songs := savedTakes(t, g); len(songs) != 1 || songs[0].NoteCount() != longTake {
		t.Errorf("the takes are %+v", songs)
	}
}
