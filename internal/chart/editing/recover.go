package editing

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/stavefall/stavefall/chart/edit"
	"github.com/stavefall/stavefall/chart/library"
)

// Recovery describes the unsaved edits that an earlier session left behind.
type Recovery struct {
	When    time.Time // of the last of them
	Edits   int       // that can be applied again; an undo counts as one
	Skipped int       // that cannot, because the notes or the music which they touch have changed
}

// leftover is a journal of an earlier session.
type leftover struct {
	header
	path     string
	steps    []step
	recovery Recovery
	replayed *edit.History // the document as it was opened, with the steps that fit
}

// Recoverable returns the unsaved edits of this chart that an earlier session left behind, if there are any.
// Offer them before the author edits, and call Recover or Decline. Without an answer they stay for a later session.
func (s *Session) Recoverable() (_ Recovery, ok bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.left == nil {
		return Recovery{}, false
	}
	return s.left.recovery, true
}

// Recover applies the edits that Recoverable describes, as far as that is safe. They can be undone one by one.
func (s *Session) Recover() Recovery {
	s.mutex.Lock()
	left := s.left
	s.left = nil
	if left == nil {
		s.mutex.Unlock()
		return Recovery{}
	}
	recovery := left.recovery
	if s.history.CanUndo() || s.history.CanRedo() { // the author has begun to edit
		recovery = left.replay(s.history, s.target.version)
	} else {
		s.history = left.replayed
	}
	s.skipped = recovery.Skipped > 0
	s.unsaved = !s.history.Document().Equal(s.saved)
	// The skipped steps are kept too, in case the author puts the earlier file back before saving.
	s.steps = append(s.steps, left.steps...)
	s.journal.extend(s.steps)
	s.mutex.Unlock()

	s.journal.wait()
	if s.journal.lastError() == nil {
		_ = removeJournal(left.path) // one that stays is offered again
	}
	return recovery
}

// Decline gives up the edits that Recoverable describes.
func (s *Session) Decline() error {
	s.mutex.Lock()
	left := s.left
	s.left = nil
	s.mutex.Unlock()
	if left == nil {
		return nil
	}
	return removeJournal(left.path)
}

// offer tries a leftover on the document. It returns nil for one that would change nothing, and removes that.
func (s *Session) offer(left *leftover) *leftover {
	if left == nil {
		return nil
	}
	left.replayed = edit.NewHistory(s.saved)
	left.recovery = left.replay(left.replayed, s.target.version)
	if left.recovery.Skipped == 0 && left.replayed.Document().Equal(s.saved) {
		_ = removeJournal(left.path) // one that stays is harmless
		return nil
	}
	return left
}

// replay applies the steps to a history, whose file has the given version.
func (l *leftover) replay(history *edit.History, version string) Recovery {
	recovery := Recovery{When: l.recovery.When}
	for _, step := range l.steps {
		if step.Version == version {
			if _, err := history.Do(step.Change); err == nil {
				recovery.Edits++
				continue
			}
		}
		if _, err := history.Do(edit.Transplant{Change: step.Change, Resolution: step.Resolution}); err == nil {
			recovery.Edits++
		} else {
			recovery.Skipped++
		}
	}
	return recovery
}

// findLeftover returns the latest journal of a song that agrees with what a choice names, or nil.
func findLeftover(folder, songPath string, choice library.Choice) (latest *leftover) {
	entries, _ := os.ReadDir(folder) // there is none until the first edit
	prefix := journalPrefix(songKey(songPath))
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), prefix) {
			continue
		}
		left := readLeftover(filepath.Join(folder, entry.Name()))
		if left == nil || !left.suits(choice) {
			continue
		}
		if latest == nil || left.recovery.When.After(latest.recovery.When) {
			latest = left
		}
	}
	return latest
}

func (h header) suits(choice library.Choice) bool {
	return (choice.Part == "" || strings.EqualFold(choice.Part, h.Part)) && slices.Contains([]int{0, h.Lanes}, choice.Lanes)
}

// readLeftover returns a journal up to the first line that is torn. It returns nil if the header cannot be read.
func readLeftover(path string) *leftover {
	f, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer f.Close()
	left := &leftover{path: path}
	decoder := json.NewDecoder(f)
	info, err := f.Stat()
	if err != nil || decoder.Decode(&left.header) != nil || left.Format != journalFormat {
		return nil
	}
	left.recovery.When = info.ModTime()
	for {
		var next step
		if decoder.Decode(&next) != nil {
			return left
		}
		left.steps = append(left.steps, next)
	}
}
