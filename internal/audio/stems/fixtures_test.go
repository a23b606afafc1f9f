package stems_test

import (
	"bytes"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/audio/stems"
	"github.com/stavefall/stavefall/internal/wav"
)

// signal is a sound: a sample for each time in seconds.
type signal func(t float64) float64

func tone(hertz float64) signal {
	return func(t float64) float64 { return 0.4 * math.Sin(2*math.Pi*hertz*t) }
}

// sweep never repeats, so a shift of one frame shows wherever it is.
func sweep(t float64) float64 { return 0.4 * math.Sin(2*math.Pi*(500+300*t)*t) }

// wavOf returns a 16-bit stereo file whose right channel is half its left.
func wavOf(s signal, rate int, seconds float64) []byte {
	var samples []int16
	for i := range int(seconds * float64(rate)) {
		sample := s(float64(i)/float64(rate)) * (1 << 15)
		samples = append(samples, int16(sample), int16(sample/2))
	}
	return wav.Format{Rate: rate, Channels: 2}.Encode(samples)
}

// convert runs a program on a file, with IN and OUT in its command line standing for the files.
func convert(t testing.TB, file []byte, extension, line string) []byte {
	t.Helper()
	dir := t.TempDir()
	in := filepath.Join(dir, "in.wav")
	out := filepath.Join(dir, "out."+extension)
	words := strings.Fields(line)
	for i, word := range words {
		words[i] = strings.NewReplacer("IN", in, "OUT", out).Replace(word)
	}
	if _, err := exec.LookPath(words[0]); err != nil {
		t.Skip(err)
	}
	if err := os.WriteFile(in, file, 0o600); err != nil {
		t.Fatal(err)
	}
	if said, err := exec.Command(words[0], words[1:]...).CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", line, err, said)
	}
	converted, err := os.ReadFile(out)
	if err != nil {
		t.Fatal(err)
	}
	return converted
}

// encode converts with ffmpeg. The form is an extension, then any options.
func encode(t testing.TB, file []byte, form string) []byte {
	t.Helper()
	extension, options, _ := strings.Cut(form, " ")
	return convert(t, file, extension, "ffmpeg -v error -i IN "+options+" OUT")
}

// songOf returns a song with a part and a stem for each file, named a, b and so on.
func songOf(files ...[]byte) *chart.Song {
	song := &chart.Song{}
	for i, file := range files {
		name := string(rune('a' + i))
		song.Imported = append(song.Imported, chart.Part{ID: name})
		song.Recording.Stems = append(song.Recording.Stems, chart.Stem{
			File: name + ".snd", Parts: []string{name}, Read: func() ([]byte, error) { return bytes.Clone(file), nil },
		})
	}
	return song
}

func open(t testing.TB, song *chart.Song) *stems.Source {
	t.Helper()
	source, err := stems.Open(song, stems.Player{Part: "a"})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = source.Close() })
	return source
}

// listener plays a source as the sound callback does, and keeps what it heard.
type listener struct {
	source audio.Source
	at     float64 // seconds into the song
	heard  [][2]float64
}

func listen(source audio.Source, from float64) *listener {
	source.Seek(seconds(from))
	return &listener{source: audio.Blocking(source), at: from}
}

// play listens for some seconds of real time, and returns what was heard in them.
func (l *listener) play(length, speed float64) [][2]float64 {
	const callback = 441
	start := len(l.heard)
	l.heard = append(l.heard, make([][2]float64, int(math.Round(length*audio.Rate)))...)
	for i := start; i < len(l.heard); i += callback {
		out := l.heard[i:min(i+callback, len(l.heard))]
		l.source.Render(out, seconds(l.at), speed)
		l.at += float64(len(out)) * speed / audio.Rate
	}
	return l.heard[start:]
}

func seconds(s float64) time.Duration { return time.Duration(math.Round(s * float64(time.Second))) }

// distance returns the root mean square by which the left channel differs from a signal played from a time.
func distance(heard [][2]float64, s signal, from float64) float64 {
	sum := 0.0
	for i, frame := range heard {
		sum += math.Pow(frame[0]-s(from+float64(i)/audio.Rate), 2)
	}
	return math.Sqrt(sum / float64(len(heard)))
}

func loudness(heard [][2]float64) float64 { return distance(heard, tone(0), 0) }
