//go:build cgo && linux

package window_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stavefall/stavefall/internal/display/window"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/rig"
	"github.com/stavefall/stavefall/play/input"
)

// printKeys opens a window, and prints each press and release until Escape is pressed.
func printKeys() error {
	queue := input.NewQueue()
	signs := map[input.Kind]string{input.Press: "+", input.Release: "-"}
	return window.Run(window.Options{Width: 64, Height: 64}, queue, func(*window.Window) error {
		if err := os.WriteFile("open", nil, 0o600); err != nil {
			return err
		}
		for range queue.Ready() {
			events, _ := queue.Drain(nil)
			for _, e := range events {
				if e.Is(input.Escape) {
					return nil
				}
				if sign := signs[e.Kind]; sign != "" {
					fmt.Println(sign + string(e.Key))
				}
			}
		}
		return nil
	})
}

func TestEveryKeyOfTheKeyboardIsItsOwn(t *testing.T) {
	keys := []struct{ xKeycode, want string }{
		{"50", "left-shift"}, {"62", "right-shift"}, {"37", "left-control"}, {"105", "right-control"},
		{"64", "left-alt"}, {"108", "right-alt"}, {"133", "left-super"}, {"134", "right-super"},
		{"66", "capslock"}, {"77", "numlock"}, {"78", "scrolllock"}, {"107", "printscreen"}, {"127", "pause"},
		{"135", "menu"}, {"118", "insert"}, {"36", "enter"}, {"104", "numenter"}, {"87", "num1"}, {"10", "1"},
		{"86", "num+"}, {"82", "num-"}, {"63", "num*"}, {"106", "num/"}, {"91", "num."}, {"47", ";"}, {"40", "d"},
		{"94", "code94"},   // beside the left Shift key of a European keyboard
		{"102", "code102"}, // beside the space bar of a Japanese one
	}
	r := rig.New(t)
	r.StartDisplay(64, 64)
	r.Env = append(r.Env, "PRINT_KEYS=1")
	program := r.Start(r.Command(must.Get(os.Executable())(t)))
	r.Await("the window", func() bool {
		_, err := os.Stat(r.Path("open"))
		return err == nil
	})
	var taps []string
	var want strings.Builder
	for _, key := range keys {
		taps = append(taps, key.xKeycode)
		fmt.Fprintf(&want, "+%s\n-%s\n", key.want, key.want)
	}
	r.Keys(append(taps, "Escape")...)
	must.Do(t, program.Wait())
	if got := program.Out.String(); got != want.String() {
		t.Errorf("got %v\nwant %v", strings.Fields(got), strings.Fields(want.String()))
	}
}
