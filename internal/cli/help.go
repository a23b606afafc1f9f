package cli

import (
	"fmt"
	"strings"

	"github.com/alecthomas/kong"
)

// examples are command lines in an order in which they can be run, given song.mid and font.ttf.
// The first for each command is also shown in the general help.
var examples = []string{
	"play comet",
	"play song.mid --lanes 5 --level hard",
	"play song.mid --auto --display none --replay-out run.replay",
	"play song.mid --bars 9-16 --speed 0.75",
	"render song.mid -o picture.png --at 30",
	"render song.mid -o bars.wav --bars 1-4",
	"render song.mid -o clip.gif --bars 5-6 --size 320x180",
	"chart info song.mid --ratings",
	"chart notes song.mid --part lead --json",
	"chart lanes song.mid --lanes 7 --level expert",
	"chart picture song.mid -o chart.png",
	"chart export song.mid -o charted.mid",
	"chart check charted.mid",
	"skin new my-skin",
	"skin check my-skin",
	"skin preview my-skin",
	"skin pack my-skin -o my-skin.zip",
	"skin unpack my-skin.zip -o loose",
	"skin install my-skin.zip",
	"skin list",
	"font bake font.ttf --size 32 -o body.fnt",
	"font info body.fnt",
	"font preview body.fnt --text Hello -o hello.png",
	"songs . --search comet",
	"scores --csv",
	"replay verify run.replay",
	"replay watch run.replay",
	"doctor",
}

// printHelp adds to kong's help the examples of the command that it is about.
func printHelp(options kong.HelpOptions, context *kong.Context) error {
	if err := kong.DefaultHelpPrinter(options, context); err != nil {
		return err
	}
	about, shown := "", map[string]bool{}
	if selected := context.Selected(); selected != nil {
		about = selected.Path()
	}
	fmt.Fprintln(context.Stdout, "\nExamples:")
	for _, example := range examples {
		command, _, _ := strings.Cut(example, " ")
		if strings.HasPrefix(example, about) && (about != "" || !shown[command]) {
			shown[command] = true
			fmt.Fprintln(context.Stdout, "  stavefall", example)
		}
	}
	return nil
}
