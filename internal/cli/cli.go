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
	err := run(args)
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

func run(args []string) error {
	parser := kong.Must(new(commands),
		kong.Name("stavefall"),
		kong.Description("Turns any MIDI file into a song to play and practise. With no command it opens the song list."),
		kong.Vars{"version": version()},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.Help(printHelp),
		kong.KindMapper(reflect.String, kong.MapperFunc(keepBytes)),
	)
	if !startsWithCommand(args, parser.Model) { // "stavefall SONG" and bare "stavefall" mean play
		args = append([]string{"play"}, args...)
	}
	command, err := parser.Parse(args)
	if err != nil {
		return usageError{err}
	}
	tidyOnInterrupt()
	return command.Run()
}

// startsWithCommand reports whether the first argument is a command, or a flag of the program as a whole.
func startsWithCommand(args []string, program *kong.Application) bool {
	names := []string{"-h", "--help", "--version"}
	for _, command := range program.Children {
		names = append(names, command.Name)
	}
	return len(args) > 0 && slices.Contains(names, args[0])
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
