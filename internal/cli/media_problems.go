package cli

import (
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/audio/stems"
	"github.com/stavefall/stavefall/internal/picture"
	"github.com/stavefall/stavefall/internal/problem"
)

// pictureProblems returns why a song's background and banner cannot be shown. A song's reader only finds the files.
func pictureProblems(song *chart.Song) []chart.Problem {
	var problems []chart.Problem
	for _, file := range []chart.File{song.Background, song.Banner} {
		if file.Read == nil {
			continue
		}
		if err := picture.Check(file.Read); err != nil {
			problems = append(problems, problem.From(file.Path, err).Repaired("the picture is not shown"))
		}
	}
	return problems
}

// sampleProblems returns why samples of a song's key sounds cannot be played, each once.
func sampleProblems(song *chart.Song) []chart.Problem {
	var samples []chart.File
	listed := map[string]bool{}
	for _, c := range song.Charts {
		if c.KeySounds == nil {
			continue
		}
		for _, file := range c.KeySounds.Samples {
			if !listed[file.Path] {
				listed[file.Path] = true
				samples = append(samples, file)
			}
		}
	}
	return stems.CheckSamples(samples)
}
