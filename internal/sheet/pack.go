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
	atlasSide = 2048 // the largest page, in pixels
	padding   = 1    // between pieces
)

// Pack lays sprites out on atlas pages, and returns every file of the packed form by its name.
// Wide clear margins are left off, and frames that share an image share its place.
func Pack(sprites []Sprite) (map[string][]byte, error) {
	var pieces []*piece
	byImage := map[*image.NRGBA]*piece{}
	for _, s := range sprites {
		if byImage[s.Image] == nil {
			byImage[s.Image] = &piece{image: picture.Part(s.Image, storedPart(s.Image))}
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
	packed[RecordsFile] = encodeRecords(sprites, byImage)
	packed[NamesFile] = encodeStrings(names)
	packed[TexturesFile] = encodeStrings(textures)
	return packed, nil
}

// storedPart returns the part of an image to store. A trimmed sprite has to be copied when it loads,
// so its clear margins are left off only if that at least halves it.
func storedPart(img *image.NRGBA) image.Rectangle {
	content := picture.ContentBounds(img)
	switch {
	case content.Empty():
		return image.Rect(0, 0, 1, 1).Add(img.Rect.Min)
	case 2*area(content) > area(img.Rect):
		return img.Rect
	}
	return content
}

// piece is the part of a sprite's image that is stored, and where.
type piece struct {
	image *image.NRGBA
	page  int
	at    image.Point
}

// needsOwnPage reports whether a piece is too large to share a page.
func (p *piece) needsOwnPage() bool {
	size := p.image.Rect.Size()
	return max(size.X, size.Y)+padding > atlasSide || size.X*size.Y > atlasSide*atlasSide/8
}

// pageWidth returns the width at which the pieces that share a page make about a square.
func pageWidth(pieces []*piece) int {
	var widest, total int
	for _, p := range pieces {
		if !p.needsOwnPage() {
			widest = max(widest, p.image.Rect.Dx()+padding)
			total += area(p.image.Rect.Inset(-padding))
		}
	}
	return min(max(widest, int(math.Sqrt(float64(total)))), atlasSide)
}

// layOut places the tallest pieces first, and returns the pages.
func layOut(pieces []*piece) []*image.NRGBA {
	slices.SortStableFunc(pieces, func(a, b *piece) int { return cmp.Compare(b.image.Rect.Dy(), a.image.Rect.Dy()) })
	width := pageWidth(pieces)
	var sizes []image.Point     // by page
	var shared int              // the page that small pieces are going on
	var shelves picture.Shelves // the free room on it
	for _, p := range pieces {
		size := p.image.Rect.Size()
		if p.needsOwnPage() {
			p.page = len(sizes)
			sizes = append(sizes, size)
			continue
		}
		padded := size.Add(image.Pt(padding, padding))
		room, ok := shelves.Place(padded)
		if !ok {
			shelves = picture.Shelves{Size: image.Pt(width, atlasSide)}
			shared = len(sizes)
			sizes = append(sizes, image.Point{})
			room, _ = shelves.Place(padded)
		}
		p.page = shared
		p.at = room.Min
		sizes[shared] = shelves.Used()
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
	var borders, trims []extra
	for i, s := range sprites {
		p := pieces[s.Image]
		whole := s.Image.Rect
		kept := p.image.Rect.Sub(whole.Min)
		records = append(records, record{
			Texture: int32(p.page),
			X:       int32(p.at.X), Y: int32(p.at.Y),
			Width: int32(kept.Dx()), Height: int32(kept.Dy()),
			PivotX: int32(s.Pivot.X), PivotY: int32(s.Pivot.Y),
			Milliseconds: int32(s.Duration.Milliseconds()),
		})
		if b := s.Border; b != (Border{}) {
			borders = append(borders, extra{int32(i), [4]int32{b.Left, b.Top, b.Right, b.Bottom}})
		}
		if kept.Size() != whole.Size() {
			trim := [4]int32{int32(kept.Min.X), int32(kept.Min.Y), int32(whole.Dx()), int32(whole.Dy())}
			trims = append(trims, extra{int32(i), trim})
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
