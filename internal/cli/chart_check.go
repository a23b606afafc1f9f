package cli

import (
	"bufio"
	"errors"
	"fmt"

	"github.com/stavefall/stavefall/audio/stems"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/check"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
)

type chartCheck struct {
	songArg
	encodingFlag
	jsonFlag
}

type checkJSON struct {
	Errors   int             `json:"errors"`
	Warnings int             `json:"warnings"`
	Problems []check.Finding `json:"problems"`
}

func (c *chartCheck) Run() error {
	var report checkJSON
	song, err := c.openQuietly(c.Song)
	if err != nil {
		report.Problems = []check.Finding{errorIn(c.Song, err)}
	} else {
		report.Problems = listed(append(check.Song(song), damagedAudio(song)...))
		if len(song.Charts) == 0 && !song.Silent() {
			warn(problem.In(c.Song, `no track is named like "LANES 4 lead", so only the music was checked`))
		}
	}
	for _, finding := range report.Problems {
		if finding.Severity == check.Error {
			report.Errors++
		}
	}
	report.Warnings = len(report.Problems) - report.Errors
	if c.JSON {
		err = printJSON(report)
	} else {
		err = printing(func(out *bufio.Writer) {
			for _, finding := range report.Problems {
				fmt.Fprintf(out, "%s: %s\n", finding.Severity, text.Line(finding.Error()))
			}
			fmt.Fprintf(out, "%s, %s\n", counted(report.Errors, "error"), counted(report.Warnings, "warning"))
		})
	}
	if err == nil && report.Errors > 0 {
		return errReported
	}
	return err
}

// damagedAudio opens each stem by itself, so that each fault names its file.
func damagedAudio(song *chart.Song) (findings []check.Finding) {
	for _, stem := range song.Stems() {
		alone := *song
		alone.Recording.Stems = []chart.Stem{stem}
		source, err := stems.Open(&alone, stems.Player{})
		if source != nil {
			err = errors.Join(err, source.Close())
		}
		if err != nil {
			findings = append(findings, errorIn(stem.File, err))
		}
	}
	return findings
}

func errorIn(file string, err error) check.Finding {
	return check.Finding{Problem: problem.From(file, err), Severity: check.Error}
}
