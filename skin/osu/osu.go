// Package osu turns an osu!mania skin into sprites, and the XML that a designer would have written
// to lay them out over the default play scene. It knows nothing of osu!'s charts or its other modes.
package osu

import (
	"bytes"
	_ "embed" // for the layout
	"errors"
	"io/fs"
	"math"
	"slices"
	"strconv"
	"strings"
	"text/template"

	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/skin/scene"
	"github.com/stavefall/stavefall/skin/sheet"
)

const (
	iniFile  = "skin.ini"
	mostKeys = 10

	// osu! measures skin.ini on a screen 480 high, and images on one 768 high.
	iniUnit   = scene.CanvasHeight / 480.0
	imageUnit = scene.CanvasHeight / 768.0

	// A hold's body may be a strip tens of thousands of pixels long, of which no screen shows more than this.
	stripRows = 2048
)

// Skin is a converted skin.
type Skin struct {
	Name, Author string
	Sprites      map[string]*scene.Sprite
	Layout       *scene.Element
	Problems     []problem.Problem
}

// Is reports whether the files of a pack are those of an osu! skin, whose skin.ini is optional.
func Is(names []string) bool {
	return slices.ContainsFunc(names, func(name string) bool {
		name = strings.ToLower(name)
		return name == iniFile || strings.HasPrefix(name, "mania-") && strings.HasSuffix(name, ".png") && !strings.Contains(name, "/")
	})
}

type converter struct {
	Skin
	tree   *files.Tree
	source *sheet.Source
	layer  int
	ini    INI
	images map[string]*scene.Sprite // by the names that skin.ini gives them
	err    error                    // the first image that could not be read
}

//go:embed layout.xml.tmpl
var layoutText string

var layout = template.Must(template.New("layout").Parse(layoutText))

// Convert reads the skin in tree, whose images come from source, as a layer over the default skin.
func Convert(tree *files.Tree, source *sheet.Source, layer int) (*Skin, error) {
	data, err := tree.Read(iniFile, limit.Descriptor)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	c := &converter{tree: tree, source: source, layer: layer, ini: ParseINI(data), images: map[string]*scene.Sprite{}}
	c.Name, c.Author, c.Sprites = c.ini.General.Text("Name", ""), c.ini.General.Text("Author", ""), map[string]*scene.Sprite{}
	c.checkSections()
	source.Strip = stripRows
	defer func() { source.Strip = 0 }()
	whole := screen{Score: c.digits("Score"), Combo: c.digits("Combo")}
	for keys := 1; keys <= mostKeys; keys++ {
		whole.Stages = append(whole.Stages, c.stage(keys))
	}
	if c.err != nil {
		return nil, c.err
	}
	if len(c.Sprites) == 0 {
		c.Problems = append(c.Problems, problem.In(tree.Path(iniFile), "the skin has no images for osu!mania").Repaired("the default skin's are used"))
	}
	var written bytes.Buffer
	if err := layout.Execute(&written, whole); err != nil {
		return nil, err
	}
	// The layout counts as the layer below's, whose colours then tint what falls back and spare the skin's own images.
	c.Layout, err = scene.Parse(tree.Path(iniFile)+" (as XML)", written.Bytes(), layer-1)
	return &c.Skin, err
}

// checkSections reports the [Mania] sections that are passed over for their Keys.
func (c *converter) checkSections() {
	seen := map[float32]bool{}
	for _, section := range c.ini.Mania {
		line, keys := math.MaxInt, section.Number("Keys", 0)
		for _, setting := range section {
			line = min(line, setting.Line)
		}
		if len(section) > 0 && (keys < 1 || seen[keys]) {
			fault := problem.AtLine(c.tree.Path(iniFile), line, "each [Mania] section needs a Keys: number of its own")
			c.Problems = append(c.Problems, fault.Repaired("this one is not used"))
		}
		seen[keys] = true
	}
}

// screen is what the layout's template is filled from.
type screen struct {
	Stages       []stage
	Score, Combo *digits
}

type digits struct {
	Name    string
	Overlap float32
}

// digits adds the sprites of the Score or Combo font. It returns nil unless the skin has all ten.
func (c *converter) digits(font string) *digits {
	name, prefix := "osu-"+strings.ToLower(font), c.ini.General.Text(font+"Prefix", "score")
	found := map[string]*scene.Sprite{}
	for i, char := range strings.Fields("0 1 2 3 4 5 6 7 8 9 dot comma percent x") {
		sprite := c.image(nil, "", prefix+"-"+char)
		if _, err := strconv.Atoi(char); err == nil && sprite == nil {
			if i > 0 {
				c.Problems = append(c.Problems, problem.In(c.tree.Path(prefix+"-"+char+".png"), "this digit is missing").Repaired("the default font is used"))
			}
			return nil
		}
		found[name+"_"+char] = sprite
	}
	for name, sprite := range found {
		c.keep(name, sprite)
	}
	return &digits{name, c.ini.General.Number(font+"Overlap", 0) * imageUnit}
}

// keep gives a sprite a name, and reports whether there is one.
func (c *converter) keep(name string, sprite *scene.Sprite) bool {
	if sprite != nil {
		c.Sprites[name] = sprite
	}
	return sprite != nil
}
