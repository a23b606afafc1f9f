package video

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os/exec"
	"strconv"
	"strings"
)

const mp4Rate = 60

var errNoFFmpeg = errors.New("writing an .mp4 needs ffmpeg, which is not installed or not on the PATH; a .gif needs nothing")

// CheckMP4 returns an error if ffmpeg, which writes MP4 files, is missing.
func CheckMP4() error {
	if _, err := exec.LookPath("ffmpeg"); err != nil {
		return errNoFFmpeg
	}
	return nil
}

// MP4 has ffmpeg write the clip, with the sound in a WAV file, over the file at path.
func (c Clip) MP4(path, wav string) error {
	if err := CheckMP4(); err != nil {
		return err
	}
	ffmpeg := exec.Command("ffmpeg", "-v", "error", "-y",
		"-f", "rawvideo", "-pixel_format", "rgba", "-video_size", fmt.Sprintf("%dx%d", c.Width, c.Height),
		"-framerate", strconv.Itoa(mp4Rate), "-i", "pipe:0", "-i", "file:"+wav,
		"-vf", "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709", // H.264 needs even sides
		"-colorspace", "bt709", "-pix_fmt", "yuv420p", "-preset", "veryfast", "-b:a", "192k",
		"-movflags", "+faststart", "-f", "mp4", "file:"+path)
	var stderr bytes.Buffer
	ffmpeg.Stderr = &stderr
	frames, err := ffmpeg.StdinPipe()
	if err != nil {
		return err
	}
	if err := ffmpeg.Start(); err != nil {
		return err
	}
	err = c.Raw(mp4Rate, func(pixels []byte) error {
		_, err := frames.Write(pixels)
		return err
	})
	err = cmp.Or(err, frames.Close())
	if failed := ffmpeg.Wait(); failed != nil {
		return fmt.Errorf("ffmpeg: %s", cmp.Or(strings.TrimSpace(stderr.String()), failed.Error()))
	}
	return err
}
