package skin_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/skin"
)

// writeSkin makes a folder within parent, whose skin.xml has some attributes, and returns it.
func writeSkin(t *testing.T, parent, name, attributes string) string {
	t.Helper()
	folder := filepath.Join(parent, name)
	must.Do(t, os.CopyFS(folder, memoryFS("skin.xml", "<skin "+attributes+"/>")))
	return folder
}

// installedTitles returns each installed skin as "name=title".
func installedTitles(t *testing.T, options skin.Options) string {
	t.Helper()
	var titles []string
	for _, entry := range skin.List(options.Installed) {
		if entry.Location != "" {
			titles = append(titles, entry.Name+"="+must.Get(skin.Open(entry.Name, options))(t).Header().Name)
		}
	}
	return strings.Join(titles, " ")
}

func expectInstalled(t *testing.T, options skin.Options, want string) {
	t.Helper()
	if got := installedTitles(t, options); got != want {
		t.Errorf("installed are %q, want %q", got, want)
	}
}

func TestEveryReplacedOrRemovedSkinCanBeInstalledAgain(t *testing.T) {
	options := skin.Options{Installed: t.TempDir()}
	first := writeSkin(t, options.Installed, "mine", `name="First"`)
	must.Do(t, os.WriteFile(filepath.Join(first, "note.png"), []byte(redPNG(t)), 0o600))

	updated := must.Get(skin.Update(writeSkin(t, t.TempDir(), "MINE", `name="Second"`), options))(t)
	expectInstalled(t, options, "mine=Second")
	if _, err := os.Stat(filepath.Join(first, "note.png")); err == nil {
		t.Error("a file of the old version is left in the new")
	}
	removed := must.Get(skin.Remove("Mine", options.Installed))(t)
	expectInstalled(t, options, "")

	must.Get(skin.Install(removed.Old, options))(t)
	expectInstalled(t, options, "mine=Second")
	must.Get(skin.Update(updated.Old, options))(t)
	expectInstalled(t, options, "mine=First")
	must.Get(os.Stat(filepath.Join(first, "note.png")))(t)
}

func TestAnUpdateThatIsFaultyOrTheSameChangesNothing(t *testing.T) {
	options := skin.Options{Installed: t.TempDir()}
	installed := writeSkin(t, options.Installed, "mine", `name="First"`)
	if _, err := skin.Update(writeSkin(t, t.TempDir(), "mine", `name="Second`), options); err == nil {
		t.Error("faulty XML was accepted")
	}
	if change := must.Get(skin.Update(installed, options))(t); change != (skin.Change{Name: "mine"}) {
		t.Errorf("updating a skin with itself gave %+v", change)
	}
	expectInstalled(t, options, "mine=First")
}

func TestOnlyAnotherVersionOfASkinIsReplacedUnasked(t *testing.T) {
	for _, c := range []struct{ file, attributes, want string }{
		{"neon", `name="Neon v2" author="Ann"`, "neon=Neon v2"},
		{"Neon (1)", `name="NEON" author="Ann"`, "neon=NEON"},
		{"neon-1.3", `name="Neon 1.3" author="Ann"`, "neon=Neon 1.3"},
		{"neon", `name="Neon" author="Bob"`, "neon=Neon neon-2=Neon"},
		{"neon 2", `name="Neon 2" author="Ann"`, "neon=Neon neon 2=Neon 2"},
		{"neon bars", `name="Neon" author="Ann"`, "neon=Neon neon bars=Neon"},
	} {
		options := skin.Options{Installed: t.TempDir()}
		writeSkin(t, options.Installed, "neon", `name="Neon" author="Ann"`)
		must.Get(skin.InstallOrUpdate(writeSkin(t, t.TempDir(), c.file, c.attributes), options))(t)
		expectInstalled(t, options, c.want)
	}
}

func TestAnUpdateThatIsKilledLeavesOneWholeVersion(t *testing.T) {
	for _, c := range []struct{ killed, oldFolder, want string }{
		{"before the old one is moved", ".", "mine=Old"},
		{"after the old one is moved", ".old/1", "mine=New"},
	} {
		t.Run(c.killed, func(t *testing.T) {
			options := skin.Options{Installed: t.TempDir()}
			writeSkin(t, filepath.Join(options.Installed, c.oldFolder), "mine", `name="Old"`)
			writeSkin(t, filepath.Join(options.Installed, ".new"), "mine", `name="New"`)
			expectInstalled(t, options, c.want)

			removed := must.Get(skin.Remove("mine", options.Installed))(t)
			expectInstalled(t, options, "")
			must.Get(skin.Install(removed.Old, options))(t)
			expectInstalled(t, options, c.want)
		})
	}
}

func TestEmbeddedSkinsAndPathsAreRefused(t *testing.T) {
	home := t.TempDir()
	options := skin.Options{Installed: filepath.Join(home, "skins")}
	writeSkin(t, options.Installed, "mine", `name="Mine"`)
	outside := writeSkin(t, home, "retro", "")
	for _, name := range []string{"default", "Retro", "", ".", "..", "../retro", outside, "mine/skin.xml"} {
		if change, err := skin.Remove(name, options.Installed); err == nil {
			t.Errorf("removing %q gave %+v", name, change)
		}
	}
	if _, err := skin.Update(outside, options); err == nil || !strings.Contains(err.Error(), "embedded") {
		t.Errorf("updating an embedded skin gave %v", err)
	}
	expectInstalled(t, options, "mine=Mine")
}

func TestUpdatingALinkedSkinLeavesItsTargetAlone(t *testing.T) {
	options := skin.Options{Installed: t.TempDir()}
	target := writeSkin(t, t.TempDir(), "work", `name="Work"`)
	if err := os.Symlink(target, filepath.Join(options.Installed, "mine")); err != nil {
		t.Skip(err)
	}
	must.Get(skin.Update(writeSkin(t, t.TempDir(), "mine", `name="Second"`), options))(t)
	expectInstalled(t, options, "mine=Second")
	if title := must.Get(skin.Open(target, options))(t).Header().Name; title != "Work" {
		t.Errorf("the link's target is now %q", title)
	}
}

func TestAnInstalledSkinHidesAnEmbeddedOneOfItsName(t *testing.T) {
	options := skin.Options{Installed: t.TempDir()}
	writeSkin(t, options.Installed, "retro", `name="Mine"`)
	expectInstalled(t, options, "retro=Mine")
	if slices.Contains(skin.List(options.Installed), skin.Entry{Name: "retro"}) {
		t.Error("the embedded skin is listed, though it cannot be opened")
	}
}
