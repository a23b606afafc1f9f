// Drums is a whole rhythm game on Stavefall's public packages: two drums, and one track that runs
// sideways. It arranges any MIDI file for them, plays it, judges the hits and shows the result.
//
//	go run ./play/examples/drums [SONG]
package main

import (
	"cmp"
	"embed"
	"flag"
	"io/fs"
	"log"

	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/display"
	"github.com/stavefall/stavefall/play/session"
	"github.com/stavefall/stavefall/skin"
)

//go:embed skin
var embedded embed.FS

func main() {
	flag.Parse()
	song, err := library.Open(cmp.Or(flag.Arg(0), "korobeiniki"), "")
	if err != nil {
		log.Fatal(err)
	}
	s, err := session.New(song.Music(), library.Choice{Lanes: 2}) // an author's charts would keep their own lanes
	if err != nil {
		log.Fatal(err)
	}
	window := display.Options{Title: "Drums", Width: 1280, Height: 720}
	if err := play.Launch(window, configure, func(g *play.Game) { g.Push(newDrums(g, s)) }); err != nil {
		log.Fatal(err)
	}
}

// configure loads the skin. The rest of the configuration is left to its defaults.
func configure() (play.Config, error) {
	folder, err := fs.Sub(embedded, "skin")
	if err != nil {
		return play.Config{}, err
	}
	pack, err := skin.Load("drums", folder, skin.Options{Views: play.ViewsOf(&drums{})})
	return play.Config{Skin: pack}, err
}
