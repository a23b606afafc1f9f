package edit

import (
	"cmp"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/skin/inspect"
	"github.com/stavefall/stavefall/internal/skin/markup"
	"github.com/stavefall/stavefall/skin"
	"github.com/stavefall/stavefall/skin/draw"
)

// errNotFolder is returned for a change to a pack that is embedded or in a zip.
var errNotFolder = errors.New(`only a folder can be edited: make one with "stavefall skin new DIR --from PACK"`)

// Editable reports whether a pack is a folder.
func Editable(p *skin.Pack) bool {
	info, err := os.Stat(p.Location)
	return err == nil && info.IsDir()
}

// Save makes moves in the pack's XML as it is on disk now, so that what was written there since the
// pack loaded is kept. An entity that is not in those files is overridden in them. If any move cannot
// be made, nothing is written. It returns the moves that reached the disk, even with an error.
func Save(p *skin.Pack, moves []inspect.Move) (saved []inspect.Move, err error) {
	if !Editable(p) {
		return nil, errNotFolder
	}
	defer problem.Recover(p.Location, &err)
	tree, err := files.OpenTree(p.Location)
	if err != nil {
		return nil, err
	}
	defer tree.Close()
	d, err := readDrafts(tree)
	if err != nil {
		return nil, err
	}
	for _, move := range moves {
		if err := d.apply(move, placeScale(p, move)); err != nil {
			return nil, err
		}
	}
	for _, name := range slices.Sorted(maps.Keys(d.moves)) {
		if err := files.WriteBytes(filepath.Join(p.Location, filepath.FromSlash(name)), d.contents[name]); err != nil {
			return saved, err
		}
		saved = append(saved, d.moves[name]...)
	}
	return saved, nil
}

// placeScale returns the pack's units to each of those that a moved entity's <place> is written in.
func placeScale(p *skin.Pack, move inspect.Move) float64 {
	height := func(h markup.Header) float64 { return float64(cmp.Or(h.Units.Height, draw.CanvasHeight)) }
	place := cmp.Or(lastPlace(move.Element), move.Element)
	return height(p.Header()) / height(*p.Layout().Header(place.Layer))
}

// drafts are a pack's XML files while they are being edited in memory.
type drafts struct {
	*files.Tree
	names    []string // in the order that they load
	contents map[string][]byte
	moves    map[string][]inspect.Move // that have been made in each file
}

func readDrafts(tree *files.Tree) (*drafts, error) {
	d := &drafts{
		Tree:     tree,
		names:    tree.Matching(markup.MainFile, markup.SceneFiles),
		contents: map[string][]byte{},
		moves:    map[string][]inspect.Move{},
	}
	for _, name := range d.names {
		data, err := tree.Read(name, limit.Descriptor)
		if err != nil {
			return nil, err
		}
		d.contents[name] = data
	}
	return d, nil
}

// apply moves an entity where it is written or, if that is not in the pack, overrides it.
func (d *drafts) apply(move inspect.Move, scale float64) error {
	writtenIn := func(name string) bool { return move.Layer > 0 && d.Path(name) == move.File }
	var name string
	var err error
	if i := slices.IndexFunc(d.names, writtenIn); i >= 0 {
		name = d.names[i]
		d.contents[name], err = Shift(move.File, d.contents[name], move, scale)
	} else {
		name = d.fileForScene(move.ID.Scene)
		d.contents[name], err = Override(d.Path(name), d.contents[name], move, scale)
	}
	d.moves[name] = append(d.moves[name], move)
	return err
}

// fileForScene returns the file to copy an entity into: the last one that has its scene,
// or else skin.xml, which it starts if the pack has none.
func (d *drafts) fileForScene(sceneName string) string {
	for _, name := range slices.Backward(d.names) {
		if HasScene(d.contents[name], sceneName) {
			return name
		}
	}
	if name, exists := d.Find(markup.MainFile); exists {
		return name
	}
	if d.contents[markup.MainFile] == nil {
		d.contents[markup.MainFile] = []byte(Blank)
	}
	return markup.MainFile
}
