package skin_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stavefall/stavefall/internal/skin/edit"
	"github.com/stavefall/stavefall/internal/skin/inspect"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/skin"
	"github.com/stavefall/stavefall/skin/draw"
)

// folderWith returns a new folder called "mine" that holds one file.
func folderWith(t *testing.T, name, content string) string {
	t.Helper()
	folder := filepath.Join(t.TempDir(), "mine")
	must.Do(t, os.Mkdir(folder, 0o755))
	must.Do(t, os.WriteFile(filepath.Join(folder, name), []byte(content), 0o644))
	return folder
}

func TestInstallingNeverReplacesADifferentSkinOfTheSameName(t *testing.T) {
	options := skin.Options{Installed: t.TempDir()}
	for _, c := range []struct{ title, installedAs string }{{"First", "mine"}, {"Second", "mine-2"}, {"First", "mine"}} {
		name := must.Get(skin.Install(folderWith(t, "skin.xml", `<skin name="`+c.title+`"/>`), options))(t)
		title := must.Get(skin.Open(name, options))(t).Header().Name
		if name != c.installedAs || title != c.title {
			t.Errorf("%s was installed as %s, whose title is %s", c.title, name, title)
		}
	}
}

func TestSavingWritesNothingIfOneMoveFails(t *testing.T) {
	written := testScene(`<entity name="a"><place x="1"/></entity><entity name="b"><place x="left"/></entity>`)
	pack := must.Get(skin.Open(folderWith(t, "skin.xml", written), skin.Options{}))(t)
	var moves []inspect.Move
	for _, entity := range pack.Layout().Scenes["test"].Children {
		moves = append(moves, inspect.Move{Seen: inspect.Seen{Element: entity}, By: draw.Vec{X: 5}})
	}

	saved, err := edit.Save(pack, moves)
	onDisk := string(must.Get(os.ReadFile(filepath.Join(pack.Location, "skin.xml")))(t))
	if err == nil || len(saved) > 0 || onDisk != written {
		t.Errorf("%d moves were saved, with error %v, and the file is %s", len(saved), err, onDisk)
	}
}

func TestReopeningDecodesOnlyTheImagesThatChanged(t *testing.T) {
	first := must.Get(skin.Open(folderWith(t, "note.png", blankPNG(t, 3, 3)), skin.Options{}))(t)
	second := must.Get(first.Reopen(first.Name, first.Options))(t)
	if second.Sprite("note").Frames[0].Image != first.Sprite("note").Frames[0].Image {
		t.Error("an unchanged image was decoded again")
	}

	save(t, second, "note.png", blankPNG(t, 5, 3))
	third := must.Get(second.Reopen(first.Name, first.Options))(t)
	if width := third.Sprite("note").Size().X; width != 5 {
		t.Errorf("the changed image is %v wide", width)
	}
}
