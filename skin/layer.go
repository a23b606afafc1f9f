package skin

import (
	"errors"
	"path"

	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/skin/scene"
)

// layer is one skin's files, and how many skins lie under it.
type layer struct {
	*files.Tree
	depth int
}

// matching returns the files that fit any of the lower-case patterns, in the patterns' order.
func (l layer) matching(patterns ...string) []string {
	var names []string
	for _, pattern := range patterns {
		for _, name := range l.Names() {
			if ok, _ := path.Match(pattern, files.Fold(name)); ok {
				names = append(names, name)
			}
		}
	}
	return names
}

// read returns a file within the limit for its kind.
func (l layer) read(name string) ([]byte, error) {
	switch path.Ext(files.Fold(name)) {
	case ".png", ".jpg", ".jpeg", ".bmp":
		return l.Read(name, limit.ImageFile)
	}
	return l.Read(name, limit.Descriptor)
}

// locate gives a problem from a reader, which knows only names within the pack, its full path.
func (l layer) locate(err error) error {
	if p, ok := errors.AsType[Problem](err); ok {
		p.File = l.Path(p.File)
		return p
	}
	return err
}

// stem returns a file's name in lower case, without its folder and extension.
func stem(name string) string {
	base := path.Base(files.Fold(name))
	return base[:len(base)-len(path.Ext(base))]
}

func (p *Pack) loadScenes(l layer) error {
	for _, name := range l.matching("skin.xml", "scenes/*.xml") {
		data, err := l.read(name)
		if err != nil {
			return err
		}
		root, err := scene.Parse(l.Path(name), data, l.depth)
		if err != nil {
			return err
		}
		problems, err := p.layout.Add(root)
		if p.Problems = append(p.Problems, problems...); err != nil {
			return err
		}
	}
	return nil
}

func (p *Pack) loadSounds(l layer) (err error) {
	for _, name := range l.matching("sounds/*") {
		if p.sounds[stem(name)], err = l.read(name); err != nil {
			return err
		}
	}
	return nil
}

// Sounds returns the files of sounds/, each by its name without the extension.
func (p *Pack) Sounds() map[string][]byte { return p.sounds }
