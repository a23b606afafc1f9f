package charteditor

import (
	"errors"
	"path/filepath"

	"github.com/stavefall/stavefall/internal/chart/editing"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/skin/scene"
)

func (s *editor) save() { s.saveAs(s.work.Path(), false, func() {}) }

// saveAs writes the work to a file, and calls then if that succeeds. It asks before it replaces anybody else's work.
func (s *editor) saveAs(path string, overwrite bool, then func()) {
	s.stop()
	work := s.work
	isNew := work.IsNew() || path != work.Path()
	write := func() (struct{}, error) { return struct{}{}, work.SaveAs(path, overwrite) }
	play.PrepareUncancellable(s.game, write, func(_ struct{}, err error) {
		switch {
		case errors.Is(err, editing.ErrChanged):
			s.askToReplace("editor.changed-heading", path, then)
		case errors.Is(err, editing.ErrExists):
			s.askToReplace("editor.exists-heading", path, then)
		case err != nil:
			s.game.Fail("editor.not-saved", err)
		default:
			s.remark = "editor.saved"
			if isNew {
				s.game.Notify("editor.saved-new", path)
			}
			if s.options.Saved != nil {
				s.options.Saved(path)
			}
			then()
		}
	})
}

func (s *editor) askToReplace(heading, path string, then func()) {
	ask := &dialog{editor: s, heading: heading, help: "editor.replace-help", detail: path}
	ask.open(
		ask.choice("editor.save-copy", func() { s.saveAs(s.work.FreePath(), false, then) }),
		ask.choice("editor.overwrite", func() { s.saveAs(path, true, then) }),
		ask.choice("editor.stay", nil),
	)
}

// leave goes back to the screen that opened the editor, once any unsaved work has been seen to.
func (s *editor) leave() {
	s.game.Sound("back")
	s.onceSettled(func() {
		s.game.Close(s)
		if s.options.Done != nil {
			s.options.Done()
		}
	})
}

// MayClose implements play.CloseGuard. Work that is still unsaved when it agrees is offered the next time.
func (s *editor) MayClose() bool {
	if asking, ok := s.game.Top().(*dialog); !s.work.Unsaved() || ok && asking.heading == leaveHeading {
		return true
	}
	s.onceSettled(s.game.Quit)
	return false
}

const leaveHeading = "editor.leave-heading"

// onceSettled calls then at once if all is saved, and otherwise when the author has saved their work or given it up.
func (s *editor) onceSettled(then func()) {
	if !s.work.Unsaved() {
		then()
		return
	}
	ask := &dialog{editor: s, heading: leaveHeading, help: "editor.leave-help", detail: s.work.Path()}
	ask.open(
		ask.choice("editor.save", func() { s.saveAs(s.work.Path(), false, then) }),
		ask.choice("editor.discard", func() {
			s.work.Discard()
			then()
		}),
		ask.choice("editor.stay", nil),
	)
}

// watchJournal tells the author, once, if their edits are not being kept against a crash.
func (s *editor) watchJournal() {
	err := s.work.JournalError()
	if err != nil && !s.unguarded {
		s.game.Fail("editor.unguarded", err)
	}
	s.unguarded = err != nil
}

func (s *editor) describeFile(v *scene.View) {
	v.Text("file", "the name of the file that the work is saved to", func() string { return filepath.Base(s.work.Path()) })
	v.Flag("file.new", "whether that file has yet to be made", func() bool { return s.work.IsNew() })
	v.Flag("unsaved", "whether there are edits that it lacks", func() bool { return s.work.Unsaved() })
}
