package decode_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"math"
	"testing"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/internal/audio/decode"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/signal"
)

func TestTheFirstChannelIsWholeAndAtItsOwnRate(t *testing.T) {
	const rate = audio.Rate / 2
	file := signal.Encode(t, signal.WAV(signal.Tone(440), rate, 3), "ogg -q:a 8")
	samples := must.Get(decode.FirstChannel(file, 3*rate))(t)
	if len(samples) != 3*rate {
		t.Fatalf("it has %d samples", len(samples))
	}
	for i, sample := range samples[:len(samples)-rate/10] {
		if want := signal.Tone(440)(float64(i) / rate); math.Abs(float64(sample)-want) > 0.03 {
			t.Fatalf("sample %d is %v, want %v", i, sample, want)
		}
	}
	if _, err := decode.FirstChannel(file, 3*rate-1); !errors.Is(err, decode.ErrTooLong) {
		t.Errorf("one frame too many gave %v", err)
	}
	if _, err := decode.FirstChannel(file[:len(file)-1], 3*rate); err == nil {
		t.Error("a file that is cut short was taken")
	}

	const granuleAt = 6
	binary.LittleEndian.PutUint64(file[bytes.LastIndex(file, []byte("OggS"))+granuleAt:], 1<<28)
	if _, err := decode.FirstChannel(signal.ResealOgg(file), 1<<30); err == nil {
		t.Error("a small file that claims to last for hours was taken")
	}
}
