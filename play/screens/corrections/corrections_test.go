package corrections

import (
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/session"
	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

const (
	ms   = time.Millisecond
	beat = gametest.BarLength / 4
)

// duet returns eight bars in F major: a tune on every beat, over a bass note in each bar.
func duet(t *testing.T) session.Session {
	tune := sketch.Line(beat, slices.Repeat([]uint8{77, 72, 70, 69, 70, 67, 76, 72}, 4)...)
	bass := sketch.Line(gametest.BarLength, slices.Repeat([]uint8{41, 48}, 4)...)
	return must.Get(session.New(sketch.Song(tune, bass), library.Choice{}))(t)
}

func opened(t *testing.T, of session.Session) (*gametest.Game, *screen) {
	g := gametest.At(t, t.TempDir())
	Open(g.Game, of, 0, nil)
	return g, g.Top().(*screen)
}

func stored(g *gametest.Game, s *screen) chart.Corrections { return g.Store.Corrections(s.song()) }

func expectStored(t *testing.T, g *gametest.Game, s *screen, want chart.Corrections) {
	t.Helper()
	if got := stored(g, s); !reflect.DeepEqual(got, want) {
		t.Errorf("the stored corrections are %+v, want %+v", got, want)
	}
}

// shownNotes returns the notes that the roll draws.
func shownNotes(g *gametest.Game, keep func(scene.RollNote) bool) (notes []scene.RollNote) {
	g.RunFor(ms)
	for _, n := range g.Value("roll").Roll().Notes {
		if keep(n) {
			notes = append(notes, n)
		}
	}
	return notes
}

func pickedPitches(g *gametest.Game) (pitches []int) {
	for _, n := range shownNotes(g, func(n scene.RollNote) bool { return n.Picked }) {
		pitches = append(pitches, n.Pitch)
	}
	return pitches
}

// pointAt returns the pixel of the roll at which a time and a pitch are drawn.
func pointAt(g *gametest.Game, s *screen, at time.Duration, pitch int) draw.Vec {
	g.Picture()
	spot := g.Canvas.Spots[slices.IndexFunc(g.Canvas.Spots, func(spot scene.Spot) bool { return spot.Key == string(rollKey) })]
	down := (float32(s.roll.Highest-pitch) + 0.5) / float32(s.roll.Highest-s.roll.Lowest+1)
	return spot.Box.At(draw.Vec{X: s.roll.Place(at), Y: down})
}

func TestEachRowIsStoredAtOnceAndCanBeUndone(t *testing.T) {
	g, s := opened(t, duet(t))
	g.Tap(input.Left, input.Down, input.Right, input.Down, input.Right, input.Right, input.Down, input.Right)
	all := chart.Corrections{Shift: -1, Doublings: 1, Metre: chart.TimeSignature{Beats: 3, Unit: 4}, Grid: chart.FileGrid}
	expectStored(t, g, s, all)
	g.ExpectWords("1 beat early", "Doubled", "3/4", "The file")

	g.Tap(resetKey)
	expectStored(t, g, s, chart.Corrections{})
	g.Tap(undoKey)
	expectStored(t, g, s, all)
	g.TapTimes(undoKey, 4)
	expectStored(t, g, s, chart.Corrections{Shift: -1})
	g.TapTimes(undoKey, 2)
	expectStored(t, g, s, chart.Corrections{})
	if g.LatestNotice().Key != "correct.no-undo" {
		t.Errorf("the notice is %+v", g.LatestNotice())
	}
}

func TestAResetLeavesTheOtherPagesAlone(t *testing.T) {
	g, s := opened(t, duet(t))
	g.Tap(input.Right, input.Tab, input.Right, input.Tab, leftKey, resetKey)
	expectStored(t, g, s, chart.Corrections{Shift: 1, MelodyPart: "t1c1"})
	g.Tap(input.Tab, resetKey)
	expectStored(t, g, s, chart.Corrections{MelodyPart: "t1c1"})
}

func TestAShiftOfAWholeBarIsNone(t *testing.T) {
	g, s := opened(t, duet(t))
	g.TapTimes(input.Right, 4)
	expectStored(t, g, s, chart.Corrections{})
}

func TestBarsFromTheCommandLineAreNotStoredUnlessTheyAreChanged(t *testing.T) {
	of := must.Get(duet(t).Corrected(chart.Corrections{Grid: chart.FileGrid}))(t)
	g := gametest.At(t, t.TempDir())
	g.Store.Prefer(of.Song.ID(), func(p *profile.Preferences) { p.Corrections.Shift = 2 })
	Open(g.Game, of, 0, nil)
	s := g.Top().(*screen)
	g.Tap(input.Tab, input.Right)
	expectStored(t, g, s, chart.Corrections{Shift: 2, MelodyPart: "t1c1"})
	g.Tap(input.Tab, input.Tab, input.Right)
	expectStored(t, g, s, chart.Corrections{Grid: chart.FileGrid, Shift: 1, MelodyPart: "t1c1"})
	g.Tap(undoKey)
	expectStored(t, g, s, chart.Corrections{Shift: 2, MelodyPart: "t1c1"})
}

func TestTapsAreTakenAtTheMomentThatWasHeard(t *testing.T) {
	g := gametest.At(t, t.TempDir())
	g.Settings.SoundOffsetMS = 120
	Open(g.Game, duet(t), 3*time.Second, nil)
	s := g.Top().(*screen)
	g.Click("Tap downbeats")
	g.RunFor(500 * ms) // until the song can be heard
	want := []time.Duration{3 * time.Second, 4500 * ms, 6 * time.Second}
	for _, at := range want {
		g.RunTo(at - 30*ms)
		g.Handle(input.Event{At: g.Now() + 30*ms, Kind: input.Press, Key: input.Space}) // between two updates
		g.Touch(60, 64, 67)                                                             // the rest of a chord is no new tap
	}
	g.RunTo(6500 * ms)
	g.Tap("x", input.Backspace, input.Escape)
	g.ExpectScene("corrections")

	tapped := stored(g, s).Tapped
	near := func(a, b time.Duration) bool { return (a - b).Abs() < ms }
	if len(tapped) != 1 || !slices.EqualFunc(tapped[0], want, near) {
		t.Errorf("the taps are %v", tapped)
	}
	g.RunFor(10 * ms)
	if at := g.Heard().Time; !s.playback.Playing || at > want[0] {
		t.Errorf("the song is at %v, and not playing the new bars", at)
	}
}

func TestOneTapChangesNothing(t *testing.T) {
	g, s := opened(t, duet(t))
	g.Click("Tap downbeats")
	g.RunTo(time.Second)
	g.Tap(input.Space)
	g.RunFor(time.Minute) // past the end of the song
	expectStored(t, g, s, chart.Corrections{})
	if s.tapping || s.playback.Playing || g.LatestNotice().Key != "correct.few-taps" {
		t.Errorf("tapping is %v, and the notice is %+v", s.tapping, g.LatestNotice())
	}
}

func TestTheArrowsPickANoteOrAPassageOfOneHand(t *testing.T) {
	g, s := opened(t, duet(t))
	g.Click("Hands")
	g.RunFor(ms)
	for _, step := range []struct {
		keys []input.Key
		want []int
	}{
		{nil, []int{77}},
		{[]input.Key{input.Left, input.Up}, []int{77}},
		{[]input.Key{input.Down}, []int{41}},
		{[]input.Key{passageKey, input.Right}, []int{41, 48}},
		{[]input.Key{input.Left, passageKey}, []int{41}},
		{[]input.Key{input.Right, input.Right}, []int{70}},
		{[]input.Key{passageKey, input.Right, input.Right, input.Right}, []int{70, 69, 70, 67}},
		{[]input.Key{input.Left}, []int{70, 69, 70}},
	} {
		g.Tap(step.keys...)
		if got := pickedPitches(g); !slices.Equal(got, step.want) {
			t.Fatalf("after %v, the picked notes are %v", step.keys, got)
		}
	}
	g.Tap(input.Enter)
	passage := chart.HandCorrection{From: 2 * beat, To: 4 * beat, Lowest: 69, Highest: 70, Hand: chart.LeftHand}
	expectStored(t, g, s, chart.Corrections{Hands: []chart.HandCorrection{passage}})
	g.Tap(input.Escape)
	g.ExpectScene("corrections") // it only dropped the passage
}

func TestTheMousePicksANoteOrAnArea(t *testing.T) {
	g, s := opened(t, duet(t))
	g.Click("Hands")
	g.RunFor(ms)
	note := pointAt(g, s, gametest.BarLength+beat, 48)
	g.Drag(note, note)
	g.Click("4")
	finger := chart.FingerCorrection{Time: gametest.BarLength, Pitch: 48, Finger: 4}
	expectStored(t, g, s, chart.Corrections{Fingers: []chart.FingerCorrection{finger}})

	g.Drag(pointAt(g, s, 5*beat+100*ms, 71), pointAt(g, s, beat+100*ms, 45))
	if got := pickedPitches(g); !slices.Equal(got, []int{70, 69, 48, 70, 67}) {
		t.Errorf("the picked notes are %v", got)
	}
	g.Click("Right (R)")
	if got := stored(g, s); len(got.Hands) != 1 || got.Fingers != nil {
		t.Errorf("the note that changed hands should lose its finger: %+v", got)
	}
}

func TestThePlayheadMovesByBarsAndTakesTheRollAlong(t *testing.T) {
	g, s := opened(t, duet(t))
	g.Tap(input.End, input.PageUp)
	g.ExpectWords("Bar 7 of 8", "7")
	g.Tap(input.Home, input.Space)
	g.RunTo(13 * time.Second)
	if playhead := s.roll.Playhead; playhead < 0 || playhead > 1 || !g.Shows("Bar 7 of 8") {
		t.Errorf("the playhead is at %v, and the screen says %q", playhead, g.Words())
	}
}

func TestSongsOfOneNoteOrOnlyDrumsTakeEveryKey(t *testing.T) {
	drums := sketch.Song(sketch.Line(beat, 36, 38, 36, 38))
	drums.Parts[0].Drums = true
	keys := []input.Key{
		input.Left, input.Right, input.Down, input.Right, input.Down, input.Left, input.Down, input.Left, input.Up, input.PageDown,
		input.End, "-", "=", passageKey, input.Right, leftKey, "3", input.Enter, input.Space, resetKey, undoKey, input.Tab,
	}
	for _, song := range []*chart.Song{drums, sketch.Song(sketch.Line(0, 127)), sketch.Song(sketch.Line(time.Hour, 0))} {
		g, _ := opened(t, must.Get(session.New(song, library.Choice{}))(t))
		for _, key := range slices.Repeat(keys, len(pageNames)) {
			g.Tap(key)
			g.RunFor(10 * ms)
			g.Picture()
		}
		g.Tap(input.Home)
		if notes := shownNotes(g, func(scene.RollNote) bool { return true }); len(notes) == 0 || len(g.Logged) > 0 {
			t.Errorf("the roll has %d notes, and the log has %q", len(notes), g.Logged)
		}
	}
}

func TestAFrameAllocatesNothing(t *testing.T) {
	g, _ := opened(t, duet(t))
	g.Tap(input.Tab, input.Tab)
	var frame draw.Frame
	build := func() {
		g.Update(g.Now())
		g.DrawOn(&frame)
	}
	if allocations := testing.AllocsPerRun(10, build); allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}
