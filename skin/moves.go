package skin

import (
	"cmp"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/skin/edit"
	"github.com/stavefall/stavefall/skin/scene"
)

// ErrNotFolder is returned for a change to a pack that is embedded or in a zip.
var ErrNotFolder = errors.New(`only a folder can be edited: make one with "stavefall skin new DIR --from PACK"`)

// Editable reports whether the pack is a folder.
func (p *Pack) Editable() bool {
	info, err := os.Stat(p.Location)
	return err == nil && info.IsDir()
}

// Save makes moves in the pack's XML as it is on disk now, so that what was written there since the
// pack loaded is kept. An entity that is not in those files is copied into them. If any move cannot
// be made, nothing is written. It returns the moves that reached the disk, even with an error.
func (p *Pack) Save(moves []edit.Move) (saved []edit.Move, err error) {
	if !p.Editable() {
		return nil, ErrNotFolder
	}
	defer problem.Recover(p.Location, &err)
	tree, err := files.OpenTree(p.Location)
	if err != nil {
		return nil, err
	}
	defer tree.Close()
	d := drafts{layer: layer{Tree: tree}, data: map[string][]byte{}, moves: map[string][]edit.Move{}}
	for _, name := range d.matching(mainFile, "scenes/*.xml") {
		if d.data[name], err = d.read(name); err != nil {
			return nil, err
		}
		d.order = append(d.order, name)
	}
	for _, move := range moves {
		if err := d.move(move, p.target(move)); err != nil {
			return nil, err
		}
	}
	for _, name := range slices.Sorted(maps.Keys(d.moves)) {
		if err := files.WriteBytes(filepath.Join(p.Location, filepath.FromSlash(name)), d.data[name]); err != nil {
			return saved, err
		}
		saved = append(saved, d.moves[name]...)
	}
	return saved, nil
}

// target says how the pack differs from the layer that a move's entity is in.
func (p *Pack) target(move edit.Move) edit.Target {
	height := func(h scene.Header) float64 { return float64(cmp.Or(h.Units.Height, scene.CanvasHeight)) }
	return edit.Target{
		Scale: height(p.Header()) / height(*p.layout.Header(move.Layer)),
		Repainted: func(name string) bool {
			sprite := p.Sprite(name)
			return sprite != nil && sprite.Layer > move.Layer
		},
	}
}

// drafts are a pack's XML files while they are being edited.
type drafts struct {
	layer
	order []string // in which they load
	data  map[string][]byte
	moves map[string][]edit.Move // that each has taken
}

func (d *drafts) move(m edit.Move, to edit.Target) (err error) {
	var name string
	if i := slices.IndexFunc(d.order, func(name string) bool { return m.Layer > 0 && d.Path(name) == m.File }); i >= 0 {
		name = d.order[i]
		d.data[name], err = edit.Shift(m.File, d.data[name], m)
	} else {
		name = d.home(m.ID.Scene)
		d.data[name], err = edit.Override(d.Path(name), d.data[name], m, to)
	}
	d.moves[name] = append(d.moves[name], m)
	return err
}

// home returns the file for an override: the last to have its scene, or else the main one.
func (d *drafts) home(sceneName string) string {
	for _, name := range slices.Backward(d.order) {
		if edit.HasScene(d.data[name], sceneName) {
			return name
		}
	}
	if name, exists := d.Find(mainFile); exists {
		return name
	}
	if d.data[mainFile] == nil {
		d.data[mainFile] = []byte(edit.Blank)
	}
	return mainFile
}
