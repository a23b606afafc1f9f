package skin

import (
	"path"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/problem"
)

// strayFiles reports the files that look meant for the pack, but are where or what it does not read.
func (p *Pack) strayFiles(top layer) (problems []Problem) {
	if len(p.sprites[top.depth]) > 0 && len(p.pictures.all) == 0 {
		return nil // an osu! skin has many files for other games
	}
	read := top.matching(mainFile, declarationsFile, "scenes/*.xml", "fonts/*.fnt", "fonts/*.xml", "sounds/*")
	for _, name := range top.Names() {
		fix, folded := "", files.Fold(name)
		switch ending := path.Ext(folded); {
		case ending == ".xml", strings.HasPrefix(folded, mainFile+".txt"):
			fix = "XML is read from skin.xml and scenes/*.xml, at the top of the pack"
		case slices.Contains([]string{".wav", ".ogg", ".mp3", ".flac", ".opus"}, ending):
			fix = "sounds are read from sounds/"
		case strings.HasPrefix(folded, "messages/") && strings.HasSuffix(folded, ".json.txt"):
			fix = "messages are read from messages/CODE.json: take .txt off its name"
		case ending == ".ttf", ending == ".otf":
			fix = "make a bitmap font of it, with: stavefall font bake " + path.Base(name) + " --size 48 -o fonts/body.fnt"
		case ending == ".fnt":
			fix = "fonts are read from fonts/, as BMFont files or sheets"
		case slices.Contains([]string{".gif", ".webp", ".svg", ".tga", ".tif", ".tiff"}, ending):
			fix = "pictures are read as PNG, JPEG or BMP"
		}
		if fix != "" && !slices.Contains(read, name) && len(problems) < mostSuggestions {
			problems = append(problems, problem.In(top.Path(name), "%s", fix).Repaired("it is not used"))
		}
	}
	return problems
}
