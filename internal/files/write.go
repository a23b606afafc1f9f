package files

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// Write has fill write a temporary file beside path, and moves that to path only once it is whole.
// It replaces whatever file is there. For a path that the user named, see package output.
func Write(path string, fill func(*os.File) error) error {
	f, discard, err := Temporary(filepath.Dir(path), temporaryName+filepath.Ext(path))
	if err != nil {
		return Explain(path, err)
	}
	defer discard()
	if err := fillAndClose(f, path, fill); err != nil {
		return Explain(path, err)
	}
	return Explain(path, os.Rename(f.Name(), path))
}

// WriteBytes is Write for data that is already in memory.
func WriteBytes(path string, data []byte) error {
	return Write(path, Bytes(data))
}

// Bytes returns a fill function that writes data.
func Bytes(data []byte) func(*os.File) error {
	return func(f *os.File) error {
		_, err := f.Write(data)
		return err
	}
}

// fillAndClose completes a file that will be moved to target. It takes the permissions of any file there.
func fillAndClose(f *os.File, target string, fill func(*os.File) error) error {
	mode := fs.FileMode(0o644)
	if old, err := os.Stat(target); err == nil {
		mode = old.Mode().Perm()
	}
	if err := fill(f); err != nil {
		return errors.Join(err, f.Close())
	}
	return errors.Join(f.Chmod(mode), f.Sync(), f.Close())
}

// Batch writes several files into one folder, which does not change until Commit.
type Batch struct {
	dir     string
	staging string // a temporary folder on the same file system
	names   []string
}

// NewBatch starts a batch for the folder dir, which need not exist. The caller must call Discard.
func NewBatch(dir string) (*Batch, error) {
	dir = filepath.Clean(dir)
	staging, err := temporaryFolder(NearestExisting(dir))
	if err != nil {
		return nil, Explain(dir, err)
	}
	return &Batch{dir: dir, staging: staging}, nil
}

// Add has fill write one file. Its name is within the folder, with forward slashes.
func (b *Batch) Add(name string, fill func(*os.File) error) error {
	target := filepath.Join(b.dir, name)
	if !filepath.IsLocal(name) {
		return Explain(name, errors.New("the name leads outside the folder"))
	}
	f, err := createWithin(b.staging, name)
	if err != nil {
		return Explain(target, err)
	}
	b.names = append(b.names, name)
	return Explain(target, fillAndClose(f, target, fill))
}

// Commit moves the files into the folder, in the order in which they were added.
// A folder that did not exist appears with all of its files at once.
func (b *Batch) Commit() error {
	temporaries.Lock() // an interrupt waits until every file has been moved
	defer temporaries.Unlock()
	if _, err := os.Stat(b.dir); errors.Is(err, fs.ErrNotExist) {
		return move(b.staging, b.dir)
	}
	for _, name := range b.names {
		if err := move(filepath.Join(b.staging, name), filepath.Join(b.dir, name)); err != nil {
			return err
		}
	}
	return nil
}

// Discard removes whatever was not committed.
func (b *Batch) Discard() { discardTemporary(b.staging) }

func move(from, to string) error {
	if err := os.MkdirAll(filepath.Dir(to), 0o755); err != nil {
		return Explain(to, err)
	}
	return Explain(to, os.Rename(from, to))
}

// NearestExisting returns path if it exists, and otherwise the nearest folder above it that does.
func NearestExisting(path string) string {
	for {
		_, err := os.Stat(path)
		parent := filepath.Dir(path)
		if !errors.Is(err, fs.ErrNotExist) || parent == path {
			return path
		}
		path = parent
	}
}
