package cli

import (
	"bufio"
	"cmp"
	"fmt"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/output"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/display/video"
	"github.com/stavefall/stavefall/play/screens/stage"
	"github.com/stavefall/stavefall/play/session"
	"github.com/stavefall/stavefall/skin/draw"
)

func (c *renderCommand) gif(chosen session.Session) error {
	config, err := c.offline()
	if err := cmp.Or(err, c.checkBank()); err != nil {
		return err
	}
	return c.out.Write(c.Output, output.Rendered, func(f *os.File) error {
		out := bufio.NewWriter(f)
		return cmp.Or(clipOf(config, chosen, c.Size).GIF(out), out.Flush())
	})
}

func (c *renderCommand) mp4(chosen session.Session) error {
	if err := video.CheckMP4(); err != nil {
		return err
	}
	config, err := c.offline()
	if err != nil {
		return err
	}
	clip := clipOf(config, chosen, c.Size)
	wav, discard, err := files.Temporary("", "stavefall-*.wav")
	if err != nil {
		return err
	}
	defer discard()
	if err := c.recordFilm(wav, config, chosen, clip.Length); err != nil {
		return err
	}
	return c.out.Write(c.Output, output.Rendered, func(f *os.File) error { return clip.MP4(f.Name(), wav.Name()) })
}

func (c *renderCommand) replaySound(chosen session.Session) error {
	config, err := c.offline()
	if err != nil {
		return err
	}
	return c.out.Write(c.Output, output.Rendered, func(f *os.File) error {
		return c.recordFilm(f, config, chosen, clipOf(config, chosen, c.Size).Length)
	})
}

// recordFilm writes what the player heard, missed notes and all.
func (c *renderCommand) recordFilm(wav *os.File, config play.Config, chosen session.Session, length time.Duration) (err error) {
	if config.Bank, _, err = c.bank(); err != nil {
		return err
	}
	film := stage.NewOfflineRun(config, chosen, chosen.Span.From)
	defer film.Close()
	return audio.EncodeWAV(wav, film.Sound(), length)
}

// clipOf returns a session as a clip that starts where its .wav would.
// A whole song goes on long enough to show its results.
func clipOf(config play.Config, chosen session.Session, size size) video.Clip {
	const results = 4 * time.Second
	clip := video.Clip{Width: size.width, Height: size.height, Length: time.Duration(float64(chosen.Span.Length()) / chosen.Speed)}
	if chosen.Whole() {
		clip.Length += results
	}
	clip.Start = func() func(time.Duration, *draw.Frame) {
		return stage.NewOfflineRun(config, chosen, chosen.Span.From).Draw
	}
	clip.Progress = progress()
	return clip
}

// progress returns what shows the frames done: a bar on a terminal, and a line for each quarter in a log.
func progress() func(done, of int) {
	var bar *progressbar.ProgressBar
	live := term.IsTerminal(int(os.Stderr.Fd()))
	return func(done, of int) {
		if !live {
			if 4*done/of > 4*(done-1)/of {
				fmt.Fprintf(os.Stderr, "%d%% (%d of %d frames)\n", 100*done/of, done, of)
			}
			return
		}
		if bar == nil {
			bar = progressbar.Default(int64(of), "frames")
		}
		_ = bar.Set(done) // a bar that cannot be drawn must not stop the film
	}
}
