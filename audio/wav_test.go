package audio

import (
	"bytes"
	"errors"
	"io"
	"math"
	"testing"
	"time"

	"github.com/gopxl/beep/v2"
	"github.com/gopxl/beep/v2/wav"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

// constant returns an endless streamer of one frame.
func constant(left, right float64) beep.Streamer {
	return beep.StreamerFunc(func(out [][2]float64) (int, bool) {
		for i := range out {
			out[i] = [2]float64{left, right}
		}
		return len(out), true
	})
}

// decodeWAV reads a file with beep's decoder.
func decodeWAV(t *testing.T, file io.Reader) [][2]float64 {
	t.Helper()
	sound, format, err := wav.Decode(file)
	if err != nil || format != (beep.Format{SampleRate: Rate, NumChannels: 2, Precision: 2}) {
		t.Fatalf("the format is %+v: %v", format, err)
	}
	frames := make([][2]float64, sound.Len())
	sound.Stream(frames)
	return frames
}

func TestAWAVClipsLoudSoundAndFadesAtItsEnd(t *testing.T) {
	var file bytes.Buffer
	must.Do(t, EncodeWAV(&file, constant(1.5, -0.5), 100*time.Millisecond))
	frames := decodeWAV(t, &file)
	if len(frames) != Rate/10 {
		t.Fatalf("it has %d frames", len(frames))
	}
	first, last := frames[0], frames[len(frames)-1]
	if math.Abs(first[0]-1) > 1e-4 || math.Abs(first[1]+0.5) > 1e-4 || last != [2]float64{} {
		t.Errorf("it starts with %v and ends with %v", first, last)
	}
}

func TestATailLastsUntilTheRecordingEnds(t *testing.T) {
	var file bytes.Buffer
	must.Do(t, WriteWAV(&file, &spy{}, chart.Span{From: time.Second, To: 1100 * time.Millisecond}, 0.5, true))
	if frames := decodeWAV(t, &file); len(frames) != 4*Rate {
		t.Errorf("the last 2 s at half speed take %v", Duration(int64(len(frames))))
	}
}

func TestAWAVTooLongForItsHeaderIsRefused(t *testing.T) {
	if err := WriteWAV(io.Discard, ruler{}, chart.Span{To: time.Hour}, 0.25, false); !errors.Is(err, errLongWAV) {
		t.Error(err)
	}
}
