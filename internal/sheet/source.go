package sheet

import (
	"cmp"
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
	Cores int // how many images are decoded at once; 0 is one for each core

	spent int64 // bytes, against Memory
}

// Decoded is images by the content of their files.
type Decoded map[fingerprint]*image.NRGBA

// fingerprint identifies a decoded image: the same file with the same colour key gives the same pixels.
type fingerprint struct {
	hash uint64
	key  color.NRGBA
}

var hashSeed = maphash.MakeSeed()

// imageFile is an image on its way to being decoded.
type imageFile struct {
	name        string
	data        []byte
	fingerprint fingerprint
}

// Images returns the named images, which must not be changed. All are measured before any is decoded.
func (s *Source) Images(names ...string) ([]*image.NRGBA, error) {
	var read []imageFile
	for _, name := range names {
		file, err := s.readImageFile(name)
		if err != nil {
			return nil, err
		}
		read = append(read, file)
	}

	images := make([]*image.NRGBA, len(read))
	errs := make([]error, len(read)) // kept in order, so that the same one is always reported
	var group errgroup.Group
	group.SetLimit(cmp.Or(s.Cores, runtime.NumCPU()))
	for i, file := range read {
		if img, unchanged := s.Earlier[file.fingerprint]; unchanged {
			images[i] = img
			continue
		}
		group.Go(func() error {
			defer problem.Recover(file.name, &errs[i])
			images[i], errs[i] = Decode(file.data, file.fingerprint.key)
			return nil
		})
	}
	_ = group.Wait() // the errors are in errs

	if s.Decoded == nil {
		s.Decoded = Decoded{}
	}
	for i, file := range read {
		if errs[i] != nil {
			return nil, problem.From(file.name, errs[i])
		}
		s.Decoded[file.fingerprint] = images[i]
	}
	return images, nil
}

// readImageFile reads an image's file, and counts the memory that decoding it will take.
func (s *Source) readImageFile(name string) (imageFile, error) {
	data, err := s.Read(name)
	if err != nil {
		return imageFile{}, err
	}
	if s.Strip > 0 {
		data = topOfStrip(data, s.Strip)
	}
	if err := s.spend(Cost(data)); err != nil {
		return imageFile{}, problem.In(name, "%v", err)
	}
	return imageFile{name: name, data: data, fingerprint: fingerprint{hash: maphash.Bytes(hashSeed, data), key: s.Key}}, nil
}

// Cost returns the bytes that a file takes in memory. For an image, that is once it is decoded.
func Cost(data []byte) int64 {
	const tooLong = limit.TextureSide + 1 // decoding refuses it with a better message
	config, _ := picture.Config(data)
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

// Decode decodes an image. If key is not clear, the pixels of that colour become so. A BMP's key is otherwise Magenta.
func Decode(data []byte, key color.NRGBA) (*image.NRGBA, error) {
	img, err := picture.Decode(data)
	switch {
	case err != nil:
		return nil, err
	case img.Rect.Empty():
		return nil, fmt.Errorf("the image is %d x %d pixels", img.Rect.Dx(), img.Rect.Dy())
	}
	if key.A == 0 && picture.IsBMP(data) {
		key = Magenta
	}
	if key.A == 0 {
		return img, nil
	}
	for i := 0; i < len(img.Pix); i += 4 {
		if p := img.Pix[i : i+4]; p[0] == key.R && p[1] == key.G && p[2] == key.B {
			clear(p)
		}
	}
	return img, nil
}

// untrimmed puts back the clear margins that were cut off a picture of the given size, in which part lay at a point.
func (s *Source) untrimmed(part *image.NRGBA, at, size image.Point) (*image.NRGBA, error) {
	if at == (image.Point{}) && size == part.Rect.Size() {
		return part, nil
	}
	tooLarge := max(size.X, size.Y, at.X, at.Y) > limit.TextureSide
	outside := min(at.X, at.Y) < 0 || at.X+part.Rect.Dx() > size.X || at.Y+part.Rect.Dy() > size.Y
	if tooLarge || outside {
		const format = "its full size of %d x %d is too small for its trimmed part, or past the limit of %d"
		return nil, fmt.Errorf(format, size.X, size.Y, limit.TextureSide)
	}
	if err := s.spend(4 * int64(size.X*size.Y)); err != nil {
		return nil, err
	}
	whole := image.NewNRGBA(image.Rectangle{Max: size})
	paste(whole, at, part)
	return whole, nil
}
