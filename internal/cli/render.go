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
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/display/raster"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/profile"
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
	writers := map[string]func(play.Session) error{".png": c.picture, ".wav": c.sound, ".gif": c.gif, ".mp4": c.mp4}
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
	session, err := c.subject()
	if err != nil {
		return err
	}
	c.out.Inputs = append(c.out.Inputs, songInputs(session.Song)...)
	if err := c.out.Check(c.Output, output.Rendered); err != nil {
		return err
	}
	return write(session)
}

// subject returns the song's autoplay or, if the file is a replay, that.
func (c *renderCommand) subject() (play.Session, error) {
	session, err := c.session(c.Song)
	if err == nil {
		session.Auto = true
		return c.apply(session)
	}
	replay, notReplay := profile.ReadReplay(c.Song)
	if notReplay != nil && strings.EqualFold(filepath.Ext(c.Song), judge.ReplayExt) {
		return session, notReplay
	} else if notReplay != nil {
		return session, err
	}
	player := loadProfile()
	store := player.openStore()
	song := play.SongOf(replay, c.Song, store, player.folders, c.charset())
	if song == nil {
		warn(fmt.Errorf("%s cannot be found, so only the notes of its chart are heard", replay.Title))
	}
	session = play.ReplaySession(replay, song)
	c.Speed *= speed(session.Speed)
	session, err = c.apply(session)
	return session, errors.Join(err, store.Close())
}

func (c *renderCommand) picture(session play.Session) error {
	if err := c.checkBank(); err != nil {
		return err
	}
	at := session.Span.From + session.Span.Length()/3
	if c.At != nil {
		if !(*c.At >= 0 && *c.At <= session.Span.To.Seconds()) {
			return usagef("--at must be from 0 to %.3f, where the song ends", session.Span.To.Seconds())
		}
		at = time.Duration(*c.At * float64(time.Second))
	}
	config, err := c.offline()
	if err != nil {
		return err
	}
	var frame draw.Frame
	frame.Reset(c.Size.width, c.Size.height)
	play.NewFilm(config, session, at).Draw(0, &frame)
	return writePNG(c.out, c.Output, raster.Image(&frame))
}

func (c *renderCommand) sound(session play.Session) error {
	if session.Script != nil {
		return c.replaySound(session)
	}
	if err := c.checkSkin(); err != nil {
		return err
	}
	instruments, _, err := c.bank()
	if err != nil {
		return err
	}
	source, err := session.Source(instruments, false)
	if err != nil {
		warn(err)
	}
	return c.out.Write(c.Output, output.Rendered, func(f *os.File) error {
		return audio.WriteWAV(f, source, session.Span, session.Speed, session.Whole())
	})
}
