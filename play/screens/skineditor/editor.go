package skineditor

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/internal/skin/edit"
	"github.com/stavefall/stavefall/internal/skin/inspect"
	"github.com/stavefall/stavefall/internal/skin/markup"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/skin"
	"github.com/stavefall/stavefall/skin/draw"
)

// editor moves a pack's entities, with undo. It keeps the moves and no copy of any file,
// so they still apply after the designer has changed the files in another program.
type editor struct {
	game      *play.Game
	pack      *skin.Pack
	inspector inspect.Inspector

	picked    *inspect.Seen // nil if nothing is
	pickedLow bool          // it was picked in the lower half of the screen
	drag      drag

	done   []inspect.Move // since the last save, in order
	undone []inspect.Move
}

// beginMove starts a move of the picked entity, or tells the designer why there can be none.
func (ed *editor) beginMove() bool {
	switch {
	case !edit.Editable(ed.pack):
		ed.game.Notify("preview.read-only", `stavefall skin new DIR --from "`+cmp.Or(ed.pack.Name, skin.Default)+`"`)
		return false
	case ed.picked.Pinned:
		ed.game.Notify("preview.bound", ed.picked.ID.Name)
		return false
	}
	ed.done = append(ed.done, inspect.Move{Seen: *ed.picked})
	ed.undone = nil
	return true
}

// nudge moves the picked entity by a step. The repeats of a held key are one move, and are undone together.
func (ed *editor) nudge(step draw.Vec, repeat bool) {
	if ed.drag.active {
		return
	}
	continues := repeat && len(ed.done) > 0 && ed.done[len(ed.done)-1].ID == ed.picked.ID
	if continues || ed.beginMove() {
		last := &ed.done[len(ed.done)-1]
		last.By = last.By.Plus(step)
		ed.showMoves()
	}
}

func (ed *editor) undo() { ed.transferLast(&ed.done, &ed.undone) }
func (ed *editor) redo() { ed.transferLast(&ed.undone, &ed.done) }

// transferLast takes the last move from one list to the other, and picks its entity to show what changed.
func (ed *editor) transferLast(from, to *[]inspect.Move) {
	last := len(*from) - 1
	if last < 0 {
		return
	}
	move := (*from)[last]
	*from = (*from)[:last]
	*to = append(*to, move)
	ed.picked = &move.Seen
	ed.drag.active = false
	ed.showMoves()
}

// unsaved returns one move for each entity that is not where its file has it.
func (ed *editor) unsaved() []inspect.Move {
	var totals []inspect.Move
	for _, move := range ed.done {
		if i := slices.IndexFunc(totals, func(m inspect.Move) bool { return m.ID == move.ID }); i >= 0 {
			totals[i].By = totals[i].By.Plus(move.By)
		} else {
			totals = append(totals, move)
		}
	}
	return slices.DeleteFunc(totals, func(m inspect.Move) bool { return m.By == draw.Vec{} })
}

// showMoves has the inspector draw each entity where the unsaved moves put it.
func (ed *editor) showMoves() {
	ed.inspector.Units = ed.pack.Header().Units
	ed.inspector.Shifts = map[markup.ID]draw.Vec{}
	for _, move := range ed.unsaved() {
		ed.inspector.Shifts[move.ID] = move.By
	}
}

// save writes the moves to the pack's files, and loads the pack again.
func (ed *editor) save() {
	moves := ed.unsaved()
	if len(moves) == 0 {
		return
	}
	saved, err := edit.Save(ed.pack, moves)
	if err != nil {
		ed.game.Fail("preview.not-saved", err)
	} else {
		ed.game.Notify("preview.saved", ed.namesOf(saved))
	}
	if len(saved) == 0 {
		return
	}
	ed.forget(saved)
	pack, err := ed.pack.Reopen(ed.pack.Name, ed.pack.Options)
	if err != nil {
		ed.game.Fail("notice.skin", err)
		return
	}
	ed.setPack(pack)
}

// setPack carries the moves and the picked entity over to a pack that has been loaded again.
func (ed *editor) setPack(pack *skin.Pack) {
	ed.pack = pack
	layout := pack.Layout()
	stillThere := func(m inspect.Move) bool { return layout.Find(m.ID) != nil }
	if lost := slices.DeleteFunc(ed.unsaved(), stillThere); len(lost) > 0 {
		ed.game.Notify("preview.lost", ed.namesOf(lost))
		ed.logLost(lost)
	}
	ed.forget(slices.DeleteFunc(slices.Concat(ed.done, ed.undone), stillThere))
	if ed.picked == nil {
		return
	}
	ed.picked.Element = cmp.Or(layout.Find(ed.picked.ID), layout.Named(ed.picked.ID))
	if ed.picked.Element == nil {
		ed.picked = nil
	}
}

// forget drops every move, done or undone, of the entities that some moves are of.
func (ed *editor) forget(moves []inspect.Move) {
	forgotten := func(move inspect.Move) bool {
		return slices.ContainsFunc(moves, func(m inspect.Move) bool { return m.ID == move.ID })
	}
	ed.done = slices.DeleteFunc(ed.done, forgotten)
	ed.undone = slices.DeleteFunc(ed.undone, forgotten)
	if len(moves) > 0 {
		ed.drag.active = false
	}
	ed.showMoves()
}

// logLost prints moves that will never be saved, so that the designer can still type them in.
func (ed *editor) logLost(moves []inspect.Move) {
	for _, m := range moves {
		ed.game.Log(m.Problem("not saved: %q was moved by x=%v y=%v", m.ID.Name, m.By.X, m.By.Y))
	}
}

func (ed *editor) namesOf(moves []inspect.Move) string {
	names := make([]string, len(moves))
	for i, move := range moves {
		names[i] = cmp.Or(move.ID.Name, ed.fileOf(*move.Element))
	}
	return strings.Join(names, ", ")
}

// fileOf returns the name of an element's file within its pack.
func (ed *editor) fileOf(e markup.Element) string {
	root := cmp.Or(ed.pack.Location, ed.pack.Name)
	if e.Layer == 0 {
		root = skin.Default
	}
	if within, err := filepath.Rel(root, e.File); err == nil && filepath.IsLocal(within) {
		return within
	}
	return e.File
}
