//go:build linux

package cli_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"sync"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/rig"
)

// emulator is the far end of an 80x24 pseudo-terminal. It answers what a program asks of it, once each.
type emulator struct {
	master, slave *os.File
	mutex         sync.Mutex
	received      []byte
}

func newEmulator(t *testing.T, answers [][2]string) *emulator {
	t.Helper()
	e := &emulator{master: must.Get(os.OpenFile("/dev/ptmx", os.O_RDWR|unix.O_NOCTTY, 0))(t)}
	fd := int(e.master.Fd())
	must.Do(t, unix.IoctlSetPointerInt(fd, unix.TIOCSPTLCK, 0))
	must.Do(t, unix.IoctlSetWinsize(fd, unix.TIOCSWINSZ, &unix.Winsize{Col: 80, Row: 24}))
	e.slave = must.Get(os.OpenFile(fmt.Sprint("/dev/pts/", must.Get(unix.IoctlGetInt(fd, unix.TIOCGPTN))(t)), os.O_RDWR|unix.O_NOCTTY, 0))(t)
	t.Cleanup(func() {
		e.slave.Close()
		e.master.Close()
	})
	go func() {
		for chunk := make([]byte, 1<<16); ; {
			n, err := e.master.Read(chunk)
			if err != nil {
				return
			}
			e.mutex.Lock()
			e.received = append(e.received, chunk[:n]...)
			e.mutex.Unlock()
			for ; len(answers) > 0 && e.has(answers[0][0]); answers = answers[1:] {
				fmt.Fprint(e.master, answers[0][1])
			}
		}
	}()
	return e
}

func (e *emulator) has(sequence string) bool {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	return bytes.Contains(e.received, []byte(sequence))
}

// The song waits for its one hold, which is tapped: that drops it only if the release is reported.
func TestTheKittyProtocolReportsReleases(t *testing.T) {
	t.Parallel()
	const oneHold = "osu file format v14\n[General]\nMode: 3\n[Metadata]\nTitle: Held\n[Difficulty]\nCircleSize: 4\n" +
		"[TimingPoints]\n0,500,4,0,0,100,1,0\n[HitObjects]\n64,192,0,128,0,3000:0:0:0:0:\n"
	attributes, kitty := [2]string{"\x1b[c", "\x1b[?62;22c"}, [2]string{"\x1b[?u", "\x1b[?0u"}
	for name, c := range map[string]struct {
		answers            [][2]string
		tap, left, release string
	}{
		"kitty": {[][2]string{kitty, attributes}, "\x1b[100;1:1u\x1b[100;1:2u\x1b[100;1:3u", "\x1b[=0u", "miss"},
		"plain": {[][2]string{attributes}, "d", "\x1b[?1049l", "perfect"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r, e := rig.New(t), newEmulator(t, c.answers)
			cmd := r.Command("stavefall", r.Write("held.osu", oneHold), "--display", "terminal", "--wait", "--json")
			cmd.Env = append(cmd.Env, "TERM=xterm-256color")
			cmd.Stdin, cmd.SysProcAttr = e.slave, &syscall.SysProcAttr{Setsid: true, Setctty: true}
			game := r.Start(cmd)
			r.Await("the lanes", func() bool { return e.has("▀") })
			r.Await("the terminal to be put back", func() bool {
				fmt.Fprint(e.master, c.tap)
				return e.has(c.left)
			})
			must.Do(t, game.Wait())
			var result struct {
				Hits []struct {
					Release string `json:"release_judgement"`
				}
			}
			if must.Do(t, json.Unmarshal(game.Out.Bytes(), &result)); len(result.Hits) != 1 || result.Hits[0].Release != c.release {
				t.Errorf("the result is %s, want a release that is %s", &game.Out, c.release)
			}
		})
	}
}
