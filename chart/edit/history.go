package edit

// History is a document with the changes that led to it, and those that were undone. It has no limit:
// it keeps only what each change touched. It is for one goroutine, but its documents are for any.
// The game's own editor uses one through internal/chart/editing, which adds saving and recovery.
type History struct {
	document *Document
	changes  []Change
	done     int // how many of changes are in the document
}

// NewHistory starts a history at a document.
func NewHistory(d *Document) *History { return &History{document: d} }

// Document returns the present state. It is another pointer after every edit, undo and redo that changes it.
func (h *History) Document() *Document { return h.document }

// Do applies an edit, and forgets what could be redone. An edit that fails or changes nothing is not kept.
func (h *History) Do(e Edit) (Change, error) {
	after, change, err := h.document.Apply(e)
	if err != nil || change.Empty() {
		return change, err
	}
	h.document = after
	clear(h.changes[h.done:])
	kept := change
	kept.Placed = nil
	h.changes = append(h.changes[:h.done], kept)
	h.done++
	return change, nil
}

// CanUndo reports whether there is an edit to undo.
func (h *History) CanUndo() bool { return h.done > 0 }

// CanRedo reports whether there is an undone edit to apply again.
func (h *History) CanRedo() bool { return h.done < len(h.changes) }

// Undo takes back the latest edit, and returns the change that did so.
func (h *History) Undo() (_ Change, ok bool) {
	if !h.CanUndo() {
		return Change{}, false
	}
	h.done--
	return h.replay(h.changes[h.done].Reversed()), true
}

// Redo applies the latest edit that was undone, and returns its change.
func (h *History) Redo() (_ Change, ok bool) {
	if !h.CanRedo() {
		return Change{}, false
	}
	h.done++
	return h.replay(h.changes[h.done-1]), true
}

func (h *History) replay(change Change) Change {
	after, _, err := h.document.Apply(change)
	if err != nil {
		panic("edit: a change does not fit the document that it was made for: " + err.Error())
	}
	h.document = after
	return change
}
