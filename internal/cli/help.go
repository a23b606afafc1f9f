package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
)

// printHelp prints kong's help, and then the examples of the command that it is about.
func printHelp(options kong.HelpOptions, context *kong.Context) error {
	if err := kong.DefaultHelpPrinter(options, context); err != nil {
		return err
	}
	fmt.Fprintln(context.Stdout, "\nExamples:")
	for _, example := range examplesOf(context.Selected()) {
		fmt.Fprintln(context.Stdout, "  stavefall", example)
	}
	return nil
}

// examplesOf returns a command's examples or, for nil, the first example of each top-level command.
func examplesOf(command *kong.Node) []string {
	if command == nil {
		return slices.CompactFunc(slices.Clone(examples), func(a, b string) bool {
			return strings.Fields(a)[0] == strings.Fields(b)[0]
		})
	}
	return slices.DeleteFunc(slices.Clone(examples), func(example string) bool {
		return !strings.HasPrefix(example, command.Path())
	})
}
