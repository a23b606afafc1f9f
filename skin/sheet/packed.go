package sheet

import (
	"encoding/binary"
	"errors"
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
	borderTag  = "NINE" // notes of left, top, right and bottom
	trimTag    = "TRIM" // notes of where the record's rectangle lies in the whole sprite, and the size of that
)

const packedVersion = 1

type record struct{ Texture, X, Y, Width, Height, PivotX, PivotY, Milliseconds int32 }

// note is what a chunk adds to one sprite's record.
type note struct {
	Sprite  int32
	Numbers [4]int32
}

var errCutShort = errors.New("the file is cut short")

// Packed reads the packed form. It also returns the names of the textures that it used.
func (s *Source) Packed() (sprites []Sprite, used []string, err error) {
	if used, err = readStrings(s.Read, TexturesFile); err != nil {
		return nil, nil, err
	}
	names, err := readStrings(s.Read, NamesFile)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, nil, err
	}
	textures, err := s.Images(used...)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil, problem.In(TexturesFile, "it lists an image that is not in the pack (%v)", err)
	} else if err != nil {
		return nil, nil, err
	}
	data, err := s.Read(RecordsFile)
	if err != nil {
		return nil, nil, err
	}
	if sprites, data, err = decodeRecords(data, textures, names); err == nil {
		err = s.decodeChunks(data, sprites)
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
		area := Box{r.X, r.Y, r.Width, r.Height}.rect()
		if r.Texture < 0 || int(r.Texture) >= len(textures) || area.Empty() || !area.In(textures[r.Texture].Rect) {
			return nil, nil, errors.New("sprite " + strconv.Quote(name) + " lies outside its texture")
		}
		sprites[i] = Sprite{
			Name: name, Image: picture.Part(textures[r.Texture], area),
			Pivot: image.Pt(int(r.PivotX), int(r.PivotY)), Duration: time.Duration(r.Milliseconds) * time.Millisecond,
		}
	}
	return sprites, rest, nil
}

func (s *Source) decodeChunks(data []byte, sprites []Sprite) error {
	for len(data) >= len(versionTag) {
		tag := string(data[:4])
		body, rest, err := cutCounted[byte](data[4:])
		switch data = rest; {
		case err != nil:
		case tag == versionTag && len(body) == 4 && binary.LittleEndian.Uint32(body) > packedVersion:
			err = errors.New("it was packed by a newer release of Stavefall")
		case tag == borderTag:
			err = eachNote(body, sprites, func(sprite *Sprite, n [4]int32) error {
				sprite.Border = Border{n[0], n[1], n[2], n[3]}
				return nil
			})
		case tag == trimTag:
			err = eachNote(body, sprites, func(sprite *Sprite, n [4]int32) (err error) {
				whole := Box{n[0], n[1], n[2], n[3]}
				sprite.Image, err = s.untrimmed(sprite.Image, whole.corner(), whole.size())
				return err
			})
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func eachNote(chunk []byte, sprites []Sprite, apply func(*Sprite, [4]int32) error) error {
	notes, _, err := cutCounted[note](chunk)
	for _, n := range notes {
		if n.Sprite < 0 || int(n.Sprite) >= len(sprites) {
			return errors.New("a chunk describes a sprite that is not there")
		}
		if err := apply(&sprites[n.Sprite], n.Numbers); err != nil {
			return err
		}
	}
	return err
}

func readStrings(read ReadFile, name string) ([]string, error) {
	data, err := read(name)
	if err != nil {
		return nil, err
	}
	if len(data) < 4 {
		return nil, problem.In(name, "%v", errCutShort)
	}
	var table []string
	for count, rest := binary.LittleEndian.Uint32(data), data[4:]; count > 0; count-- {
		var units []uint16
		if units, rest, err = cutCounted[uint16](rest); err != nil {
			return nil, problem.In(name, "%v", err)
		}
		if table = append(table, string(utf16.Decode(units))); len(table) > MaxSprites {
			return nil, problem.In(name, "%v", ErrTooMany)
		}
	}
	return table, nil
}

// item is what the packed files hold lists of.
type item interface {
	byte | uint16 | record | note
}

// cutCounted reads a count and that many items, believing the count only if the bytes are there.
func cutCounted[T item](data []byte) (items []T, rest []byte, err error) {
	var one T
	if len(data) < 4 || int64(binary.LittleEndian.Uint32(data))*int64(binary.Size(one)) > int64(len(data)-4) {
		return nil, nil, errCutShort
	}
	items = make([]T, binary.LittleEndian.Uint32(data))
	n, err := binary.Decode(data[4:], binary.LittleEndian, items)
	return items, data[4+n:], err
}

func appendCounted[T item](data []byte, items []T) []byte {
	data = binary.LittleEndian.AppendUint32(data, uint32(len(items)))
	data, _ = binary.Append(data, binary.LittleEndian, items) // every item has a fixed size
	return data
}
