package charteditor

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/audio/bank"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

const untouched = "0:1 4:2 8:3"

func TestKeysAloneAddLengthenMoveAndDeleteANote(t *testing.T) {
	a := editingTune(t)
	a.press("right", "right", "3")
	a.expectNotes("0:1 0.5:3 4:2 8:3")
	a.press("]", "]", "]", "[")
	a.expectNotes("0:1 0.5:3~0.75 4:2 8:3")
	a.press("control+right", "control+right", "control+up")
	a.expectNotes("0:1 1:4~0.75 4:2 8:3")
	a.expectPlayhead(beat)
	a.press("control+up")
	a.expectRemark("editor.outside")
	a.press("delete")
	a.expectNotes(untouched)

	a.press("pagedown", "down", "down", "enter")
	a.expectNotes("0:1 8:3")
}

func TestUndoAndRedoShowWhatTheyChange(t *testing.T) {
	a := editingTune(t)
	a.press("2", "tab", "end", "control+z")
	a.expectNotes(untouched)
	a.expectPlayhead(0)
	if a.level() != chart.Normal {
		t.Errorf("the level is %s", a.level())
	}
	a.press("control+shift+z")
	a.expectNotes("0:1 0:2 4:2 8:3")
	a.press("control+y")
	a.expectRemark("editor.no-redo")
}

// germanWindow has Y and Z in each other's places.
type germanWindow struct{ gametest.Monitor }

func (*germanWindow) KeyName(key input.Key) string {
	return strings.NewReplacer("y", "z", "z", "y").Replace(string(key))
}

func TestShortcutsGoByTheLettersOnTheKeys(t *testing.T) {
	a := editingTune(t)
	a.Display = &germanWindow{}
	a.press("2", "control+y")
	a.expectNotes(untouched)
}

func TestTheMouseAddsMovesLengthensAndDeletes(t *testing.T) {
	a := editingTune(t)
	a.click(a.at(1.06, 2))
	a.expectNotes("0:1 1:2 4:2 8:3")
	a.Drag(a.at(1, 2), a.at(2.45, 4))
	a.expectNotes("0:1 2.5:4 4:2 8:3")
	a.holding(input.Shift, func() { a.Drag(a.at(2.5, 4), a.at(4, 4)) })
	a.expectNotes("0:1 2.5:4~1.5 4:2 8:3")
	a.Drag(a.at(4, 4), a.at(5, 4))
	a.holding(input.Shift, func() { a.Drag(a.at(6, 1), a.at(7, 1)) })
	a.expectNotes("0:1 2.5:4~2.5 4:2 6:1~1 8:3")

	a.send(input.Point, a.at(3.5, 4))
	a.send(input.RightClick, draw.Vec{})
	a.expectNotes("0:1 4:2 6:1~1 8:3")
	a.TapTimes("z", 6)
	a.expectNotes(untouched)
}

func TestADragIsShownAsItGoesAndEscapeCancelsIt(t *testing.T) {
	a := editingTune(t)
	a.send(input.Click, a.at(4, 2))
	a.send(input.Point, a.at(6, 3))
	a.RunFor(ms)
	if moved := (scene.RollKey{Lane: 2, From: a.roll.Place(6 * beat), To: a.roll.Place(6 * beat), Picked: true}); !slices.Contains(a.roll.Keys, moved) {
		t.Errorf("the lanes show %+v", a.roll.Keys)
	}
	a.press("escape")
	a.send(input.Point, a.at(7, 3))
	a.send(input.Unclick, a.at(7, 3))
	a.expectNotes(untouched)
	a.ExpectScene("editor")
}

func TestABoxIsCopiedPastedAndMirrored(t *testing.T) {
	a := editingTune(t)
	a.Drag(a.at(3, 4), a.at(9, 2))
	a.holding(input.Control, func() { a.click(a.at(0, 1)) })
	a.press("control+c")
	a.click(a.pixelOn(rulerKey, beat+20*ms, 0.7))
	a.press("control+v", "m")
	a.expectNotes("0:1 1:4 4:2 5:3 8:3 9:2")
	a.click(a.at(2, 2)) // which only drops the selection
	a.expectNotes("0:1 1:4 4:2 5:3 8:3 9:2")
}

func TestTheWheelTakesABoxBeyondTheView(t *testing.T) {
	a := editingTune(t)
	a.send(input.Click, a.at(3, 4))
	a.send(input.Point, a.at(9, 1))
	a.send(input.Scroll, draw.Vec{Y: -12})
	a.send(input.Unclick, a.at(21, 1))
	a.press("delete")
	if got := spell(a.document().Chart(chart.Normal), 0, 32); got != "0:1 24:3 28:4" {
		t.Errorf("the notes are %s", got)
	}
}

func TestKeysSelectABarAndTakeItToAnotherLevel(t *testing.T) {
	a := editingTune(t)
	a.press("shift+pagedown", "shift+right", "control+x")
	a.expectNotes("8:3")
	a.Click("Hard")
	a.press("control+v")
	a.expectNotes("0:1 4:2 4.25:1 8:3 8.25:2")
}

