package settings

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/audio/bank"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/profile"
)

const ms = time.Millisecond

// newHome gives the test an empty home folder.
func newHome(t *testing.T) string {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	return home
}

func TestEverySettingHasARowInWords(t *testing.T) {
	g := gametest.New(t)
	Open(g.Game)
	isUnfinished := func(line string) bool { return strings.HasPrefix(line, "setting") || strings.HasSuffix(line, "…") }
	// The keys share a screen, and the rows of the offsets show those of the device in use.
	hasNoRow := func(key string) bool { return strings.HasPrefix(key, "keys_") || key == "device_offsets" }
	labels := map[string]bool{}
	readEveryRow := func() {
		for seen := map[string]bool{}; !seen[g.Value("menu.label").Text()]; g.Tap(input.Down) {
			seen[g.Value("menu.label").Text()] = true
			labels[g.Value("menu.label").Text()] = true
			g.RunFor(400 * ms)
			if slices.ContainsFunc(g.Words(), isUnfinished) {
				t.Errorf("a message is missing or too long in %q", g.Words())
			}
		}
	}
	readEveryRow()
	g.Click("Playfield")
	readEveryRow()
	for _, option := range g.Settings.Options() {
		if !labels["setting."+option.Key] && !hasNoRow(option.Key) {
			t.Errorf("%s has no row", option.Key)
		}
	}
}

func TestSettingsAreSavedOnLeavingAndOnlyIfChanged(t *testing.T) {
	g := gametest.New(t)
	var saved []string
	g.SaveSettings = func(s profile.Settings) error {
		saved = append(saved, fmt.Sprint(s.ScrollMS, s.Mirror, s.MusicVolume))
		return nil
	}
	Open(g.Game)
	g.Tap(input.Right, input.Left, input.Escape)
	Open(g.Game)
	g.Tap(input.Right)
	g.Click("Mirror")
	g.Click("Sound")
	g.RunFor(10 * ms)
	g.Tap(input.Left, input.Escape)
	if !slices.Equal(saved, []string{"1010 true 95"}) {
		t.Errorf("saved %q", saved)
	}
}

func TestInstrumentsChangeAtOnceUnlessTheyCannotBeRead(t *testing.T) {
	must.Do(t, os.WriteFile(filepath.Join(newHome(t), "broken.SF2"), []byte("RIFF"), 0o600))
	g := gametest.New(t)
	Open(g.Game)
	g.Tap(input.Tab, input.End, input.Right, input.Enter)
	g.Click("broken.SF2")
	g.ExpectWords("Built in")
	if g.Bank == nil || g.Settings.Soundfont != bank.Builtin || g.LatestNotice().Key != "notice.bank" {
		t.Errorf("the instruments are %v, set as %q, after the notice %+v", g.Bank, g.Settings.Soundfont, g.LatestNotice())
	}
}

func TestAFolderIsAddedByWalkingAndSearching(t *testing.T) {
	home := newHome(t)
	for _, name := range []string{"Müsik", "Desktop"} {
		must.Do(t, os.Mkdir(filepath.Join(home, name), 0o700))
	}
	g := gametest.New(t)
	OpenFolders(g.Game)
	g.Tap(input.Enter)
	g.Click("Desktop")
	g.Tap(input.Left)
	g.Type("mus")
	g.Tap(input.Enter, input.Enter)
	if !slices.Equal(g.Settings.SongFolders, []string{filepath.Join(home, "Müsik")}) {
		t.Errorf("the folders are %q", g.Settings.SongFolders)
	}
}

func TestATypedPathAddsThatFolderAndNoOther(t *testing.T) {
	home := newHome(t)
	wanted := filepath.Join(home, "My Music", "midi")
	for _, folder := range []string{wanted, filepath.Join(home, "My Music", "a midi")} {
		must.Do(t, os.MkdirAll(folder, 0o700))
	}
	for typed, want := range map[string][]string{
		wanted + "/":           {wanted},
		wanted:                 {wanted},
		`"` + wanted + `/"`:    {wanted},
		"~/My Music/midi/":     {wanted},
		"My Music/midi":        {wanted},
		wanted + "/not there/": nil,
		"not there":            nil,
	} {
		g := gametest.New(t)
		OpenFolders(g.Game)
		g.Tap(input.Enter)
		g.Type(typed)
		g.Tap(input.Enter, input.Enter)
		if !slices.Equal(g.Settings.SongFolders, want) {
			t.Errorf("typing %s added %q", typed, g.Settings.SongFolders)
		}
		if want == nil && g.LatestNotice().Key != "browser.no-match" {
			t.Errorf("typing %s gave the notice %+v", typed, g.LatestNotice())
		}
	}
}

