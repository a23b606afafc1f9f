package sheet

import (
	"bytes"
	"fmt"
	"hash/maphash"
	"image"
	"image/color"
	"runtime"

	"golang.org/x/sync/errgroup"

	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/picture"
	"github.com/stavefall/stavefall/internal/problem"
)

// MaxSprites is how many pictures a pack may hold, counting each frame.
const MaxSprites = 20000

// ErrTooMany refuses more than MaxSprites.
var ErrTooMany = fmt.Errorf("past the limit of %d sprites for a pack", MaxSprites)

// Memory limits what a pack's images take, at four bytes a pixel.
var Memory = limit.Size{Bytes: 512 << 20, Of: "all of a pack's images, unpacked"}

// Magenta is transparent in a BMP.
var Magenta = color.NRGBA{R: 255, B: 255, A: 255}

// ReadFile returns a file of a pack, or an error that wraps fs.ErrNotExist.
type ReadFile func(name string) ([]byte, error)

// Source decodes the images of one pack, within the limit of Memory.
type Source struct {
	Read    ReadFile
	Key     color.NRGBA // if opaque, a colour that is transparent in every image
	Earlier Decoded     // images that need no decoding if their files are unchanged
	Decoded Decoded     // filled with what has been asked for
	// Strip, if above 0, is how many rows to keep of a PNG that is past the limit in its height alone.
	Strip int

	spent int64
}

// Decoded is images by the content of their files.
type Decoded map[fingerprint]*image.NRGBA

type fingerprint struct {
	hash uint64
	key  color.NRGBA
}

var seed = maphash.MakeSeed()

// Images returns the named images, which must not be changed. All are measured before any is decoded.
func (s *Source) Images(names ...string) ([]*image.NRGBA, error) {
	contents, prints := make([][]byte, len(names)), make([]fingerprint, len(names))
	for i, name := range names {
		data, err := s.Read(name)
		if err != nil {
			return nil, err
		}
		if s.Strip > 0 {
			data = topOfStrip(data, s.Strip)
		}
		if err := s.spend(Cost(data)); err != nil {
			return nil, problem.In(name, "%v", err)
		}
		if contents[i], prints[i] = data, (fingerprint{maphash.Bytes(seed, data), s.Key}); bytes.HasPrefix(data, []byte("BM")) && s.Key.A == 0 {
			prints[i].key = Magenta
		}
	}
	images, faults := make([]*image.NRGBA, len(names)), make([]error, len(names))
	var decoding errgroup.Group
	decoding.SetLimit(runtime.GOMAXPROCS(0))
	for i := range names {
		if images[i] = s.Earlier[prints[i]]; images[i] == nil {
			decoding.Go(func() error {
				defer problem.Recover(names[i], &faults[i])
				images[i], faults[i] = decode(contents[i], prints[i].key)
				return nil
			})
		}
	}
	_ = decoding.Wait() // the faults are kept in order, so that the same one is always reported
	if s.Decoded == nil {
		s.Decoded = Decoded{}
	}
	for i, img := range images {
		if faults[i] != nil {
			return nil, problem.From(names[i], faults[i])
		}
		s.Decoded[prints[i]] = img
	}
	return images, nil
}

// Cost returns the memory that a file takes: if it is an image, once decoded.
func Cost(data []byte) int64 {
	const tooLong = limit.TextureSide + 1 // decoding refuses it with a better message
	config, _, _ := image.DecodeConfig(bytes.NewReader(data))
	perPixel := int64(4)
	if config.ColorModel == color.NRGBA64Model || config.ColorModel == color.RGBA64Model {
		perPixel += 8 // it is decoded at 16 bits first
	}
	return max(int64(len(data)), perPixel*int64(min(config.Width, tooLong))*int64(min(config.Height, tooLong)))
}

func (s *Source) spend(bytes int64) error {
	s.spent += bytes
	return Memory.Check(s.spent)
}

func decode(data []byte, key color.NRGBA) (*image.NRGBA, error) {
	img, err := picture.Decode(data)
	switch {
	case err != nil:
		return nil, err
	case img.Rect.Empty():
		return nil, fmt.Errorf("the image is %d x %d pixels", img.Rect.Dx(), img.Rect.Dy())
	}
	for i := 0; key.A > 0 && i < len(img.Pix); i += 4 {
		if p := img.Pix[i : i+4]; p[0] == key.R && p[1] == key.G && p[2] == key.B {
			clear(p)
		}
	}
	return img, nil
}

// untrimmed returns part where it lay in a picture of the given size, before its clear margins were cut off.
func (s *Source) untrimmed(part *image.NRGBA, at, size image.Point) (*image.NRGBA, error) {
	if at == (image.Point{}) && size == part.Rect.Size() {
		return part, nil
	}
	if max(size.X, size.Y, at.X, at.Y) > limit.TextureSide || min(at.X, at.Y) < 0 || at.X+part.Rect.Dx() > size.X || at.Y+part.Rect.Dy() > size.Y {
		return nil, fmt.Errorf("its trimmed part does not lie within a size of %d x %d, or that is past the limit of %d", size.X, size.Y, limit.TextureSide)
	}
	if err := s.spend(4 * int64(size.X*size.Y)); err != nil {
		return nil, err
	}
	whole := image.NewNRGBA(image.Rectangle{Max: size})
	paste(whole, at, part)
	return whole, nil
}
