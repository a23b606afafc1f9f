package cli

import (
	"bufio"
	"fmt"
	"slices"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/audio/stems"
	"github.com/stavefall/stavefall/internal/chart/check"
	"github.com/stavefall/stavefall/internal/export"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
)

type chartCheck struct {
	songArg
	For otherGame `placeholder:"clonehero|osu" help:"Also apply that game's rules, to the song as it would be exported."`
	songFlags
	jsonFlag
}

type checkJSON struct {
	Errors   int             `json:"errors"`
	Warnings int             `json:"warnings"`
	Problems []check.Finding `json:"problems"`
}

func (c *chartCheck) Run() error {
	report := checkJSON{Problems: listed(c.findings())}
	for _, finding := range report.Problems {
		if finding.Severity == check.Error {
			report.Errors++
		} else {
			report.Warnings++
		}
	}
	if err := printEither(c.JSON, report, report.print); err != nil {
		return err
	}
	if report.Errors > 0 {
		return errReported
	}
	return nil
}

// findings checks the song's charts and its audio. A song that cannot be read is one finding.
func (c *chartCheck) findings() []check.Finding {
	song, err := c.openQuietly(c.Song)
	if err != nil {
		return []check.Finding{{Problem: problem.From(c.Song, err), Severity: check.Error}}
	}
	switch {
	case c.For != "": // the charts that an export would arrange are checked
	case song.Score != nil:
		warn(problem.In(c.Song, "a score has no lane tracks, so only the music was checked"))
	case len(song.Charts) == 0 && !song.Silent():
		warn(problem.In(c.Song, `no track is named like "LANES 4 lead", so only the music was checked`))
	}
	song.Problems = slices.Concat(song.Problems, pictureProblems(song), sampleProblems(song))
	findings := check.Song(song)
	for _, damage := range stems.Check(song.Stems()...) {
		findings = append(findings, check.Finding{Problem: damage, Severity: check.Error})
	}
	findings = append(findings, check.Ending(song, stems.End)...)
	ofGame, err := c.gameFindings(song)
	if err != nil {
		return append(findings, check.Finding{Problem: problem.From(c.Song, err), Severity: check.Error})
	}
	return append(findings, ofGame...)
}

// gameFindings applies the rules of the game that --for names, if it names one. It makes no audio, so it needs no bank.
func (c *chartCheck) gameFindings(song *chart.Song) ([]check.Finding, error) {
	job := export.Job{
		Song:     song,
		Encoding: c.charset(),
		Output:   c.Song,
		Record:   export.Recorder{}.Record,
		Notice:   func(problem.Problem) {}, // the findings say what matters of these
	}
	switch c.For {
	case cloneHero:
		return job.CheckForCloneHero()
	case osuMania:
		return job.CheckForOsu()
	default:
		return nil, nil
	}
}

func (r checkJSON) print(out *bufio.Writer) {
	for _, finding := range r.Problems {
		fmt.Fprintf(out, "%s: %s\n", finding.Severity, text.Line(finding.Error()))
	}
	fmt.Fprintf(out, "%s, %s\n", counted(r.Errors, "error"), counted(r.Warnings, "warning"))
}
