package play

import (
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
	"github.com/stavefall/stavefall/internal/testkit/corpus"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play/display/raster"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/skin"
	"github.com/stavefall/stavefall/skin/draw"
)

var plainGreen = color.RGBA{G: 200, A: 255}

func plainPNG(t testing.TB, width, height int, c color.RGBA) []byte {
	t.Helper()
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	for i := range width * height {
		img.SetRGBA(i%width, i/width, c)
	}
	return must.Get(picture.PNG(img))(t)
}

// skinFolder writes a pack, and returns its folder.
func skinFolder(t testing.TB, contents skin.Files) string {
	t.Helper()
	folder := filepath.Join(t.TempDir(), "mine")
	must.Do(t, contents.WriteFolder(folder))
	return folder
}

// playingIn returns a game that plays the sample song by itself in a skin.
func playingIn(t testing.TB, name string) *Game {
	t.Helper()
	pack := must.Get(skin.Open(name, skin.Options{Views: Views(), Installed: t.TempDir()}))(t)
	g := New(Config{Skin: pack, Settings: profile.Defaults()})
	must.Do(t, g.ShowSample("play"))
	t.Cleanup(g.Quit)
	g.RunFor(time.Second)
	return g
}

// awaitSkin runs the game, without letting its time pass, until what was set going elsewhere has come true.
func (g *Game) awaitSkin(t testing.TB, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(ms) {
		if g.Update(g.now); time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s; the notice is %+v", what, g.notice)
		}
	}
}

