package charteditor

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play/input"
)

const edited = "0:1 0:2 4:2 8:3"

func TestLeavingWithUnsavedWorkAsks(t *testing.T) {
	a := editingTune(t)
	a.press("2", "escape")
	a.Click("Keep editing")
	a.press("escape")
	a.Click("Leave without saving")
	a.ExpectScene("footer")
	a.expectSaved(a.path, untouched)

	a.start(Options{})
	a.ExpectScene("editor") // nothing is offered
	a.press("2", "escape", "enter")
	a.ExpectScene("footer")
	a.expectSaved(a.path, edited)
}

func TestWorkThatWasLeftUnsavedIsOfferedOnOpening(t *testing.T) {
	a := editingTune(t)
	a.press("2", "end", "1", "f5")
	a.Send(input.Close, "")
	a.ExpectWords("Save your work before you leave?")
	a.Send(input.Close, "")
	if !a.Done() {
		t.Fatal("the window stays open the second time")
	}
	a.start(Options{})
	a.ExpectWords("2 edits")
	a.Click("Carry on with it")
	a.expectNotes(edited)
	a.expectPlayhead(7 * bar)
}

func TestAFileThatChangedMeanwhileIsNotOverwrittenUnasked(t *testing.T) {
	a := editingTune(t)
	theirs := append(tune(), 0)
	must.Do(t, os.WriteFile(a.path, theirs, 0o600))
	a.press("2", "control+s", "escape", "control+s")
	a.ExpectWords("Another program has changed the file")
	a.press("enter")
	a.expectNotice("editor.saved-new")
	a.expectSaved(a.LatestNotice().Detail, edited)
	if string(must.Get(os.ReadFile(a.path))(t)) != string(theirs) {
		t.Error("their file was changed")
	}

	a.start(Options{Output: a.LatestNotice().Detail})
	a.press("3", "control+s")
	a.Click("Replace it")
	a.expectSaved(a.LatestNotice().Detail, "0:1 0:3 4:2 8:3")
}

func TestAnEmbeddedSongIsSavedToANewFile(t *testing.T) {
	a := &author{t: t, home: t.TempDir(), path: "greensleeves"}
	a.start(Options{})
	a.press("control+a", "m", "control+s")
	a.expectNotice("editor.saved-new")
	path := a.LatestNotice().Detail
	if !strings.HasPrefix(path, a.home) || filepath.Base(path) != "Greensleeves.mid" {
		t.Errorf("it was saved to %s", path)
	}
	a.expectSaved(path, spell(a.document().Chart(a.level()), 0, 12))
}

func TestASaveThatFailsKeepsTheEditorOpen(t *testing.T) {
	a := editingTune(t)
	folder := t.TempDir()
	a.start(Options{Output: filepath.Join(folder, "out.mid"), Choice: library.Choice{Level: "hard"}})
	must.Do(t, os.Remove(folder))
	a.press("2", "escape", "enter")
	a.expectNotice("editor.not-saved")
	a.ExpectScene("editor")
	a.expectNotes(edited)
}
