package sheet_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"strings"
	"testing"

	"golang.org/x/image/bmp"

	"github.com/stavefall/stavefall/internal/picture"
	"github.com/stavefall/stavefall/internal/sheet"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

// numbered returns an image whose pixels have the reds 1, 2, 3 and so on, row by row.
func numbered(width, height int) *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, width, height))
	for i := range width * height {
		img.SetNRGBA(i%width, i/width, color.NRGBA{R: uint8(i + 1), A: 255})
	}
	return img
}

// describe writes each sprite as its name and its rows of reds.
func describe(sprites []sheet.Sprite) string {
	var words []string
	for _, s := range sprites {
		var rows []string
		for y := s.Image.Rect.Min.Y; y < s.Image.Rect.Max.Y; y++ {
			row := ""
			for x := s.Image.Rect.Min.X; x < s.Image.Rect.Max.X; x++ {
				row += fmt.Sprint(s.Image.NRGBAAt(x, y).R)
			}
			rows = append(rows, row)
		}
		words = append(words, s.Name+"="+strings.Join(rows, "/"))
	}
	return strings.Join(words, " ")
}

func readSheet(t testing.TB, json string) ([]sheet.Sprite, error) {
	t.Helper()
	png := must.Get(picture.PNG(numbered(3, 2)))(t)
	sprites, _, err := sourceOf(map[string][]byte{"art.json": []byte(json), "art.png": png}).Sheet("art.json")
	return sprites, err
}

func checkDrawable(t *testing.T, sprites []sheet.Sprite) {
	t.Helper()
	for _, s := range sprites {
		if s.Image.Rect.Empty() {
			t.Errorf("%q is empty", s.Name)
		}
	}
}

const threeFrames = `"frames": {"c": {"frame": {"x": 0, "w": 1, "h": 2}, "duration": 50},
	"b": {"frame": {"x": 1, "w": 1, "h": 2}, "duration": 60}, "a": {"frame": {"x": 2, "w": 1, "h": 2}, "duration": 70}}`

// sheets are descriptors for the image of readSheet, and their sprites as describe writes them.
var sheets = []struct{ json, want string }{
	{`{` + threeFrames + `}`, "art-0=1/4 art-1=2/5 art-2=3/6"},
	{
		`{` + threeFrames + `, "meta": {"frameTags": [{"name": "x", "to": 2, "direction": "pingpong"}]}}`,
		"x-0=1/4 x-1=2/5 x-2=3/6 x-3=2/5",
	},
	{
		`{` + threeFrames + `, "meta": {"frameTags": [{"name": "x", "from": 1, "to": 2, "direction": "reverse"}]}}`,
		"x-0=3/6 x-1=2/5 art=1/4",
	},
	{
		`{"frames": [{"frame": {"w": 3, "h": 2}, "duration": 1}], "meta": {"slices": [
			{"name": "key", "keys": [{"bounds": {"x": 1, "y": 1, "w": 2, "h": 1}}]}]}}`,
		"key=56 art=123/456",
	},
	{
		`{"frames": [{"filename": "note.png", "frame": {"w": 2.0, "h": 3}, "rotated": true}], "meta": {"scale": "2"}}`,
		"note@2x=36/25/14",
	},
	{
		`{"textures": [{"frames": [{"filename": "a", "frame": {"x": 2, "w": 1, "h": 1},
			"spriteSourceSize": {"x": 1, "y": 1}, "sourceSize": {"w": 3, "h": 2}}]}]}`,
		"a=000/030",
	},
	{
		"\ufeff" + `{"frames": {"p.png": {"frame": {"w": 1, "h": 1}}, "q.png": {"frame": {"x": 1, "w": 1, "h": 1}}},
			"animations": {"run": ["q.png", "p.png"]}}`,
		"run-0=2 run-1=1",
	},
}

