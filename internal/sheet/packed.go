package sheet

import (
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"strconv"
	"time"
	"unicode/utf16"

	"github.com/stavefall/stavefall/internal/picture"
	"github.com/stavefall/stavefall/internal/problem"
)

// The files of the packed form.
const (
	TexturesFile = "textures.str"
	RecordsFile  = "sprites.dat"
	NamesFile    = "sprites.str"
)

// Tags of the chunks that may follow the records.
const (
	versionTag = "VERS" // one number
	borderTag  = "NINE" // extras: left, top, right and bottom
	trimTag    = "TRIM" // extras: where the record's rectangle lies in the whole sprite, and the size of that
)

const packedVersion = 1

// record is one sprite in sprites.dat.
type record struct{ Texture, X, Y, Width, Height, PivotX, PivotY, Milliseconds int32 }

// extra is what a chunk adds to one sprite's record.
type extra struct {
	Sprite  int32
	Numbers [4]int32
}

var errCutShort = errors.New("the file is cut short")

// Packed reads the packed form. It also returns the names of the textures that it used.
func (s *Source) Packed() (sprites []Sprite, used []string, err error) {
	used, err = readStrings(s.Read, TexturesFile)
	if err != nil {
		return nil, nil, err
	}
	names, err := readStrings(s.Read, NamesFile)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, nil, err
	}
	textures, err := s.Images(used...)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil, problem.In(TexturesFile, "it lists an image that is not in the pack (%v)", err)
	}
	if err != nil {
		return nil, nil, err
	}
	data, err := s.Read(RecordsFile)
	if err != nil {
		return nil, nil, err
	}
	sprites, chunks, err := decodeRecords(data, textures, names)
	if err == nil {
		err = s.decodeChunks(chunks, sprites)
	}
	if err != nil {
		return nil, nil, problem.In(RecordsFile, "%v", err)
	}
	return sprites, used, nil
}

func decodeRecords(data []byte, textures []*image.NRGBA, names []string) (sprites []Sprite, rest []byte, err error) {
	records, rest, err := cutCounted[record](data)
	if err != nil {
		return nil, nil, err
	}
	if len(records) > MaxSprites {
		return nil, nil, ErrTooMany
	}
	sprites = make([]Sprite, len(records))
	for i, r := range records {
		name := strconv.Itoa(i)
		if i < len(names) {
			name = names[i]
		}
		rect := Box{r.X, r.Y, r.Width, r.Height}.rect()
		if r.Texture < 0 || int(r.Texture) >= len(textures) || rect.Empty() || !rect.In(textures[r.Texture].Rect) {
			return nil, nil, fmt.Errorf("sprite %q lies outside its texture", name)
		}
		sprites[i] = Sprite{
			Name:     name,
			Image:    picture.Part(textures[r.Texture], rect),
			Pivot:    image.Pt(int(r.PivotX), int(r.PivotY)),
			Duration: time.Duration(r.Milliseconds) * time.Millisecond,
		}
	}
	return sprites, rest, nil
}

// decodeChunks applies the chunks that follow the records: each is a tag, a length and a body.
func (s *Source) decodeChunks(data []byte, sprites []Sprite) error {
	const tagLength = 4
	for len(data) >= tagLength {
		body, rest, err := cutCounted[byte](data[tagLength:])
		if err != nil {
			return err
		}
		if err := s.decodeChunk(string(data[:tagLength]), body, sprites); err != nil {
			return err
		}
		data = rest
	}
	return nil
}

// decodeChunk applies one chunk. It skips one whose tag it does not know.
func (s *Source) decodeChunk(tag string, body []byte, sprites []Sprite) error {
	switch tag {
	case versionTag:
		if len(body) == 4 && binary.LittleEndian.Uint32(body) > packedVersion {
			return errors.New("it was packed by a newer release of Stavefall")
		}
	case borderTag:
		return applyExtras(body, sprites, func(sprite *Sprite, n [4]int32) error {
			sprite.Border = Border{Left: n[0], Top: n[1], Right: n[2], Bottom: n[3]}
			return nil
		})
	case trimTag:
		return applyExtras(body, sprites, func(sprite *Sprite, n [4]int32) (err error) {
			whole := Box{X: n[0], Y: n[1], W: n[2], H: n[3]}
			sprite.Image, err = s.untrimmed(sprite.Image, whole.corner(), whole.size())
			return err
		})
	}
	return nil
}

func applyExtras(chunk []byte, sprites []Sprite, apply func(*Sprite, [4]int32) error) error {
	extras, _, err := cutCounted[extra](chunk)
	if err != nil {
		return err
	}
	for _, e := range extras {
		if e.Sprite < 0 || int(e.Sprite) >= len(sprites) {
			return errors.New("a chunk describes a sprite that is not there")
		}
		if err := apply(&sprites[e.Sprite], e.Numbers); err != nil {
			return err
		}
	}
	return nil
}

// readStrings reads a string table: a count, and then each string as counted UTF-16 units.
func readStrings(read ReadFile, name string) ([]string, error) {
	data, err := read(name)
	if err != nil {
		return nil, err
	}
	if len(data) < 4 {
		return nil, problem.In(name, "%v", errCutShort)
	}
	var table []string
	rest := data[4:]
	for range binary.LittleEndian.Uint32(data) {
		var units []uint16
		units, rest, err = cutCounted[uint16](rest)
		if err != nil {
			return nil, problem.In(name, "%v", err)
		}
		table = append(table, string(utf16.Decode(units)))
		if len(table) > MaxSprites {
			return nil, problem.In(name, "%v", ErrTooMany)
		}
	}
	return table, nil
}

// item is what the packed files hold lists of.
type item interface {
	byte | uint16 | record | extra
}

// cutCounted reads a count and that many items, and returns what follows them.
// It checks that the bytes are there before it allocates anything.
func cutCounted[T item](data []byte) (items []T, rest []byte, err error) {
	if len(data) < 4 {
		return nil, nil, errCutShort
	}
	count := int64(binary.LittleEndian.Uint32(data))
	data = data[4:]
	var one T
	if count*int64(binary.Size(one)) > int64(len(data)) {
		return nil, nil, errCutShort
	}
	items = make([]T, count)
	n, err := binary.Decode(data, binary.LittleEndian, items)
	return items, data[n:], err
}

func appendCounted[T item](data []byte, items []T) []byte {
	data = binary.LittleEndian.AppendUint32(data, uint32(len(items)))
	data, _ = binary.Append(data, binary.LittleEndian, items) // every item has a fixed size
	return data
}
