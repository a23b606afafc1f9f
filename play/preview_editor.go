package play

import (
	"cmp"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/skin"
	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/edit"
	"github.com/stavefall/stavefall/skin/scene"
)

// slop is how many pixels the pointer may stray and still be clicking one spot.
const slop = 3

// editor picks and moves a pack's entities. It keeps moves, and no copy of any file, so they stay
// good when the designer changes the files in another program meanwhile.
type editor struct {
	game      *Game
	pack      *skin.Pack
	inspector scene.Inspector
	picked    *scene.Seen
	high      bool
	done      []edit.Move // since the last save, in order
	undone    []edit.Move
	drag      struct {
		on      bool
		moved   bool // it has added the last of done
		from    draw.Vec
		cycling bool // the press was on the picked entity, so a mere click picks another
		again   bool // and where the last press was
	}
}

// point follows the pointer. A click picks the entity in front, and another there the one behind it.
// A drag moves the picked one, along one axis if straight.
func (ed *editor) point(kind input.Kind, at draw.Vec, straight bool) {
	d := &ed.drag
	x, y := float64(at.X-d.from.X), float64(at.Y-d.from.Y)
	near := math.Hypot(x, y) <= slop
	under := ed.inspector.At(at)
	i := slices.IndexFunc(under, func(s scene.Seen) bool { return ed.picked != nil && s.ID == ed.picked.ID })
	switch {
	case kind == input.Press:
		if d.on, d.moved, d.from, d.cycling, d.again = true, false, at, i >= 0, near; !d.cycling {
			ed.pick(under, 0)
		}
	case kind == input.Release:
		if d.on = false; d.moved || !d.cycling || !near {
			break
		}
		if !d.again {
			i = -1
		}
		ed.pick(under, i+1)
	case d.on && ed.picked != nil && (d.moved || !near):
		if !d.moved && !ed.begin() {
			d.on = false
			break
		}
		if straight && math.Abs(x) > math.Abs(y) {
			y = 0
		} else if straight {
			x = 0
		}
		unit := float64(ed.picked.Unit)
		d.moved, ed.done[len(ed.done)-1].By = true, draw.Vec{X: float32(math.Round(x / unit)), Y: float32(math.Round(y / unit))}
	}
	if !d.on && ed.picked != nil {
		ed.high = at.Y > float32(ed.game.canvas.Frame.Height)/2
	}
	ed.showMoves()
}

func (ed *editor) pick(under []scene.Seen, i int) {
	if ed.picked = nil; len(under) > 0 {
		ed.picked = &under[i%len(under)]
	}
}

// begin starts a move of the picked entity, or says why there can be none.
func (ed *editor) begin() bool {
	switch {
	case !ed.pack.Editable():
		ed.game.Notify("preview.read-only", `stavefall skin new DIR --from "`+cmp.Or(ed.pack.Name, skin.Default)+`"`)
	case ed.picked.Bound:
		ed.game.Notify("preview.bound", ed.picked.ID.Name)
	default:
		ed.done, ed.undone = append(ed.done, edit.Move{Seen: *ed.picked}), nil
		return true
	}
	return false
}

// nudge moves the picked entity. The repeats of a held key are one move, and are undone as one.
func (ed *editor) nudge(by draw.Vec, repeat bool) {
	if continues := repeat && len(ed.done) > 0 && ed.done[len(ed.done)-1].ID == ed.picked.ID; !ed.drag.on && (continues || ed.begin()) {
		last := &ed.done[len(ed.done)-1]
		last.By = draw.Vec{X: last.By.X + by.X, Y: last.By.Y + by.Y}
		ed.showMoves()
	}
}

func (ed *editor) undo() { ed.transfer(&ed.done, &ed.undone) }
func (ed *editor) redo() { ed.transfer(&ed.undone, &ed.done) }

