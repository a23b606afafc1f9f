package decode_test

import (
	"bytes"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/internal/audio/decode"
	"github.com/stavefall/stavefall/internal/testkit/signal"
)

func FuzzWAV(f *testing.F)    { fuzzFormat(f, "wav -c:a pcm_s24le -t 0.001") }
func FuzzVorbis(f *testing.F) { fuzzFormat(f, "ogg") }
func FuzzOpus(f *testing.F)   { fuzzFormat(f, "opus") }
func FuzzMP3(f *testing.F)    { fuzzFormat(f, "mp3") }
func FuzzFLAC(f *testing.F)   { fuzzFormat(f, "flac -metadata_header_padding 0 -frame_size 64 -t 0.004") }

func fuzzFormat(f *testing.F, form string) {
	f.Add(signal.Encode(f, signal.WAV(signal.Sweep, 44100, 0.06), form))
	f.Fuzz(func(t *testing.T, file []byte) { decodeOrExplain(t, signal.ResealOgg(file)) })
}

func decodeOrExplain(t *testing.T, file []byte) {
	const longest = time.Second / 4
	sound, err := decode.Short("x.snd", file, longest)
	if err != nil && !strings.HasPrefix(err.Error(), "x.snd: ") || err == nil && sound.Len() == 0 {
		t.Errorf("neither a sound nor an error that names the file: %v", err)
	}
	if sound != nil && int64(sound.Len()) > audio.Frames(longest) {
		t.Errorf("%d frames are more than were asked for", sound.Len())
	}
}

func TestAVorbisCodebookIsNotBelieved(t *testing.T) {
	good := signal.Encode(t, signal.WAV(signal.Sweep, 44100, 0.06), "ogg")
	if _, err := decode.Short("x.ogg", signal.ResealOgg(good), time.Second); err != nil {
		t.Fatal(err)
	}
	for name, declared := range map[string]string{ // dimensions, entries, and then the lengths
		"no entries":               "\x01\x00\x00\x00\x00",
		"no dimensions":            "\x00\x00\x02\x00\x00",
		"16 million entries":       "\x01\x00\xff\xff\xff\x2f\xff\xff\xff",
		"a billion values":         "\xff\xff\x00\x40\x00\x1b\x00\x30\x00",
		"lengths that never start": "\x01\x00\x00\x01\x00\x01" + strings.Repeat("\x00", 100),
	} {
		file := bytes.Clone(good)
		copy(file[bytes.Index(file, []byte("BCV"))+3:], declared)
		t.Run(name, func(t *testing.T) { expectCheapRefusal(t, file) })
	}
}

func TestVorbisCommentsAreNotReadInPlaceOfALostHeader(t *testing.T) {
	const flagsAt, continued = 5, 1
	file := signal.Encode(t, signal.WAV(signal.Sweep, 44100, 0.06), "ogg")
	file[flagsAt] |= continued // so the first packet seems to have lost its start
	const noVendor, sixteenMillionComments = "\x00\x00\x00\x00", "\x00\x00\x00\x01"
	_, comments, _ := bytes.Cut(file, []byte("\x03vorbis"))
	copy(comments, noVendor+sixteenMillionComments)
	expectCheapRefusal(t, file)
}

func expectCheapRefusal(t *testing.T, file []byte) {
	t.Helper()
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := decode.Short("x.ogg", signal.ResealOgg(file), time.Second)
	runtime.ReadMemStats(&after)
	spent := after.TotalAlloc - before.TotalAlloc
	if err == nil || !strings.Contains(err.Error(), "headers are damaged") || spent > 8<<20 {
		t.Errorf("%d bytes spent, and the error is %v", spent, err)
	}
}
