// Package files reads users' files within limits and writes them whole or not at all.
// It knows no file format but zip.
package files

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/problem"
)

// Read returns the file at path, or a problem if it cannot be read or is larger than most.
func Read(path string, most limit.Size) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, Explain(path, err)
	}
	data, err := readAll(f, most)
	return data, Explain(path, err)
}

// readAll reads and closes f. The size that f declares only saves copying: it is not trusted.
func readAll(f fs.File, most limit.Size) ([]byte, error) {
	defer f.Close()
	info, err := f.Stat()
	if err != nil {
		return nil, err
	}
	if err := most.Check(info.Size()); err != nil {
		return nil, err
	}
	data := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	n, err := data.ReadFrom(io.LimitReader(f, most.Bytes+1))
	if err != nil {
		return nil, err
	}
	return data.Bytes(), most.Check(n)
}

// Write has fill write a file beside path, and moves that to path only once it is whole.
func Write(path string, fill func(*os.File) error) error {
	f, discard, err := Temporary(filepath.Dir(path), ".*-"+filepath.Base(path))
	if err != nil {
		return Explain(path, err)
	}
	defer discard()
	mode := fs.FileMode(0o644)
	if old, err := os.Stat(path); err == nil {
		mode = old.Mode().Perm()
	}
	if err := fill(f); err != nil {
		return Explain(path, err)
	}
	if err := errors.Join(f.Chmod(mode), f.Sync(), f.Close()); err != nil {
		return Explain(path, err)
	}
	return Explain(path, os.Rename(f.Name(), path))
}

// WriteBytes is Write for data that is already in memory.
func WriteBytes(path string, data []byte) error {
	return Write(path, func(f *os.File) error {
		_, err := f.Write(data)
		return err
	})
}

// Same reports whether two paths name one existing file.
func Same(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}

// Explain returns err as "name: cause", without the system call's name. Nil stays nil,
// and a problem already names its file.
func Explain(name string, err error) error {
	if _, named := errors.AsType[problem.Problem](err); named || err == nil {
		return err
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	} else if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		err = linkErr.Err
	}
	return fileError{name, err}
}

type fileError struct {
	name  string
	cause error
}

func (e fileError) Error() string { return e.name + ": " + e.cause.Error() }
func (e fileError) Unwrap() error { return e.cause }
