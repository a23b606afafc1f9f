package sheet

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"image"
	"slices"
	"unicode/utf16"

	"github.com/stavefall/stavefall/internal/picture"
)

const (
	atlasSide = 2048
	padding   = 1
)

// Pack lays sprites out on atlas pages, and returns every file of the packed form by its name.
func Pack(sprites []Sprite) (map[string][]byte, error) {
	records, sizes := layOut(sprites)
	pages := make([]*image.NRGBA, len(sizes))
	for i, size := range sizes {
		pages[i] = image.NewNRGBA(image.Rectangle{Max: size})
	}
	var names, textures []string
	var borders []borderRecord
	for i, s := range sprites {
		r := records[i]
		for y := range int(r.Height) { // copied raw, since image/draw would round faint pixels
			page := pages[r.Texture]
			copy(page.Pix[page.PixOffset(int(r.X), int(r.Y)+y):], s.Image.Pix[y*s.Image.Stride:][:4*r.Width])
		}
		if names = append(names, s.Name); s.Border != (Border{}) {
			borders = append(borders, borderRecord{int32(i), s.Border})
		}
	}
	packed := map[string][]byte{}
	for i, page := range pages {
		file, err := picture.PNG(page)
		if err != nil {
			return nil, err
		}
		textures = append(textures, fmt.Sprintf("textures/atlas%d.png", i))
		packed[textures[i]] = file
	}
	data := appendCounted(nil, records)
	data = appendCounted(append(data, versionTag...), binary.LittleEndian.AppendUint32(nil, packedVersion))
	data = appendCounted(append(data, borderTag...), appendCounted(nil, borders))
	packed[RecordsFile], packed[NamesFile], packed[TexturesFile] = data, encodeStrings(names), encodeStrings(textures)
	return packed, nil
}

// layOut places the tallest sprites first. One that fills most of a page gets a page of its own.
func layOut(sprites []Sprite) (records []record, pageSizes []image.Point) {
	order := make([]int, len(sprites))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(sprites[b].Image.Rect.Dy(), sprites[a].Image.Rect.Dy()) })
	records = make([]record, len(sprites))
	var shelves picture.Shelves
	shared := 0
	for _, i := range order {
		s := sprites[i]
		size := s.Image.Rect.Size()
		page, area := len(pageSizes), image.Rectangle{Max: size}
		if padded := size.Add(image.Pt(padding, padding)); max(padded.X, padded.Y) > atlasSide || size.X*size.Y > atlasSide*atlasSide/4 {
			pageSizes = append(pageSizes, size)
		} else {
			var ok bool
			if area, ok = shelves.Place(padded); !ok {
				shelves, shared = picture.Shelves{Size: image.Pt(atlasSide, atlasSide)}, len(pageSizes)
				pageSizes = append(pageSizes, image.Point{})
				area, _ = shelves.Place(padded)
			}
			page, pageSizes[shared] = shared, shelves.Used()
		}
		records[i] = record{
			int32(page), int32(area.Min.X), int32(area.Min.Y), int32(size.X), int32(size.Y),
			int32(s.Pivot.X), int32(s.Pivot.Y), int32(s.Duration.Milliseconds()),
		}
	}
	return records, pageSizes
}

func encodeStrings(table []string) []byte {
	data := binary.LittleEndian.AppendUint32(nil, uint32(len(table)))
	for _, s := range table {
		data = appendCounted(data, utf16.Encode([]rune(s)))
	}
	return data
}
