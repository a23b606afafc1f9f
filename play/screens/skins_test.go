package screens

import (
	"archive/zip"
	"bytes"
	"fmt"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/internal/picture"
	"github.com/stavefall/stavefall/internal/skin/convert"
	"github.com/stavefall/stavefall/internal/testkit/corpus"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/display/raster"
	"github.com/stavefall/stavefall/play/internal/describe"
	"github.com/stavefall/stavefall/skin"
	"github.com/stavefall/stavefall/skin/draw"
)

const ms = time.Millisecond

var (
	plainGreen     = color.RGBA{G: 200, A: 255}
	embeddedSkins  = []string{skin.Default, "retro", "contrast"}
	corpusOsuSkins = []string{
		"skins/osu-nanolight", "skins/osu-ppy/special-skin", "skins/osu-ppy/metrics-skin", "other-games/osu-skins/adri-ffat",
	}
)

func plainPNG(t testing.TB, width, height int, c color.RGBA) []byte {
	t.Helper()
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	for i := range width * height {
		img.SetRGBA(i%width, i/width, c)
	}
	return must.Get(picture.PNG(img))(t)
}

// skinTitled returns a skin.xml that writes some words in place of the song's title.
func skinTitled(words string) []byte {
	return []byte(`<skin><scene name="play"><entity name="title"><text value="` + words + `"/></entity></scene></skin>`)
}

// writeFolder writes some files into a new folder, and returns it.
func writeFolder(t testing.TB, files map[string][]byte) string {
	t.Helper()
	folder := filepath.Join(t.TempDir(), "mine")
	for name, data := range files {
		path := filepath.Join(folder, name)
		must.Do(t, os.MkdirAll(filepath.Dir(path), 0o700))
		must.Do(t, os.WriteFile(path, data, 0o600))
	}
	return folder
}

func writeZip(t testing.TB, path string, files map[string][]byte) {
	t.Helper()
	var zipped bytes.Buffer
	archive := zip.NewWriter(&zipped)
	must.Do(t, archive.AddFS(os.DirFS(writeFolder(t, files))))
	must.Do(t, archive.Close())
	must.Do(t, os.WriteFile(path, zipped.Bytes(), 0o600))
}

// showing returns a game that shows the sample of a screen in a skin.
func showing(t testing.TB, pack *skin.Pack, screen string) *gametest.Game {
	t.Helper()
	g := gametest.With(t, play.Config{Skin: pack, Drop: Drop})
	must.Do(t, ShowSample(g.Game, screen))
	return g
}

// playingIn returns a game that has been autoplaying for a second in the skin of a name.
func playingIn(t testing.TB, name string) *gametest.Game {
	t.Helper()
	g := showing(t, must.Get(skin.Open(name, skin.Options{Views: Views(), Installed: t.TempDir()}))(t), "play")
	g.RunFor(time.Second)
	return g
}

func showsColor(g *gametest.Game, c color.RGBA) bool {
	var frame draw.Frame
	frame.Reset(640, 360)
	g.Draw(&frame)
	img := raster.Image(&frame)
	for i := range frame.Width * frame.Height {
		if img.RGBAAt(i%frame.Width, i/frame.Width) == c {
			return true
		}
	}
	return false
}

func TestOneNoteImageChangesEveryTapInItsOwnColours(t *testing.T) {
	const xml = `<skin name="Example" format="1">
		<scene name="play"><entity name="combo">
			<place anchor="center" y="-120"/><text font="digits" value="{combo}"/><show when="combo"/>
			<animate on="hit" scale="1.25 1" ms="120" ease="out"/>
		</entity></scene></skin>`
	g := playingIn(t, writeFolder(t, map[string][]byte{"note.png": plainPNG(t, 32, 16, plainGreen), "skin.xml": []byte(xml)}))
	if !showsColor(g, plainGreen) || len(g.Skin.Problems) > 0 || slices.Contains(g.Skin.FellBack, "note") {
		t.Errorf("%v fell back, with problems %v", g.Skin.FellBack, g.Skin.Problems)
	}
}

func TestGoodEditsShowDuringPlayAndBadOnesKeepTheLastGoodSkin(t *testing.T) {
	folder := writeFolder(t, map[string][]byte{"skin.xml": skinTitled("first")})
	note := plainPNG(t, 32, 16, plainGreen)
	g := playingIn(t, folder)
	stop := g.WatchSkin()
	defer stop()
	playing := g.Top()
	for _, edit := range []struct {
		file   string
		data   []byte
		notice string
		detail string // how it begins
		title  string
	}{
		{"note.png", note[:len(note)/2], "notice.skin-kept", "note.png: ", "first"},
		{"note.png", note, "notice.skin-mended", "", "first"},
		{"skin.xml", skinTitled("second")[:40], "notice.skin-kept", "skin.xml:1: ", "first"},
		{"skin.xml", skinTitled("{combbo}"), "notice.skin-kept", `skin.xml:1: scene "play" has no value "combbo"`, "first"},
		{"skin.xml", skinTitled("second"), "notice.skin-mended", "", "second"},
	} {
		must.Do(t, os.WriteFile(filepath.Join(folder, edit.file), edit.data, 0o600))
		g.AwaitFrozen(func() bool {
			notice := g.LatestNotice()
			return notice.Key == edit.notice && strings.HasPrefix(notice.Detail, edit.detail)
		})
		if !g.Shows(edit.title) {
			t.Errorf("after %s and %+v, the screen says %q", edit.file, g.LatestNotice(), g.Words())
		}
	}
	if !showsColor(g, plainGreen) || g.Top() != playing {
		t.Errorf("the new note is not playing on the %s screen", g.Scene())
	}
}

