package skin

import (
	"path"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/skin/markup"
)

// unreadFiles reports the files that look meant for the pack, but are in a place or a format that it does not read.
func (c *checker) unreadFiles() []Problem {
	if len(c.sprites[c.top.depth]) > 0 && len(c.pictures.all) == 0 {
		return nil // it is an osu! skin, which has many files for osu!'s other modes
	}
	var problems []Problem
	read := c.top.Matching(markup.MainFile, markup.DeclarationsFile, markup.SceneFiles, "fonts/*.fnt", "fonts/*.xml", "sounds/*")
	for _, name := range c.top.Names() {
		if advice := adviceFor(name); advice != "" && !slices.Contains(read, name) && len(problems) < maxWarnings {
			problems = append(problems, problem.In(c.top.Path(name), "%s", advice).Repaired("it is not used"))
		}
	}
	return problems
}

// adviceFor says how a pack takes the kind of content that a file holds. It returns "" for other kinds.
func adviceFor(name string) string {
	folded := files.Fold(name)
	extension := path.Ext(folded)
	switch {
	case extension == ".xml", strings.HasPrefix(folded, markup.MainFile+".txt"):
		return "XML is read from skin.xml and scenes/*.xml, at the top of the pack"
	case slices.Contains([]string{".wav", ".ogg", ".mp3", ".flac", ".opus"}, extension):
		return "sounds are read from sounds/"
	case strings.HasPrefix(folded, "messages/") && strings.HasSuffix(folded, ".json.txt"):
		return "messages are read from messages/CODE.json: take .txt off its name"
	case extension == ".ttf", extension == ".otf":
		return "make a bitmap font of it, with: stavefall font bake " + path.Base(name) + " --size 48 -o fonts/body.fnt"
	case extension == ".fnt":
		return "fonts are read from fonts/, as BMFont files or sheets"
	case slices.Contains([]string{".gif", ".webp", ".svg", ".tga", ".tif", ".tiff"}, extension):
		return "pictures are read as PNG, JPEG or BMP"
	}
	return ""
}
