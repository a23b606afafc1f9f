package cli

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/export"
	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/text"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/screens/charteditor"
)

type chartEdit struct {
	songArg
	Output string  `short:"o" placeholder:"OUT.mid" help:"The file to save to (default: the song's own if it is a MIDI file of yours, else a new one in the profile)."`
	Audio  string  `placeholder:"FILE" help:"A recording to hear and see in place of the song's sound. The saved file names it."`
	Offset *offset `placeholder:"SECONDS" help:"Where in --audio the song's first bar starts (default: 0)."`
	choiceFlags
	bankFlag
	lookFlags
	displayFlag
}

func (c *chartEdit) Run() error {
	if err := c.checkFlags(); err != nil {
		return err
	}
	song, err := c.open(c.Song)
	if err != nil {
		return err
	}
	if !c.knowsLevel(song) {
		return usagef("--level is the level to start on: easy, normal, hard or expert")
	}
	recording, err := c.recording(song)
	if err != nil {
		return err
	}
	var saved string
	var unopened error
	options := charteditor.Options{
		Choice:    c.choice(),
		Recording: recording,
		Output:    c.Output,
		Saved:     func(path string) { saved = path },
		Failed:    func(err error) { unopened = err },
	}
	err = launcher{c.displayFlag, c.lookFlags, c.bankFlag, c.encodingFlag}.launch(func(g *play.Game) { charteditor.Open(g, song, options) })
	if saved != "" {
		fmt.Println("Saved to", text.Line(saved))
	}
	if errors.Is(unopened, play.ErrCancelled) {
		return err
	}
	return errors.Join(err, unopened)
}

func (c *chartEdit) checkFlags() error {
	_, isRating := chart.Level(c.Level).Rating()
	switch {
	case c.Display == noDisplay:
		return usagef("the editor needs a window or a terminal")
	case c.semitones() != 0:
		return usagef("the editor keeps the song's own notes, so it cannot be transposed")
	case isRating:
		return usagef("--level is the level to start on: easy, normal, hard or expert. To arrange bars to a rating, press A in the editor")
	case c.Output != "" && !isMIDIName(c.Output):
		return usagef("%s: the output must be a .mid", c.Output)
	case c.Offset != nil && c.Audio == "":
		return errOffsetWithoutAudio
	}
	return c.Lanes.refusePiano("the editor")
}

// knowsLevel reports whether --level names one of the editor's levels, or one of those that the song has.
func (c *chartEdit) knowsLevel(song *chart.Song) bool {
	level := chart.Level(c.Level)
	_, ranked := level.Rank()
	isNamed := func(own chart.Authored) bool { return own.Level.Plain() == level.Plain() }
	return level == "" || ranked || slices.ContainsFunc(song.Charts, isNamed)
}

// recording returns the one that --audio gives, if it does. The song's own recording keeps its offset, unless --offset gives another.
func (c *chartEdit) recording(song *chart.Song) (chart.Recording, error) {
	stems := song.Recording.Stems
	if c.Audio == "" || c.Offset == nil && len(stems) == 1 && files.Same(stems[0].File, c.Audio) {
		return chart.Recording{}, nil
	}
	var start time.Duration
	if c.Offset != nil {
		start = time.Duration(*c.Offset)
	}
	return export.OpenRecording(c.Audio, start)
}