func TestTheCorpusOsuSkinsPlayWithoutFaultsOrAllocation(t *testing.T) {
	for _, name := range corpusOsuSkins {
		g := playingIn(t, corpus.Path(t, name))
		frame := g.Picture()
		allocations := testing.AllocsPerRun(3, func() { g.DrawOn(frame) })
		if len(g.Skin.Problems) > 0 || allocations > 0 {
			t.Errorf("%s: %v allocations, and problems %v", name, allocations, g.Skin.Problems)
		}
	}
}

// mostDrawCalls returns the most draw calls that a frame takes in three seconds of play.
func mostDrawCalls(t testing.TB, pack string, width, height int) int {
	g := playingIn(t, pack)
	var frame draw.Frame
	most := 0
	for range 60 {
		g.RunFor(50 * ms)
		frame.Reset(width, height)
		g.Draw(&frame)
		calls := 0
		for quads := frame.Quads; len(quads) > 0; quads = quads[len(draw.Batch(quads)):] {
			calls++
		}
		most = max(most, calls)
	}
	return most
}

func TestAPlayFrameTakesAtMostThreeDrawCalls(t *testing.T) {
	for _, name := range embeddedSkins {
		if calls := mostDrawCalls(t, name, 1920, 1080); calls > 3 {
			t.Errorf("%s takes %d", name, calls)
		}
	}
}

// manySprites returns the folder of a pack that shows 200 loose sprites of 64 x 64, and a note, during play.
func manySprites(b *testing.B) string {
	files := map[string][]byte{"note.png": plainPNG(b, 96, 32, plainGreen)}
	var entities strings.Builder
	for i := range 200 {
		img := image.NewNRGBA(image.Rect(0, 0, 64, 64))
		for k := range img.Pix {
			img.Pix[k] = byte(i + k*k/(97+i)) // hard to compress, as paintings are
		}
		files[fmt.Sprintf("s%d.png", i)] = must.Get(picture.PNG(img))(b)
		fmt.Fprintf(&entities, `<entity><place x="%d"/><sprite name="s%d"/></entity>`, i, i)
	}
	files["skin.xml"] = []byte(`<skin><scene name="play"><entity name="gallery">` + entities.String() + `</entity></scene></skin>`)
	return writeFolder(b, files)
}

func BenchmarkSkinLoad(b *testing.B) {
	options := skin.Options{Views: Views()}
	loose := manySprites(b)
	packed := filepath.Join(b.TempDir(), "packed.zip")
	packedFiles, _, err := convert.Packed(loose, options)
	must.Do(b, err)
	writeZip(b, packed, packedFiles)
	for _, pack := range []struct{ name, location string }{{"default", skin.Default}, {"200-loose", loose}, {"200-packed", packed}} {
		b.Run(pack.name, func(b *testing.B) {
			for b.Loop() {
				must.Get(skin.Open(pack.location, options))(b)
			}
		})
	}
}

func BenchmarkSkinDrawCalls(b *testing.B) {
	run := func(name string, locate func(*testing.B) string) {
		b.Run(name, func(b *testing.B) {
			pack := locate(b)
			most := 0
			for b.Loop() {
				most = max(mostDrawCalls(b, pack, 1280, 720), mostDrawCalls(b, pack, 1920, 1080), mostDrawCalls(b, pack, 3840, 2160))
			}
			b.ReportMetric(float64(most), "draw-calls")
		})
	}
	for _, name := range embeddedSkins {
		run(name, func(*testing.B) string { return name })
	}
	run("200-loose", manySprites)
	for _, name := range corpusOsuSkins {
		run(filepath.Base(name), func(b *testing.B) string { return corpus.Path(b, name) })
	}
}

// BenchmarkSkinReload times a save of skin.xml in a whole copy of the default skin, until its frame is
// built. It also reports how much memory and how many textures 100 such reloads add.
func BenchmarkSkinReload(b *testing.B) {
	const reloads = 100
	copied := must.Get(convert.Copy(skin.Default, "mine", skin.Options{}))(b)
	folder := writeFolder(b, copied)
	g := playingIn(b, folder)
	stop := g.WatchSkin()
	defer stop()
	var frame draw.Frame
	reload := func() {
		old := g.Skin
		must.Do(b, os.WriteFile(filepath.Join(folder, "skin.xml"), copied["skin.xml"], 0o600))
		g.AwaitFrozen(func() bool { return g.Skin != old })
		frame.Forget()
		frame.Reset(1920, 1080)
		g.Draw(&frame)
	}
	textures := func() int {
		used := map[*draw.Texture]bool{}
		for _, q := range frame.Quads {
			used[q.Texture] = true
		}
		return len(used)
	}
	reload()
	reload()
	bytesBefore := liveBytes()
	texturesBefore := textures()
	for b.Loop() {
		for range reloads {
			reload()
		}
	}
	b.ReportMetric(describe.Milliseconds(b.Elapsed())/float64(b.N*reloads), "ms/reload")
	b.ReportMetric(float64(liveBytes()-bytesBefore)/(1<<20), "MiB-added")
	b.ReportMetric(float64(textures()-texturesBefore), "textures-added")
}

func liveBytes() int64 {
	runtime.GC()
	runtime.GC() // what a sync.Pool holds survives one collection
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}