func TestASheetNamesAndRestoresItsSprites(t *testing.T) {
	for _, c := range sheets {
		if got := describe(must.Get(readSheet(t, c.json))(t)); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}

func TestALoneSliceShapesTheWholeDrawing(t *testing.T) {
	sprites := must.Get(readSheet(t, `{"frames": [{"frame": {"w": 3, "h": 2}, "duration": 1}], "meta": {"slices": [{"name": "Slice 1",
		"keys": [{"bounds": {"w": 3, "h": 2}, "center": {"x": 1, "y": 1, "w": 1, "h": 1}, "pivot": {"x": 3, "y": 2}}]}]}}`))(t)
	art := sprites[1]
	if art.Name != "art" || art.Spare || art.Border != (sheet.Border{Left: 1, Top: 1, Right: 1}) || art.Pivot != image.Pt(3, 2) {
		t.Errorf("got %+v", art)
	}
}

func TestAFaultySheetIsRefusedWithItsCause(t *testing.T) {
	for json, want := range map[string]string{
		"{\n\"frames\": [,]}":                                                             "art.json:2: ",
		`{"frames": [{"frame": {"w": 4, "h": 1}}]}`:                                       "lies outside the image of 3 x 2",
		`{"frames": [{"frame": {"w": null}}]}`:                                            `{"w": null} must have whole numbers`,
		`{"frames": [{"frame": {"w": 1, "h": 1}, "sourceSize": {"w": 9999, "h": 9999}}]}`: "past the limit of 8192",
		`{` + threeFrames + `, "meta": {"frameTags": [{"name": "x", "to": 3}]}}`:          "there are 3",
	} {
		if _, err := readSheet(t, json); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestATiledSheetIsAnAnimationWithoutItsEmptyEnd(t *testing.T) {
	img := numbered(2, 2)
	img.SetNRGBA(1, 1, color.NRGBA{})
	if got := describe(must.Get(sheet.Loose("burst.2x2@2x", img))(t)); got != "burst-0@2x=1 burst-1@2x=2 burst-2@2x=3" {
		t.Error(got)
	}
	if _, err := sheet.Loose("burst.3x1", img); err == nil {
		t.Error("two pixels were cut in three")
	}
}

func TestMagentaIsClearInABMPAndWhereThePackSays(t *testing.T) {
	img := numbered(2, 1)
	img.SetNRGBA(0, 0, sheet.Magenta)
	var bitmap bytes.Buffer
	must.Do(t, bmp.Encode(&bitmap, img))
	source := sourceOf(map[string][]byte{"a.bmp": bitmap.Bytes(), "a.png": must.Get(picture.PNG(img))(t)})
	alpha := func(name string) uint8 { return must.Get(source.Images(name))(t)[0].Pix[3] }
	inBMP, inPNG := alpha("a.bmp"), alpha("a.png")
	source.Key = sheet.Magenta
	if inBMP != 0 || inPNG != 255 || alpha("a.png") != 0 {
		t.Errorf("the alphas are %d, %d and %d", inBMP, inPNG, alpha("a.png"))
	}
}

func TestManyHugeImagesAreRefusedBeforeAnyIsDecoded(t *testing.T) {
	huge := must.Get(picture.PNG(numbered(1, 1)))(t) // only its header claims the size
	binary.BigEndian.PutUint64(huge[16:], 8192<<32|8192)
	binary.BigEndian.PutUint32(huge[29:], crc32.ChecksumIEEE(huge[12:29]))
	_, err := sourceOf(map[string][]byte{"a": huge}).Images("a", "a", "a")
	if err == nil || !strings.Contains(err.Error(), "limit of 512 MiB") {
		t.Error(err)
	}
}

func FuzzSheet(f *testing.F) {
	for _, c := range sheets {
		f.Add(c.json)
	}
	f.Fuzz(func(t *testing.T, json string) {
		sprites, _ := readSheet(t, json)
		checkDrawable(t, sprites)
	})
}
