// Package cli is the command line: it reads arguments, calls the other packages, and prints. Data goes to
// standard output, and problems and progress to standard error. It holds no rule of the game and no file format.
//
// commands.go lists the commands, and each has a file of its own. Flags that several commands share are
// small structs, which those commands embed.
package cli

import (
	"errors"
	"fmt"
	"os"
	"reflect"
	"runtime/debug"
	"slices"
	"strings"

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

// release is the version's name. The linker sets it in a release build.
var release string

// errReported fails a command that has already printed why.
var errReported = errors.New("failed")

// usageError is a command line that is wrong, as opposed to a command that failed.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// Main runs a command line and returns its exit status. It must be called from the main goroutine.
func Main(args []string) int {
	parser := newParser()
	args = spelledOut(args, parser.Model)
	err := run(parser, args)
	if err == nil {
		return statusDone
	}
	if !errors.Is(err, errReported) {
		warn(err)
	}
	if isUsage(err) {
		fmt.Fprintf(os.Stderr, "Run \"%s --help\" for usage.\n", commandIn(args, parser.Model).FullPath())
		return statusUsage
	}
	return statusFailed
}

func newParser() *kong.Kong {
	return kong.Must(new(commands),
		kong.Name("stavefall"),
		kong.Description("Turns any MIDI file into a song to play and practise. With no command it opens the song list."),
		kong.Vars{"version": version()},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.Help(printHelp),
		kong.KindMapper(reflect.String, kong.MapperFunc(keepBytes)),
	)
}

func run(parser *kong.Kong, args []string) error {
	command, err := parser.Parse(args)
	if err != nil {
		return usageError{err}
	}
	tidyOnInterrupt()
	return command.Run()
}

// spelledOut returns a command line with what it leaves unsaid. "stavefall SONG" and bare "stavefall" mean play,
// and "stavefall help COMMAND" means --help.
func spelledOut(args []string, program *kong.Application) []string {
	switch {
	case len(args) == 0:
		return []string{"play"}
	case commandIn(args, program) != program.Node, slices.Contains([]string{"-h", "--help", "--version"}, args[0]):
		return args
	case args[0] == "help" && !namesSong(args[0]):
		return append(slices.Clone(args[1:]), "--help")
	case len(args) > 1 && !isFlag(args[0]) && !isFlag(args[1]) && !namesSong(args[0]):
		return args // a misspelt command, for which kong suggests the right one
	}
	return append([]string{"play"}, args...)
}

// commandIn returns the command that the first arguments name, or else the program as a whole.
func commandIn(args []string, program *kong.Application) *kong.Node {
	command := program.Node
	for _, arg := range args {
		i := slices.IndexFunc(command.Children, func(child *kong.Node) bool { return child.Name == arg })
		if i < 0 {
			break
		}
		command = command.Children[i]
	}
	return command
}

func isFlag(arg string) bool { return strings.HasPrefix(arg, "-") }

// namesSong reports whether an argument is the name of a file, a folder or an embedded song.
func namesSong(arg string) bool {
	_, err := os.Stat(arg)
	return err == nil || slices.Contains(library.Embedded(), arg)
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

// isUsage reports whether err means that the command line was wrong.
func isUsage(err error) bool {
	_, marked := errors.AsType[usageError](err)
	return marked || errors.Is(err, output.ErrInput) || errors.Is(err, library.ErrNoSuchLevel)
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && release == "" {
		return "stavefall " + info.Main.Version
	}
	return "stavefall " + release
}
