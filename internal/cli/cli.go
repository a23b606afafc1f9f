// Package cli is the command line. Data goes to standard output, and problems and progress to
// standard error. Each command is one file, which registers it.
package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"reflect"
	"runtime/debug"
	"slices"

	"github.com/alecthomas/kong"

	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/output"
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
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}), kong.Help(printHelp),
		kong.KindMapper(reflect.String, kong.MapperFunc(keepBytes)),
	}
	slices.SortFunc(commands, func(a, b command) int { return cmp.Compare(a.order, b.order) })
	for _, c := range commands {
		options = append(options, c.option())
	}
	parsed, err := kong.Must(&root, options...).Parse(withDefaultCommand(args))
	if err != nil {
		err = usageError{err}
	} else {
		tidyOnInterrupt()
		err = parsed.Run()
	}
	return report(err)
}

// keepBytes reads a string argument exactly as it was given. kong's own reader would change the bytes of a
// file name that is not UTF-8.
func keepBytes(context *kong.DecodeContext, target reflect.Value) error {
	token, err := context.Scan.PopValue("string")
	if err != nil {
		return err
	}
	target.SetString(token.String())
	return nil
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
	if isUsage(err) {
		fmt.Fprintln(os.Stderr, `Run "stavefall --help" for usage.`)
		return statusUsage
	}
	return statusFailed
}

// isUsage reports whether err means that the command line was wrong.
func isUsage(err error) bool {
	_, marked := errors.AsType[usageError](err)
	return marked || errors.Is(err, output.ErrInput) || errors.Is(err, library.ErrNoSuchLevel)
}

// release is set by the linker in a release build.
var release string

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && release == "" {
		return "stavefall " + info.Main.Version
	}
	return "stavefall " + release
}
