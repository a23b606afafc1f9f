// Package files reads users' files within limits and writes them whole or not at all.
// It knows no file format but zip.
package files

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"io/fs"
	"os"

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

// ReadInside returns the named file of a folder, unless a link leads it outside the folder.
// The error does not name the file.
func ReadInside(folder, name string, most limit.Size) ([]byte, error) {
	f, err := os.OpenInRoot(folder, name)
	if err != nil {
		return nil, err
	}
	return readAll(f, most)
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

// Same reports whether two paths name one existing file.
func Same(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}

// Digest returns the SHA-256 of a file's content, in hexadecimal.
func Digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

// IsFileOrLink reports whether an entry may be read as a file: it is no folder, pipe or device.
func IsFileOrLink(entry fs.DirEntry) bool { return entry.Type()&^fs.ModeSymlink == 0 }

// Explain returns err as "name: cause", without the system call's name. It returns nil for nil,
// and a problem.Problem as it is, because that names its file already.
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
