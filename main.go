// Stavefall turns any MIDI file into a song to play and practise.
package main

import (
	"os"

	"github.com/stavefall/stavefall/internal/cli"
)

func main() { os.Exit(cli.Main(os.Args[1:])) }
