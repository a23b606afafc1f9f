package play

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stavefall/stavefall/audio/bank"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/profile"
)

func TestEveryOptionHasARowInWords(t *testing.T) {
	g := newGame(t)
	g.OpenSettings()
	s, labels := g.top().State.(*settings), map[string]bool{}
	for ; !labels[s.menu.items[s.menu.Selected].label]; g.tap(input.Down) {
		labels[s.menu.items[s.menu.Selected].label] = true
		if g.RunFor(400 * ms); slices.ContainsFunc(g.words(), func(line string) bool { return strings.HasPrefix(line, "setting") || strings.HasSuffix(line, "…") }) {
			t.Errorf("a message is missing or too long in %q", g.words())
		}
	}
	for _, option := range g.Settings.Options() {
		if !labels["setting."+option.Key] && !strings.HasPrefix(option.Key, "keys_") { // those share a screen
			t.Errorf("%s has no row", option.Key)
		}
	}
}

func TestSettingsAreSavedOnLeavingAndOnlyIfChanged(t *testing.T) {
	g := newGame(t)
	var saved []string
	g.SaveSettings = func(s profile.Settings) error {
		saved = append(saved, fmt.Sprint(s.ScrollMS, s.Upward, s.MusicVolume))
		return nil
	}
	g.OpenSettings()
	g.tap(input.Right, input.Left, input.Escape)
	g.OpenSettings()
	g.tap(input.Right, input.Down, input.Enter)
	g.click(t, "Sound")
	g.RunFor(10 * ms)
	if g.tap(input.Left, input.Escape); !slices.Equal(saved, []string{"1050 true 95"}) {
		t.Errorf("saved %q", saved)
	}
}

func TestInstrumentsChangeAtOnceUnlessTheyCannotBeRead(t *testing.T) {
	g, home := newGame(t), t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	must.Do(t, os.WriteFile(filepath.Join(home, "broken.SF2"), []byte("RIFF"), 0o600))
	g.OpenSettings()
	g.tap(input.Tab, input.End, input.Right, input.Enter)
	g.click(t, "broken.SF2")
	if g.checkWords(t, "Those instruments cannot be used", "Built in"); g.Bank == nil || g.Settings.Soundfont != bank.Builtin {
		t.Errorf("the instruments are %v, set as %q", g.Bank, g.Settings.Soundfont)
	}
}
