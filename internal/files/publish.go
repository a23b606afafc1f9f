package files

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/problem"
)

// receipt is the file in which Publish lists what it wrote, as sha256sum would.
const receipt = ".stavefall-export"

// Entry is a file to publish. Its name is within its folder, with forward slashes.
type Entry struct {
	Name string
	Read func() ([]byte, error)
}

// Publish writes entries into the folder dir, which need not exist, and changes nothing until all are whole.
// It replaces and removes only what an earlier call wrote and nobody has changed since.
func Publish(dir string, entries []Entry) error {
	dir = filepath.Clean(dir)
	info, err := os.Stat(dir)
	exists, beside := err == nil, filepath.Dir(dir)
	if exists && !info.IsDir() {
		return problem.In(dir, "it is a file, not a folder")
	} else if exists {
		beside = dir
	}
	stale := Published(dir)
	var sums strings.Builder
	entries = append(slices.Clip(entries), Entry{receipt, func() ([]byte, error) { return []byte(sums.String()), nil }})
	staged := make([]string, len(entries))
	for i, entry := range entries {
		data, err := entry.Read()
		if err != nil {
			return err
		}
		target, sum := filepath.Join(dir, entry.Name), fmt.Sprintf("%x", sha256.Sum256(data))
		if _, err := os.Lstat(target); !errors.Is(err, fs.ErrNotExist) && entry.Name != receipt && !stale[entry.Name] {
			if sumOf(target) == sum {
				continue // it is right already, and stays its owner's
			}
			return problem.In(target, "no export wrote this file as it is now, so it is not replaced: move it, or choose another folder")
		}
		f, discard, err := Temporary(beside, ".stavefall-*")
		if err != nil {
			return Explain(dir, err)
		}
		defer discard()
		_, err = f.Write(data)
		if err := errors.Join(err, f.Chmod(0o644), f.Sync(), f.Close()); err != nil {
			return Explain(target, err)
		}
		staged[i] = f.Name()
		fmt.Fprintf(&sums, "%s  %s\n", sum, entry.Name)
		delete(stale, entry.Name)
	}
	if !exists {
		return Explain(dir, moveIntoNew(dir, entries, staged))
	}
	if err := moveInto(dir, entries, staged); err != nil {
		return Explain(dir, err)
	}
	for name := range stale {
		if err := os.Remove(filepath.Join(dir, name)); err != nil {
			return Explain(filepath.Join(dir, name), err)
		}
	}
	return nil
}

// Published returns the names of the files in dir that are still as Publish left them.
func Published(dir string) map[string]bool {
	names := map[string]bool{}
	sums, _ := Read(filepath.Join(dir, receipt), limit.Descriptor) // without one, nothing there is ours
	for line := range strings.Lines(string(sums)) {
		sum, name, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "  ")
		if sum != "" && filepath.IsLocal(name) && sumOf(filepath.Join(dir, name)) == sum {
			names[name] = true
		}
	}
	return names
}

func sumOf(path string) string {
	data, err := Read(path, limit.SongFile)
	if err != nil {
		return ""
	}
	return fmt.Sprintf("%x", sha256.Sum256(data))
}

// moveIntoNew has dir appear with all its files at once.
func moveIntoNew(dir string, entries []Entry, staged []string) error {
	fresh, err := os.MkdirTemp(filepath.Dir(dir), ".stavefall-*")
	if err != nil {
		return err
	}
	defer os.RemoveAll(fresh) //nolint:errcheck // it is gone if all went well
	if err := errors.Join(os.Chmod(fresh, 0o755), moveInto(fresh, entries, staged)); err != nil {
		return err
	}
	return os.Rename(fresh, dir)
}

func moveInto(dir string, entries []Entry, staged []string) error {
	for i, from := range staged {
		if from == "" {
			continue
		}
		to := filepath.Join(dir, entries[i].Name)
		if err := os.MkdirAll(filepath.Dir(to), 0o755); err != nil {
			return err
		}
		if err := os.Rename(from, to); err != nil {
			return err
		}
	}
	return nil
}
