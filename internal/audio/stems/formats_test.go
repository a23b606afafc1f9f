package stems_test

import (
	"bytes"
	"errors"
	"log"
	"math"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/audio/stems"
	"github.com/stavefall/stavefall/internal/testkit/corpus"
)

func TestEveryFormatIsOnTimeFromTheStartAndAfterASeek(t *testing.T) {
	var logged bytes.Buffer
	log.SetOutput(&logged)
	defer log.SetOutput(os.Stderr)
	original := wavOf(sweep, 48000, 3)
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
			file := encode(t, original, form)
			for _, from := range []float64{2.2, 0.01} {
				source, err := stems.Open(songOf(file), stems.Player{From: seconds(from)})
				if err != nil {
					t.Fatal(err)
				}
				l := listen(source, from)
				l.play(0.01, 1)
				heard := l.play(2.95-from, 1)
				// One frame early or late is at least 0.04 away.
				if d := distance(heard, sweep, from+0.01); d > 0.018 {
					t.Errorf("from %v s the sound is %.4f away from the original", from, d)
				}
				if end := source.End(); (end-3*time.Second).Abs() > time.Millisecond/10 && !strings.Contains(form, "xing") {
					t.Errorf("it ends at %v", end)
				}
				if err := errors.Join(source.Err(), source.Close()); err != nil {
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
	original := wavOf(sweep, 48000, 0.5)
	for _, form := range []string{"adpcm_ms", "adpcm_ms -ac 1", "adpcm_ima_wav", "adpcm_ima_wav -ac 1"} {
		file := encode(t, original, "wav -c:a "+form)
		want := listen(open(t, songOf(encode(t, file, "wav"))), 0).play(0.5, 1)
		worst := 0.0
		for i, frame := range listen(open(t, songOf(file)), 0).play(0.5, 1) {
			worst = max(worst, math.Abs(frame[0]-want[i][0]), math.Abs(frame[1]-want[i][1]))
		}
		if worst > 0 || loudness(want) < 0.1 {
			t.Errorf("%s: a sample is %.5f away", form, worst)
		}
		for cut := range 12 {
			decodeOrExplain(t, file[:len(file)/2+cut])
		}
	}
	mp3InWAV := encode(t, original, "wav -c:a libmp3lame -b:a 320k")
	if d := distance(listen(open(t, songOf(mp3InWAV)), 0).play(0.45, 1), sweep, 0); d > 0.018 {
		t.Errorf("MP3 in a WAV file is %.4f away from the original", d)
	}
}

func TestEachGameStartsAnMP3WhereItsOwnPlayerDoes(t *testing.T) {
	const delay, tagFrame = 1105, 1152 // samples
	original := wavOf(sweep, 44100, 1)
	for form, lateness := range map[string]map[chart.MP3Start]float64{
		"mp3 -b:a 320k":               {chart.MP3Gapless: 0, chart.MP3TrimmedByTag: 0, chart.MP3Untrimmed: delay + tagFrame},
		"mp3 -q:a 0":                  {chart.MP3Gapless: 0, chart.MP3TrimmedByTag: 0, chart.MP3Untrimmed: delay},
		"mp3 -b:a 320k -write_xing 0": {chart.MP3Gapless: 0, chart.MP3TrimmedByTag: delay, chart.MP3Untrimmed: delay},
	} {
		song := songOf(encode(t, original, form))
		for start, samples := range lateness {
			song.Recording.MP3Start = start
			heard := listen(open(t, song), 0).play(0.9, 1)
			if d := distance(heard[audio.Rate/10:], sweep, 0.1-samples/44100); d > 0.018 {
				t.Errorf("%s by rule %d: the sound is %.4f away from the original, %v samples late", form, start, d, samples)
			}
		}
	}
}

func TestAnOggCutFromALongerStreamStartsAtItsFirstSound(t *testing.T) {
	source := open(t, songOf(encode(t, wavOf(sweep, 48000, 2), "ogg -q:a 6 -page_duration 100000 -output_ts_offset 5")))
	if end := source.End(); (end-2*time.Second).Abs() > 30*time.Millisecond || loudness(listen(source, 0).play(0.5, 1)) < 0.2 {
		t.Errorf("it ends at %v, or starts with silence", end)
	}
}

func TestRealMusicIsDecodedAsFFmpegDecodesIt(t *testing.T) {
	original := corpus.Read(t, "charts/fof-sectoid/Metal_madness/song.ogg")
	for _, form := range []string{"", "opus -t 9", "mp3 -t 9", "flac -t 9"} {
		file := original
		if form != "" {
			file = encode(t, original, form)
		}
		want := listen(open(t, songOf(encode(t, file, "wav -t 9"))), 7).play(1, 1)
		source, err := stems.Open(songOf(file), stems.Player{From: 7 * time.Second})
		if err != nil {
			t.Fatal(err)
		}
		worst := 0.0
		for i, frame := range listen(source, 7).play(1, 1) {
			worst = max(worst, math.Abs(frame[0]-want[i][0]), math.Abs(frame[1]-want[i][1]))
		}
		if worst > 0.002 { // Opus decoders need not agree exactly
			t.Errorf("%q: a sample is %.4f away", form, worst)
		}
	}
}

func TestDamageIsNamedAndWhatFollowsStaysOnTime(t *testing.T) {
	original := wavOf(sweep, 48000, 3)
	for _, form := range []string{
		"wav",
		"ogg -q:a 6 -page_duration 100000",
		"opus -b:a 192k -page_duration 100000",
		"mp3 -b:a 192k",
		"flac",
	} {
		t.Run(form, func(t *testing.T) {
			file := encode(t, original, form)
			holed := bytes.Clone(file)
			clear(holed[len(file)/2:][:len(file)/20])
			for name, c := range map[string]struct {
				file []byte
				good float64
			}{"cut": {file[:len(file)*2/3], 0.1}, "holed": {holed, 2.4}} {
				source, _ := stems.Open(songOf(c.file), stems.Player{})
				heard := listen(source, 0).play(3, 1)
				if d := distance(heard[int(c.good*audio.Rate):][:audio.Rate/2], sweep, c.good); d > 0.018 {
					t.Errorf("%s: the rest is %.4f away from the original", name, d)
				}
				shows := form != "wav" || name == "cut" // WAV has no checksum
				if err := source.Err(); shows && (err == nil || !strings.HasPrefix(err.Error(), "a.snd: ")) {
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

func TestAnUnplayableFileIsNamedAndTheOthersPlay(t *testing.T) {
	good := wavOf(sweep, 48000, 0.5)
	for want, file := range map[string][]byte{
		"is not WAV, Ogg":  []byte("<html>not found</html>"),
		"holds no audio":   wavOf(sweep, 48000, 0),
		"sample rate of 5": wavOf(sweep, 5, 1),
		"6 channels":       encode(t, good, "opus -ac 6"),
		"save it as PCM":   encode(t, good, "wav -c:a pcm_alaw"),
		"below 16 kHz":     encode(t, good, "mp3 -ar 8000"),
		"neither Vorbis":   encode(t, good, "oga -c:a flac"),
	} {
		source, err := stems.Open(songOf(file, good), stems.Player{})
		if err == nil || !strings.HasPrefix(err.Error(), "a.snd: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("the error is %v, want %q", err, want)
		}
		if d := distance(listen(source, 0).play(0.5, 1), sweep, 0); d > 1e-4 {
			t.Errorf("beside %q the good stem is %v away", want, d)
		}
	}
}
