package sheet

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"image"
	"math"
	"slices"
	"unicode/utf16"

	"github.com/stavefall/stavefall/internal/picture"
)

const (
	atlasSide = 2048
	padding   = 1
)

// Pack lays sprites out on atlas pages, and returns every file of the packed form by its name.
// Wide clear margins are left off, and frames that share an image share its place.
func Pack(sprites []Sprite) (map[string][]byte, error) {
	var pieces []*piece
	byImage := map[*image.NRGBA]*piece{}
	for _, s := range sprites {
		if byImage[s.Image] == nil {
			area := inked(s.Image)
			if area.Empty() {
				area = image.Rect(0, 0, 1, 1).Add(s.Image.Rect.Min)
			} else if 2*pixels(area) > pixels(s.Image.Rect) { // a trimmed sprite is copied when it loads, and a whole one is not
				area = s.Image.Rect
			}
			byImage[s.Image] = &piece{image: picture.Part(s.Image, area)}
			pieces = append(pieces, byImage[s.Image])
		}
	}
	packed := map[string][]byte{}
	var names, textures []string
	for i, page := range layOut(pieces) {
		file, err := picture.PNG(page)
		if err != nil {
			return nil, err
		}
		textures = append(textures, fmt.Sprintf("textures/atlas%d.png", i))
		packed[textures[i]] = file
	}
	for _, s := range sprites {
		names = append(names, s.Name)
	}
	packed[RecordsFile], packed[NamesFile], packed[TexturesFile] = encodeRecords(sprites, byImage), encodeStrings(names), encodeStrings(textures)
	return packed, nil
}

// piece is the part of a sprite's image that is stored, and where.
type piece struct {
	image *image.NRGBA
	page  int
	at    image.Point
}

// alone reports whether a piece is large enough for a page of its own.
func (p *piece) alone() bool {
	size := p.image.Rect.Size()
	return max(size.X, size.Y)+padding > atlasSide || size.X*size.Y > atlasSide*atlasSide/8
}

// pageWidth returns the width at which the pieces that share a page make about a square, whose rows are nearly full.
func pageWidth(pieces []*piece) int {
	widest, total := 0, 0
	for _, p := range pieces {
		if !p.alone() {
			widest, total = max(widest, p.image.Rect.Dx()+padding), total+pixels(p.image.Rect.Inset(-padding))
		}
	}
	return min(max(widest, int(math.Sqrt(float64(total)))), atlasSide)
}

func pixels(r image.Rectangle) int { return r.Dx() * r.Dy() }

// layOut places the tallest pieces first, and returns the pages.
func layOut(pieces []*piece) []*image.NRGBA {
	slices.SortStableFunc(pieces, func(a, b *piece) int { return cmp.Compare(b.image.Rect.Dy(), a.image.Rect.Dy()) })
	var sizes []image.Point
	var shelves picture.Shelves
	shared, width := 0, pageWidth(pieces)
	for _, p := range pieces {
		size := p.image.Rect.Size()
		if p.alone() {
			p.page, sizes = len(sizes), append(sizes, size)
			continue
		}
		padded := size.Add(image.Pt(padding, padding))
		area, ok := shelves.Place(padded)
		if !ok {
			shelves, shared = picture.Shelves{Size: image.Pt(width, atlasSide)}, len(sizes)
			sizes = append(sizes, image.Point{})
			area, _ = shelves.Place(padded)
		}
		p.page, p.at, sizes[shared] = shared, area.Min, shelves.Used()
	}
	pages := make([]*image.NRGBA, len(sizes))
	for i, size := range sizes {
		pages[i] = image.NewNRGBA(image.Rectangle{Max: size})
	}
	for _, p := range pieces {
		paste(pages[p.page], p.at, p.image)
	}
	return pages
}

func encodeRecords(sprites []Sprite, pieces map[*image.NRGBA]*piece) []byte {
	var records []record
	var borders, trims []note
	for i, s := range sprites {
		p, whole := pieces[s.Image], s.Image.Rect
		kept := p.image.Rect.Sub(whole.Min)
		records = append(records, record{
			int32(p.page), int32(p.at.X), int32(p.at.Y), int32(kept.Dx()), int32(kept.Dy()),
			int32(s.Pivot.X), int32(s.Pivot.Y), int32(s.Duration.Milliseconds()),
		})
		if b := s.Border; b != (Border{}) {
			borders = append(borders, note{int32(i), [4]int32{b.Left, b.Top, b.Right, b.Bottom}})
		}
		if kept.Size() != whole.Size() {
			trims = append(trims, note{int32(i), [4]int32{int32(kept.Min.X), int32(kept.Min.Y), int32(whole.Dx()), int32(whole.Dy())}})
		}
	}
	data := appendCounted(nil, records)
	data = appendCounted(append(data, versionTag...), binary.LittleEndian.AppendUint32(nil, packedVersion))
	data = appendCounted(append(data, borderTag...), appendCounted(nil, borders))
	return appendCounted(append(data, trimTag...), appendCounted(nil, trims))
}

func encodeStrings(table []string) []byte {
	data := binary.LittleEndian.AppendUint32(nil, uint32(len(table)))
	for _, s := range table {
		data = appendCounted(data, utf16.Encode([]rune(s)))
	}
	return data
}
