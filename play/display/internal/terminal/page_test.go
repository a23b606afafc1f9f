package terminal

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stavefall/stavefall/skin/draw"
)

func (p *page) String() string {
	var out strings.Builder
	for row := range slices.Chunk(p.cells, p.columns) {
		for _, c := range row {
			out.WriteString(c.text)
		}
		out.WriteString("|\n")
	}
	return out.String()
}

func fill(frame *draw.Frame, r draw.Rect, color draw.Color) {
	frame.Add(draw.Quad{Region: frame.Solid(), Dst: r, Color: color}, frame.Bounds())
}

func Example() {
	var frame draw.Frame
	frame.Reset(10, 4)
	for x := range 10 {
		fill(&frame, draw.Rect{X: float32(x), W: 1, H: 2}, draw.White.Faded(0.05+float32(x)/10))
	}
	frame.AddRun(draw.Run{Box: draw.Rect{Y: 2, W: 10, H: 2}, Align: 1, Color: draw.White}, []byte("아리랑"))
	var p page
	p.draw(&frame, true)
	fmt.Print(&p)
	// Output:
	//  .,:;ox%#@|
	//     아리랑|
}

func TestACellHoldsTwoPixels(t *testing.T) {
	var frame draw.Frame
	frame.Reset(1, 2)
	fill(&frame, draw.Rect{W: 1, H: 1}, draw.Color{R: 1, A: 1})
	fill(&frame, draw.Rect{Y: 1, W: 1, H: 1}, draw.Color{B: 1, A: 1})
	var p page
	p.draw(&frame, false)
	if p.cells[0] != (cell{text: "▀", foreground: rgb{255, 0, 0}, background: rgb{0, 0, 255}}) {
		t.Errorf("%+v", p.cells[0])
	}
}

func TestTextIsHarmlessKeptApartAndHiddenWhenCovered(t *testing.T) {
	var frame draw.Frame
	frame.Reset(8, 6)
	frame.AddRun(draw.Run{Box: draw.Rect{Y: 4, W: 8, H: 2}, Color: draw.White}, []byte("covered"))
	fill(&frame, frame.Bounds(), draw.Color{A: 0.8})
	frame.AddRun(draw.Run{Box: draw.Rect{W: 8, H: 1}, Color: draw.White}, []byte("a\x1b[2J\u009b"))
	frame.AddRun(draw.Run{Box: draw.Rect{Y: 1, W: 8, H: 1}, Color: draw.White}, []byte("x넘치는제목"))
	var p page
	p.draw(&frame, true)
	if p.String() != "a [2J   |\nx넘치는 |\n        |\n" {
		t.Errorf("got\n%s", &p)
	}
}