func TestNotesSnapToTheGridOrToTheMusic(t *testing.T) {
	a := editingTune(t)
	a.press("q")
	a.click(a.at(1.3, 4))
	a.ExpectWords("Snap 1/12")
	a.press("q", "q", "q", "q")
	a.click(a.at(2.6, 4))
	a.ExpectWords("Snap to music")
	a.expectNotes("0:1 1.333:4 3:4 4:2 8:3")
}

func TestAnEditIsMadeInEveryRepeat(t *testing.T) {
	a := editingTune(t)
	a.Click("Every repeat: off")
	a.ExpectWords("Every repeat: 1 more")
	a.click(a.at(2, 4))
	if got := spell(a.document().Chart(chart.Normal), 12, 32); got != "12:4 16:1 18:4 20:2 24:3 28:4" {
		t.Errorf("the later notes are %s", got)
	}
	a.press("control+z")
	if a.work.Unsaved() {
		t.Error("one undo does not take back every repeat")
	}
}

func TestTheChosenBarsAreArrangedAfresh(t *testing.T) {
	a := editingTune(t)
	a.press("pagedown", "shift+pagedown", "a", "down", "down", "down", "down")
	a.TapTimes(input.Right, 12)
	a.press("home", "enter")
	a.ExpectScene("editor")
	c := a.document().Chart(chart.Normal)
	if spell(c, 0, 4) != "0:1" || spell(c, 8, 12) != "8:3" || len(a.selection.notes) < 4 || spell(a.document().Chart(chart.Hard), 0, 12) != untouched {
		t.Errorf("the notes are %s, of which %d are selected", spell(c, 0, 12), len(a.selection.notes))
	}
}

func TestASectionIsNamedAndRenamed(t *testing.T) {
	a := editingTune(t)
	name := func(text string) {
		a.Send(input.Press, "n")
		a.Type("n") // as a keyboard does
		a.Send(input.Release, "n")
		a.Type(text)
		a.press("enter")
	}
	a.press("pagedown", "right")
	name("후렴")
	a.ExpectWords("후렴")
	a.Click("Name section")
	a.Type(" 2")
	a.press("enter", "home", "control+pagedown")
	a.ExpectWords("후렴 2")
	a.expectPlayhead(bar)
}

func TestTheRatingTheDensityAndTheFindingsFollowEdits(t *testing.T) {
	a := editingTune(t)
	a.AwaitWords("The check finds nothing to mend")
	before := a.review.ratings[1]
	a.press("pagedown")
	for range 16 {
		a.press("1", "right")
	}
	a.Await(func() bool { return a.review.of == a.document() && !a.review.working })
	density := a.Value("density").Series()
	if a.review.ratings[1] <= before || slices.Max(density[:densityColumns/8]) > 0 && density[densityColumns/8+1] == 0 {
		t.Errorf("the rating went from %v to %v, and the density is %v", before, a.review.ratings[1], density)
	}
	a.press("home", "f", "f")
	a.expectPlayhead(bar + beat/2)
	a.AwaitWords("12 to mend  ·  Bar 2: A note in lane 1 has no sound")
	if len(a.roll.Faults) != 12 {
		t.Errorf("%d findings are marked", len(a.roll.Faults))
	}
	a.press("g")
	a.AwaitWords("Bar 2: A note in lane 1 has no sound")
	a.press("enter")
	a.expectPlayhead(bar + beat/4)
}

func TestTheWheelAndTheDensityStripGoThroughTheSong(t *testing.T) {
	a := editingTune(t)
	wheel := func(notches float32) { a.send(input.Scroll, draw.Vec{Y: notches}) }
	wheel(-3)
	a.expectPlayhead(3 * beat / 4)
	a.holding(input.Shift, func() { wheel(-2) })
	a.expectPlayhead(2 * bar)
	a.holding(input.Control, func() { wheel(2) })
	if window := a.roll.Window; window.Length() >= usualWindow || !a.inView(2*bar) {
		t.Errorf("the view is %v", window)
	}
	a.Picture()
	strip := a.Canvas.Spots[slices.IndexFunc(a.Canvas.Spots, func(s scene.Spot) bool { return s.Key == string(timelineKey) })]
	a.click(strip.Box.At(draw.Vec{X: 0.75, Y: 0.5}))
	if at := a.playback.Position; (at-6*bar).Abs() > beat/4 || !a.inView(at) {
		t.Errorf("the playhead is at %v, and the view is %v", at, a.roll.Window)
	}
}

func TestAStepSoundsForAMomentAndThePlayheadStays(t *testing.T) {
	a := editingTune(t)
	a.openSound(bank.Generated{})
	a.Shown()
	peak := a.ListenForPeak()
	a.press("pagedown")
	a.RunFor(400 * ms)
	during := peak()
	a.RunFor(3 * time.Second)
	peak()
	a.RunFor(200 * ms)
	if after := peak(); during < 0.01 || after > during/100 || a.Heard().Playing {
		t.Errorf("the peak was %v, and then %v", during, after)
	}
	a.expectPlayhead(bar)

	a.Await(func() bool { return !a.wave.pending })
	a.RunFor(ms)
	if len(a.roll.Wave) < waveColumns/2 {
		t.Errorf("the synthesized song has %d columns", len(a.roll.Wave))
	}
}

