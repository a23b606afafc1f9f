// Package rig gives end-to-end tests a private X server and sound server to run the real program on.
// It is for Linux; tests skip where its programs are missing, and with -short.
package rig

import (
	"bufio"
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/stavefall/stavefall/internal/testkit/must"
)

// timeout is how long Await waits. It is generous because tests share the machine.
const timeout = 2 * time.Minute

// Rig is a folder, an environment with no display or sound until they are started, and the processes in it.
type Rig struct {
	Dir string
	Env []string
	t   testing.TB
}

// New returns a rig whose processes end with the test.
func New(t testing.TB) *Rig {
	t.Helper()
	if testing.Short() {
		t.Skip("end-to-end tests are not short")
	}
	r := &Rig{Dir: t.TempDir(), t: t}
	r.Env = slices.DeleteFunc(os.Environ(), func(variable string) bool {
		return strings.Contains(variable, "DISPLAY=") || strings.HasPrefix(variable, "PULSE_")
	})
	r.Env = append(r.Env,
		"LC_ALL=C.UTF-8",
		"LANGUAGE=",
		"STAVEFALL_HOME="+r.Path("home"),
		"ALSA_CONFIG_PATH="+r.Write("alsa.conf", "pcm.!default { type pulse }\n"),
		"PULSE_SERVER=unix:"+r.Path("sound"),
		"PULSE_COOKIE="+r.Path("cookie"),
		"PIPEWIRE_RUNTIME_DIR="+r.Dir,
	)
	return r
}

// Path returns a name in the rig's folder.
func (r *Rig) Path(name string) string { return filepath.Join(r.Dir, name) }

// Write writes a file in the rig's folder, and returns its path.
func (r *Rig) Write(name, content string) string {
	must.Do(r.t, os.MkdirAll(filepath.Dir(r.Path(name)), 0o700))
	must.Do(r.t, os.WriteFile(r.Path(name), []byte(content), 0o600))
	return r.Path(name)
}

// Process is a running program.
type Process struct {
	*exec.Cmd
	Out, Err bytes.Buffer // to be read after Wait
	Wait     func() error
}

// Command returns a program ready to run in the rig.
func (r *Rig) Command(name string, args ...string) *exec.Cmd {
	if _, err := exec.LookPath(name); err != nil {
		r.t.Skip(err)
	}
	cmd := exec.CommandContext(r.t.Context(), name, args...)
	cmd.Env = r.Env
	cmd.Dir = r.Dir
	cmd.WaitDelay = 5 * time.Second
	cmd.Cancel = func() error { return cmd.Process.Signal(syscall.SIGTERM) }
	return cmd
}

// Start starts a command. If the test fails, what the command printed to standard error is logged.
func (r *Rig) Start(cmd *exec.Cmd) *Process {
	p := &Process{Cmd: cmd, Wait: sync.OnceValue(cmd.Wait)}
	cmd.Stderr = &p.Err
	if cmd.Stdout == nil {
		cmd.Stdout = &p.Out
	}
	must.Do(r.t, cmd.Start())
	r.t.Cleanup(func() {
		err := p.Wait()
		if r.t.Failed() {
			r.t.Logf("%s: %v\n%s", cmd.Args[0], err, &p.Err)
		}
	})
	return p
}

// Run runs a program to its end, and returns what it printed.
func (r *Rig) Run(name string, args ...string) string {
	r.t.Helper()
	p := r.Start(r.Command(name, args...))
	must.Do(r.t, p.Wait())
	return p.Out.String()
}

// Await fails the test unless done comes true.
func (r *Rig) Await(what string, done func() bool) {
	r.t.Helper()
	start := time.Now()
	for !done() {
		waited := time.Since(start)
		if waited > timeout {
			r.t.Fatalf("gave up waiting for %s", what)
		}
		// Short pauses at first keep a benchmark's timing within about 1%.
		time.Sleep(min(waited/100+time.Millisecond, 50*time.Millisecond))
	}
}

// StartDisplay starts an X server with a screen of the given size.
func (r *Rig) StartDisplay(width, height int) {
	cmd := r.Command("Xvfb", "-displayfd", "1", "-screen", "0", fmt.Sprintf("%dx%dx24", width, height),
		"-fbdir", r.Dir, "-noreset", "-nocursor", "-nolisten", "tcp")
	out := must.Get(cmd.StdoutPipe())(r.t)
	r.Start(cmd)
	number := must.Get(bufio.NewReader(out).ReadString('\n'))(r.t)
	r.Env = append(r.Env, "DISPLAY=:"+strings.TrimSpace(number))
}

// Keys taps keys, by their X names.
func (r *Rig) Keys(names ...string) { r.Run("xdotool", append([]string{"key"}, names...)...) }
