// Package osu turns an osu!mania skin into sprites, and the XML that a designer would have written
// to lay them out over the default play scene. It knows nothing of osu!'s charts or its other modes.
package osu

import (
	"bytes"
	_ "embed" // for the layout
	"errors"
	"image"
	"io/fs"
	"math"
	"slices"
	"strings"
	"text/template"

	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/sheet"
	"github.com/stavefall/stavefall/internal/skin/markup"
	"github.com/stavefall/stavefall/skin/draw"
	"github.com/stavefall/stavefall/skin/scene"
)

// INIFile is the file of an osu! skin's settings.
const INIFile = "skin.ini"

const (
	maxKeys = 10

	// osu! measures skin.ini on a screen 480 high, and images on one 768 high.
	iniUnit   = draw.CanvasHeight / 480.0
	imageUnit = draw.CanvasHeight / 768.0

	// A hold's body may be a strip tens of thousands of pixels long, of which no screen shows more than this.
	stripRows = 2048
)

// Skin is a converted skin.
type Skin struct {
	Name, Author string
	Sprites      map[string]*scene.Sprite
	Sounds       map[string]string // their files, by the names of the game's sounds
	Layout       *markup.Element
	Problems     []problem.Problem
}

// Is reports whether the files of a pack are those of an osu! skin, whose skin.ini is optional.
func Is(names []string) bool {
	return slices.ContainsFunc(names, func(name string) bool {
		name = strings.ToLower(name)
		isManiaImage := strings.HasPrefix(name, "mania-") && strings.HasSuffix(name, ".png") && !strings.Contains(name, "/")
		return name == INIFile || isManiaImage
	})
}

type converter struct {
	Skin
	tree    *files.Tree
	source  *sheet.Source
	layer   int
	ini     INI
	version float32                  // of the skin, which changes some of osu!'s rules
	images  map[string]*scene.Sprite // by the names that skin.ini gives them
	strips  map[*image.NRGBA]int     // how many rows each image had that was cut to stripRows
	err     error                    // the first image that could not be read
}

//go:embed layout.xml.tmpl
var layoutText string

var layout = template.Must(template.New("layout").Parse(layoutText))

// Convert reads the skin in tree, whose images come from source, as a layer over the default skin.
func Convert(tree *files.Tree, source *sheet.Source, layer int) (*Skin, error) {
	data, err := source.Read(INIFile)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	c := &converter{tree: tree, source: source, layer: layer, ini: ParseINI(data)}
	c.images = map[string]*scene.Sprite{}
	c.strips = map[*image.NRGBA]int{}
	c.version = c.ini.version(err == nil)
	c.Name = c.ini.General.Text("Name", "")
	c.Author = c.ini.General.Text("Author", "")
	c.Sprites = map[string]*scene.Sprite{}
	c.Sounds = c.findSounds()
	c.checkSections()
	c.checkRepeats()
	source.Strip = stripRows
	defer func() { source.Strip = 0 }()
	play := screen{Totals: totalsIn(c.digits("Score")), Combo: c.digits("Combo")}
	for keys := 1; keys <= maxKeys; keys++ {
		play.Stages = append(play.Stages, c.stage(keys))
	}
	if c.err != nil {
		return nil, c.err
	}
	if len(c.Sprites) == 0 {
		c.warn(problem.In(tree.Path(INIFile), "the skin has no images for osu!mania"), "the default skin's are used")
	}
	var written bytes.Buffer
	if err := layout.Execute(&written, play); err != nil {
		return nil, err
	}
	// The layout counts as part of the layer below. So its colours tint the default skin's sprites, but not the skin's own.
	c.Layout, err = markup.Parse(tree.Path(INIFile)+" (as XML)", written.Bytes(), layer-1)
	return &c.Skin, err
}

// checkSections reports the [Mania] sections that are not used, because their Keys is missing or repeated.
func (c *converter) checkSections() {
	seen := map[float32]bool{}
	for _, section := range c.ini.Mania {
		firstLine := math.MaxInt
		for _, setting := range section {
			firstLine = min(firstLine, setting.Line)
		}
		keys := section.Number("Keys", 0)
		if len(section) > 0 && (keys < 1 || seen[keys]) {
			fault := problem.AtLine(c.tree.Path(INIFile), firstLine, "each [Mania] section needs a Keys: number that no other has")
			c.warn(fault, "this one is not used")
		}
		seen[keys] = true
	}
}

// checkRepeats reports the keys that a section gives two different values.
func (c *converter) checkRepeats() {
	for _, repeat := range c.ini.Repeats {
		fault := problem.AtLine(c.tree.Path(INIFile), repeat.Line, "%s is set on line %d too", repeat.Key, repeat.EarlierLine)
		c.warn(fault, "the later value is used")
	}
}

// screen is what the layout's template is filled from.
type screen struct {
	Stages []stage
	Totals *totals // nil without a font for them
	Combo  *digits // likewise
}

// add gives the skin a sprite under a name, unless it is nil.
func (c *converter) add(name string, sprite *scene.Sprite) {
	if sprite != nil {
		c.Sprites[name] = sprite
	}
}

func (c *converter) warn(p problem.Problem, repair string) {
	c.Problems = append(c.Problems, p.Repaired(repair))
}
