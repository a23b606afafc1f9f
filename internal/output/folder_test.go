package output_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/stavefall/stavefall/internal/output"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

// folderOf returns a folder of the given names and contents, in turn.
func folderOf(namesAndContents ...string) output.Folder {
	contents := map[string][]byte{}
	for i := 0; i < len(namesAndContents); i += 2 {
		contents[namesAndContents[i]] = []byte(namesAndContents[i+1])
	}
	return output.Folder{Files: output.FilesOf(contents)}
}

func TestAFolderReplacesAndRemovesOnlyItsOwnFiles(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "song")
	var guard output.Guard
	must.Do(t, guard.WriteFolder(dir, folderOf("a", "1", "sub/b", "1", "c", "1")))
	put(t, filepath.Join(dir, "c"), "edited")
	put(t, filepath.Join(dir, "d"), "mine")

	must.Do(t, guard.WriteFolder(dir, folderOf("a", "2", "d", "mine")))
	wantRefusal(t, guard.WriteFolder(dir, folderOf("a", "3", "c", "3")), filepath.Join(dir, "c"))
	wantRefusal(t, guard.WriteFolder(dir, folderOf("a", "3", "d", "3")), filepath.Join(dir, "d"))
	holds(t, dir, map[string]string{"a": "2", "c": "edited", "d": "mine"})

	guard.Force = true
	must.Do(t, guard.WriteFolder(dir, folderOf("d", "4")))
	holds(t, dir, map[string]string{"c": "edited", "d": "4"})
}

func TestAnObsoleteFileIsProtectedLikeAnyOther(t *testing.T) {
	dir := t.TempDir()
	put(t, filepath.Join(dir, "notes.chart"), "mine")
	folder := folderOf("notes.mid", "new")
	folder.Obsolete = []string{"notes.chart"}
	wantRefusal(t, output.Guard{}.WriteFolder(dir, folder), "notes.chart")
	must.Do(t, output.Guard{Force: true}.WriteFolder(dir, folder))
	holds(t, dir, map[string]string{"notes.mid": "new"})
}

func TestAnInputInAFolderIsNeitherReplacedNorRemoved(t *testing.T) {
	dir := t.TempDir()
	must.Do(t, output.Guard{}.WriteFolder(dir, folderOf("cover", "1")))
	guard := output.Guard{Force: true, Inputs: []string{filepath.Join(dir, "cover")}}
	for _, folder := range []output.Folder{folderOf("cover", "2"), folderOf("other", "2")} {
		if err := guard.WriteFolder(dir, folder); !errors.Is(err, output.ErrInput) {
			t.Errorf("got %v", err)
		}
	}
	must.Do(t, guard.WriteFolder(dir, folderOf("cover", "1", "other", "2")))
	holds(t, dir, map[string]string{"cover": "1", "other": "2"})
}

func TestASkinFolderIsNotMixedWithOtherFiles(t *testing.T) {
	dir := t.TempDir()
	folder := folderOf("skin.xml", "1")
	folder.Kind = output.SkinFolder
	must.Do(t, output.Guard{}.WriteFolder(dir, folder))
	must.Do(t, output.Guard{}.WriteFolder(dir, folder))
	put(t, filepath.Join(dir, "photo.png"), "mine")
	wantRefusal(t, output.Guard{}.WriteFolder(dir, folder), "photo.png")
	must.Do(t, output.Guard{Force: true}.WriteFolder(dir, folder))
	holds(t, dir, map[string]string{"skin.xml": "1", "photo.png": "mine"})
}

func TestASongAndASkinNeverRemoveEachOther(t *testing.T) {
	song := folderOf("notes.mid", "1")
	skin := folderOf("skin.xml", "1")
	skin.Kind = output.SkinFolder

	songDir := t.TempDir()
	must.Do(t, output.Guard{}.WriteFolder(songDir, song))
	wantRefusal(t, output.Guard{}.WriteFolder(songDir, skin), "notes.mid")

	skinDir := t.TempDir()
	must.Do(t, output.Guard{}.WriteFolder(skinDir, skin))
	must.Do(t, output.Guard{}.WriteFolder(skinDir, song))
	holds(t, skinDir, map[string]string{"skin.xml": "1", "notes.mid": "1"})
}

func TestARefusalComesBeforeSlowWork(t *testing.T) {
	dir := t.TempDir()
	put(t, filepath.Join(dir, "song.ogg"), "mine")
	render := output.File{Name: "song.ogg", Slow: true, Read: func() ([]byte, error) {
		t.Error("the sound was rendered")
		return nil, nil
	}}
	wantRefusal(t, output.Guard{}.WriteFolder(dir, output.Folder{Files: []output.File{render}}), "song.ogg")
}

func TestAFailedFolderLeavesNothing(t *testing.T) {
	parent := t.TempDir()
	failure := errors.New("unreadable")
	folder := folderOf("a", "1")
	folder.Files = append(folder.Files, output.File{Name: "b", Read: func() ([]byte, error) { return nil, failure }})
	err := output.Guard{}.WriteFolder(filepath.Join(parent, "new", "song"), folder)
	if left := must.Get(os.ReadDir(parent))(t); !errors.Is(err, failure) || len(left) > 0 {
		t.Errorf("%v, leaving %v", err, left)
	}
}

func TestAReceiptCannotRemoveAFileOutsideItsFolder(t *testing.T) {
	const sumOfOne = "6b86b273ff34fce19d6b804eff5a3f5747ada4eaa22f1d49c01e52ddb7875b4b" // of the text "1"
	parent := t.TempDir()
	put(t, filepath.Join(parent, "outside"), "1")
	put(t, filepath.Join(parent, "song", "inside"), "1")
	put(t, filepath.Join(parent, "song", ".stavefall-export"), sumOfOne+"  ../outside\n"+sumOfOne+"  inside\n")
	must.Do(t, output.Guard{}.WriteFolder(filepath.Join(parent, "song"), folderOf()))
	holds(t, parent, map[string]string{"outside": "1"})
}

func BenchmarkAFolderWrittenAgain(b *testing.B) {
	for _, count := range []int{200, 2000} {
		b.Run(fmt.Sprint(count, "-files"), func(b *testing.B) {
			source, dir := b.TempDir(), b.TempDir()
			var guard output.Guard
			contents := map[string][]byte{}
			for i := range count {
				name := fmt.Sprint(i, ".png")
				contents[name] = []byte(name)
				guard.Inputs = append(guard.Inputs, filepath.Join(source, name))
				must.Do(b, os.WriteFile(filepath.Join(source, name), contents[name], 0o600))
			}
			folder := output.Folder{Kind: output.SkinFolder, Files: output.FilesOf(contents)}
			must.Do(b, guard.WriteFolder(dir, folder))
			for b.Loop() {
				must.Do(b, guard.WriteFolder(dir, folder))
			}
		})
	}
}