func TestListeningClicksOnTheNotesAndTakesTaps(t *testing.T) {
	a := editingTune(t)
	peak := a.ListenForPeak()
	clicksUntil := func(at time.Duration) bool {
		a.RunTo(at)
		return peak() > 0.05
	}
	a.press("space")
	if !clicksUntil(200*ms) || clicksUntil(bar-50*ms) || !clicksUntil(bar+200*ms) {
		t.Error("the clicks are not on the notes")
	}
	a.RunTo(5*beat + 30*ms)
	a.press("4", "t")
	a.expectNotes("0:1 4:2 5:4 8:3")
	if clicksUntil(4*bar + 20*ms) {
		t.Error("the clicks were not turned off")
	}
	a.press("space")
	a.expectPlayhead(4 * bar)
	if !a.inView(4*bar) || a.inView(0) {
		t.Errorf("the view is %v", a.roll.Window)
	}
}

func TestPlayingFromHereStoresNothingAndComesBack(t *testing.T) {
	a := editingTune(t)
	a.press("2", "pagedown", "pagedown", "4")
	view := a.roll.Window
	a.press("f5")
	a.ExpectScene("play")
	rest := a.document().Chart(chart.Normal).Notes[3:]
	a.Hit(rest)
	if combo := a.Value("max-combo").Number(); combo != float64(len(rest)) {
		t.Errorf("the combo is %v of %d", combo, len(rest))
	}
	a.RunFor(6 * time.Second)
	a.ExpectScene("editor")
	a.press("home", "f5", "escape", "pagedown", "pagedown")
	a.ExpectScene("editor")
	a.expectPlayhead(2 * bar)
	id := a.document().Music().ID()
	attempts := a.Store.Attempts(profile.KeyOf(id, a.document().Chart(chart.Normal)))
	if len(a.Store.Plays(id)) > 0 || len(attempts) > 0 || a.roll.Window != view {
		t.Errorf("the plays are %v, the attempts %v, and the view %v", a.Store.Plays(id), attempts, a.roll.Window)
	}
}

func TestADoubtfulBarsLineIsDraggedToTheWaveform(t *testing.T) {
	const bang = 2*bar + 120*ms
	a := editingAligned(t, bang)
	a.Await(func() bool { return !a.wave.pending })
	a.press("d")
	a.expectPlayhead(2 * bar)
	loud := a.roll.Wave[slices.IndexFunc(a.roll.Wave, func(l scene.RollLevel) bool { return l.Peak > 0.5 })]
	if from := a.roll.TimeAt(loud.From); (from-bang).Abs() > 15*ms || len(a.roll.Doubtful) != 1 {
		t.Fatalf("the bang is drawn at %v, and the doubtful bars at %v", from, a.roll.Doubtful)
	}
	a.Drag(a.pixelOn(waveKey, 2*bar, 0.5), a.pixelOn(waveKey, bang, 0.5))
	a.press(".", "control+s")
	saved := must.Get(library.Open(a.path, ""))(t).FileGrid()
	if (saved.BarTime(3)-bang-barNudge).Abs() > ms || (saved.BarTime(4)-3*bar).Abs() > ms || len(a.roll.Doubtful) > 0 {
		t.Errorf("bars 3 and 4 start at %v and %v, and %v are doubtful", saved.BarTime(3), saved.BarTime(4), a.roll.Doubtful)
	}
}

func TestBarLinesStayWithoutARecording(t *testing.T) {
	a := editingTune(t)
	a.Drag(a.pixelOn(waveKey, bar, 0.5), a.pixelOn(waveKey, bar+beat, 0.5))
	a.expectPlayhead(bar + beat)
	a.press(".")
	a.expectRemark("editor.no-recording")
}

func TestAGamepadReachesCommandsThroughTheHelp(t *testing.T) {
	a := editingTune(t)
	a.Tap("gamepad-right", "gamepad-up", "gamepad-a")
	a.Tap("gamepad-y", "gamepad-right", "gamepad-down", "gamepad-down")
	a.ExpectWords("Shorten or lengthen")
	a.Tap("gamepad-a")
	a.expectNotes("0:1 0.25:2~0.5 4:2 8:3")
}

func TestNoShortcutIsForTwoCommands(t *testing.T) {
	taken := map[string]string{}
	for _, key := range helpKeys {
		taken[string(key)] = "the help"
	}
	for _, group := range commandGroups() {
		for _, c := range group.commands {
			for key := range strings.FieldsSeq(c.keys + " " + c.also) {
				if other := taken[key]; other != "" && c.run != nil {
					t.Errorf("%s is for %s and for %s", key, other, c.word)
				}
				taken[key] = c.word
			}
		}
	}
}
