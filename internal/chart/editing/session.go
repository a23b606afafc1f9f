// Package editing is an author's work on one chart: its edit.History, the file that it is saved to, and the journal
// that keeps unsaved edits through a kill. It knows no screen or command line.
package editing

import (
	"sync"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/edit"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/problem"
)

// Options say what is edited, and where it is kept.
type Options struct {
	Choice   library.Choice // the part and the lanes
	Encoding string         // the character set that the song was read with
	// Recording, if it has a stem, is heard in place of the song's own. The saved file names it.
	Recording chart.Recording
	// Output is the file to save to. If it is empty, that is the song's own if it is a MIDI file of the user's,
	// and otherwise a new one in Folder, which is made when it is needed.
	Output, Folder string
	// Journals is the folder for unsaved edits. If it is empty, none are kept.
	Journals string
}

// Session is one chart that is open for editing. Any goroutine may call its methods. Open, Recover, Save and SaveAs
// can take longer than a frame, and the others never wait for them or for the disk. The caller must call Close.
type Session struct {
	source  *Source
	options Options
	journal *journal

	saving sync.Mutex // held while a file is written
	target target     // changed with both locks held

	mutex   sync.Mutex
	history *edit.History
	saved   *edit.Document // as it was opened, or last saved
	unsaved bool
	steps   []step    // that the journal has
	skipped bool      // some of steps were recovered from an earlier session, and could not be applied
	left    *leftover // the journal of an earlier session, until it is recovered or declined
}

// Open starts to edit a song, as it was read and analysed. If the choice names neither part nor lanes,
// and an earlier session left unsaved edits of the song, it opens the chart that those are for.
func Open(song *chart.Song, options Options) (*Session, error) {
	left := findLeftover(options.Journals, song.Origin.Path, options.Choice)
	if left != nil && options.Choice.Part == "" && options.Choice.Lanes == 0 {
		options.Choice.Part = left.Part
		options.Choice.Lanes = left.Lanes
	}
	source, err := NewSource(song, options)
	if err != nil {
		return nil, err
	}
	d := source.Document()
	s := &Session{source: source, options: options, history: edit.NewHistory(d), saved: d}
	if s.target, err = source.firstTarget(options); err != nil {
		return nil, err
	}
	s.target.version = source.version()
	s.journal = newJournal(options.Journals, headerFor(song.Origin.Path, d))
	s.left = s.offer(findLeftover(options.Journals, song.Origin.Path, library.Choice{Part: d.Part(), Lanes: d.Lanes()}))
	return s, nil
}

// Notices returns what was changed or left out to make a MIDI file of a score or of another game's song.
func (s *Session) Notices() []problem.Problem { return s.source.notices }

// Document returns the present state of the work. It is another pointer after every edit, undo and redo.
func (s *Session) Document() *edit.Document {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.history.Document()
}

// Unsaved reports whether the document differs from what was opened or last saved.
func (s *Session) Unsaved() bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.unsaved
}

// Do applies an edit, as edit.History does.
func (s *Session) Do(e edit.Edit) (edit.Change, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	change, err := s.history.Do(e)
	s.record(change)
	return change, err
}

// Undo takes back the latest edit, even one that has been saved, and returns the change that did so.
func (s *Session) Undo() (_ edit.Change, ok bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	change, ok := s.history.Undo()
	s.record(change)
	return change, ok
}

// Redo applies the latest edit that was undone, and returns its change.
func (s *Session) Redo() (_ edit.Change, ok bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	change, ok := s.history.Redo()
	s.record(change)
	return change, ok
}

// CanUndo reports whether there is an edit to undo.
func (s *Session) CanUndo() bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.history.CanUndo()
}

// record notes a change that has just been made.
func (s *Session) record(change edit.Change) {
	if change.Empty() {
		return
	}
	d := s.history.Document()
	s.unsaved = !d.Equal(s.saved)
	s.steps = append(s.steps, step{Version: s.target.version, Resolution: d.FileGrid().Resolution, Change: change})
	s.journal.extend(s.steps)
}

// JournalError returns why the latest edits could not be written to the journal, or nil. They can still be saved.
func (s *Session) JournalError() error { return s.journal.lastError() }

// Discard is Close for an author who gives up the unsaved edits: they will not be offered again.
func (s *Session) Discard() {
	s.mutex.Lock()
	s.restartJournal(s.journal.latestHeader(), nil)
	s.mutex.Unlock()
	s.journal.wait()
}

// Close waits for a save that is under way, and for the journal. Unsaved edits stay in it for the next session.
func (s *Session) Close() {
	s.saving.Lock()
	defer s.saving.Unlock()
	s.mutex.Lock()
	if !s.unsaved && !s.skipped { // every edit has been undone
		s.restartJournal(s.journal.latestHeader(), nil)
	}
	s.mutex.Unlock()
	s.journal.wait()
}

func (s *Session) restartJournal(h header, steps []step) {
	s.steps = steps
	s.skipped = false
	s.journal.restart(h, steps)
}
