package editing

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stavefall/stavefall/assets"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/edit"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/output"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

// desk is a folder with a song in it, and a place for journals.
type desk struct {
	t    testing.TB
	song string
	Options
}

func newDesk(t testing.TB, data []byte) desk {
	dir := t.TempDir()
	d := desk{t: t, song: filepath.Join(dir, "tune.mid")}
	d.Folder = filepath.Join(dir, "charts")
	d.Journals = filepath.Join(dir, "edits")
	must.Do(t, os.WriteFile(d.song, data, 0o644))
	return d
}

func comet(t testing.TB) []byte { return must.Get(fs.ReadFile(assets.Songs, "comet.mid"))(t) }

// charted returns a desk whose song has the arranger's draft as a lane track.
func charted(t testing.TB, data []byte) desk {
	d := newDesk(t, data)
	must.Do(t, d.open().Save(false))
	return d
}

func (d desk) open() *Session {
	d.t.Helper()
	s := must.Get(Open(must.Get(library.Open(d.song, ""))(d.t), d.Options))(d.t)
	d.t.Cleanup(s.Close)
	return s
}

func (d desk) content() []byte { return must.Get(os.ReadFile(d.song))(d.t) }

func (d desk) journals() []string {
	return must.Get(filepath.Glob(filepath.Join(d.Journals, "*"+journalExt)))(d.t)
}

// deleteNote deletes one of the hard level's notes.
func deleteNote(t testing.TB, s *Session, index int) {
	t.Helper()
	must.Get(s.Do(edit.Delete{Level: chart.Hard, Notes: s.Document().Notes(chart.Hard)[index : index+1]}))(t)
}

func TestSavingADraftAddsALaneTrackAndKeepsTheMusicsBytes(t *testing.T) {
	music := comet(t)
	d := newDesk(t, music)
	s := d.open()
	deleteNote(t, s, 3)
	if !s.Unsaved() || s.IsNew() || s.Path() != d.song {
		t.Fatalf("unsaved %v, new %v, path %s", s.Unsaved(), s.IsNew(), s.Path())
	}
	must.Do(t, s.Save(false))
	const header = 14
	if !bytes.HasPrefix(d.content()[header:], music[header:]) {
		t.Error("the music's tracks changed")
	}
	if s.Unsaved() || !d.open().Document().Equal(s.Document()) {
		t.Error("the file does not read back as the document")
	}
	s.Undo()
	if !s.Unsaved() {
		t.Error("an undo past the save is not unsaved work")
	}
}

func TestAFileThatChangedMeanwhileIsOverwrittenOnlyWhenAsked(t *testing.T) {
	d := charted(t, comet(t))
	mine, theirs := d.open(), d.open()
	deleteNote(t, mine, 0)
	deleteNote(t, theirs, 1)
	must.Do(t, theirs.Save(false))
	saved := d.content()
	if err := mine.Save(false); !errors.Is(err, ErrChanged) || !bytes.Equal(d.content(), saved) || !mine.Unsaved() {
		t.Fatalf("saving over their work gave %v", err)
	}
	must.Do(t, mine.Save(true))
	if !d.open().Document().Equal(mine.Document()) {
		t.Error("the file was not overwritten when asked")
	}
	if err := theirs.Save(false); !errors.Is(err, ErrChanged) {
		t.Fatalf("saving over my work gave %v", err)
	}
	must.Do(t, theirs.SaveAs(theirs.FreePath(), false))
	if got := filepath.Base(theirs.Path()); got != "tune 2.mid" {
		t.Errorf("the copy is %s", got)
	}
}

func TestAnEmbeddedSongIsSavedToANewFileThatReplacesNothing(t *testing.T) {
	d := newDesk(t, nil)
	d.song = "comet"
	first, second := d.open(), d.open()
	if !first.IsNew() || first.Path() != filepath.Join(d.Folder, "Comet.mid") {
		t.Fatalf("it would be saved to %s", first.Path())
	}
	must.Do(t, first.Save(false))
	if err := second.Save(false); !errors.Is(err, ErrExists) {
		t.Errorf("saving to a name that has been taken gave %v", err)
	}
	if got := filepath.Base(d.open().Path()); got != "Comet 2.mid" {
		t.Errorf("a later session would save to %s", got)
	}
}

func TestAFileWithMoreThanMIDIInItIsNotSavedOver(t *testing.T) {
	data := slices.Concat(comet(t), comet(t))
	d := newDesk(t, data)
	s := d.open()
	if err := s.SaveAs(d.song, true); !errors.Is(err, output.ErrInput) {
		t.Errorf("saving over it gave %v", err)
	}
	must.Do(t, s.Save(false))
	if !bytes.Equal(d.content(), data) || filepath.Dir(s.Path()) != d.Folder {
		t.Errorf("it was saved to %s", s.Path())
	}
}

func TestASymbolicLinkStaysOne(t *testing.T) {
	d := charted(t, comet(t))
	linked := d
	linked.song = filepath.Join(t.TempDir(), "link.mid")
	if err := os.Symlink(d.song, linked.song); err != nil {
		t.Skip(err)
	}
	s := linked.open()
	deleteNote(t, s, 0)
	must.Do(t, s.Save(false))
	if !d.open().Document().Equal(s.Document()) {
		t.Error("the file behind the link was not saved")
	}
}
