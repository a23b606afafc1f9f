package cli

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

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/audio/bank"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/play"
)

// record returns the song's sound from a time on: as Ogg Vorbis if ffmpeg can make that, else as WAV.
func (c *chartExport) record(song *chart.Song, from time.Duration, notice func(string)) (chart.File, error) {
	var instruments bank.Bank
	if len(song.Recording.Stems) == 0 {
		var err error
		if instruments, _, err = c.bank(); err != nil {
			return chart.File{}, err
		}
	}
	session := play.Session{Song: song, Span: chart.Span{From: from, To: song.Length}, Speed: 1}
	var unplayable error
	writeWAV := func(w io.Writer) error {
		var source audio.Source
		if source, unplayable = session.Source(instruments, false); unplayable != nil {
			return unplayable // what is published must not lack a stem
		}
		return audio.WriteWAV(w, source, session.Span, session.Speed, true)
	}
	ogg, err := encodeOgg(writeWAV)
	if err == nil || unplayable != nil {
		return chart.FileOf("sound.ogg", ogg), unplayable
	}
	const wavBytesPerSecond = 4 * audio.Rate
	if tooLong := limit.SongFile.Check(int64(session.Span.Length().Seconds() * wavBytesPerSecond)); tooLong != nil {
		return chart.File{}, fmt.Errorf("%w, and as WAV the audio would be %w", err, tooLong)
	}
	notice(fmt.Sprintf("%v; wrote the audio as WAV, which is about ten times the size of Ogg", err))
	var wav bytes.Buffer
	err = writeWAV(&wav)
	return chart.FileOf("sound.wav", wav.Bytes()), err
}

// encodeOgg has ffmpeg compress the WAV file that write writes, while it is being written.
func encodeOgg(write func(io.Writer) error) ([]byte, error) {
	var ogg, complaint bytes.Buffer
	ffmpeg := exec.Command("ffmpeg", "-v", "error", "-f", "wav", "-i", "-", "-c:a", "libvorbis", "-q:a", "6", "-bitexact", "-f", "ogg", "-")
	ffmpeg.Stdout, ffmpeg.Stderr = &ogg, &complaint
	wav, err := ffmpeg.StdinPipe()
	if err == nil {
		err = ffmpeg.Start()
	}
	if errors.Is(err, exec.ErrNotFound) {
		return nil, errors.New("ffmpeg is not installed or not on the PATH")
	} else if err != nil {
		return nil, err
	}
	err = errors.Join(write(wav), wav.Close())
	if failed := ffmpeg.Wait(); failed != nil && (err == nil || errors.Is(err, syscall.EPIPE)) {
		return nil, fmt.Errorf("ffmpeg: %s", cmp.Or(strings.TrimSpace(complaint.String()), failed.Error()))
	}
	return ogg.Bytes(), err
}
