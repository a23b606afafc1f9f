//go:build linux

package cli_test

import (
	"os"
	"testing"

	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/rig"
)

func TestAnInterruptedRenderLeavesNoFileBehind(t *testing.T) {
	t.Parallel()
	r := rig.New(t)
	must.Do(t, os.Mkdir(r.Path("out"), 0o700))
	written := func() []os.DirEntry { return must.Get(os.ReadDir(r.Path("out")))(t) }

	render := r.Start(r.Command("stavefall", "render", "comet", "-o", "out/slow.gif", "--speed", "0.25"))
	r.Await("the temporary file", func() bool { return len(written()) > 0 })
	must.Do(t, render.Process.Signal(os.Interrupt))
	if err := render.Wait(); err == nil || len(written()) > 0 {
		t.Errorf("the render ended with %v, leaving %v", err, written())
	}
}
