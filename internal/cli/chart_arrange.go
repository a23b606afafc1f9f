package cli

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"slices"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/edit"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/chart/editing"
	"github.com/stavefall/stavefall/internal/export"
	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/output"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/play/session"
)

type chartArrange struct {
	songArg
	Output string `short:"o" required:"" placeholder:"OUT.mid" help:"Where to write the song with its new lane track."`
	choiceFlags
	barsFlag
	From    string `placeholder:"PART" help:"The part whose notes those bars follow (default: the chart's own)."`
	Density string `placeholder:"LEVEL" help:"Arrange those bars as another level would, or as a chart of a rating such as 6.5."`
	forceFlag
}

// Help says where the defaults differ from those that the flags have elsewhere.
func (*chartArrange) Help() string {
	return "--part and --lanes choose the lane track. If the song has none, the other bars get the arranger's draft. " +
		"Every level is arranged afresh, unless --level names one. " +
		"A --level that is a number is a --density for the easiest level that is as hard."
}

func (c *chartArrange) Run() error {
	if err := c.checkFlags(); err != nil {
		return err
	}
	song, err := c.open(c.Song)
	if err != nil {
		return err
	}
	guard := c.guard(songInputs(song)...)
	if err := guard.Check(c.Output, output.MIDI); err != nil {
		return err
	}
	source, err := editing.NewSource(song, editing.Options{Choice: c.choice(), Encoding: c.charset()})
	if err != nil {
		return err
	}
	warnAll(source.Notices())
	before := source.Document()
	if before.Music().NoteCount() == 0 {
		return problem.In(c.Song, "it has charts but no notes of music, so there is nothing to arrange")
	}
	afresh, err := c.edit(before)
	if err != nil {
		return err
	}
	after, _, err := before.Apply(afresh)
	if err != nil {
		return files.Explain(c.Song, err)
	}
	data, err := source.File(after, c.Output)
	if err != nil {
		return err
	}
	if err := guard.Write(c.Output, output.MIDI, files.Bytes(data)); err != nil {
		return err
	}
	return printing(func(out *bufio.Writer) { printArranged(out, afresh, before, after) })
}

func (c *chartArrange) checkFlags() error {
	_, levelIsNumber := chart.Level(c.Level).Rating()
	switch {
	case !isMIDIName(c.Output):
		return usagef("%s: the output must be a .mid", c.Output)
	case c.semitones() != 0:
		return usagef("the output keeps the song's own notes, so it cannot be transposed")
	case !isLaneTrackLevel(c.Level):
		return usagef("--level must be easy, normal, hard, expert or a rating such as 6.5")
	case !isLaneTrackLevel(c.Density):
		return usagef("--density must be easy, normal, hard, expert or a rating such as 6.5")
	case levelIsNumber && c.Density != "":
		return usagef("with --density, --level must name the level to change")
	}
	return c.Lanes.refusePiano("a lane track")
}

func isLaneTrackLevel(name string) bool {
	_, isNumber := chart.Level(name).Rating()
	return name == "" || isNumber || slices.Contains(chart.Levels[:], chart.Level(name).Plain())
}

// edit returns what the flags ask of a document.
func (c *chartArrange) edit(d *edit.Document) (edit.Arrange, error) {
	bars := session.Session{Song: d.Song()}.BarCount()
	if c.Bars.first > bars {
		return edit.Arrange{}, problem.In(c.Song, "there is no bar %d: the song has %d", c.Bars.first, bars)
	}
	afresh := edit.Arrange{
		Level:    chart.Level(c.Level).Plain(),
		FirstBar: cmp.Or(c.Bars.first, 1),
		LastBar:  min(cmp.Or(c.Bars.last, bars), bars),
		From:     cmp.Or(c.From, d.Part()),
		Density:  chart.Level(c.Density).Plain(),
	}
	_, levelIsNumber := afresh.Level.Rating()
	if levelIsNumber {
		afresh.Density = afresh.Level
	}
	rating, isNumber := afresh.Density.Rating()
	if !isNumber {
		return afresh, nil
	}
	picked, err := library.Pick(d.Music(), library.Choice{Part: afresh.From, Lanes: d.Lanes(), Level: afresh.Density})
	if err != nil {
		return afresh, files.Explain(c.Song, err)
	}
	if missed := picked.MissedRating(); missed != "" {
		warn(problem.In(c.Song, "%s", missed))
	}
	if levelIsNumber {
		var levels []chart.Chart
		for _, level := range chart.Levels {
			levels = append(levels, d.Chart(level))
		}
		afresh.Level = levels[export.PlaceOfRated(levels, picked.Chart, rating)].Level
	}
	return afresh, nil
}

// printArranged prints how many notes the bars had and have, at each level that was arranged.
func printArranged(out io.Writer, afresh edit.Arrange, before, after *edit.Document) {
	from, to := before.BarTick(afresh.FirstBar), before.BarTick(afresh.LastBar+1)
	fmt.Fprintf(out, "LANES %d %s, bars %d-%d, from %s\n", before.Lanes(), before.Part(), afresh.FirstBar, afresh.LastBar, afresh.From)
	for _, level := range chart.Levels {
		if afresh.Level == "" || afresh.Level == level {
			notes := counted(len(after.Starting(level, from, to)), "note")
			fmt.Fprintf(out, "  %-7s %s, was %d\n", level, notes, len(before.Starting(level, from, to)))
		}
	}
}
