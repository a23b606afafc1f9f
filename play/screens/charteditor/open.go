package charteditor

import (
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/chart/editing"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/menu"
	"github.com/stavefall/stavefall/play/screens/stage"
)

// Label is the key of the message for a menu row that opens the screen.
const Label = "editor.open"

// Options say which of a song's charts is edited, and where it is saved.
type Options struct {
	Choice    library.Choice  // the part and the lanes, and the level to start on
	Recording chart.Recording // is heard in place of the song's own, if it has a stem
	// Output is the MIDI file to save to. If it is empty, that is the song's own if it is a MIDI file of the user's,
	// and otherwise a new one in the profile.
	Output string

	// Saved is given the file's path after each save, and Done is called when the author has gone back from the screen.
	// Either may be nil.
	Saved func(path string)
	Done  func()
	// Failed is given the reason if the song cannot be edited. If it is nil, the player is told instead.
	Failed func(error)
}

// Open pushes the editor for a song, and offers any work on it that an earlier run left unsaved.
func Open(g *play.Game, song *chart.Song, options Options) {
	kept := editing.Options{
		Choice:    options.Choice,
		Encoding:  g.SongEncoding(),
		Recording: options.Recording,
		Output:    options.Output,
		Folder:    g.Folders.Charts(),
		Journals:  g.Folders.Journals(),
	}
	instruments := g.Bank
	build := func() (*editor, error) {
		work, err := editing.Open(song, kept)
		if err != nil {
			return nil, err
		}
		s := newEditor(g, work, options)
		s.openSound(instruments)
		return s, nil
	}
	play.Prepare(g, build, func(s *editor, err error) {
		switch {
		case err == nil:
			g.Push(s)
			s.greet()
		case options.Failed != nil:
			options.Failed(err)
		default:
			g.Fail("notice.unopened", err)
		}
	})
}

// greet tells the author what they should know before they edit.
func (s *editor) greet() {
	if problems := s.work.Notices(); len(problems) > 0 {
		stage.ReportProblem(s.game, "notice.repaired", problems[0])
	}
	left, ok := s.work.Recoverable()
	if !ok {
		return
	}
	ask := &dialog{editor: s, heading: "editor.recover-heading", help: "editor.recover-help", detail: left.When.Local().Format("2006-01-02 15:04")}
	if left.Skipped > 0 {
		ask.help = "editor.recover-some-help"
	}
	recoverRow := ask.choice("editor.recover", s.recoverWork)
	recoverRow.Value = func() menu.Value { return menu.Value{Word: "editor.edits", Number: float64(left.Edits)} }
	ask.open(recoverRow, ask.choice("editor.drop-recovered", func() {
		if err := s.work.Decline(); err != nil {
			s.game.Fail("editor.failed", err)
		}
	}))
}

// recoverWork applies the edits that were left unsaved, and goes to the last of them.
func (s *editor) recoverWork() {
	work := s.work
	apply := func() (editing.Recovery, error) { return work.Recover(), nil }
	play.PrepareUncancellable(s.game, apply, func(_ editing.Recovery, err error) {
		if err != nil {
			s.game.Fail("editor.failed", err)
		} else if _, ok := work.Undo(); ok {
			s.redo()
		}
	})
}
