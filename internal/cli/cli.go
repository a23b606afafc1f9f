// Package cli is the command line. Data goes to standard output, and problems and progress to
// standard error. Each command is one file, which registers it.
package cli

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
)

// Exit statuses.
const (
	statusDone   = 0
	statusFailed = 1
	statusUsage  = 2
)

// usageError is a command line that parses but makes no sense.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// errReported fails a command that has already said why.
var errReported = errors.New("failed")

type command struct {
	name   string
	order  int // in the help
	option func() kong.Option
}

var commands []command

// register adds a top-level command whose flags and subcommands are the fields of T. Call it from init.
func register[T any](order int, name, help string, tags ...string) {
	commands = append(commands, command{name, order, func() kong.Option { return kong.DynamicCommand(name, help, "", new(T), tags...) }})
}

// Main runs a command line and returns its exit status. It must be called from the main goroutine.
func Main(args []string) int {
	var root struct {
		Version kong.VersionFlag `help:"Print the version."`
	}
	options := []kong.Option{
		kong.Name("stavefall"), kong.Vars{"version": version()},
		kong.Description("Turns any MIDI file into a song to play and practise. With no command it opens the song list."),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
	}
	slices.SortFunc(commands, func(a, b command) int { return cmp.Compare(a.order, b.order) })
	for _, c := range commands {
		options = append(options, c.option())
	}
	parsed, err := kong.Must(&root, options...).Parse(withDefaultCommand(args))
	if err != nil {
		err = usageError{err}
	} else {
		err = parsed.Run()
	}
	return report(err)
}

// withDefaultCommand makes "stavefall SONG" and bare "stavefall" mean play.
func withDefaultCommand(args []string) []string {
	if len(args) > 0 && (slices.Contains([]string{"-h", "--help", "--version"}, args[0]) ||
		slices.ContainsFunc(commands, func(c command) bool { return c.name == args[0] })) {
		return args
	}
	return append([]string{"play"}, args...)
}

func report(err error) int {
	if err == nil {
		return statusDone
	}
	if !errors.Is(err, errReported) {
		warn(err)
	}
	if _, ok := errors.AsType[usageError](err); ok {
		fmt.Fprintln(os.Stderr, `Run "stavefall --help" for usage.`)
		return statusUsage
	}
	return statusFailed
}

// warn prints a fault on standard error, with nothing in it that a terminal would obey.
func warn(err error) {
	for line := range strings.Lines(err.Error()) {
		fmt.Fprintln(os.Stderr, "stavefall:", text.Line(line))
	}
}

func warnAll(problems []problem.Problem) {
	for _, p := range problems {
		warn(p)
	}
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

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		return "stavefall " + info.Main.Version
	}
	return "stavefall"
}
