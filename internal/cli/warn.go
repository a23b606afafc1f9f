package cli

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"

	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
)

// warnings guards standard error. While the game is drawn in the terminal, warnings collect in held instead.
var warnings struct {
	sync.Mutex
	held *bytes.Buffer
}

// warn prints an error. Control characters, which a terminal would obey, become spaces.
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

// holdWarnings keeps warnings back until releaseWarnings.
func holdWarnings() {
	warnings.Lock()
	defer warnings.Unlock()
	warnings.held = &bytes.Buffer{}
}

// releaseWarnings prints the warnings that were held, and lets later ones through.
func releaseWarnings() {
	warnings.Lock()
	defer warnings.Unlock()
	if warnings.held != nil {
		fmt.Fprint(os.Stderr, warnings.held)
	}
	warnings.held = nil
}
