package files

import (
	"archive/zip"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

func TestAFailedWriteLeavesTheOldFileAndNothingElse(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "out")
	must.Do(t, WriteBytes(path, []byte("old")))
	err := Write(path, func(f *os.File) error {
		must.Get(f.WriteString("half"))(t)
		return errors.New("disk full")
	})
	if err == nil || err.Error() != path+": disk full" {
		t.Errorf("error: %v", err)
	}
	got := must.Get(os.ReadFile(path))(t)
	left := must.Get(os.ReadDir(dir))(t)
	if string(got) != "old" || len(left) != 1 {
		t.Errorf("the file holds %q and the folder %v", got, left)
	}
}

func TestReadNamesTheLimit(t *testing.T) {
	path := filepath.Join(t.TempDir(), "big")
	must.Do(t, os.WriteFile(path, make([]byte, 1<<20+1), 0o600))
	_, err := Read(path, limit.Size{Bytes: 1 << 20, Of: "a test"})
	if err == nil || !strings.Contains(err.Error(), "limit of 1 MiB for a test") {
		t.Errorf("error: %v", err)
	}
}

func TestAZippedFolderIgnoresCaseAndSlashes(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pack.zip")
	must.Do(t, Write(path, func(f *os.File) error {
		w := zip.NewWriter(f)
		must.Get(must.Get(w.Create("Pack\\Fonts/Body.FNT"))(t).Write([]byte("font")))(t)
		must.Get(w.Create("Pack/Caf\x82/not UTF-8"))(t)
		must.Get(w.Create("__MACOSX/Pack/._junk"))(t)
		return w.Close()
	}))
	tree := must.Get(OpenTree(path))(t)
	defer tree.Close()
	if got := must.Get(tree.Read(`fonts\body.fnt`, limit.Descriptor))(t); string(got) != "font" {
		t.Errorf("read %q", got)
	}
}

func TestNoNameReachesOutsideATree(t *testing.T) {
	dir := t.TempDir()
	pack := filepath.Join(dir, "pack")
	must.Do(t, os.Mkdir(pack, 0o700))
	must.Do(t, os.WriteFile(filepath.Join(dir, "outside"), []byte("x"), 0o600))
	must.Do(t, os.Symlink("../outside", filepath.Join(pack, "link")))
	tree := must.Get(OpenTree(pack))(t)
	defer tree.Close()
	for _, name := range []string{"../outside", "link", filepath.Join(dir, "outside")} {
		if _, err := tree.Read(name, limit.Descriptor); err == nil {
			t.Errorf("%s was read", name)
		}
	}
}
