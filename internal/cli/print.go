package cli

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"
	"text/tabwriter"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/text"
)

type jsonFlag struct {
	JSON bool `help:"Print JSON."`
}

// printing sends what write prints to standard output, and returns the first error in doing so.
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

// printEither prints a value as JSON, or else has asText print it.
func printEither[T any](asJSON bool, value T, asText func(out *bufio.Writer)) error {
	if asJSON {
		return printJSON(value)
	}
	return printing(asText)
}

// listed returns items, or an empty list for nil, so that JSON never shows a list as null.
func listed[T any](items []T) []T {
	if items == nil {
		return []T{}
	}
	return items
}

// newTable returns a writer that lines up columns which are separated by tabs. The caller flushes it.
func newTable(out io.Writer) *tabwriter.Writer {
	const gap = 2
	return tabwriter.NewWriter(out, 0, 0, gap, ' ', 0)
}

// cell returns a name as a table shows it: on one line, and cut short so that it does not widen the whole table.
func cell(name string) string {
	const widest = 48
	if runes := []rune(name); len(runes) > widest {
		name = string(runes[:widest-1]) + "…"
	}
	return text.Line(name)
}

// counted returns "1 bar" or "2 bars".
func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// layoutOf returns a chart's lanes in words: "4 lanes" or "piano lanes".
func layoutOf(c chart.Chart) string { return chart.LanesName(c.Lanes) + " lanes" }

// shellWord returns a path as one word of a command that the user may paste into their shell.
func shellWord(path string) string {
	path = text.Line(path)
	if runtime.GOOS == "windows" { // no name there holds a double quote
		return `"` + path + `"`
	}
	return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
}
