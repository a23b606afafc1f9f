package output_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"image"
	"image/png"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gitlab.com/gomidi/midi/v2/smf"

	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/output"
	"github.com/stavefall/stavefall/internal/picture"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

// sample is a small file of one sealed kind, and another program's reader for it.
type sample struct {
	kind output.Kind
	data []byte
	read func([]byte) error
}

func samples(t *testing.T) map[string]sample {
	t.Helper()
	const oneEmptyTrack = "MThd\x00\x00\x00\x06\x00\x01\x00\x01\x00\x60MTrk\x00\x00\x00\x04\x00\xff\x2f\x00"
	var archive bytes.Buffer
	must.Do(t, zip.NewWriter(&archive).Close())
	return map[string]sample{
		"a.mid": {output.MIDI, []byte(oneEmptyTrack), func(data []byte) error {
			_, err := smf.ReadFrom(bytes.NewReader(data))
			return err
		}},
		"a.zip": {output.Zip, archive.Bytes(), func(data []byte) error {
			r, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
			if err == nil && !strings.HasPrefix(r.Comment, "stavefall") {
				return errors.New("the seal is not the archive's comment")
			}
			return err
		}},
		"a.png": {output.FontPage, must.Get(picture.PNG(image.NewGray(image.Rect(0, 0, 2, 2))))(t), func(data []byte) error {
			_, err := png.Decode(bytes.NewReader(data))
			return err
		}},
		"a.fnt": {output.Font, []byte("info size=9\n"), func(data []byte) error {
			if !bytes.HasPrefix(data, []byte("info size=9\nstavefall sha256=")) {
				return errors.New("the seal is not a line of its own")
			}
			return nil
		}},
	}
}

func put(t *testing.T, path, content string) {
	t.Helper()
	must.Do(t, os.MkdirAll(filepath.Dir(path), 0o700))
	must.Do(t, os.WriteFile(path, []byte(content), 0o600))
}

// holds fails unless dir has exactly the wanted files, apart from its receipt.
func holds(t *testing.T, dir string, want map[string]string) {
	t.Helper()
	receipts := []string{".stavefall-export", ".stavefall-skin"}
	got := map[string]string{}
	must.Do(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !slices.Contains(receipts, entry.Name()) {
			got[name] = string(must.Get(os.ReadFile(filepath.Join(dir, name)))(t))
		}
		return err
	}))
	if !maps.Equal(got, want) {
		t.Errorf("the folder holds %q, want %q", got, want)
	}
}

func wantRefusal(t *testing.T, err error, name string) {
	t.Helper()
	if !errors.Is(err, output.ErrProtected) || !strings.Contains(err.Error(), name) || !strings.Contains(err.Error(), "--force") {
		t.Errorf("got %v, want a refusal that names %s and --force", err, name)
	}
}

func TestAnUneditedOutputIsReplacedEvenAfterAMove(t *testing.T) {
	for name, s := range samples(t) {
		first := filepath.Join(t.TempDir(), name)
		must.Do(t, output.Guard{}.Write(first, s.kind, files.Bytes(s.data)))
		written := must.Get(os.ReadFile(first))(t)
		if err := s.read(written); err != nil {
			t.Errorf("%s is not valid: %v", name, err)
		}

		dir := t.TempDir()
		moved := filepath.Join(dir, "moved")
		must.Do(t, os.Rename(first, moved))
		must.Do(t, output.Guard{}.Write(moved, s.kind, files.Bytes(s.data)))
		holds(t, dir, map[string]string{"moved": string(written)})
	}
}

func TestAChangeToAnyByteProtectsAFile(t *testing.T) {
	for name, s := range samples(t) {
		path := filepath.Join(t.TempDir(), name)
		must.Do(t, output.Guard{}.Write(path, s.kind, files.Bytes(s.data)))
		written := must.Get(os.ReadFile(path))(t)

		edits := []string{"", string(s.data), string(written) + "\n", string(written[1:])}
		for i := range written {
			edited := bytes.Clone(written)
			edited[i] ^= 1
			edits = append(edits, string(edited))
		}
		for _, edited := range edits {
			put(t, path, edited)
			wantRefusal(t, output.Guard{}.Write(path, s.kind, files.Bytes(s.data)), name)
			holds(t, filepath.Dir(path), map[string]string{name: edited})
		}

		must.Do(t, output.Guard{Force: true}.Write(path, s.kind, files.Bytes(s.data)))
		holds(t, filepath.Dir(path), map[string]string{name: string(written)})
	}
}

func TestACopyOfASealedFileHasOneSeal(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.mid")
	must.Do(t, output.Guard{}.Write(path, output.MIDI, files.Bytes(samples(t)["a.mid"].data)))
	once := must.Get(os.ReadFile(path))(t)
	must.Do(t, output.Guard{}.Write(path, output.MIDI, files.Bytes(once)))
	holds(t, filepath.Dir(path), map[string]string{"a.mid": string(once)})
}

func TestARenderReplacesOnlyAFileThatIsNamedAsMedia(t *testing.T) {
	dir := t.TempDir()
	put(t, filepath.Join(dir, "shot.PNG"), "old")
	put(t, filepath.Join(dir, "notes.txt"), "mine")
	must.Do(t, output.Guard{}.Write(filepath.Join(dir, "shot.PNG"), output.Rendered, files.Bytes([]byte("new"))))
	wantRefusal(t, output.Guard{}.Check(filepath.Join(dir, "notes.txt"), output.Rendered), "notes.txt")
	holds(t, dir, map[string]string{"shot.PNG": "new", "notes.txt": "mine"})
}

func TestForceNeverReplacesAnInputOrAFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	put(t, "take.wav", "mine")
	must.Do(t, os.Symlink("take.wav", "soft.wav"))
	must.Do(t, os.Link("take.wav", "hard.wav"))
	must.Do(t, os.Symlink(".", "here"))
	guard := output.Guard{Force: true, Inputs: []string{"", "missing", "soft.wav"}}
	for _, path := range []string{"take.wav", "soft.wav", "hard.wav", "here/take.wav"} {
		if err := guard.Check(path, output.Rendered); !errors.Is(err, output.ErrInput) {
			t.Errorf("%s: %v", path, err)
		}
	}
	if err := guard.Check("here", output.MIDI); err == nil {
		t.Error("a link to a folder may be replaced")
	}
}

func TestAFileSavedDuringTheWorkIsNotReplaced(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "work.fnt")
	err := output.Guard{}.Write(path, output.Font, func(*os.File) error {
		put(t, path, "saved meanwhile")
		return nil
	})
	wantRefusal(t, err, "work.fnt")
	holds(t, dir, map[string]string{"work.fnt": "saved meanwhile"})
}

func TestOneRefusedMemberStopsThemAll(t *testing.T) {
	dir := t.TempDir()
	put(t, filepath.Join(dir, "b.fnt"), "mine")
	err := output.Guard{}.WriteAll(dir, []output.Member{{Name: "a.fnt", Kind: output.Font}, {Name: "b.fnt", Kind: output.Font}})
	wantRefusal(t, err, "b.fnt")
	holds(t, dir, map[string]string{"b.fnt": "mine"})
}