func TestTheBindingScreenLearnsMovesRefusesAndResets(t *testing.T) {
	g := gametest.New(t)
	g.Push(newBinding(g.Game))
	expectKeys := func(texts ...string) {
		t.Helper()
		if !slices.Equal(g.Settings.Keys[3], texts) {
			t.Errorf("three lanes have %q, want %q", g.Settings.Keys[3], texts)
		}
	}
	g.Tap(input.Left, input.Down, input.Down, input.Enter, input.Enter)
	g.ExpectWords("The game needs that key. Press another.")
	g.Tap("j")
	expectKeys("j", "space", "f")

	g.Tap(addKey, "f")
	g.ExpectWords("That is another lane's only key. Press another.")
	g.Tap("g", input.Enter, input.Escape)
	expectKeys("j", "space g", "f")

	g.Tap(input.Enter)
	g.Strike(60, 3) // too soft to be meant
	g.Strike(61, 90)
	if lane, _ := must.Get(input.ParseBindings(3, g.Settings.Keys[3]))(t).Lane("drum61", gametest.Kit); lane != 2 {
		t.Errorf("three lanes have %q", g.Settings.Keys[3])
	}
	g.Click("Reset these keys") // those of the kit
	expectKeys("j", "space g", "f")
	g.Tap("j", input.Enter)
	expectKeys()
}

func TestTheBindingScreenStartsOnTheLanesThatWereChosenLast(t *testing.T) {
	g := gametest.At(t, t.TempDir())
	for carried, want := range map[int]int{7: 7, chart.PianoLanes: 4} {
		g.Store.Carry(profile.Carried{Lanes: carried})
		if got := newBinding(g.Game).page; got != want {
			t.Errorf("after %d lanes it shows %d, want %d", carried, got, want)
		}
	}
}

func TestTheBindingScreenShowsTheHitsThatWereFilteredOut(t *testing.T) {
	g := gametest.New(t)
	g.Push(newBinding(g.Game))
	g.RunFor(time.Second)
	g.Rattle()
	g.ExpectWords(gametest.Kit, "120", "Crosstalk", "Bounce")
}

func ExampleOpen() {
	game := play.New(play.Config{})
	Open(game)
	game.Handle(input.Event{Kind: input.Press, Key: input.Right})
	fmt.Println(game.Scene(), game.Settings.ScrollMS)
	// Output: settings 1010
}

func TestActionsAreBoundToTheKeysOfAMIDIInstrument(t *testing.T) {
	g := gametest.New(t)
	Open(g.Game)
	g.PlugInPiano()
	g.Click("Instrument")
	g.Click("Practice actions")
	g.Tap(input.Enter, "d")
	g.ExpectWords("That is not on a MIDI instrument. Press a key, pedal or pad that is.")
	g.Touch(21)
	g.Tap(input.Enter)
	g.SendFrom(gametest.Piano, input.Press, input.SoftPedal)
	g.Tap(input.Enter)
	g.Touch(21) // which leaves the first action with no key
	g.Tap(input.Enter)
	g.Touch(23)
	g.Tap(input.Up, input.Delete)
	want := []string{"previous-bar: soft-pedal @ Digital Piano", "next-bar: note21 @ Digital Piano"}
	if !slices.Equal(g.Settings.PracticeKeys, want) {
		t.Errorf("the keys are %q, want %q", g.Settings.PracticeKeys, want)
	}

	g.Tap(input.Escape, input.Enter)
	g.ExpectWords(gametest.Piano, "A0", "SOFT-PEDAL")
}
