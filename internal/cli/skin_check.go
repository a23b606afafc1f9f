package cli

import (
	"bufio"
	"errors"
	"fmt"
	"strings"

	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
	"github.com/stavefall/stavefall/skin"
)

type skinCheckCommand struct {
	Pack     string `arg:"" help:"A skin's folder, zip or name."`
	Language string `placeholder:"CODE" help:"The language to compile the screens in, if not English."`
	JSON     bool   `name:"json" help:"Print JSON."`
}

type skinCheckJSON struct {
	Problems []problem.Problem `json:"problems"`
	Errors   int               `json:"errors"`
	Added    []string          `json:"added"`
	FellBack []string          `json:"fell_back"`
	Partly   []string          `json:"partly_fell_back"`
}

func (c *skinCheckCommand) Run() error {
	report := skinCheckJSON{Added: []string{}, FellBack: []string{}, Partly: []string{}}
	pack, err := skin.Open(c.Pack, skinOptions(c.Language))
	if err != nil {
		fatal, located := errors.AsType[problem.Problem](err)
		if !located {
			fatal = problem.In(c.Pack, "%v", err)
		}
		report.Problems, report.Errors = []problem.Problem{fatal}, 1
	} else if err := pack.CheckLanguage(c.Language); err != nil {
		return usageError{err}
	} else {
		report.Partly = listed(pack.PartlyFellBack)
		report.Problems, report.Errors, report.FellBack = listed(pack.Problems), len(pack.Errors()), listed(pack.FellBack)
		for _, entity := range pack.Layout().Added {
			report.Added = append(report.Added, entity.Get("name"))
		}
	}
	if c.JSON {
		err = printJSON(report)
	} else {
		err = printing(report.write)
	}
	if err == nil && report.Errors > 0 {
		return errReported
	}
	return err
}

func (r skinCheckJSON) write(out *bufio.Writer) {
	for _, p := range r.Problems {
		fmt.Fprintln(out, text.Line(p.Error()))
	}
	if len(r.Added) > 0 {
		fmt.Fprintln(out, "new entities, which replace none:", text.Line(strings.Join(r.Added, ", ")))
	}
	if len(r.FellBack) > 0 {
		fmt.Fprintln(out, "fell back to the default skin's sprites:", text.Line(strings.Join(r.FellBack, ", ")))
	}
	if len(r.Partly) > 0 {
		fmt.Fprintln(out, "fell back for some lanes or lane counts:", text.Line(strings.Join(r.Partly, ", ")))
	}
	fmt.Fprintf(out, "errors: %d, warnings: %d\n", r.Errors, len(r.Problems)-r.Errors)
}
