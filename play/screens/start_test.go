package screens

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/released"
	"github.com/stavefall/stavefall/play/input"
)

func startAt(t *testing.T, home string) *gametest.Game {
	t.Helper()
	g := gametest.At(t, home)
	Start(g.Game)
	return g
}

// tapAlong makes the twenty taps of a calibration, each late by one of some times in turn, and waits for it to close.
func tapAlong(g *gametest.Game, late ...time.Duration) {
	g.ExpectScene("calibration")
	first := g.Now() + 750*ms
	for i := range 20 {
		g.RunFor(first + time.Duration(i)*750*ms + late[i%len(late)] - g.Now())
		g.Tap(input.Space)
	}
	g.RunFor(2 * time.Second)
	g.ExpectScene("welcome")
}

func TestEnterTakesANewcomerThroughKeysCalibrationAndAnEasySong(t *testing.T) {
	home := t.TempDir()
	g := startAt(t, home)
	g.ExpectWords("These are your keys", "D", "F", "J", "K")
	g.Click("Change them")
	g.Tap(input.Down, input.Down, input.Enter, "a", input.Escape)
	g.ExpectWords("A", "F")
	g.Tap(input.Up, input.Enter, input.Enter)
	tapAlong(g, 0, 300*ms, -150*ms)
	g.ExpectWords("Tap along for 15 seconds")
	g.Tap(input.Enter)
	tapAlong(g, 60*ms)
	if offset := g.Settings.SoundOffsetMS; offset < 50 || offset > 70 {
		t.Errorf("taps 60 ms late set the offset to %d", offset)
	}
	g.Tap(input.Enter)
	g.ExpectWords("Ode to Joy", "Band  ·  Easy")
	g.Tap(input.Escape, input.End, input.Enter)
	g.ExpectScene("songs")
	startAt(t, home).ExpectScene("songs")
}

func TestTheFirstSongLeadsOnToOneForYouAndLeavesTheListOnEasy(t *testing.T) {
	g := startAt(t, t.TempDir())
	g.Tap(input.Enter, input.Down, input.Enter, input.Enter)
	g.RunFor(90 * time.Second)
	g.Tap(input.Right, input.Right)
	g.ExpectWords("One for you")
	g.Tap("n")
	g.ExpectScene("play")
	if title, level := g.Value("title").Text(), g.Store.Carried().Level; title == "Ode to Joy" || level != "easy" {
		t.Errorf("%s is next, and other songs start on %s", title, level)
	}
}

func TestTheWelcomeIsShownUntilOneKeyHasSkippedIt(t *testing.T) {
	home := filepath.Join(t.TempDir(), "new")
	startAt(t, home).Quit()
	g := startAt(t, home)
	g.ExpectScene("welcome")
	g.Notify("notice.silent", "") // which Escape would only put away on other screens
	g.Tap(input.Escape)
	g.ExpectScene("songs")
	startAt(t, home).ExpectScene("songs")
}

func TestAGamepadTriesItsButtonsAndCancelsTheTestWithoutSkipping(t *testing.T) {
	g := startAt(t, t.TempDir())
	press := func(key input.Key) {
		g.SendFrom("Pad", input.Press, key)
		g.RunFor(10 * ms)
	}
	press("gamepad-b")
	g.ExpectWords("Y", "B")
	press("gamepad-a")
	press("gamepad-a")
	g.ExpectScene("calibration")
	press(input.GamepadStart)
	g.ExpectScene("welcome")
	press(input.GamepadStart)
	g.ExpectScene("songs")
}

func TestWithoutSoundTheNewcomerCalibratesByEye(t *testing.T) {
	g := startAt(t, t.TempDir())
	g.SoundErr = (&gametest.Output{}).Err
	g.Tap(input.Enter, input.Enter)
	tapAlong(g, 40*ms)
	if g.Settings.PictureOffsetMS != 40 || g.Settings.SoundOffsetMS != 0 {
		t.Errorf("the offsets are %d and %d ms", g.Settings.SoundOffsetMS, g.Settings.PictureOffsetMS)
	}
}

func TestAPlayerOfTheFirstReleaseIsNoNewcomer(t *testing.T) {
	for _, removed := range []string{"settings.toml", "profile.db"} {
		home := released.Home(t)
		must.Do(t, os.Remove(filepath.Join(home, removed)))
		startAt(t, home).ExpectScene("songs")
	}
}
