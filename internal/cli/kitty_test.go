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

// query is an escape sequence that a program sends to a terminal, and the terminal's answer.
type query struct{ question, answer string }

// emulator is the far end of an 80x24 pseudo-terminal. It answers the given queries in order, once each.
type emulator struct {
	master, slave *os.File
	mutex         sync.Mutex
	received      []byte
}

func newEmulator(t *testing.T, queries []query) *emulator {
	t.Helper()
	e := &emulator{master: must.Get(os.OpenFile("/dev/ptmx", os.O_RDWR|unix.O_NOCTTY, 0))(t)}
	fd := int(e.master.Fd())
	must.Do(t, unix.IoctlSetPointerInt(fd, unix.TIOCSPTLCK, 0))
	must.Do(t, unix.IoctlSetWinsize(fd, unix.TIOCSWINSZ, &unix.Winsize{Col: 80, Row: 24}))
	number := must.Get(unix.IoctlGetInt(fd, unix.TIOCGPTN))(t)
	e.slave = must.Get(os.OpenFile(fmt.Sprint("/dev/pts/", number), os.O_RDWR|unix.O_NOCTTY, 0))(t)
	t.Cleanup(func() {
		e.slave.Close()
		e.master.Close()
	})
	go e.serve(queries)
	return e
}

// serve records what the program prints, and answers it, until the terminal is closed.
func (e *emulator) serve(queries []query) {
	chunk := make([]byte, 1<<16)
	for {
		n, err := e.master.Read(chunk)
		if err != nil {
			return
		}
		e.mutex.Lock()
		e.received = append(e.received, chunk[:n]...)
		e.mutex.Unlock()
		for len(queries) > 0 && e.has(queries[0].question) {
			fmt.Fprint(e.master, queries[0].answer)
			queries = queries[1:]
		}
	}
}

func (e *emulator) has(sequence string) bool {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	return bytes.Contains(e.received, []byte(sequence))
}

// The song waits at its only note, a hold, and the test taps it. The hold is missed only if the terminal reports releases.
func TestTheKittyProtocolReportsReleases(t *testing.T) {
	t.Parallel()
	const oneHold = "osu file format v14\n[General]\nMode: 3\n[Metadata]\nTitle: Held\n[Difficulty]\nCircleSize: 4\n" +
		"[TimingPoints]\n0,500,4,0,0,100,1,0\n[HitObjects]\n64,192,0,128,0,3000:0:0:0:0:\n"
	attributes := query{"\x1b[c", "\x1b[?62;22c"}
	kitty := query{"\x1b[?u", "\x1b[?0u"}
	for name, c := range map[string]struct {
		queries []query
		tap     string // what the terminal sends for a tap of the D key
		exit    string // what the game sends as it leaves the terminal
		release string // the judgement of the hold's release
	}{
		"kitty": {[]query{kitty, attributes}, "\x1b[100;1:1u\x1b[100;1:2u\x1b[100;1:3u", "\x1b[=0u", "miss"},
		"plain": {[]query{attributes}, "d", "\x1b[?1049l", "perfect"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := rig.New(t)
			e := newEmulator(t, c.queries)
			cmd := r.Command("stavefall", r.Write("held.osu", oneHold), "--display", "terminal", "--wait", "--json")
			cmd.Env = append(cmd.Env, "TERM=xterm-256color")
			cmd.Stdin = e.slave
			cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
			game := r.Start(cmd)
			r.Await("the lanes", func() bool { return e.has("▀") })
			r.Await("the terminal to be put back", func() bool {
				fmt.Fprint(e.master, c.tap)
				return e.has(c.exit)
			})
			must.Do(t, game.Wait())
			var result struct {
				Hits []struct {
					Release string `json:"release_judgement"`
				}
			}
			must.Do(t, json.Unmarshal(game.Out.Bytes(), &result))
			if len(result.Hits) != 1 || result.Hits[0].Release != c.release {
				t.Errorf("the result is %s, want a release that is %s", &game.Out, c.release)
			}
		})
	}
}
