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
	"github.com/stavefall/stavefall/skin/draw"
)

func (c *renderCommand) gif(session play.Session) error {
	config, err := c.offline()
	if err := cmp.Or(err, c.checkBank()); err != nil {
		return err
	}
	return c.out.Write(c.Output, output.Rendered, func(f *os.File) error {
		out := bufio.NewWriter(f)
		return cmp.Or(clipOf(config, session, c.Size).GIF(out), out.Flush())
	})
}

func (c *renderCommand) mp4(session play.Session) error {
	if err := video.CheckMP4(); err != nil {
		return err
	}
	config, err := c.offline()
	if err != nil {
		return err
	}
	clip := clipOf(config, session, c.Size)
	wav, discard, err := files.Temporary("", "stavefall-*.wav")
	if err != nil {
		return err
	}
	defer discard()
	if err := c.recordFilm(wav, config, session, clip.Length); err != nil {
		return err
	}
	return c.out.Write(c.Output, output.Rendered, func(f *os.File) error { return clip.MP4(f.Name(), wav.Name()) })
}

func (c *renderCommand) replaySound(session play.Session) error {
	config, err := c.offline()
	if err != nil {
		return err
	}
	return c.out.Write(c.Output, output.Rendered, func(f *os.File) error {
		return c.recordFilm(f, config, session, clipOf(config, session, c.Size).Length)
	})
}

// recordFilm writes what the player heard, missed notes and all.
func (c *renderCommand) recordFilm(wav *os.File, config play.Config, session play.Session, length time.Duration) (err error) {
	if config.Bank, _, err = c.bank(); err != nil {
		return err
	}
	film := play.NewFilm(config, session, session.Span.From)
	defer film.Close()
	return audio.EncodeWAV(wav, film.Sound(), length)
}

// clipOf returns a session as a clip that starts where its .wav would.
// A whole song goes on long enough to show its results.
func clipOf(config play.Config, session play.Session, size size) video.Clip {
	const results = 4 * time.Second
	clip := video.Clip{Width: size.width, Height: size.height, Length: time.Duration(float64(session.Span.Length()) / session.Speed)}
	if session.Whole() {
		clip.Length += results
	}
	clip.Start = func() func(time.Duration, *draw.Frame) { return play.NewFilm(config, session, session.Span.From).Draw }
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
