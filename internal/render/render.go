// Package render runs the game with no display and no sound device, and records it as a picture, a sound or
// a video. It knows no command line, and does not decide where its results are written.
package render

import (
	"bufio"
	"image"
	"io"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/internal/display/video"
	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/display/raster"
	"github.com/stavefall/stavefall/play/screens/stage"
	"github.com/stavefall/stavefall/play/session"
	"github.com/stavefall/stavefall/skin/draw"
)

// resultsTime is how long the video of a whole song goes on, to show its results.
const resultsTime = 4 * time.Second

// Job is an autoplay or a replay to record. Sound and video start where its span does, with no lead-in.
type Job struct {
	Config   play.Config // its Bank is needed only for sound
	Session  session.Session
	Size     image.Point        // in pixels
	Progress func(done, of int) // told of each frame of a video
}

// Picture returns the screen at a time in the song.
func (j Job) Picture(at time.Duration) image.Image {
	var frame draw.Frame
	frame.Reset(j.Size.X, j.Size.Y)
	stage.NewOfflineRun(j.Config, j.Session, at).Draw(0, &frame)
	return raster.Image(&frame)
}

// WAV writes what the player heard, in which missed notes are silent.
func (j Job) WAV(w io.Writer) error {
	run := stage.NewOfflineRun(j.Config, j.Session, j.Session.Span.From)
	defer run.Close()
	return audio.EncodeWAV(w, run.Sound(), j.length())
}

// GIF writes a video without sound.
func (j Job) GIF(w io.Writer) error {
	buffered := bufio.NewWriter(w)
	if err := j.clip().GIF(buffered); err != nil {
		return err
	}
	return buffered.Flush()
}

// MP4 has ffmpeg write a video with sound to the file at path.
func (j Job) MP4(path string) error {
	wav, discard, err := files.Temporary("", "stavefall-*.wav")
	if err != nil {
		return err
	}
	defer discard()
	if err := j.WAV(wav); err != nil {
		return err
	}
	return j.clip().MP4(path, wav.Name())
}

func (j Job) clip() video.Clip {
	start := func() func(time.Duration, *draw.Frame) {
		return stage.NewOfflineRun(j.Config, j.Session, j.Session.Span.From).Draw
	}
	return video.Clip{Width: j.Size.X, Height: j.Size.Y, Length: j.length(), Start: start, Progress: j.Progress}
}

// length returns how long the recording lasts, in real time.
func (j Job) length() time.Duration {
	length := time.Duration(float64(j.Session.Span.Length()) / j.Session.Speed)
	if j.Session.Whole() {
		length += resultsTime
	}
	return length
}
