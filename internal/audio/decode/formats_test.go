package decode_test

import (
	"bytes"
	"log"
	"math"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/audio/decode"
	"github.com/stavefall/stavefall/internal/testkit/corpus"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/signal"
)

func open(t *testing.T, file []byte) *decode.File {
	t.Helper()
	return must.Get(decode.Open("a.snd", file, chart.MP3Gapless))(t)
}

// read returns some seconds of a file from a time on. Like a player, it reads them a piece at a time.
func read(file *decode.File, from, seconds float64) (frames []decode.Frame) {
	const piece = 10_000
	first := int64(math.Round(from * audio.Rate))
	for count := int(seconds * audio.Rate); len(frames) < count; {
		frames = append(frames, file.Read(first+int64(len(frames)), min(piece, count-len(frames)))...)
	}
	return frames
}

// largestDifference returns how far apart two sounds ever are.
func largestDifference(a, b []decode.Frame) (largest float32) {
	for i := range a {
		for side := range a[i] {
			largest = max(largest, a[i][side]-b[i][side], b[i][side]-a[i][side])
		}
	}
	return largest
}

func TestEveryFormatIsOnTimeFromTheStartAndAfterASeek(t *testing.T) {
	var logged bytes.Buffer
	log.SetOutput(&logged)
	defer log.SetOutput(os.Stderr)
	original := signal.WAV(signal.Sweep, 48000, 3)
	for _, form := range []string{
		"wav -c:a pcm_u8", "wav -ar 44100", "wav -c:a pcm_s24le -ar 96000", "wav -c:a pcm_s32le -ar 11025",
		"wav -c:a pcm_f32le -ar 44101", "wav -c:a pcm_f64le -af pan=mono|c0=c0", "wav -rf64 always",
		"ogg -q:a 6 -ar 44100", "ogg -q:a 6 -af pan=mono|c0=c0 -page_duration 50000",
		"oga -c:a libvorbis -q:a 6 -page_duration 9000000",
		"opus -b:a 192k", "opus -b:a 128k -af pan=mono|c0=c0 -frame_duration 60",
		"mp3 -q:a 2 -ar 44100", "mp3 -b:a 320k -write_xing 0", "mp3 -b:a 64k -ar 22050 -af pan=mono|c0=c0",
		"flac -ar 44100", "flac -ar 24000 -sample_fmt s32 -af pan=mono|c0=c0",
	} {
		t.Run(form, func(t *testing.T) {
			file := signal.Encode(t, original, form)
			for _, from := range []float64{2.21, 0.02} {
				sound := open(t, file)
				heard := read(sound, from, 2.95-from)
				// One frame early or late is at least 0.04 away.
				if d := signal.Distance(heard, signal.Sweep, from); d > 0.018 {
					t.Errorf("from %v s the sound is %.4f away from the original", from, d)
				}
				if end := audio.Duration(sound.Frames()); (end-3*time.Second).Abs() > time.Millisecond/10 && !strings.Contains(form, "xing") {
					t.Errorf("it ends at %v", end)
				}
				if err := sound.Err(); err != nil {
					t.Error(err)
				}
			}
		})
	}
	if logged.Len() > 0 {
		t.Errorf("a decoder printed %.200q", logged.String())
	}
}

func TestCompressedWAVFilesAreDecodedAsFFmpegDecodesThem(t *testing.T) {
	original := signal.WAV(signal.Sweep, 48000, 0.5)
	for _, form := range []string{"adpcm_ms", "adpcm_ms -ac 1", "adpcm_ima_wav", "adpcm_ima_wav -ac 1"} {
		file := signal.Encode(t, original, "wav -c:a "+form)
		want := read(open(t, signal.Encode(t, file, "wav")), 0, 0.5)
		worst := largestDifference(read(open(t, file), 0, 0.5), want)
		if worst > 0 || signal.Level(want) < 0.1 {
			t.Errorf("%s: a sample is %.5f away", form, worst)
		}
		for cut := range 12 {
			decodeOrExplain(t, file[:len(file)/2+cut])
		}
	}
	mp3InWAV := signal.Encode(t, original, "wav -c:a libmp3lame -b:a 320k")
	if d := signal.Distance(read(open(t, mp3InWAV), 0, 0.45), signal.Sweep, 0); d > 0.018 {
		t.Errorf("MP3 in a WAV file is %.4f away from the original", d)
	}
}

