package stage

import (
	"slices"
	"testing"
	"time"

	"gitlab.com/gomidi/midi/v2"

	"github.com/stavefall/stavefall/audio/bank"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/loopback"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/profile"
)

// withInstrument returns a game with sound, and an instrument that sends back all that it receives.
func withInstrument(t *testing.T) (*gametest.Game, *gametest.Instrument) {
	t.Helper()
	g := gametest.At(t, t.TempDir())
	g.Bank = bank.Generated{}
	g.Push(&gametest.Recorder{})
	piano := g.PlugInstrument()
	piano.Echoes = true
	return g, piano
}

// runTo is the game's RunTo, with the instrument's messages travelling meanwhile.
func runTo(g *gametest.Game, piano *gametest.Instrument, songTime time.Duration) {
	piano.RunFor(10 * ms)
	piano.RunFor(time.Duration(float64(songTime-g.Heard().Time) / g.Heard().Speed))
}

func pitchesOf(notes []loopback.Note) (pitches []uint8) {
	for _, n := range notes {
		pitches = append(pitches, n.Pitch)
	}
	return pitches
}

func TestTheInstrumentPlaysTheOtherHandAsLoudAsItIsSet(t *testing.T) {
	g, piano := withInstrument(t)
	g.Settings.MIDIAccompaniment = true
	g.Settings.CountIn = false
	peak := g.ListenForPeak()
	p := practising(g, study(t, "right"), 1, 2)
	runTo(g, piano, 500*ms)
	g.Tap(otherHandKey)
	runTo(g, piano, 1500*ms)
	g.Tap(otherHandKey)
	runTo(g, piano, 3500*ms)

	strikes := piano.Strikes()
	if len(strikes) != 2 || strikes[0].Pitch != 43 || strikes[0].Velocity != 100 || strikes[1].Pitch != 48 || strikes[1].Velocity > 70 {
		t.Errorf("at full volume, soft and muted, the left hand was %v", strikes)
	}
	if level := peak(); level > 1e-6 || p.performer.Judge().Pressed() {
		t.Errorf("the speakers reached %v; the echoes pressed keys: %v", level, p.performer.Judge().Pressed())
	}
}

func TestTheInstrumentPlaysItToMeAndThenLeavesTheNotesToThePlayer(t *testing.T) {
	g, piano := withInstrument(t)
	g.Settings.MIDIAccompaniment = true
	practising(g, study(t, ""), 1, 1)
	g.Tap(listenKey)
	piano.RunFor(14 * time.Second) // the game's pass, and the player's after it
	if strikes := piano.Strikes(); len(strikes) != 6 || !piano.Silent() {
		t.Errorf("of a bar of six notes the instrument played %v, and %v still sound", strikes, piano.Sounding())
	}
}

func TestGuideLightsShowWhatIsLeftOfTheNextChord(t *testing.T) {
	g, piano := withInstrument(t)
	g.Settings.MIDILights = true
	g.Settings.MIDILightsChannel = 4
	s := study(t, "")
	s.Wait = true
	g.Store.Prefer(g.Store.Identify(s.Song), func(p *profile.Preferences) { p.Octave = 1 })
	p := practising(g, s, 1, 2)
	expectLit := func(when string, want ...uint8) {
		t.Helper()
		piano.RunFor(5 * ms)
		lit := piano.Sounding()
		if !slices.Equal(pitchesOf(lit), want) || len(lit) > 0 && lit[0].Channel != 3 {
			t.Errorf("%s %v are lit, want %v on channel 4", when, lit, want)
		}
	}
	expectLit("at the start of the lead-in")
	runTo(g, piano, time.Second)
	expectLit("while the song waits", 31, 60)
	piano.Play(midi.NoteOn(0, 60, 80))
	expectLit("after one key", 31)
	piano.Play(midi.NoteOn(0, 31, 80))
	expectLit("after both", 62)
	g.Tap(input.Escape)
	expectLit("in the pause")
	if wrong := p.performer.Judge().Tally().Wrong; wrong > 0 {
		t.Errorf("the lights' echoes were %d wrong notes", wrong)
	}
}

func TestTheEchoOfAMIDIKeyboardCanBeTurnedOff(t *testing.T) {
	for _, echo := range []bool{true, false} {
		g, piano := withInstrument(t)
		g.Settings.PianoEcho = echo
		g.Settings.CountIn = false
		peak := g.ListenForPeak()
		p := practising(g, study(t, ""), 1, 2)
		runTo(g, piano, 0)
		piano.Play(midi.NoteOn(0, 72, 100), midi.NoteOn(0, 61, 100)) // a right note and a wrong one
		piano.RunFor(100 * ms)
		if level := peak(); level > 0.001 != echo || p.performer.Judge().Tally().Wrong != 1 {
			t.Errorf("with echo %v the speakers reached %v, and the tally is %+v", echo, level, p.performer.Judge().Tally())
		}
	}
}

func TestEveryWayOutOfASongSilencesTheInstrument(t *testing.T) {
	ways := map[string]input.Event{
		"the pause":       {Kind: input.Press, Key: input.Escape},
		"a lost focus":    {Kind: input.Blur},
		"a seek":          {Kind: input.Press, Key: input.Home},
		"a closed window": {Kind: input.Close},
		"a signal":        {Kind: input.Terminate},
	}
	for name, e := range ways {
		g, piano := withInstrument(t)
		g.Settings.MIDIAccompaniment = true
		g.Settings.MIDILights = true
		practising(g, study(t, "right"), 1, 2)
		runTo(g, piano, 300*ms)
		before := len(piano.Sounding())
		e.At = g.Now()
		g.Handle(e)
		piano.RunFor(20 * ms)
		if before != 2 || !piano.Silent() {
			t.Errorf("%d notes and lights were on before %s, and %v after it", before, name, piano.Sounding())
		}
	}
}

func TestThePlayerIsToldWhenTheOutputGoesAndComesBack(t *testing.T) {
	g, piano := withInstrument(t)
	g.Settings.MIDIMetronome = true
	piano.RunFor(5 * ms)
	piano.Unplug()
	piano.Scan()
	piano.RunFor(5 * ms)
	gone := g.LatestNotice()
	piano.Plug()
	piano.Scan()
	piano.RunFor(5 * ms)
	if back := g.LatestNotice(); gone.Key != "notice.midi-unplugged" || back.Key != "notice.midi-back" || back.Detail != loopback.Name {
		t.Errorf("the notices are %+v and %+v", gone, back)
	}
}