// transfer takes the last move of one list to the other, and picks its entity to show what changed.
func (ed *editor) transfer(from, to *[]edit.Move) {
	if last := len(*from) - 1; last >= 0 {
		move := (*from)[last]
		*from, *to, ed.picked, ed.drag.on = (*from)[:last], append(*to, move), &move.Seen, false
		ed.showMoves()
	}
}

// unsaved returns one move for each entity that is not where its file has it.
func (ed *editor) unsaved() (totals []edit.Move) {
	for _, move := range ed.done {
		if i := slices.IndexFunc(totals, func(m edit.Move) bool { return m.ID == move.ID }); i >= 0 {
			totals[i].By = draw.Vec{X: totals[i].By.X + move.By.X, Y: totals[i].By.Y + move.By.Y}
		} else {
			totals = append(totals, move)
		}
	}
	return slices.DeleteFunc(totals, func(m edit.Move) bool { return m.By == draw.Vec{} })
}

func (ed *editor) showMoves() {
	ed.inspector.Units, ed.inspector.Shifts = ed.pack.Header().Units, map[scene.ID]draw.Vec{}
	for _, move := range ed.unsaved() {
		ed.inspector.Shifts[move.ID] = move.By
	}
}

// save writes the moves to the pack's files, and loads those again.
func (ed *editor) save() {
	moves := ed.unsaved()
	if len(moves) == 0 {
		return
	}
	saved, err := ed.pack.Save(moves)
	if err == nil {
		ed.game.Notify("preview.saved", ed.names(saved))
	} else {
		ed.game.Fail("preview.not-saved", err)
	}
	if len(saved) == 0 {
		return
	}
	ed.forget(saved)
	if pack, err := ed.pack.Reopen(ed.pack.Name, ed.pack.Options); err != nil {
		ed.game.Fail("notice.skin", err)
	} else {
		ed.follow(pack)
	}
}

// follow carries the moves and the pick over to a pack that has been loaded again.
func (ed *editor) follow(pack *skin.Pack) {
	if ed.pack == pack {
		return
	}
	ed.pack = pack
	present := func(m edit.Move) bool { return pack.Layout().Find(m.ID) != nil }
	if lost := slices.DeleteFunc(ed.unsaved(), present); len(lost) > 0 {
		ed.game.Notify("preview.lost", ed.names(lost))
		ed.logLost(lost)
	}
	ed.forget(slices.DeleteFunc(slices.Concat(ed.done, ed.undone), present))
	if ed.picked != nil {
		if ed.picked.Element = cmp.Or(pack.Layout().Find(ed.picked.ID), pack.Layout().Named(ed.picked.ID)); ed.picked.Element == nil {
			ed.picked = nil
		}
	}
}

// forget drops every move of the given moves' entities.
func (ed *editor) forget(moves []edit.Move) {
	among := func(move edit.Move) bool {
		return slices.ContainsFunc(moves, func(m edit.Move) bool { return m.ID == move.ID })
	}
	ed.done, ed.undone = slices.DeleteFunc(ed.done, among), slices.DeleteFunc(ed.undone, among)
	ed.drag.on = ed.drag.on && len(moves) == 0
	ed.showMoves()
}

// logLost spells out moves that will never be saved, so that they can still be typed in.
func (ed *editor) logLost(moves []edit.Move) {
	for _, m := range moves {
		if ed.game.Log != nil {
			ed.game.Log(m.Problem("not saved: %q was moved by x=%v y=%v", m.ID.Name, m.By.X, m.By.Y))
		}
	}
}

func (ed *editor) names(moves []edit.Move) string {
	names := make([]string, len(moves))
	for i, move := range moves {
		names[i] = cmp.Or(move.ID.Name, ed.fileOf(*move.Element))
	}
	return strings.Join(names, ", ")
}

// fileOf returns the name of an element's file within its pack.
func (ed *editor) fileOf(e scene.Element) string {
	root := cmp.Or(ed.pack.Location, ed.pack.Name)
	if e.Layer == 0 {
		root = skin.Default
	}
	if within, err := filepath.Rel(root, e.File); err == nil && filepath.IsLocal(within) {
		return within
	}
	return e.File
}
