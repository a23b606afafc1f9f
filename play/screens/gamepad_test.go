package screens

import (
	"testing"
	"time"

	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/play/input"
)

func TestHintsNameTheButtonsOfTheDeviceThatWasUsedLast(t *testing.T) {
	g := gametest.New(t)
	Start(g.Game)
	g.ExpectWords("Enter", "F8", "F12", "Esc")
	g.Tap("gamepad-down")
	g.ExpectWords("(A)", "RT", "(Y)", "LT", "(B)", "View")
	if g.Shows("Enter") || g.Shows("Esc") || g.Shows("Tab") || g.Shows("F4") || g.Shows("F9") {
		t.Errorf("the keyboard's keys are still among %q", g.Words())
	}

	g.Tap("gamepad-a", "gamepad-a")
	g.ExpectScene("play")
	g.RunFor(300 * time.Millisecond)
	if !g.Shows("Start") || g.Shows("(B)") { // B is a lane
		t.Errorf("the way to pause is not Start alone: %q", g.Words())
	}
	g.Tap(input.GamepadStart)
	g.ExpectScene("pause")
	g.ExpectWords("(A)", "(B)", "View")

	g.Tap(input.Down)
	g.ExpectWords("Enter", "Esc", "Tab")
}
