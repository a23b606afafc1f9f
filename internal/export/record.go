package export

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"syscall"
	"time"

	"github.com/gopxl/beep/v2"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/audio/bank"
	songsound "github.com/stavefall/stavefall/audio/song"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/limit"
)

// wavBytesPerSecond is the size of 16-bit stereo sound.
const wavBytesPerSecond = 4 * audio.Rate

// Recorder makes an export's audio file: Ogg Vorbis if ffmpeg can encode that, and otherwise WAV.
type Recorder struct {
	Bank   func() (bank.Bank, error) // called only for a song that has no recording
	Notice func(message string)
}

// Record is a Job's Record function.
func (r Recorder) Record(song *chart.Song, from time.Duration) (chart.File, error) {
	span := chart.Span{From: from, To: song.Length}
	writeWAV := func(w io.Writer) error { return r.writeWAV(w, song, span) }

	// The file's name is needed before the work is done, so ffmpeg is tried on a moment of silence.
	_, noOgg := encodeOgg(func(w io.Writer) error { return audio.EncodeWAV(w, beep.Mix(), time.Millisecond) })
	if noOgg == nil {
		return chart.File{Name: "sound.ogg", Read: func() ([]byte, error) { return encodeOgg(writeWAV) }}, nil
	}
	if err := limit.SongFile.Check(int64(span.Length().Seconds() * wavBytesPerSecond)); err != nil {
		return chart.File{}, fmt.Errorf("%w, and as WAV the audio would be %w", noOgg, err)
	}
	return chart.File{Name: "sound.wav", Read: func() ([]byte, error) {
		var wav bytes.Buffer
		if err := writeWAV(&wav); err != nil {
			return nil, err
		}
		r.Notice(fmt.Sprintf("%v; wrote the audio as WAV, which is about ten times the size of Ogg", noOgg))
		return wav.Bytes(), nil
	}}, nil
}

// writeWAV writes the song's recording, or else its notes. It fails rather than publish sound with a stem missing.
func (r Recorder) writeWAV(w io.Writer, song *chart.Song, span chart.Span) error {
	const speed, withTail = 1, true
	var instruments bank.Bank
	var err error
	if len(song.Recording.Stems) == 0 {
		instruments, err = r.Bank()
	}
	if err != nil {
		return err
	}
	source, err := songsound.Open(song, instruments, songsound.Player{From: span.From})
	if err == nil {
		err = audio.WriteWAV(w, source, span, speed, withTail)
	}
	damage := songsound.Close(source)
	if damage != nil && err == nil {
		r.Notice(damage.Error())
	}
	return err
}

// encodeOgg has ffmpeg compress the WAV file that writeWAV writes, while it is being written.
func encodeOgg(writeWAV func(io.Writer) error) ([]byte, error) {
	var ogg, complaint bytes.Buffer
	ffmpeg := exec.Command("ffmpeg", "-v", "error", "-f", "wav", "-i", "-",
		"-c:a", "libvorbis", "-q:a", "6", "-bitexact", "-f", "ogg", "-")
	ffmpeg.Stdout = &ogg
	ffmpeg.Stderr = &complaint
	wav, err := ffmpeg.StdinPipe()
	if err != nil {
		return nil, err
	}
	err = ffmpeg.Start()
	if errors.Is(err, exec.ErrNotFound) {
		return nil, errors.New("ffmpeg is not installed or not on the PATH")
	}
	if err != nil {
		return nil, err
	}
	writeErr := errors.Join(writeWAV(wav), wav.Close())
	waitErr := ffmpeg.Wait()

	// A broken pipe only shows that ffmpeg has stopped, and then its own complaint says why.
	if waitErr != nil && (writeErr == nil || errors.Is(writeErr, syscall.EPIPE)) {
		return nil, fmt.Errorf("ffmpeg: %s", cmp.Or(strings.TrimSpace(complaint.String()), waitErr.Error()))
	}
	return ogg.Bytes(), writeErr
}
