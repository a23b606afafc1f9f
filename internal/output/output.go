// Package output writes the files that a command was asked for, and is the one place that decides whether
// an output may replace a file. It may if the game wrote that file and nobody has changed it since, or if
// the output is a rendered picture, sound or video. It never replaces an input.
//
// The proof that the game wrote a file travels with the file: a checksum at its end, or a list of checksums
// in its folder. It therefore survives a move, and depends on no cache or profile.
//
// The package knows no song, skin or command line.
package output

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/stavefall/stavefall/internal/files"
)

// Errors of the refusals wrap these.
var (
	// ErrInput refuses to replace a file that the command reads.
	ErrInput = errors.New("is an input: choose another name for the output")
	// ErrProtected refuses to replace a file that may hold somebody's work. Guard.Force overrides it.
	ErrProtected = errors.New("Stavefall did not write this file, or it has changed since") //nolint:staticcheck // a proper name
)

// Guard decides what one command's outputs may replace. The zero Guard protects everything but inputs.
type Guard struct {
	Force  bool     // replace any file that is not an input
	Inputs []string // the paths that the command reads; those that do not exist are ignored
}

// Check returns an error if an output of the given kind could not be written to path.
// Commands call it before long work; Write checks again.
func (g Guard) Check(path string, kind Kind) error {
	folder := filepath.Dir(path)
	if _, err := os.Stat(folder); err != nil {
		return files.Explain(folder, err)
	}
	return g.mayReplace(path, g.statInputs(), kind.replaceable)
}

// Write has fill write an output of the given kind, and moves it to path once it is whole.
func (g Guard) Write(path string, kind Kind, fill func(*os.File) error) error {
	if err := g.Check(path, kind); err != nil {
		return err
	}
	var refusal error
	err := files.Write(path, func(f *os.File) error {
		if err := kind.write(f, fill); err != nil {
			return err
		}
		refusal = g.Check(path, kind) // somebody may have saved the file meanwhile
		return refusal
	})
	if refusal != nil {
		return refusal
	}
	return err
}

// Member is one of several outputs that belong together, such as a font and its pages.
type Member struct {
	Name string
	Kind Kind
	Data []byte
}

// WriteAll writes several outputs into dir, which need not exist. If any is refused, none is written.
func (g Guard) WriteAll(dir string, members []Member) error {
	inputs := g.statInputs()
	for _, member := range members {
		if err := g.mayReplace(filepath.Join(dir, member.Name), inputs, member.Kind.replaceable); err != nil {
			return err
		}
	}
	batch, err := files.NewBatch(dir)
	if err != nil {
		return err
	}
	defer batch.Discard()
	for _, member := range members {
		fill := func(f *os.File) error { return member.Kind.write(f, files.Bytes(member.Data)) }
		if err := batch.Add(member.Name, fill); err != nil {
			return err
		}
	}
	return batch.Commit()
}

// mayReplace is the rule that every output obeys. It returns nil if path is free, or if the file there may
// be replaced or removed. Replaceable reports whether that file holds nobody's work.
func (g Guard) mayReplace(path string, inputs inputSet, replaceable func(path string) bool) error {
	if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return files.Explain(path, err)
	}
	if err := inputs.refuse(path); err != nil {
		return err
	}
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return files.Explain(path, errors.New("it is a folder or a device, not a file"))
	}
	if g.Force || replaceable(path) {
		return nil
	}
	return files.Explain(path, fmt.Errorf("%w: add --force to replace it", ErrProtected))
}
