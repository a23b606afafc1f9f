package cli

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"

	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
)

// warnings is where faults are printed: standard error, unless the game is being drawn there.
var warnings struct {
	sync.Mutex
	held *bytes.Buffer
}

// warn prints a fault, with nothing in it that a terminal would obey.
func warn(err error) {
	warnings.Lock()
	defer warnings.Unlock()
	var out io.Writer = os.Stderr
	if warnings.held != nil {
		out = warnings.held
	}
	for line := range strings.Lines(err.Error()) {
		fmt.Fprintln(out, "stavefall:", text.Line(line))
	}
}

func warnAll(problems []problem.Problem) {
	for _, p := range problems {
		warn(p)
	}
}

// holdWarnings keeps faults back until releaseWarnings.
func holdWarnings() {
	warnings.Lock()
	defer warnings.Unlock()
	warnings.held = &bytes.Buffer{}
}

func releaseWarnings() {
	warnings.Lock()
	defer warnings.Unlock()
	if warnings.held != nil {
		fmt.Fprint(os.Stderr, warnings.held)
	}
	warnings.held = nil
}

// printing buffers what write prints to standard output.
func printing(write func(out *bufio.Writer)) error {
	out := bufio.NewWriterSize(os.Stdout, 1<<16)
	write(out)
	return out.Flush()
}

func printJSON[T any](value T) error {
	encoder := json.NewEncoder(os.Stdout)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// listed returns items as a list that JSON never shows as null.
func listed[T any](items []T) []T {
	if items == nil {
		return []T{}
	}
	return items
}
