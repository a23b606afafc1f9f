package skin

import (
	"errors"
	"os"
	"path/filepath"
	"strconv"

	"github.com/rogpeppe/go-internal/lockedfile"

	"github.com/stavefall/stavefall/internal/files"
)

// What the folder of installed skins holds besides skins.
const (
	oldFolder = ".old"  // replaced and removed skins, as NUMBER/NAME, so that installing one gives it its name back
	newFolder = ".new"  // the new version of a skin, whole, until the old one has been moved away
	lockFile  = ".lock" // is locked while skins are moved
)

// installedFolder is the folder of installed skins, while no other program may move them.
// It moves a link and not what the link leads to, and cannot reach outside itself.
type installedFolder struct {
	root    *os.Root
	release func()
}

// lockInstalled opens the folder, and tidies up after any update that was killed. The caller unlocks it.
func lockInstalled(installed string) (*installedFolder, error) {
	root, err := os.OpenRoot(installed)
	if err != nil {
		return nil, files.Explain(installed, err)
	}
	release, err := lockedfile.MutexAt(filepath.Join(installed, lockFile)).Lock()
	if err != nil {
		return nil, files.Explain(installed, errors.Join(err, root.Close()))
	}
	f := &installedFolder{root: root, release: release}
	if err := f.finishSwaps(); err != nil {
		f.unlock()
		return nil, err
	}
	return f, nil
}

func (f *installedFolder) unlock() {
	f.release()
	_ = f.root.Close() // nothing is written through it that closing could lose
}

func (f *installedFolder) path(name string) string { return filepath.Join(f.root.Name(), name) }

// swap replaces a skin by some files, and returns where in the folder the old one is kept.
// Wherever it is killed, the name stands for one whole version or the other: see listInstalled.
func (f *installedFolder) swap(name string, contents map[string][]byte) (kept string, err error) {
	// Made first, so that half-written files lie in it too, and are cleared by the next change if this one is killed.
	if err := f.root.Mkdir(newFolder, 0o755); err != nil {
		return "", files.Explain(f.path(newFolder), err)
	}
	if err := writeFolder(f.path(filepath.Join(newFolder, name)), contents); err != nil {
		return "", err
	}
	kept, err = f.retire(name)
	return kept, errors.Join(err, f.finishSwaps())
}

// finishSwaps empties newFolder. A skin there takes its place if that is free, and is otherwise dropped.
func (f *installedFolder) finishSwaps() error {
	for _, waiting := range listFolder(f.path(newFolder)) {
		if f.has(waiting.Name) {
			continue
		}
		if err := f.root.Rename(filepath.Join(newFolder, waiting.Name), waiting.Name); err != nil {
			return files.Explain(waiting.Location, err)
		}
	}
	return files.Explain(f.path(newFolder), f.root.RemoveAll(newFolder))
}

// retire moves a skin in with the old ones, and returns where in the folder it now is.
func (f *installedFolder) retire(name string) (kept string, err error) {
	for number := 1; ; number++ {
		kept = filepath.Join(oldFolder, strconv.Itoa(number), name)
		if err := f.root.MkdirAll(filepath.Dir(kept), 0o755); err != nil {
			return "", files.Explain(f.path(oldFolder), err)
		}
		if !f.has(kept) {
			return kept, files.Explain(f.path(name), f.root.Rename(name, kept))
		}
	}
}

func (f *installedFolder) has(name string) bool {
	_, err := f.root.Lstat(name)
	return err == nil
}
