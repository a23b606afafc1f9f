package skin_test

import (
	"fmt"
	"image"
	"image/color"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stavefall/stavefall/internal/skin/convert"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/skin"
)

// The contents of image files whose decoder panics: while it reads the pixels, or already at the header.
const (
	panicsInPixels = "PIXELS"
	panicsInHeader = "HEADER"
)

func init() {
	decode := func(io.Reader) (image.Image, error) { panic("a decoder's bug") }
	image.RegisterFormat("pixels", panicsInPixels, decode, func(io.Reader) (image.Config, error) {
		return image.Config{ColorModel: color.NRGBAModel, Width: 1, Height: 1}, nil
	})
	image.RegisterFormat("header", panicsInHeader, decode, func(io.Reader) (image.Config, error) { panic("a decoder's bug") })
}

// panickingFS panics when one of its files is opened.
type panickingFS struct {
	files fstest.MapFS
	bad   string
}

func (p panickingFS) Open(name string) (fs.File, error) {
	if name == p.bad {
		panic("a file system's bug")
	}
	return p.files.Open(name)
}

func TestAPanicWhileReadingAnyFileIsReported(t *testing.T) {
	for _, name := range []string{
		".", "skin.xml", "skin.ini", "note.png", "sheet.json",
		"sounds/miss.wav", "messages/en.json", "fonts/body.fnt", "fonts/body.png",
	} {
		files := fstest.MapFS{}
		if name != "." {
			files[name] = &fstest.MapFile{}
		}
		pack, err := skin.Load("pack", panickingFS{files, name}, skin.Options{})
		report := fmt.Sprint(err)
		if err == nil { // a faulty font does not stop a pack from loading
			report = fmt.Sprint(pack.Problems)
		}
		if !strings.Contains(report, "pack") || !strings.Contains(report, "a file system's bug") {
			t.Errorf("%s: got %s", name, report)
		}
	}
}

func TestAnImageDecoderThatPanicsFailsEveryUseOfThePack(t *testing.T) {
	for _, content := range []string{panicsInPixels, panicsInHeader} {
		folder := t.TempDir()
		must.Do(t, os.WriteFile(filepath.Join(folder, "note.png"), []byte(content), 0o644))
		options := skin.Options{Installed: t.TempDir()}
		errs := map[string]error{}
		_, errs["Open"] = skin.Open(folder, options)
		_, errs["Install"] = skin.Install(folder, options)
		_, _, errs["Packed"] = convert.Packed(folder, options)
		_, errs["Copy"] = convert.Copy(folder, "Title", options)
		for use, err := range errs {
			if err == nil || !strings.HasPrefix(err.Error(), folder) || !strings.Contains(err.Error(), "a decoder's bug") {
				t.Errorf("%s of %s: got %v", use, content, err)
			}
		}
	}
}

func TestAWatcherOutlivesADecoderThatPanics(t *testing.T) {
	w := watchNewPack(t)

	save(t, w.Pack, "note.png", panicsInPixels)
	if r := w.nextReload(t); r.Err == nil || r.Err.Error() != "note.png: reading it ran into a bug: a decoder's bug" {
		t.Errorf("got %+v", r)
	}

	save(t, w.Pack, "note.png", redPNG(t))
	if r := w.nextReload(t); !r.Mended {
		t.Errorf("mending it gave %+v", r)
	}
}
