package terminal

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gdamore/tcell/v3"

	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/skin"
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
	if p.draw(&frame, false); p.cells[0] != (cell{text: "▀", ink: rgb{255, 0, 0}, paper: rgb{0, 0, 255}}) {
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
	if p.draw(&frame, true); p.String() != "a [2J   |\nx넘치는 |\n        |\n" {
		t.Errorf("got\n%s", &p)
	}
}

// sink is a terminal of 200 by 60 that counts what it is sent and never answers.
type sink struct {
	io.ReadCloser
	bytes int
}

func (s *sink) Write(data []byte) (int, error) { s.bytes += len(data); return len(data), nil }
func (*sink) Start() error                     { return nil }
func (*sink) Stop() error                      { return nil }
func (s *sink) Drain() error                   { return s.Close() }
func (*sink) NotifyResize(chan<- bool)         {}
func (*sink) WindowSize() (tcell.WindowSize, error) {
	return tcell.WindowSize{Width: 200, Height: 60}, nil
}

// BenchmarkFrame moves a song on, and builds, draws and sends a frame of it.
func BenchmarkFrame(b *testing.B) {
	b.Setenv("LC_ALL", "C.UTF-8")
	silence, _ := io.Pipe()
	tty := &sink{ReadCloser: silence}
	screen := must.Get(tcell.NewTerminfoScreenFromTty(tty, tcell.OptNegotiation(false), tcell.OptColors(1<<24), tcell.OptTerm("xterm")))(b)
	must.Do(b, screen.Init())
	defer screen.Fini()
	t := newTerminal(screen, Options{})
	game := play.New(play.Config{Skin: must.Get(skin.Open(skin.Default, skin.Options{}))(b), Settings: profile.Defaults(), Display: t})
	frame := draw.Frame{Characters: true}
	for i := 0; b.Loop(); i++ {
		if i%1000 == 0 {
			must.Do(b, game.ShowSample("play"))
		}
		game.Update(game.Now() + time.Second/60)
		frame.Reset(t.Size())
		game.Draw(&frame)
		t.update(&frame)
	}
	b.ReportMetric(float64(tty.bytes)/float64(b.N), "bytes/frame")
}
