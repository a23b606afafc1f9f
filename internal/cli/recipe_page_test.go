package cli_test

import (
	"bytes"
	"flag"
	"image"
	"image/jpeg"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	xdraw "golang.org/x/image/draw"

	"github.com/stavefall/stavefall/internal/picture"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/display/raster"
	"github.com/stavefall/stavefall/play/screens"
	"github.com/stavefall/stavefall/skin"
	"github.com/stavefall/stavefall/skin/draw"
)

var updateRecipes = flag.Bool("update", false, "write the pictures of docs/skin-recipes.md")

const docsFolder = "../../docs"

var (
	recipeXML     = regexp.MustCompile("(?s)```xml\n(.*?)```")
	recipeCommand = regexp.MustCompile(`(?m)^stavefall .*`)
	recipePicture = regexp.MustCompile(`!\[.*\]\((.*)\)`)
)

// recipe is a designer who follows one section of docs/skin-recipes.md.
type recipe struct {
	t      *testing.T
	text   string
	folder string // where they work; the skin is mine in it
	pack   *skin.Pack
}

func readRecipe(t *testing.T, heading string) *recipe {
	t.Helper()
	if testing.Short() {
		t.Skip("the recipes are followed in the full run")
	}
	page := string(must.Get(os.ReadFile(filepath.Join(docsFolder, "skin-recipes.md")))(t))
	_, text, found := strings.Cut(strings.ReplaceAll(page, "\r\n", "\n"), "\n## "+heading+"\n")
	if !found {
		t.Fatalf("there is no recipe %q", heading)
	}
	text, _, _ = strings.Cut(text, "\n## ")
	r := &recipe{t: t, text: text, folder: t.TempDir()}
	must.Do(t, os.Mkdir(filepath.Join(r.folder, "mine"), 0o700))
	return r
}

// write saves a file, whose name the recipe must give.
func (r *recipe) write(path string, data []byte) {
	r.t.Helper()
	if !strings.Contains(r.text, filepath.Base(path)) {
		r.t.Errorf("the recipe does not ask for %s", path)
	}
	must.Do(r.t, os.WriteFile(filepath.Join(r.folder, path), data, 0o600))
}

func (r *recipe) draw(name string, img image.Image) {
	r.t.Helper()
	r.write(filepath.Join("mine", name), must.Get(picture.PNG(img))(r.t))
}

// finish saves the recipe's XML, runs its commands, and loads the skin, which must have no problem.
func (r *recipe) finish() {
	r.t.Helper()
	mine := filepath.Join(r.folder, "mine")
	must.Do(r.t, os.WriteFile(filepath.Join(mine, "skin.xml"), []byte(recipeXML.FindStringSubmatch(r.text)[1]), 0o600))
	for _, command := range recipeCommand.FindAllString(r.text, -1) {
		cmd := exec.CommandContext(r.t.Context(), "stavefall", strings.Fields(command)[1:]...)
		cmd.Dir = r.folder
		cmd.Env = append(os.Environ(), "STAVEFALL_HOME="+r.t.TempDir())
		if printed, err := cmd.CombinedOutput(); err != nil {
			r.t.Fatalf("%s: %v\n%s", command, err, printed)
		}
	}
	r.pack = must.Get(skin.Open(mine, skin.Options{Views: screens.Views()}))(r.t)
	for _, p := range r.pack.Problems {
		r.t.Error(p)
	}
}

// play returns a game that has been playing the sample song in the skin for a moment.
func (r *recipe) play(sample screens.Sample) *gametest.Game {
	r.t.Helper()
	g := gametest.With(r.t, play.Config{Skin: r.pack})
	must.Do(r.t, sample.Show(g.Game, "play"))
	g.RunFor(screens.SampleMoment)
	return g
}

// illustrate checks that the recipe has its picture. With -update it writes that, from some frames side by side.
func (r *recipe) illustrate(frames ...*draw.Frame) {
	r.t.Helper()
	path := filepath.Join(docsFolder, recipePicture.FindStringSubmatch(r.text)[1])
	if !*updateRecipes {
		must.Get(os.Stat(path))(r.t)
		return
	}
	const width, height, gap = 640, 360, 8
	whole := image.NewRGBA(image.Rect(0, 0, len(frames)*(width+gap)-gap, height))
	for i, frame := range frames {
		shot := raster.Image(frame)
		xdraw.CatmullRom.Scale(whole, image.Rect(0, 0, width, height).Add(image.Pt(i*(width+gap), 0)), shot, shot.Rect, xdraw.Src, nil)
	}
	var encoded bytes.Buffer
	must.Do(r.t, jpeg.Encode(&encoded, whole, &jpeg.Options{Quality: 88}))
	must.Do(r.t, os.WriteFile(path, encoded.Bytes(), 0o600))
}
