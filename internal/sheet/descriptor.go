package sheet

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"strconv"
	"strings"

	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
)

// Descriptor is the JSON that TexturePacker or Aseprite writes beside a sheet.
type Descriptor struct {
	Frames Frames
	Meta   struct {
		App, Image string
		Scale      json.Number
		FrameTags  []Tag
		Slices     []Slice
	}
	Textures   []Page              // in place of Frames, for Phaser
	Animations map[string][]string // the names of each one's frames
}

// Page is one image of a sheet that has several.
type Page struct {
	Image  string
	Frames Frames
}

// Frame is where one picture lies on a sheet.
type Frame struct {
	Filename         string
	Frame            Box  // its size is before any turn
	Rotated          bool // stored a quarter turn clockwise
	SpriteSourceSize Box  // where it lay before it was trimmed
	SourceSize       Box
	Duration         int32                   // milliseconds
	Pivot, Anchor    *struct{ X, Y float32 } // as shares of its size; exporters use either name
	Borders          Border
	Scale9Borders    *Box // the middle of a nine-slice
}

// Tag names a run of frames, both ends included.
type Tag struct {
	Name, Direction string
	From, To        int
}

// Slice names a part of the frames.
type Slice struct {
	Name string
	Keys []SliceKey
}

// SliceKey is where a slice lies from one frame on. Center and Pivot are within Bounds.
type SliceKey struct {
	Frame         int
	Bounds        Box
	Center, Pivot *Box
}

// Box is a rectangle, a point or a size, in pixels.
type Box struct{ X, Y, W, H int32 }

// UnmarshalJSON implements json.Unmarshaler. Some exporters write 16 as 16.0.
func (b *Box) UnmarshalJSON(data []byte) error {
	var written map[string]json.Number
	err := json.Unmarshal(data, &written)
	for key, side := range map[string]*int32{"x": &b.X, "y": &b.Y, "w": &b.W, "h": &b.H} {
		if number, given := written[key]; given {
			n, notANumber := number.Float64()
			*side = int32(n)
			if notANumber != nil || float64(*side) != n {
				err = strconv.ErrSyntax
			}
		}
	}
	if err != nil {
		return fmt.Errorf("%.60s must have whole numbers of pixels", strings.Join(strings.Fields(string(data)), " "))
	}
	return nil
}

func (b Box) corner() image.Point { return image.Pt(int(b.X), int(b.Y)) }
func (b Box) size() image.Point   { return image.Pt(int(b.W), int(b.H)) }
func (b Box) rect() image.Rectangle {
	return image.Rectangle{Min: b.corner(), Max: b.corner().Add(b.size())}
}

// marginsIn returns the margins that b leaves within a size.
func (b Box) marginsIn(size image.Point) Border {
	return Border{b.X, b.Y, int32(size.X) - b.X - b.W, int32(size.Y) - b.Y - b.H}
}

// Frames is an array of frames, or an object of them by name, in the order written.
type Frames []Frame

// UnmarshalJSON implements json.Unmarshaler.
func (f *Frames) UnmarshalJSON(data []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	opening, err := decoder.Token()
	for err == nil && decoder.More() {
		var frame Frame
		if opening == json.Delim('{') {
			key, _ := decoder.Token() // the whole file has been found well formed
			frame.Filename, _ = key.(string)
		}
		if len(*f) == MaxSprites {
			return ErrTooMany
		}
		err = decoder.Decode(&frame)
		*f = append(*f, frame)
	}
	return err
}

// ErrNotASheet is given for JSON that has no frames.
var ErrNotASheet = errors.New(`it has no "frames", so it is not a TexturePacker or Aseprite sheet`)

// ParseDescriptor reads a sheet's JSON, which problems call name.
func ParseDescriptor(name string, data []byte) (*Descriptor, error) {
	content := text.DecodeUTF8(data)
	d := &Descriptor{}
	err := json.Unmarshal([]byte(content), d)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, problem.AtLine(name, 1+strings.Count(content[:syntax.Offset], "\n"), "%v", err)
	}
	mistyped, isMistyped := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case isMistyped && mistyped.Field != "":
		return nil, problem.In(name, "%q cannot hold a JSON %s", strings.ToLower(mistyped.Field), mistyped.Value)
	case !isMistyped && err != nil: // JSON that is mistyped as a whole is merely not a sheet
		return nil, problem.In(name, "%v", err)
	case len(d.Frames) == 0 && len(d.Textures) == 0:
		return nil, ErrNotASheet
	}
	return d, nil
}
