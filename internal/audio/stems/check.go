package stems

import (
	"errors"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/audio/decode"
	"github.com/stavefall/stavefall/internal/problem"
)

// Check returns a problem for each stem that cannot be read, or whose start cannot be decoded.
func Check(stems ...chart.Stem) []chart.Problem {
	var problems []chart.Problem
	for _, stem := range stems {
		alone := chart.Song{Recording: chart.Recording{Stems: []chart.Stem{stem}}}
		source, err := Open(&alone, Player{})
		if source != nil {
			err = errors.Join(err, source.Close())
		}
		if err != nil {
			problems = append(problems, problem.From(stem.File, err))
		}
	}
	return problems
}

// CheckSamples returns a problem for each of some key sounds' samples that cannot be opened.
func CheckSamples(samples []chart.File) []chart.Problem {
	var problems []chart.Problem
	for _, file := range samples {
		if _, err := openSample(file); err != nil {
			problems = append(problems, problem.From(file.Path, err))
		}
	}
	return problems
}

// End returns when the longest stem of a recording ends, in the song's time. It reports whether any stem can be read.
func End(recording chart.Recording) (end time.Duration, ok bool) {
	for _, stem := range recording.Stems {
		if length, _, err := decode.Measure(stem, recording.MP3Start); err == nil {
			end = max(end, length)
			ok = true
		}
	}
	return end - recording.Offset, ok
}