func (g *Game) showsColor(c color.RGBA) bool {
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

func saying(words string) []byte {
	return []byte(`<skin><scene name="play"><entity name="title"><text value="` + words + `"/></entity></scene></skin>`)
}

func TestOneNoteImageChangesEveryTapInItsOwnColours(t *testing.T) {
	g := playingIn(t, skinFolder(t, skin.Files{"note.png": plainPNG(t, 32, 16, plainGreen), "skin.xml": []byte(`<skin name="Example" format="1">
		<scene name="play"><entity name="combo">
			<place anchor="center" y="-120"/><text font="digits" value="{combo}"/><show when="combo"/>
			<animate on="hit" scale="1.25 1" ms="120" ease="out"/>
		</entity></scene></skin>`)}))
	if !g.showsColor(plainGreen) || len(g.Skin.Problems) > 0 || slices.Contains(g.Skin.FellBack, "note") {
		t.Errorf("%v fell back, with problems %v", g.Skin.FellBack, g.Skin.Problems)
	}
}

func TestGoodEditsShowDuringPlayAndBadOnesKeepTheLastGoodSkin(t *testing.T) {
	folder, note := skinFolder(t, skin.Files{"skin.xml": saying("first")}), plainPNG(t, 32, 16, plainGreen)
	g := playingIn(t, folder)
	defer g.WatchSkin()()
	playing := g.top()
	for _, edit := range []struct {
		file         string
		data         []byte
		fault, title string
	}{
		{"note.png", note[:len(note)/2], "note.png: not a readable image", "first"},
		{"note.png", note, "", "first"},
		{"skin.xml", saying("second")[:40], "skin.xml:1: ", "first"},
		{"skin.xml", saying("{combbo}"), `skin.xml:1: scene "play" has no value "combbo" to write (did you mean "combo"?)`, "first"},
		{"skin.xml", saying("second"), "", "second"},
	} {
		must.Do(t, os.WriteFile(filepath.Join(folder, edit.file), edit.data, 0o600))
		g.awaitSkin(t, edit.file+" "+edit.fault, func() bool {
			return g.reload.faulty == (edit.fault != "") && strings.HasPrefix(g.notice.detail, edit.fault)
		})
		if !slices.Contains(g.words(), edit.title) {
			t.Errorf("after %s %s the screen says %q", edit.file, edit.fault, g.words())
		}
	}
	if !g.showsColor(plainGreen) || g.top() != playing {
		t.Errorf("the new note is not playing on screen %s", g.scene())
	}
}

func TestADroppedSkinIsInstalledPreviewedAndChosen(t *testing.T) {
	dropped := filepath.Join(t.TempDir(), "Green.zip")
	must.Do(t, skin.Files{"note.png": plainPNG(t, 32, 16, plainGreen), "skin.xml": saying("in green")}.WriteZip(dropped))
	g := playingIn(t, skin.Default)
	g.Handle(input.Event{At: g.now, Kind: input.Drop, Text: dropped})
	g.awaitSkin(t, "the install", func() bool { return g.Settings.Skin == "Green" })

	g.OpenSkins()
	if g.RunFor(time.Second); !slices.Contains(g.words(), "in green") || !g.showsColor(plainGreen) {
		t.Errorf("the preview says %q", g.words())
	}
	g.tap(input.Home)
	g.awaitSkin(t, "the preview", func() bool { return slices.Contains(g.words(), "Comet") })
	if g.Settings.Skin != "Green" {
		t.Error("a preview changed the skin")
	}
	g.tap(input.Enter)
	if g.RunFor(ms); g.Settings.Skin != "" || g.Skin.Location != "" || g.scene() != "play" {
		t.Errorf("the skin is %q on screen %s", g.Settings.Skin, g.scene())
	}
}

func TestAZippedSongIsNotTakenForASkin(t *testing.T) {
	song := filepath.Join(t.TempDir(), "song.zip")
	must.Do(t, skin.Files{"notes.mid": nil, "album.png": nil, "mania-note1.png": nil}.WriteZip(song))
	if newGame(t).installDropped(song) {
		t.Error("it was taken")
	}
}

func drawCalls(frame *draw.Frame) (calls int) {
	for quads := frame.Quads; len(quads) > 0; calls++ {
		quads = quads[len(draw.Batch(quads)):]
	}
	return calls
}

var corpusOsuSkins = []string{"osu-nanolight", "osu-ppy/special-skin", "osu-ppy/metrics-skin"}

func TestTheCorpusOsuSkinsPlayWithoutFaultsOrAllocation(t *testing.T) {
	for _, name := range corpusOsuSkins {
		g := playingIn(t, corpus.Path(t, "skins/"+name))
		frame := g.picture()
		allocations := testing.AllocsPerRun(3, func() {
			frame.Reset(1280, 720)
			g.Draw(frame)
		})
		if len(g.Skin.Problems) > 0 || allocations > 0 {
			t.Errorf("%s: %v allocations, and problems %v", name, allocations, g.Skin.Problems)
		}
	}
}

// manySprites returns a pack that shows 200 loose sprites of 64 x 64, and a note, during play.
func manySprites(b *testing.B) string {
	contents, entities := skin.Files{"note.png": plainPNG(b, 96, 32, plainGreen)}, ""
	for i := range 200 {
		img := image.NewNRGBA(image.Rect(0, 0, 64, 64))
		for k := range img.Pix {
			img.Pix[k] = byte(i + k*k/(97+i)) // hard to compress, as paintings are
		}
		contents[fmt.Sprintf("s%d.png", i)] = must.Get(picture.PNG(img))(b)
		entities += fmt.Sprintf(`<entity><place x="%d"/><sprite name="s%d"/></entity>`, i, i)
	}
	contents["skin.xml"] = []byte(`<skin><scene name="play"><entity name="gallery">` + entities + `</entity></scene></skin>`)
	return skinFolder(b, contents)
}

func BenchmarkSkinLoad(b *testing.B) {
	loose, packed, options := manySprites(b), filepath.Join(b.TempDir(), "packed.zip"), skin.Options{Views: Views()}
	must.Do(b, must.Get(skin.Packed(loose, options))(b).WriteZip(packed))
	for _, pack := range [][2]string{{"default", skin.Default}, {"200-loose", loose}, {"200-packed", packed}} {
		b.Run(pack[0], func(b *testing.B) {
			for b.Loop() {
				must.Get(skin.Open(pack[1], options))(b)
			}
		})
	}
}

// mostDrawCalls returns the most draw calls that a frame takes in three seconds of play.
func mostDrawCalls(t testing.TB, pack string, width, height int) (most int) {
	g := playingIn(t, pack)
	var frame draw.Frame
	for range 60 {
		g.RunFor(50 * ms)
		frame.Reset(width, height)
		g.Draw(&frame)
		most = max(most, drawCalls(&frame))
	}
	return most
}

func TestAPlayFrameTakesAtMostThreeDrawCalls(t *testing.T) {
	for _, name := range []string{skin.Default, "retro", "contrast"} {
		if calls := mostDrawCalls(t, name, 1920, 1080); calls > 3 {
			t.Errorf("%s takes %d", name, calls)
		}
	}
}

func BenchmarkSkinDrawCalls(b *testing.B) {
	run := func(name string, pack func(*testing.B) string) {
		b.Run(name, func(b *testing.B) {
			most, pack := 0, pack(b)
			for b.Loop() {
				most = max(mostDrawCalls(b, pack, 1280, 720), mostDrawCalls(b, pack, 1920, 1080), mostDrawCalls(b, pack, 3840, 2160))
			}
			b.ReportMetric(float64(most), "draw-calls")
		})
	}
	for _, name := range []string{skin.Default, "retro", "contrast"} {
		run(name, func(*testing.B) string { return name })
	}
	run("200-loose", manySprites)
	for _, name := range corpusOsuSkins {
		run(filepath.Base(name), func(b *testing.B) string { return corpus.Path(b, "skins/"+name) })
	}
}

// BenchmarkSkinReload times a save of skin.xml in a whole copy of the default skin until its frame is
// built, and reports how much memory and how many textures 100 such reloads add.
func BenchmarkSkinReload(b *testing.B) {
	copied := must.Get(skin.Copy(skin.Default, "mine", skin.Options{}))(b)
	folder := skinFolder(b, copied)
	g := playingIn(b, folder)
	defer g.WatchSkin()()
	var frame draw.Frame
	reload := func() {
		old := g.Skin
		must.Do(b, os.WriteFile(filepath.Join(folder, "skin.xml"), copied["skin.xml"], 0o600))
		g.awaitSkin(b, "the reload", func() bool { return g.Skin != old })
		frame.Forget()
		frame.Reset(1920, 1080)
		g.Draw(&frame)
	}
	held := func() (mebibytes, textures float64) {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		used := map[*draw.Texture]bool{}
		for _, q := range frame.Quads {
			used[q.Texture] = true
		}
		return float64(stats.HeapAlloc) / (1 << 20), float64(len(used))
	}
	reload()
	reload()
	memory, textures := held()
	const reloads = 100
	for b.Loop() {
		for range reloads {
			reload()
		}
	}
	memoryAfter, texturesAfter := held()
	b.ReportMetric(inMilliseconds(b.Elapsed())/float64(b.N*reloads), "ms/reload")
	b.ReportMetric(memoryAfter-memory, "MiB-added")
	b.ReportMetric(texturesAfter-textures, "textures-added")
}
