package screens

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/audio/bank"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/screens/stage"
	"github.com/stavefall/stavefall/skin"
)

// autoplaying returns a game that takes dropped files, and is playing a song by itself.
func autoplaying(t *testing.T) *gametest.Game {
	t.Helper()
	g := gametest.At(t, t.TempDir())
	g.Drop = Drop
	s := gametest.EveryBeat(60)
	s.Auto = true
	stage.Play(g.Game, s, nil)
	g.RunTo(time.Second)
	return g
}

func TestADroppedSongStopsAutoplayAndOpensOrSaysWhyNot(t *testing.T) {
	g := autoplaying(t)
	path := filepath.Join(t.TempDir(), "{dropped}.mid")
	must.Do(t, os.WriteFile(path, []byte("junk"), 0o600))
	g.DropFile(path)
	g.RunFor(time.Second)
	if notice := g.LatestNotice(); notice.Key != "notice.unopened" || g.Heard().Playing {
		t.Errorf("the notice is %+v, and the old song is at %+v", notice, g.Heard())
	}
	gametest.CopySong(t, "comet", path)
	g.DropFile(path)
	g.ExpectScene("setup")
}

func TestADroppedFolderIsAddedAndTheSongPlaysOn(t *testing.T) {
	g := autoplaying(t)
	folder := t.TempDir()
	g.DropFile(folder)
	g.ExpectScene("play")
	if folders := g.Settings.SongFolders; len(folders) != 1 || folders[0] != folder {
		t.Errorf("the folders are %q", folders)
	}
}

func TestADroppedReplayIsWatchedEvenWithoutItsSong(t *testing.T) {
	path := filepath.Join(t.TempDir(), "friend.replay")
	replay := gametest.Session(chart.LaneNote{Time: time.Second, Pitch: 60}).Autoplay().Replay()
	must.Do(t, profile.WriteReplay(path, replay))
	g := autoplaying(t)
	g.DropFile(path)
	g.RunFor(6 * time.Second)
	g.ExpectScene("results")
	g.ExpectWords("1,000,000")
	if notice := g.LatestNotice(); notice.Key != "notice.replay-alone" {
		t.Errorf("the notice is %+v", notice)
	}
}

func TestADroppedBankIsUsedUnlessItIsDamaged(t *testing.T) {
	const whole = "/usr/share/sounds/sf2/TimGM6mb.sf2"
	data, err := os.ReadFile(whole)
	if err != nil {
		t.Skip(err)
	}
	half := filepath.Join(t.TempDir(), "HALF.SF2")
	must.Do(t, os.WriteFile(half, data[:len(data)/2], 0o600))
	g := autoplaying(t)

	g.DropFile(half)
	if g.Bank != nil || g.Settings.Soundfont != "" || !strings.Contains(g.LatestNotice().Detail, "cut short") {
		t.Errorf("after half a bank: %v, and the notice %+v", g.Bank, g.LatestNotice())
	}
	g.DropFile(whole)
	g.ExpectScene("play")
	if _, ok := g.Bank.(*bank.File); !ok || g.Settings.Soundfont != whole {
		t.Errorf("after a whole bank: %v, and the setting %q", g.Bank, g.Settings.Soundfont)
	}
}

func TestADroppedSkinIsInstalledPreviewedAndChosen(t *testing.T) {
	dropped := filepath.Join(t.TempDir(), "Green.zip")
	writeZip(t, dropped, map[string][]byte{"note.png": plainPNG(t, 32, 16, plainGreen), "skin.xml": skinTitled("in green")})
	g := playingIn(t, skin.Default)
	g.DropFile(dropped)
	g.AwaitFrozen(func() bool { return g.Settings.Skin == "Green" })

	must.Do(t, ShowSample(g.Game, "skins"))
	g.ExpectWords("in green")
	if !showsColor(g, plainGreen) {
		t.Error("the preview has no green note")
	}
	g.Tap(input.Home)
	g.AwaitWords("Comet")
	if g.Settings.Skin != "Green" {
		t.Error("a preview changed the skin")
	}
	g.Tap(input.Enter)
	g.RunFor(time.Millisecond)
	if g.Settings.Skin != "" || g.Skin.Location != "" || !g.Done() {
		t.Errorf("the skin is %q, on the screen %q", g.Settings.Skin, g.Scene())
	}
}

func TestADroppedNewerZipUpdatesTheSkinAndItsOldFolderGoesBack(t *testing.T) {
	downloads := t.TempDir()
	g := playingIn(t, skin.Default)
	for _, words := range []string{"first", "second"} {
		writeZip(t, filepath.Join(downloads, "Green.zip"), map[string][]byte{"skin.xml": skinTitled(words)})
		g.DropFile(filepath.Join(downloads, "Green.zip"))
		g.AwaitFrozen(func() bool { return g.Shows(words) })
	}
	notice := g.LatestNotice()
	if notice.Key != "notice.skin-updated" || g.Settings.Skin != "Green" {
		t.Fatalf("the skin is %q, with the notice %+v", g.Settings.Skin, notice)
	}
	g.DropFile(notice.Detail)
	g.AwaitFrozen(func() bool { return g.Shows("first") })
	if g.Settings.Skin != "Green" {
		t.Errorf("the old version came back as %q", g.Settings.Skin)
	}
}

func TestADroppedZipOfASongIsNotTakenForASkin(t *testing.T) {
	song := filepath.Join(t.TempDir(), "notes.mid")
	gametest.CopySong(t, "comet", song)
	dropped := filepath.Join(t.TempDir(), "song.zip")
	writeZip(t, dropped, map[string][]byte{"notes.mid": must.Get(os.ReadFile(song))(t), "album.png": nil, "mania-note1.png": nil})
	g := autoplaying(t)
	g.DropFile(dropped)
	g.ExpectScene("setup")
}
