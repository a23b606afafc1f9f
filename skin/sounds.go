package skin

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
)

// soundsLimit limits what a pack's sounds take together.
var soundsLimit = limit.Size{Bytes: 64 << 20, Of: "all of a pack's sounds"}

// silentByDefault are the sounds that the game plays, and that the default skin has no file for.
var silentByDefault = []string{"hit"}

// Sounds returns the files of the pack's sounds, each by its name without the extension. They must not be changed.
func (p *Pack) Sounds() map[string][]byte { return p.sounds }

// loadSounds adds the files of a layer's sounds/. A pack can only have those that the game plays.
func (p *Pack) loadSounds(l layer, known []string) error {
	for _, file := range l.Matching("sounds/*") {
		name := stem(file)
		if l.depth > 0 && !slices.Contains(known, name) {
			fix := cmp.Or(text.Suggest(name, known), ": the sounds are "+strings.Join(known, ", "))
			unknown := problem.In(l.Path(file), "no sound is called %q%s", name, fix)
			p.Problems = append(p.Problems, unknown.Repaired("it never plays"))
			continue
		}
		if err := p.loadSound(l, name, file); err != nil {
			return err
		}
	}
	return nil
}

// soundNames returns the names of the sounds that the game plays, once the default skin has been loaded.
func (p *Pack) soundNames() []string {
	names := slices.AppendSeq(slices.Clone(silentByDefault), maps.Keys(p.sounds))
	slices.Sort(names)
	return names
}

// loadSound makes a file the sound of a name. An empty file silences that sound.
func (p *Pack) loadSound(l layer, name, file string) error {
	data, err := cached(l, file, func() ([]byte, error) { return l.read(file) })
	if err != nil {
		return err
	}
	if len(data) == 0 {
		delete(p.sounds, name)
		return nil
	}
	p.sounds[name] = data
	var total int64
	for _, sound := range p.sounds {
		total += int64(len(sound))
	}
	return files.Explain(l.Path(file), soundsLimit.Check(total))
}
