// Crates is a crate-pushing puzzle built on Stavefall's runtime through its public packages alone:
// one State, one component and one tiny skin. It runs in a window or, failing that, the terminal.
//
//	go run ./play/examples/crates [-display terminal] [STAGE.txt]
package main

import (
	"embed"
	"flag"
	"fmt"
	"io/fs"
	"os"

	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/display"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/skin"
)

//go:embed stage.txt
var firstStage []byte

//go:embed skin
var embedded embed.FS

func main() {
	kind := flag.String("display", "", "window, terminal or ascii")
	flag.Parse()
	if err := run(display.Kind(*kind), flag.Arg(0)); err != nil {
		fmt.Fprintln(os.Stderr, "crates:", err)
		os.Exit(1)
	}
}

func run(kind display.Kind, path string) (err error) {
	typed := firstStage
	if path != "" {
		if typed, err = os.ReadFile(path); err != nil {
			return err
		}
	}
	start, err := parseStage(typed)
	if err != nil {
		return err
	}
	pack, err := loadSkin()
	if err != nil {
		return err
	}
	queue := input.NewQueue()
	return display.Run(display.Options{Kind: kind, Title: "Crates", Width: 960, Height: 720}, queue, func(d display.Display) error {
		game := play.New(play.Config{Skin: pack, Display: d})
		game.Push(&puzzle{game: game, history: []stage{start}})
		return game.Run(queue)
	})
}

func loadSkin() (*skin.Pack, error) {
	folder, err := fs.Sub(embedded, "skin")
	if err != nil {
		return nil, err
	}
	return skin.Load("crates", folder, skin.Options{Views: play.ViewsOf(&puzzle{})})
}
