package terminal

import (
	"io"
	"testing"

	"github.com/gdamore/tcell/v3"

	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/skin/draw"
)

// sink is a terminal of 200 by 60 that counts what it is sent and never answers.
type sink struct {
	io.ReadCloser
	bytes int
}

func (s *sink) Write(data []byte) (int, error) {
	s.bytes += len(data)
	return len(data), nil
}

func (*sink) Start() error             { return nil }
func (*sink) Stop() error              { return nil }
func (s *sink) Drain() error           { return s.Close() }
func (*sink) NotifyResize(chan<- bool) {}
func (*sink) WindowSize() (tcell.WindowSize, error) {
	return tcell.WindowSize{Width: 200, Height: 60}, nil
}

// OpenSink returns a terminal on a sink, and a pointer to the sink's count of bytes.
func OpenSink(t testing.TB) (*Terminal, *int) {
	t.Setenv("LC_ALL", "C.UTF-8")
	noInput, _ := io.Pipe()
	tty := &sink{ReadCloser: noInput}
	screen := must.Get(tcell.NewTerminfoScreenFromTty(tty,
		tcell.OptNegotiation(false), tcell.OptColors(1<<24), tcell.OptTerm("xterm")))(t)
	must.Do(t, screen.Init())
	t.Cleanup(screen.Fini)
	return newTerminal(screen, Options{}), &tty.bytes
}

// ShowAtOnce is Show without its wait.
func (t *Terminal) ShowAtOnce(frame *draw.Frame) { t.update(frame) }
