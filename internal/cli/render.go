package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/internal/output"
	"github.com/stavefall/stavefall/play/display/raster"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/screens/stage"
	"github.com/stavefall/stavefall/play/session"
	"github.com/stavefall/stavefall/skin/draw"
)

type renderCommand struct {
	Song   string   `arg:"" help:"A song, or a replay."`
	Output string   `short:"o" required:"" placeholder:"FILE" help:"A .png, .wav, .gif or .mp4."`
	At     *float64 `placeholder:"SECONDS" help:"The moment that a .png shows (default: a third of the way in)."`
	choiceFlags
	soundFlags
	lookFlags
	forceFlag

	out output.Guard
}

func (c *renderCommand) Run() error {
	writers := map[string]func(session.Session) error{".png": c.picture, ".wav": c.sound, ".gif": c.gif, ".mp4": c.mp4}
	write := writers[strings.ToLower(filepath.Ext(c.Output))]
	if write == nil {
		return usagef("%s: the output must be a .png, .wav, .gif or .mp4", c.Output)
	}
	c.out = c.guard(c.Song, c.bankFile(), skinLocation(c.skinName()))
	if err := c.out.CheckNotInput(c.Output); err != nil {
		return err
	}
	if err := checkOutsideSkin(c.Output, c.skinName()); err != nil {
		return err
	}
	chosen, err := c.subject()
	if err != nil {
		return err
	}
	c.out.Inputs = append(c.out.Inputs, songInputs(chosen.Song)...)
	if err := c.out.Check(c.Output, output.Rendered); err != nil {
		return err
	}
	return write(chosen)
}

// subject returns the song's autoplay or, if the file is a replay, that.
func (c *renderCommand) subject() (session.Session, error) {
	chosen, err := c.session(c.Song)
	if err == nil {
		chosen.Auto = true
		return c.apply(chosen)
	}
	replay, notReplay := profile.ReadReplay(c.Song)
	if notReplay != nil && strings.EqualFold(filepath.Ext(c.Song), judge.ReplayExt) {
		return chosen, notReplay
	} else if notReplay != nil {
		return chosen, err
	}
	player := loadProfile()
	store := player.openStore()
	song := session.FindSong(replay, c.Song, store, player.folders, c.charset())
	if song == nil {
		warn(fmt.Errorf("%s cannot be found, so only the notes of its chart are heard", replay.Title))
	}
	chosen = session.OfReplay(replay, song)
	c.Speed *= speed(chosen.Speed)
	chosen, err = c.apply(chosen)
	return chosen, errors.Join(err, store.Close())
}

func (c *renderCommand) picture(chosen session.Session) error {
	if err := c.checkBank(); err != nil {
		return err
	}
	at := chosen.Span.From + chosen.Span.Length()/3
	if c.At != nil {
		if !(*c.At >= 0 && *c.At <= chosen.Span.To.Seconds()) {
			return usagef("--at must be from 0 to %.3f, where the song ends", chosen.Span.To.Seconds())
		}
		at = time.Duration(*c.At * float64(time.Second))
	}
	config, err := c.offline()
	if err != nil {
		return err
	}
	var frame draw.Frame
	frame.Reset(c.Size.width, c.Size.height)
	stage.NewOfflineRun(config, chosen, at).Draw(0, &frame)
	return writePNG(c.out, c.Output, raster.Image(&frame))
}

func (c *renderCommand) sound(chosen session.Session) error {
	if chosen.Script != nil {
		return c.replaySound(chosen)
	}
	if err := c.checkSkin(); err != nil {
		return err
	}
	instruments, _, err := c.bank()
	if err != nil {
		return err
	}
	source, err := chosen.Sound(instruments)
	if err != nil {
		warn(err)
	}
	return c.out.Write(c.Output, output.Rendered, func(f *os.File) error {
		return audio.WriteWAV(f, source, chosen.Span, chosen.Speed, chosen.Whole())
	})
}
