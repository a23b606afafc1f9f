// Package signal makes simple sounds and audio files of them, and measures how far other sound is from them.
package signal

import (
	"bytes"
	"encoding/binary"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/internal/wav"
)

// Func is a sound: a sample for each time in seconds.
type Func func(t float64) float64

// Tone returns a sine wave.
func Tone(hertz float64) Func {
	return func(t float64) float64 { return 0.4 * math.Sin(2*math.Pi*hertz*t) }
}

// Sweep never repeats, so a shift of one frame shows wherever it is.
func Sweep(t float64) float64 { return 0.4 * math.Sin(2*math.Pi*(500+300*t)*t) }

// WAV returns a 16-bit stereo file whose right channel is half its left.
func WAV(s Func, rate int, seconds float64) []byte {
	var samples []int16
	for i := range int(seconds * float64(rate)) {
		sample := s(float64(i)/float64(rate)) * (1 << 15)
		samples = append(samples, int16(sample), int16(sample/2))
	}
	return wav.Format{Rate: rate, Channels: 2}.Encode(samples)
}

// Convert runs a program on a file, with IN and OUT in its command line standing for the files.
// It skips the test if the program is not installed.
func Convert(t testing.TB, file []byte, extension, line string) []byte {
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

// Encode converts with ffmpeg. The form is an extension, then any options.
func Encode(t testing.TB, file []byte, form string) []byte {
	t.Helper()
	extension, options, _ := strings.Cut(form, " ")
	return Convert(t, file, extension, "ffmpeg -v error -i IN "+options+" OUT")
}

// ResealOgg returns a file with the right checksum on each Ogg page, so that damage reaches the decoders.
func ResealOgg(file []byte) []byte {
	const header, polynomial = 27, 0x04c11db7
	file = bytes.Clone(file)
	for rest := file; len(rest) > header && bytes.HasPrefix(rest, []byte("OggS")); {
		size := header + int(rest[header-1])
		for _, segment := range rest[header:min(size, len(rest))] {
			size += int(segment)
		}
		page := rest[:min(size, len(rest))]
		sum := uint32(0)
		clear(page[22:26])
		for _, b := range page {
			sum ^= uint32(b) << 24
			for range 8 {
				sum = sum<<1 ^ sum>>31*polynomial
			}
		}
		binary.LittleEndian.PutUint32(page[22:], sum)
		rest = rest[len(page):]
	}
	return file
}

// Distance returns the root mean square by which the left channel differs from a signal played from a time.
func Distance[Sample float32 | float64](heard [][2]Sample, s Func, from float64) float64 {
	sum := 0.0
	for i, frame := range heard {
		sum += math.Pow(float64(frame[0])-s(from+float64(i)/audio.Rate), 2)
	}
	return math.Sqrt(sum / float64(len(heard)))
}

// Level returns the root mean square of the left channel.
func Level[Sample float32 | float64](heard [][2]Sample) float64 { return Distance(heard, Tone(0), 0) }
