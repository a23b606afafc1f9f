// Fit makes the weights of the networks in chart/analyze. It reads the collections that package labelled
// names, except for their held-out pieces, and makes up more music of its own. From the project's folder:
//
//	go run ./chart/analyze/internal/fit CORPUS chart/analyze/internal/weights [beats|bars|melody|hands]...
//
// Each network takes five to fifteen minutes of one core.
package main

import (
	"errors"
	"flag"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"

	"github.com/stavefall/stavefall/chart/analyze/internal/labelled"
)

// model says how one network is shaped, and what it learns from.
type model struct {
	name    string
	width   int
	reaches []int // of the layers between the first and the last
	steps   int
	example func(music, *rand.Rand) example
}

var models = []model{
	{name: "beats", width: 64, reaches: []int{1, 2, 4, 8, 16, 1, 3, 9}, steps: 30_000, example: beatsExample},
	{name: "bars", width: 32, reaches: []int{1, 2, 4, 8, 3, 16}, steps: 30_000, example: barsExample},
	{name: "melody", width: 48, reaches: []int{1, 2, 4, 8, 16, 1, 3, 9}, steps: 30_000, example: melodyExample},
	{name: "hands", width: 48, reaches: []int{1, 2, 4, 8, 16, 1, 3}, steps: 30_000, example: handsExample},
}

// music is the pieces that may be fitted to.
type music struct{ pop, performances, lieder []labelled.Piece }

func main() {
	steps := flag.Int("steps", 0, "stop after so many steps, for a quick trial")
	flag.Parse()
	if flag.NArg() < 2 {
		log.Fatal("usage: fit [-steps N] CORPUS OUTPUT-FOLDER [NETWORK]...")
	}
	pieces, err := readMusic(flag.Arg(0))
	if err != nil {
		log.Fatal(err)
	}
	for _, m := range models {
		if names := flag.Args()[2:]; len(names) > 0 && !slices.Contains(names, m.name) {
			continue
		}
		if *steps > 0 {
			m.steps = *steps
		}
		if err := os.WriteFile(filepath.Join(flag.Arg(1), m.name+".bin"), train(m, pieces).Encode(), 0o666); err != nil {
			log.Fatal(err)
		}
	}
}

func readMusic(corpus string) (music, error) {
	pop, popErr := labelled.Pop(corpus)
	performances, performancesErr := labelled.Performances(corpus)
	lieder, liederErr := labelled.Lieder(corpus)
	return music{pop.Fitting, performances.Fitting, lieder.Fitting}, errors.Join(popErr, performancesErr, liederErr)
}
