package sheet_test

import (
	"bytes"
	"fmt"
	"image"
	"io/fs"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/stavefall/stavefall/internal/sheet"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

func sourceOf(files map[string][]byte) *sheet.Source {
	return &sheet.Source{Read: func(name string) ([]byte, error) {
		if data, ok := files[name]; ok {
			return data, nil
		}
		return nil, fs.ErrNotExist
	}}
}

func Example() {
	packed, _ := sheet.Pack([]sheet.Sprite{sheet.Whole("note@2x", image.NewNRGBA(image.Rect(0, 0, 64, 32)))})
	sprites, textures, err := sourceOf(packed).Packed()
	fmt.Println(sprites[0].Name, sprites[0].Pivot, textures, err)
	// Output: note@2x (32,16) [textures/atlas0.png] <nil>
}

func TestPackingLosesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) sheet.Sprite {
			img := image.NewNRGBA(image.Rect(0, 0, rapid.IntRange(1, 9).Draw(t, "w"), rapid.IntRange(1, 9).Draw(t, "h")))
			copy(img.Pix[rapid.IntRange(0, len(img.Pix)).Draw(t, "clear"):], rapid.SliceOf(rapid.Byte()).Draw(t, "pixels"))
			s := sheet.Whole(rapid.String().Draw(t, "name"), img)
			s.Border.Top = rapid.Int32Range(0, 1).Draw(t, "top")
			s.Duration = 40 * time.Millisecond
			return s
		}), 1, 8).Draw(t, "sprites")
		packed, err := sheet.Pack(want)
		if err != nil {
			t.Fatal(err)
		}
		got, _, err := sourceOf(packed).Packed()
		if err != nil {
			t.Fatal(err)
		}
		for i, s := range got {
			var pixels []byte
			for y := range s.Image.Rect.Dy() {
				pixels = append(pixels, s.Image.Pix[y*s.Image.Stride:][:4*s.Image.Rect.Dx()]...)
			}
			s.Image = want[i].Image // so that the other fields can be compared
			if s != want[i] || !bytes.Equal(pixels, s.Image.Pix) {
				t.Fatalf("sprite %d came back as %+v", i, s)
			}
		}
	})
}

func TestADeclaredCountIsNotTrusted(t *testing.T) {
	for _, file := range []string{sheet.TexturesFile, sheet.NamesFile, sheet.RecordsFile} {
		packed := must.Get(sheet.Pack([]sheet.Sprite{sheet.Whole("a", image.NewNRGBA(image.Rect(0, 0, 1, 1)))}))(t)
		copy(packed[file], "\xff\xff\xff\x7f")
		if _, _, err := sourceOf(packed).Packed(); err == nil || err.Error() != file+": the file is cut short" {
			t.Errorf("%s: %v", file, err)
		}
	}
}

func TestANewerVersionOfThePackedFormIsRefused(t *testing.T) {
	packed := must.Get(sheet.Pack([]sheet.Sprite{sheet.Whole("a", image.NewNRGBA(image.Rect(0, 0, 1, 1)))}))(t)
	const chunk = "VERS\x04\x00\x00\x00"
	packed[sheet.RecordsFile] = bytes.Replace(packed[sheet.RecordsFile], []byte(chunk+"\x01"), []byte(chunk+"\x02"), 1)
	if _, _, err := sourceOf(packed).Packed(); err == nil || !strings.Contains(err.Error(), "newer release") {
		t.Errorf("got %v", err)
	}
}

func FuzzPacked(f *testing.F) {
	packed := must.Get(sheet.Pack([]sheet.Sprite{sheet.Whole("a", image.NewNRGBA(image.Rect(0, 0, 3, 3)))}))(f)
	f.Add(packed[sheet.RecordsFile], packed[sheet.NamesFile])
	f.Fuzz(func(t *testing.T, records, names []byte) {
		packed[sheet.RecordsFile] = records
		packed[sheet.NamesFile] = names
		sprites, _, _ := sourceOf(packed).Packed()
		checkDrawable(t, sprites)
	})
}
