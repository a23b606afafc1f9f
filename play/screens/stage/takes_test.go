package stage

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"gitlab.com/gomidi/midi/v2"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
	"github.com/stavefall/stavefall/play/input"
)

// savedTakes opens every take that has been saved, as a song.
func savedTakes(t *testing.T, g *gametest.Game) (songs []*chart.Song) {
	t.Helper()
	for _, path := range must.Get(filepath.Glob(filepath.Join(g.Folders.Takes(), "*")))(t) {
		songs = append(songs, must.Get(library.Open(path, ""))(t))
	}
	return songs
}

// expectTake checks that one take has been saved, and each of its notes as "pitch velocity start length", to 10 ms.
func expectTake(t *testing.T, g *gametest.Game, want ...string) *chart.Song {
	t.Helper()
	songs := savedTakes(t, g)
	if len(songs) != 1 {
		t.Fatalf("%d takes are saved; the latest notice is %+v", len(songs), g.LatestNotice())
	}
	var got []string
	for _, n := range songs[0].Notes() {
		got = append(got, fmt.Sprint(n.Pitch, n.Velocity, n.Time.Round(10*ms), n.Length.Round(10*ms)))
	}
	if !slices.Equal(got, want) {
		t.Errorf("the take is %q, want %q", got, want)
	}
	return songs[0]
}

func pedalMoves(song *chart.Song) (moves []string) {
	for _, c := range song.Controls {
		if c.Message[0] == 0xB0 {
			moves = append(moves, fmt.Sprint(c.Message[1], c.Message[2], c.Time.Round(10*ms)))
		}
	}
	return moves
}

func hold(piano *gametest.Instrument, pitch, velocity uint8, length time.Duration) {
	piano.Play(midi.NoteOn(0, pitch, velocity))
	piano.RunFor(length)
	piano.Play(midi.NoteOff(0, pitch))
}

func TestAPlayIsSavedFromItsResultsAsItWasPlayedWithoutItsPause(t *testing.T) {
	g, piano := withInstrument(t)
	s := gametest.PianoSession(t, "", sketch.Line(400*ms, 60, 62, 64))
	s.Speed = 0.5
	Play(g.Game, s, nil)
	runTo(g, piano, 20*ms)
	hold(piano, 60, 33, 200*ms)
	piano.Play(midi.ControlChange(0, midi.HoldPedalSwitch, 127))
	runTo(g, piano, 400*ms)
	hold(piano, 61, 120, 100*ms) // a wrong note
	g.Tap(input.Escape)
	piano.RunFor(3 * time.Second)
	g.Tap(input.Escape)
	piano.RunFor(100 * ms)
	hold(piano, 50, 90, 100*ms) // during the count-in
	runTo(g, piano, 800*ms)
	hold(piano, 64, 70, 300*ms)
	piano.RunFor(3 * time.Second)
	g.ExpectScene("results")
	g.Click("Save as MIDI")
	g.Tap("s") // a second time

	song := expectTake(t, g, "60 33 40ms 200ms", "61 120 800ms 100ms", "64 70 1.6s 300ms")
	if moves := pedalMoves(song); !slices.Equal(moves, []string{"64 127 240ms", "64 0 900ms"}) {
		t.Errorf("the pedal is %q", moves)
	}
	if bpm := song.FileGrid().Tempos[0].BPM(); bpm != 60 {
		t.Errorf("at half speed the tempo is %v", bpm)
	}
}

func TestAnEarlierPassOfPracticeCanBeSavedAndWaitModeKeepsItsWaits(t *testing.T) {
	g, piano := withInstrument(t)
	s := gametest.PianoSession(t, "", sketch.Line(time.Second, 60, 62, 64, 65))
	s.Wait = true
	p := practising(g, s, 1, 1)
	runTo(g, piano, 0)
	hold(piano, 60, 50, 100*ms)
	piano.RunFor(3 * time.Second)
	hold(piano, 62, 60, 100*ms)
	finishPass(p)
	hold(piano, 70, 60, 100*ms)

	g.Tap(input.Escape)
	g.Tap(input.End, input.Up, input.Enter)
	g.ExpectWords("Pass 2", "Notes: 1", "Pass 1", "Notes: 2")
	g.Tap(input.Down, input.Enter)
	g.ExpectWords("Saved")
	expectTake(t, g, "60 50 0s 100ms", "62 60 3.1s 100ms")
}

func TestATakeOfOrdinaryLanesHasTheNotesThatItsKeysStandFor(t *testing.T) {
	g := gametest.At(t, t.TempDir())
	p := practising(g, gametest.EveryBeat(1), 1, 1)
	for _, at := range []time.Duration{0, 530 * ms} {
		g.RunTo(at)
		key := gametest.LaneKey(int(at / (500 * ms)))
		g.Send(input.Press, key)
		g.RunFor(80 * ms)
		g.Send(input.Release, key)
	}
	p.takeSaver()()
	expectTake(t, g, "60 100 0s 80ms", "60 100 530ms 80ms")
}

func TestEarlierPassesCanStillBeSavedAfterACorrection(t *testing.T) {
	g := gametest.At(t, t.TempDir())
	p := practising(g, steadyTune(t, 4), 1, 2)
	g.Hit(p.performer.Judge().Chart().Notes[:2])
	halveTheBeat(g)
	g.Tap(input.Escape)
	g.Hit(g.Top().(*practice).performer.Judge().Chart().Notes[:1])
	g.Tap(input.Escape)
	g.Click("Save what I played")
	g.ExpectWords("Pass 2", "Notes: 1", "Pass 1", "Notes: 2")
}

func TestATakeNeverReplacesAFile(t *testing.T) {
	g := gametest.At(t, t.TempDir())
	first := must.Get(g.Folders.SaveTake("Take", []byte("first")))(t)
	second := must.Get(g.Folders.SaveTake("Take", []byte("second")))(t)
	if kept := string(must.Get(os.ReadFile(first))(t)); kept != "first" || filepath.Base(second) != "Take (2).mid" {
		t.Errorf("the first holds %q, and the second is %s", kept, second)
	}
}
