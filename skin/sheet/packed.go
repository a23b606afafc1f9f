package sheet

import (
	"encoding/binary"
	"errors"
	"image"
	"io/fs"
	"strconv"
	"time"
	"unicode/utf16"

	"golang.org/x/sync/errgroup"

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
	borderTag  = "NINE" // borderRecords
)

const packedVersion = 1

type record struct{ Texture, X, Y, Width, Height, PivotX, PivotY, Milliseconds int32 }

type borderRecord struct {
	Sprite int32
	Border
}

var errCutShort = errors.New("the file is cut short")

// ReadPacked reads the packed form. It also returns the names of the textures that it used.
func ReadPacked(read ReadFile) (sprites []Sprite, textureNames []string, err error) {
	if textureNames, err = readStrings(read, TexturesFile); err != nil {
		return nil, nil, err
	}
	names, err := readStrings(read, NamesFile)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, nil, err
	}
	textures, err := readTextures(read, textureNames)
	if err != nil {
		return nil, nil, err
	}
	data, err := read(RecordsFile)
	if err != nil {
		return nil, nil, err
	}
	if sprites, err = decodeRecords(data, textures, names); err != nil {
		return nil, nil, problem.In(RecordsFile, "%v", err)
	}
	return sprites, textureNames, nil
}

func readTextures(read ReadFile, names []string) ([]*image.NRGBA, error) {
	textures := make([]*image.NRGBA, len(names))
	var decoding errgroup.Group
	for i, name := range names {
		data, err := read(name)
		if err != nil {
			return nil, err
		}
		decoding.Go(func() (err error) {
			if textures[i], err = picture.Decode(data); err != nil {
				return problem.In(name, "%v", err)
			}
			return nil
		})
	}
	return textures, decoding.Wait()
}

func decodeRecords(data []byte, textures []*image.NRGBA, names []string) ([]Sprite, error) {
	records, data, err := cutCounted[record](data)
	if err != nil {
		return nil, err
	}
	sprites := make([]Sprite, len(records))
	for i, r := range records {
		name := strconv.Itoa(i)
		if i < len(names) {
			name = names[i]
		}
		area := image.Rect(0, 0, int(r.Width), int(r.Height)).Add(image.Pt(int(r.X), int(r.Y)))
		if r.Texture < 0 || int(r.Texture) >= len(textures) || r.Width <= 0 || r.Height <= 0 || !area.In(textures[r.Texture].Rect) {
			return nil, errors.New("sprite " + strconv.Quote(name) + " lies outside its texture")
		}
		sprites[i] = Sprite{
			Name: name, Image: picture.Part(textures[r.Texture], area),
			Pivot: image.Pt(int(r.PivotX), int(r.PivotY)), Duration: time.Duration(r.Milliseconds) * time.Millisecond,
		}
	}
	return sprites, decodeChunks(data, sprites)
}

func decodeChunks(data []byte, sprites []Sprite) error {
	for len(data) >= len(versionTag) {
		tag := string(data[:4])
		body, rest, err := cutCounted[byte](data[4:])
		if err != nil {
			return err
		}
		switch data = rest; {
		case tag == versionTag && len(body) == 4 && binary.LittleEndian.Uint32(body) > packedVersion:
			return errors.New("it was packed by a newer release of Stavefall")
		case tag == borderTag:
			borders, _, err := cutCounted[borderRecord](body)
			if err != nil {
				return err
			}
			for _, b := range borders {
				if b.Sprite < 0 || int(b.Sprite) >= len(sprites) {
					return errors.New("a nine-slice belongs to no sprite")
				}
				sprites[b.Sprite].Border = b.Border
			}
		}
	}
	return nil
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
		table = append(table, string(utf16.Decode(units)))
	}
	return table, nil
}

// item is what the packed files hold lists of.
type item interface {
	byte | uint16 | record | borderRecord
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
