package editing

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/chart/edit"
	"github.com/stavefall/stavefall/chart/midi"
	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/output"
)

// A save that would lose somebody's work fails with an error that wraps one of these. Ask the author, and
// then save again with overwrite set, or under another name.
var (
	// ErrChanged says that the file is no longer as it was opened or last saved.
	ErrChanged = errors.New("the file has changed since it was opened")
	// ErrExists says that there is already another file where the work would be saved for the first time.
	ErrExists = errors.New("there is already a file of that name")
)

// midiExts are the endings of the files that are saved to.
var midiExts = []string{".mid", ".midi", ".kar"}

// target is the file that a session saves to.
type target struct {
	path    string
	content []byte // as it was opened or last saved; nil if it has not been
	version string // of the file that a new session would start from, if it were opened now
}

// Path returns the file that Save writes.
func (s *Session) Path() string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.target.path
}

// IsNew reports whether Path is a file that has yet to be made, because the song is no MIDI file of the user's.
func (s *Session) IsNew() bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.target.content == nil
}

// FreePath returns a name like Path that no file has, for an author who would rather keep both.
func (s *Session) FreePath() string {
	path := s.Path()
	ext := filepath.Ext(path)
	return firstUsable(strings.TrimSuffix(path, ext), ext, isFree)
}

// Save writes the document to Path, whole or not at all, and empties the journal.
// It replaces nobody's work unless overwrite is set: see ErrChanged and ErrExists.
func (s *Session) Save(overwrite bool) error { return s.SaveAs(s.Path(), overwrite) }

// SaveAs is Save to another file, which becomes Path.
func (s *Session) SaveAs(path string, overwrite bool) error {
	s.saving.Lock()
	defer s.saving.Unlock()
	s.mutex.Lock()
	d := s.history.Document()
	stepsSaved := len(s.steps)
	s.mutex.Unlock()

	to := target{path: path}
	if path == s.target.path || files.Same(path, s.target.path) {
		to.content = s.target.content
	}
	if err := s.source.checkOutput(path); err != nil {
		return err
	}
	if err := to.check(overwrite); err != nil {
		return err
	}
	if filepath.Dir(path) == filepath.Clean(s.options.Folder) {
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return files.Explain(filepath.Dir(path), err)
		}
	}
	data, err := s.source.File(d, path)
	if err != nil {
		return err
	}
	if err := to.write(data, overwrite); err != nil {
		return err
	}

	s.markSaved(d, stepsSaved, target{path: path, content: data, version: versionOf(data)})
	s.journal.wait()
	return nil
}

// markSaved notes that a document, which the first steps led to, is now in a file.
// Any steps that were made while that was written stay in the journal.
func (s *Session) markSaved(d *edit.Document, steps int, to target) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.target = to
	s.saved = d
	s.unsaved = !s.history.Document().Equal(d)
	later := slices.Clone(s.steps[min(steps, len(s.steps)):])
	for i := range later {
		later[i].Version = to.version
	}
	s.restartJournal(headerFor(to.path, d), later)
}

// check returns an error if writing to the target would lose something.
func (t target) check(overwrite bool) error {
	if info, err := os.Stat(t.path); err == nil && !info.Mode().IsRegular() {
		return files.Explain(t.path, errors.New("it is a folder or a device, not a file"))
	}
	if overwrite {
		return nil
	}
	there, err := files.Read(t.path, limit.SongFile)
	switch {
	case isGone(err):
		return nil
	case t.content == nil:
		return files.Explain(t.path, ErrExists)
	case err != nil:
		return err
	case !bytes.Equal(there, t.content):
		return files.Explain(t.path, ErrChanged)
	}
	return nil
}

// write replaces the target's content. A symbolic link stays one.
func (t target) write(data []byte, overwrite bool) error {
	linked, _ := filepath.EvalSymlinks(t.path) // empty if there is no file yet
	var refusal error
	err := files.Write(cmp.Or(linked, t.path), func(f *os.File) error {
		if _, err := f.Write(data); err != nil {
			return err
		}
		refusal = t.check(overwrite) // somebody may have saved the file meanwhile
		return refusal
	})
	return cmp.Or(refusal, err)
}

// firstTarget returns where a session saves until the author says otherwise.
func (s *Source) firstTarget(options Options) (target, error) {
	own := s.ownFile()
	switch {
	case own != "" && (options.Output == "" || files.Same(options.Output, own)):
		return target{path: own, content: s.song.Origin.Data}, nil
	case options.Output != "":
		folder := filepath.Dir(options.Output)
		if _, err := os.Stat(folder); err != nil {
			return target{}, files.Explain(folder, err)
		}
		return target{path: options.Output}, s.checkOutput(options.Output)
	}
	return target{path: firstUsable(filepath.Join(options.Folder, cmp.Or(files.NameFor(s.song.Title), "chart")), ".mid", isFree)}, nil
}

// ownFile returns the path of the song's own file, if edits can be saved to it without losing any of it. Otherwise it is empty.
func (s *Source) ownFile() string {
	origin := s.original.Origin
	if s.converted || len(origin.Watch) == 0 || !hasMIDIExt(origin.Watch[0]) || !midi.IsPlain(origin.Data) {
		return ""
	}
	const ownerMayWrite = 0o200
	if info, err := os.Stat(origin.Watch[0]); err != nil || info.Mode()&ownerMayWrite == 0 {
		return ""
	}
	return origin.Watch[0]
}

// checkOutput refuses a name that is not a MIDI file's, and any of the song's files but its own MIDI file.
func (s *Source) checkOutput(path string) error {
	if !hasMIDIExt(path) {
		return files.Explain(path, errors.New("the name must end in .mid"))
	}
	if files.Same(path, s.ownFile()) {
		return nil
	}
	inputs := slices.Clone(s.original.Origin.Watch)
	for _, file := range s.original.Origin.Files {
		inputs = append(inputs, file.Path)
	}
	return output.Guard{Inputs: inputs}.CheckNotInput(path)
}

func hasMIDIExt(path string) bool {
	return slices.Contains(midiExts, strings.ToLower(filepath.Ext(path)))
}

// firstUsable returns the first of "stem.ext", "stem 2.ext" and so on that can be used.
func firstUsable(stem, ext string, usable func(path string) bool) string {
	path := stem + ext
	for number := 2; !usable(path); number++ {
		path = fmt.Sprintf("%s %d%s", stem, number, ext)
	}
	return path
}
