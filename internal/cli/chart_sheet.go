package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/chart/notation"
	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/output"
	"github.com/stavefall/stavefall/internal/render"
	"github.com/stavefall/stavefall/play/session"
)

type chartSheet struct {
	songArg
	Output string `short:"o" required:"" placeholder:"FILE.png" help:"Where to write the page."`
	choiceFlags
	barsFlag
	skinFlags
	forceFlag
}

func (c *chartSheet) Help() string {
	return "Without --part, the page has the grand staff of keyboard music, and else the lead. " +
		"--lanes piano gives the grand staff of any song. A page has every note of its part, at any --level."
}

func (c *chartSheet) Run() error {
	if !hasExt(c.Output, ".png") {
		return usagef("%s: the output must be a .png", c.Output)
	}
	song, err := c.open(c.Song)
	if err != nil {
		return err
	}
	chosen, err := c.choose(song)
	if err != nil {
		return files.Explain(c.Song, err)
	}
	chosen, err = c.withBars(chosen)
	if err != nil {
		return err
	}
	guard := c.guard(append(songInputs(song), skinInputs(c.skinName())...)...)
	if err := guard.Check(c.Output, output.Rendered); err != nil {
		return err
	}
	page, err := pageOf(chosen)
	if err != nil {
		return files.Explain(c.Song, err)
	}
	pack, _, err := c.chooseSkin()
	if err != nil {
		return err
	}
	picture, err := page.Picture(pack)
	if errors.Is(err, render.ErrPageTooLong) {
		return files.Explain(c.Song, fmt.Errorf("%w: choose some of its %d bars with --bars", err, chosen.BarCount()))
	}
	if err != nil {
		return err
	}
	return writePNG(guard, c.Output, picture)
}

// choose returns a session of the part to write.
func (c *chartSheet) choose(song *chart.Song) (session.Session, error) {
	if !slices.ContainsFunc(song.Parts, func(part chart.Part) bool { return !part.Drums && len(part.Notes) > 0 }) {
		return session.Session{}, notation.ErrNoPitches
	}
	choice := c.choice()
	switch {
	case choice.Part != "" || choice.Lanes == chart.PianoLanes:
	case len(analyze.KeyboardHands(song).Both()) > 0:
		choice = library.Choice{Lanes: chart.PianoLanes}
	default:
		choice.Part = arrange.Lead
	}
	chosen, err := session.New(song, choice)
	if err != nil {
		return chosen, err
	}
	if !chosen.HasSheet() {
		return chosen, fmt.Errorf("part %s cannot be written as sheet music: choose a single pitched part with --part", chosen.Part.ID)
	}
	return chosen.Transposed(c.semitones())
}

func pageOf(s session.Session) (render.Page, error) {
	music, err := s.Sheet()
	if err != nil {
		return render.Page{}, err
	}
	about := []string{s.Song.Artist}
	if !s.Chart.Piano() {
		about = append(about, s.Part.Name)
	}
	bars := notation.Bars{First: min(s.BarAt(s.Span.From), music.Bars()), Last: min(s.BarAt(s.Span.To-1), music.Bars())}
	return render.Page{
		Title:    s.Song.Title,
		Subtitle: strings.Trim(strings.Join(about, " · "), " ·"),
		Music:    music.OpeningAt(bars.First),
		Bars:     bars,
	}, nil
}
