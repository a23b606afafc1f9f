// Package terminal shows frames in a terminal through tcell: the picture in coloured half blocks or
// in ASCII, and its text as real characters. It knows nothing of the game.
package terminal

import (
	"fmt"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gdamore/tcell/v3"
	"golang.org/x/term"

	"github.com/stavefall/stavefall/internal/mono"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/skin/draw"
)

// framePeriod is the least time between two frames. More would only load the terminal and the network.
const framePeriod = time.Second / 60

// Options says how to draw.
type Options struct {
	ASCII bool // by brightness alone, as is also done where the terminal has no colours or no Unicode
}

// Terminal is the terminal while the game has the use of it.
type Terminal struct {
	screen   tcell.Screen
	ascii    bool
	releases bool
	page     page
	shown    []cell      // what the screen has been given
	stale    atomic.Bool // the screen must be drawn afresh
	lastShow time.Duration
}

// Present reports whether somebody is at a terminal that can show the game.
func Present() bool {
	isTerminal := func(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }
	return isTerminal(os.Stdin) && (isTerminal(os.Stdout) || isTerminal(os.Stderr)) && os.Getenv("TERM") != "dumb"
}

// Run takes over the terminal, sends its events to queue, and returns what body does.
// The terminal is restored however body ends, even by a panic.
func Run(options Options, queue *input.Queue, body func(*Terminal) error) error {
	screen, err := openScreen()
	if err != nil {
		return fmt.Errorf("no terminal can be opened: %w", err)
	}
	t := newTerminal(screen, options)
	var listening sync.WaitGroup
	listening.Go(func() { t.listen(queue) })
	defer listening.Wait()
	defer screen.Fini()
	return body(t)
}

func openScreen() (tcell.Screen, error) {
	tty, err := tcell.NewDevTty()
	if err != nil {
		return nil, err
	}
	screen, err := tcell.NewTerminfoScreenFromTty(&keyRewriter{Tty: tty}, tcell.OptAdvancedKeys(true))
	if err != nil {
		return nil, err
	}
	return screen, screen.Init()
}

func newTerminal(screen tcell.Screen, options Options) *Terminal {
	screen.EnableMouse()
	screen.EnableFocus()
	screen.EnablePaste()
	screen.HideCursor()
	t := &Terminal{
		screen:   screen,
		ascii:    options.ASCII || screen.Colors() < 256 || screen.CharacterSet() != "UTF-8",
		releases: reportsReleases(screen.KeyboardProtocol()),
	}
	t.stale.Store(true) // a sound driver may print on it before the first frame
	return t
}

// Size returns the size of a frame: a pixel for each half of each cell.
func (t *Terminal) Size() (width, height int) {
	columns, rows := t.screen.Size()
	return columns, 2 * rows
}

// HasReleases reports whether the terminal tells when a key comes up.
func (t *Terminal) HasReleases() bool { return t.releases }

// HasColors reports whether the picture is in colour, and not in ASCII.
func (t *Terminal) HasColors() bool { return !t.ascii }

// Show sends the cells that have changed. The frame must have been drawn with Characters set.
func (t *Terminal) Show(frame *draw.Frame) error {
	t.update(frame)
	time.Sleep(t.lastShow + framePeriod - mono.Now())
	t.lastShow = mono.Now()
	return nil
}

func (t *Terminal) update(frame *draw.Frame) {
	t.page.draw(frame, t.ascii)
	afresh := t.stale.Swap(false) || len(t.shown) != len(t.page.cells)
	if afresh {
		t.shown = make([]cell, len(t.page.cells))
	}
	for i, c := range t.page.cells {
		if c.resembles(t.shown[i]) {
			continue
		}
		t.shown[i] = c
		if c.text != "" {
			t.screen.Put(i%t.page.columns, i/t.page.columns, c.text, t.style(c))
		}
	}
	if afresh {
		t.screen.Sync()
	} else {
		t.screen.Show()
	}
}

func (t *Terminal) style(c cell) tcell.Style {
	if t.ascii {
		return tcell.StyleDefault
	}
	return tcell.StyleDefault.Foreground(c.foreground.color()).Background(c.background.color())
}
