package sheet_test

import (
	"crypto/sha256"
	"fmt"
	"image"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stavefall/stavefall/internal/sheet"
	"github.com/stavefall/stavefall/internal/testkit/corpus"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

func TestTheCorpusSheets(t *testing.T) {
	known := map[string]map[string]string{} // by file, and then by fact
	for _, row := range corpus.Table(t, "skins.tsv") {
		file, fact, want := row[0], row[1], row[2]
		kind, _, _ := strings.Cut(fact, " ")
		aboutSheets := strings.HasPrefix(kind, "frame") || slices.Contains([]string{"tag", "slice", "real_image"}, kind)
		if path.Ext(file) != ".json" || !aboutSheets || !strings.Contains(string(corpus.Read(t, file)), `"frames"`) {
			continue
		}
		if known[file] == nil {
			known[file] = sheetFacts(t, file)
		}
		if known[file][fact] != want {
			t.Errorf("%s, %s:\n got %s\nwant %s", file, fact, known[file][fact], want)
		}
	}
	if len(known) == 0 {
		t.Error("the table has no sheets")
	}
}

// sheetFacts returns what the reader says of a sheet, in the words of the corpus's table.
func sheetFacts(t *testing.T, file string) map[string]string {
	source := sheet.Source{Read: func(name string) ([]byte, error) { return os.ReadFile(corpus.Path(t, name)) }}
	d := must.Get(sheet.ParseDescriptor(file, corpus.Read(t, file)))(t)
	facts := map[string]string{"frames": strconv.Itoa(len(d.Frames)), "real_image": "absent"}
	frames, used, err := source.Frames(file, d)
	if err == nil {
		facts["real_image"] = path.Base(used[0])
	}
	box := func(b sheet.Box) string { return fmt.Sprintf("%d,%d,%d,%d", b.X, b.Y, b.W, b.H) }
	for i, f := range d.Frames {
		rotated := 0
		if f.Rotated {
			rotated = 1
		}
		fact := fmt.Sprintf("name=%s frame=%s rotated=%d trim=%s source=%d,%d",
			f.Filename, box(f.Frame), rotated, box(f.SpriteSourceSize), f.SourceSize.W, f.SourceSize.H)
		if f.Duration > 0 {
			fact += fmt.Sprint(" ms=", frames[i].Duration.Milliseconds())
		}
		if err == nil {
			fact += " pixels=" + digest(frames[i].Image)
		}
		facts[fmt.Sprint("frame ", i)] = fact
	}
	sprites, _, _ := source.Sheet(file)
	for _, tag := range d.Meta.FrameTags {
		first := slices.IndexFunc(sprites, func(s sheet.Sprite) bool { return s.Name == tag.Name || s.Name == tag.Name+"-0" })
		var ms int64
		for _, s := range sprites[first:][:tag.To-tag.From+1] {
			ms += s.Duration.Milliseconds()
		}
		facts["tag "+tag.Name] = fmt.Sprintf("%d-%d %s one_way_ms=%d", tag.From, tag.To, tag.Direction, ms)
	}
	for _, slice := range d.Meta.Slices {
		s := sprites[slices.IndexFunc(sprites, func(s sheet.Sprite) bool { return s.Name == slice.Name })]
		r := s.Image.Rect
		b := s.Border
		fact := fmt.Sprintf("bounds=%d,%d,%d,%d", r.Min.X, r.Min.Y, r.Dx(), r.Dy())
		if b != (sheet.Border{}) {
			fact += fmt.Sprintf(" center=%d,%d,%d,%d pivot=%d,%d",
				b.Left, b.Top, int32(r.Dx())-b.Left-b.Right, int32(r.Dy())-b.Top-b.Bottom, s.Pivot.X, s.Pivot.Y)
		}
		facts["slice "+slice.Name] = fact
	}
	return facts
}

// digest hashes rows of straight RGBA, with clear pixels as zeros.
func digest(img *image.NRGBA) string {
	var pixels []byte
	for y := range img.Rect.Dy() {
		for pixel := range slices.Chunk(img.Pix[y*img.Stride:][:4*img.Rect.Dx()], 4) {
			if pixel[3] == 0 {
				pixel = make([]byte, 4)
			}
			pixels = append(pixels, pixel...)
		}
	}
	return fmt.Sprintf("%x", sha256.Sum256(pixels))[:16]
}
