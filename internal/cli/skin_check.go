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
	jsonFlag
}

type skinCheckJSON struct {
	Problems []problem.Problem `json:"problems"`
	Errors   int               `json:"errors"`
	Added    []string          `json:"added"`
	FellBack []string          `json:"fell_back"`
	Partly   []string          `json:"partly_fell_back"`
}

func (c *skinCheckCommand) Run() error {
	report, err := c.check()
	if err != nil {
		return err
	}
	if err := printEither(c.JSON, report, report.print); err != nil {
		return err
	}
	if report.Errors > 0 {
		return errReported
	}
	return nil
}

// check opens the skin and reports on it. A skin that cannot be opened at all is a report of one error.
func (c *skinCheckCommand) check() (skinCheckJSON, error) {
	report := skinCheckJSON{Added: []string{}, FellBack: []string{}, Partly: []string{}}
	pack, err := skin.Open(c.Pack, skinOptions(c.Language))
	if err != nil {
		fatal, located := errors.AsType[problem.Problem](err)
		if !located {
			fatal = problem.In(c.Pack, "%v", err)
		}
		report.Problems = []problem.Problem{fatal}
		report.Errors = 1
		return report, nil
	}
	if err := pack.CheckLanguage(c.Language); err != nil {
		return report, usageError{err}
	}
	report.Problems = listed(pack.Problems)
	report.Errors = len(pack.Errors())
	report.FellBack = listed(pack.FellBack)
	report.Partly = listed(pack.PartlyFellBack)
	for _, entity := range pack.Layout().Added {
		report.Added = append(report.Added, entity.Get("name"))
	}
	return report, nil
}

func (r skinCheckJSON) print(out *bufio.Writer) {
	for _, p := range r.Problems {
		fmt.Fprintln(out, text.Line(p.Error()))
	}
	printNames := func(heading string, names []string) {
		if len(names) > 0 {
			fmt.Fprintln(out, heading, text.Line(strings.Join(names, ", ")))
		}
	}
	printNames("new entities, which replace none:", r.Added)
	printNames("fell back to the default skin's sprites:", r.FellBack)
	printNames("fell back for some lanes or lane counts:", r.Partly)
	fmt.Fprintf(out, "errors: %d, warnings: %d\n", r.Errors, len(r.Problems)-r.Errors)
}