func TestAnOggCutFromALongerStreamStartsAtItsFirstSound(t *testing.T) {
	sound := open(t, signal.Encode(t, signal.WAV(signal.Sweep, 48000, 2), "ogg -q:a 6 -page_duration 100000 -output_ts_offset 5"))
	if end := audio.Duration(sound.Frames()); (end-2*time.Second).Abs() > 30*time.Millisecond || signal.Level(read(sound, 0, 0.5)) < 0.2 {
		t.Errorf("it ends at %v, or starts with silence", end)
	}
}

func TestRealMusicIsDecodedAsFFmpegDecodesIt(t *testing.T) {
	original := corpus.Read(t, "charts/fof-sectoid/Metal_madness/song.ogg")
	for _, form := range []string{"", "opus -t 9", "mp3 -t 9", "flac -t 9"} {
		file := original
		if form != "" {
			file = signal.Encode(t, original, form)
		}
		want := read(open(t, signal.Encode(t, file, "wav -t 9")), 7, 1)
		if worst := largestDifference(read(open(t, file), 7, 1), want); worst > 0.002 { // Opus decoders need not agree exactly
			t.Errorf("%q: a sample is %.4f away", form, worst)
		}
	}
}

func TestDamageIsNamedAndWhatFollowsStaysOnTime(t *testing.T) {
	original := signal.WAV(signal.Sweep, 48000, 3)
	for _, form := range []string{
		"wav",
		"ogg -q:a 6 -page_duration 100000",
		"opus -b:a 192k -page_duration 100000",
		"mp3 -b:a 192k",
		"flac",
	} {
		t.Run(form, func(t *testing.T) {
			file := signal.Encode(t, original, form)
			holed := bytes.Clone(file)
			clear(holed[len(file)/2:][:len(file)/20])
			for name, c := range map[string]struct {
				file []byte
				good float64
			}{"cut": {file[:len(file)*2/3], 0.1}, "holed": {holed, 2.4}} {
				sound := open(t, c.file)
				heard := read(sound, 0, 3)
				if d := signal.Distance(heard[int(c.good*audio.Rate):][:audio.Rate/2], signal.Sweep, c.good); d > 0.018 {
					t.Errorf("%s: the rest is %.4f away from the original", name, d)
				}
				shows := form != "wav" || name == "cut" // WAV has no checksum
				if err := sound.Err(); shows && (err == nil || !strings.HasPrefix(err.Error(), "a.snd: ")) {
					t.Errorf("%s: the error is %v", name, err)
				}
			}
			random := rand.New(rand.NewPCG(1, 2))
			for range 40 {
				broken := bytes.Clone(file[:random.IntN(len(file))+1])
				for range 8 {
					broken[random.IntN(min(len(broken), 1<<(4+random.IntN(12))))] = byte(random.Uint32())
				}
				decodeOrExplain(t, broken)
			}
		})
	}
}

func TestAnUnplayableFileIsNamedWithItsFault(t *testing.T) {
	good := signal.WAV(signal.Sweep, 48000, 0.5)
	for want, file := range map[string][]byte{
		"is not WAV, Ogg":  []byte("<html>not found</html>"),
		"holds no audio":   signal.WAV(signal.Sweep, 48000, 0),
		"sample rate of 5": signal.WAV(signal.Sweep, 5, 1),
		"6 channels":       signal.Encode(t, good, "opus -ac 6"),
		"save it as PCM":   signal.Encode(t, good, "wav -c:a pcm_alaw"),
		"below 16 kHz":     signal.Encode(t, good, "mp3 -ar 8000"),
		"neither Vorbis":   signal.Encode(t, good, "oga -c:a flac"),
	} {
		_, err := decode.Open("a.snd", file, chart.MP3Gapless)
		if err == nil || !strings.HasPrefix(err.Error(), "a.snd: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("the error is %v, want %q", err, want)
		}
	}
}
