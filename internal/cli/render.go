package cli

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/audio/bank"
	"github.com/stavefall/stavefall/audio/song"
	"github.com/stavefall/stavefall/chart/analyze"
	"github.com/stavefall/stavefall/internal/display/video"
	"github.com/stavefall/stavefall/internal/output"
	"github.com/stavefall/stavefall/internal/render"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/session"
)

type renderCommand struct {
	Song   string   `arg:"" help:"A song, or a replay."`
	Output string   `short:"o" required:"" placeholder:"FILE" help:"A .png, .wav, .gif or .mp4."`
	At     *float64 `placeholder:"SECONDS" help:"The moment that a .png shows (default: a third of the way in)."`
	choiceFlags
	modifierFlags
	soundFlags
	lookFlags
	forceFlag
}

func (c *renderCommand) Run() error {
	writers := map[string]func(session.Session, output.Guard) error{
		".png": c.writePicture,
		".wav": c.writeWAV,
		".gif": c.writeGIF,
		".mp4": c.writeMP4,
	}
	write := writers[strings.ToLower(filepath.Ext(c.Output))]
	if write == nil {
		return usagef("%s: the output must be a .png, .wav, .gif or .mp4", c.Output)
	}
	guard := c.guard(c.Song, c.bankFile(), skinLocation(c.skinName()))
	if err := guard.CheckNotInput(c.Output); err != nil {
		return err
	}
	if err := checkOutsideSkin(c.Output, c.skinName()); err != nil {
		return err
	}
	chosen, err := c.songOrReplay()
	if err != nil {
		return err
	}
	guard.Inputs = append(guard.Inputs, songInputs(chosen.Song)...)
	if err := guard.Check(c.Output, output.Rendered); err != nil {
		return err
	}
	return write(chosen, guard)
}

// songOrReplay returns the song's autoplay or, if the file is a replay, the replay.
func (c *renderCommand) songOrReplay() (session.Session, error) {
	chosen, songErr := c.session(c.Song)
	if songErr == nil {
		return c.autoplaySession(chosen)
	}
	replay, replayErr := profile.ReadReplay(c.Song)
	if replayErr == nil {
		return c.replaySession(replay)
	}
	if hasExt(c.Song, judge.ReplayExt) {
		return session.Session{}, replayErr
	}
	return session.Session{}, songErr
}

func (c *renderCommand) autoplaySession(chosen session.Session) (session.Session, error) {
	chosen, err := c.withModifiers(chosen)
	if err != nil {
		return chosen, err
	}
	chosen.Auto = true
	return c.withSpeedAndBars(chosen)
}

func (c *renderCommand) replaySession(replay judge.Replay) (session.Session, error) {
	if c.modifies() {
		return session.Session{}, usagef("a replay keeps the notes that were played, so it takes no --shuffle or --no-holds")
	}
	if c.Transpose != nil {
		return session.Session{}, usagef("a replay is heard in the key that it was played in, so it cannot be transposed")
	}
	player := loadProfile()
	store := player.openStore()
	song := session.FindSong(replay, c.Song, store, player.folders, c.charset())
	if song == nil {
		warn(fmt.Errorf("%s cannot be found, so only the notes of its chart are heard", replay.Title))
	} else if c.Grid != "" {
		song = analyze.Song(song, c.withGrid(song.Corrections))
	}
	chosen := session.OfReplay(replay, song)
	c.Speed = cmp.Or(c.Speed, 1) * speed(chosen.Speed) // --speed is relative to the speed that it was played at
	chosen, err := c.withSpeedAndBars(chosen)
	return chosen, errors.Join(err, store.Close())
}

func (c *renderCommand) writePicture(chosen session.Session, guard output.Guard) error {
	at := chosen.Span.From + chosen.Span.Length()/3
	if c.At != nil {
		end := chosen.Span.To.Seconds()
		if !within(*c.At, 0, end) {
			return usagef("--at must be from 0 to %.3f, where the song ends", end)
		}
		at = time.Duration(*c.At * float64(time.Second))
	}
	job, err := c.silentJob(chosen)
	if err != nil {
		return err
	}
	return writePNG(guard, c.Output, job.Picture(at))
}

func (c *renderCommand) writeGIF(chosen session.Session, guard output.Guard) error {
	job, err := c.silentJob(chosen)
	if err != nil {
		return err
	}
	return guard.Write(c.Output, output.Rendered, func(f *os.File) error { return job.GIF(f) })
}

func (c *renderCommand) writeMP4(chosen session.Session, guard output.Guard) error {
	if err := video.CheckMP4(); err != nil {
		return err
	}
	job, err := c.jobWithSound(chosen)
	if err != nil {
		return err
	}
	return guard.Write(c.Output, output.Rendered, func(f *os.File) error { return job.MP4(f.Name()) })
}

// writeWAV writes the sound that a video would have, for a replay and for a --skin that has a sound for hits.
// Any other autoplay is the song's own sound, for which the game does not have to run.
func (c *renderCommand) writeWAV(chosen session.Session, guard output.Guard) error {
	isReplay := chosen.Script != nil
	if !isReplay && c.Skin == "" {
		instruments, err := c.bank()
		if err != nil {
			return err
		}
		return c.writeSongWAV(chosen, instruments, guard)
	}
	job, err := c.jobWithSound(chosen)
	if err != nil {
		return err
	}
	if !isReplay && len(job.Config.Skin.Sounds()["hit"]) == 0 {
		return c.writeSongWAV(chosen, job.Config.Bank, guard)
	}
	return guard.Write(c.Output, output.Rendered, func(f *os.File) error { return job.WAV(f) })
}

func (c *renderCommand) writeSongWAV(chosen session.Session, instruments bank.Bank, guard output.Guard) error {
	source, incomplete := chosen.Sound(instruments)
	if incomplete != nil {
		warn(incomplete)
	}
	err := guard.Write(c.Output, output.Rendered, func(f *os.File) error {
		return audio.WriteWAV(f, source, chosen.Span, chosen.Speed, chosen.Whole())
	})
	if damage := song.Close(source); damage != nil && incomplete == nil {
		warn(damage)
	}
	return err
}

func (c *renderCommand) silentJob(chosen session.Session) (render.Job, error) {
	if err := c.checkBank(); err != nil {
		return render.Job{}, err
	}
	return c.job(chosen)
}

func (c *renderCommand) jobWithSound(chosen session.Session) (render.Job, error) {
	job, err := c.job(chosen)
	if err != nil {
		return job, err
	}
	job.Config.Bank, err = c.bank()
	return job, err
}

func (c *renderCommand) job(chosen session.Session) (render.Job, error) {
	pack, _, err := c.chooseSkin()
	return render.Job{
		Config:   play.Config{Skin: pack, Settings: loadProfile().settings, Log: warn},
		Session:  chosen,
		Size:     image.Point(c.Size),
		Progress: frameProgress(),
	}, err
}
