package stems

import (
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/wav"
)

// secondOfSound is a sample that stays at a quarter of full scale.
func secondOfSound() chart.File {
	return chart.FileOf("a.wav", wav.Format{Rate: audio.Rate, Channels: 1}.Encode(slices.Repeat([]int16{fullScale / 4}, audio.Rate)))
}

func TestASongLargerThanTheBudgetPlaysWholeWithinIt(t *testing.T) {
	const count, budget = 30, 1 << 20 // a seventh of what they take
	keys := &chart.KeySounds{Samples: slices.Repeat([]chart.File{secondOfSound()}, count)}
	for i := range count {
		keys.Sounds = append(keys.Sounds, chart.KeySound{Time: time.Duration(i) * time.Second, Sample: i, Volume: 1})
	}
	store := storeOf(keys.Samples)
	store.room = budget
	source := OpenKeySounds(&chart.Song{}, keys, chart.Chart{}, Player{}, nil)
	t.Cleanup(func() { _ = source.Close() })
	out := make([][2]float64, audio.Rate/10)
	for at := time.Duration(0); at < count*time.Second; at += time.Second / 10 {
		clear(out)
		audio.Blocking(source).Render(out, at, 1)
		if i := slices.IndexFunc(out, func(f [2]float64) bool { return f[0] != 0.25 }); i >= 0 {
			t.Fatalf("frame %d after %v is %v", i, at, out[i])
		}
	}
	store.mutex.Lock()
	defer store.mutex.Unlock()
	decoded := 0
	for i := range store.samples {
		blocks := store.samples[i].tape.Load().blocks
		for j := range blocks {
			if b := blocks[j].Load(); b != nil {
				decoded += 4 * len(b.stems[0])
			}
		}
	}
	if decoded > budget {
		t.Errorf("%d bytes are decoded", decoded)
	}
}

func TestDecodedSamplesGoWithTheirSong(t *testing.T) {
	storeOf([]chart.File{secondOfSound()})
	for range 1000 {
		runtime.GC()
		latestStore.Lock()
		gone := latestStore.store == nil
		latestStore.Unlock()
		if gone {
			return
		}
	}
	t.Error("the store is still held")
}

func TestSamplesPastTheLimitOnTheirLengthAreLeftOutAndNamed(t *testing.T) {
	store := newSampleStore([]chart.File{secondOfSound(), secondOfSound()})
	store.length = mostSampleHours*time.Hour - time.Second
	if first := store.measure(&store.samples[0]); first.length != audio.Rate || store.err() != nil {
		t.Fatalf("the sample that just fits has %d frames: %v", first.length, store.err())
	}
	second := store.measure(&store.samples[1])
	if err := store.err(); second.length != 0 || err == nil || !strings.Contains(err.Error(), "a.wav: "+errLongSamples.Error()) {
		t.Errorf("the next has %d frames: %v", second.length, err)
	}
}

func TestASeekResumesOnlyTheLatestOfAFloodOfSounds(t *testing.T) {
	keys := &chart.KeySounds{Samples: []chart.File{secondOfSound()}, Sounds: make([]chart.KeySound, 2*mostRinging)}
	source := OpenKeySounds(&chart.Song{}, keys, chart.Chart{}, Player{}, nil)
	t.Cleanup(func() { _ = source.Close() })
	source.Seek(time.Second / 2)
	source.Render(make([][2]float64, 1), time.Second/2, 1)
	if len(source.voices.playing) != mostKeyVoices {
		t.Errorf("%d voices are playing", len(source.voices.playing))
	}
	for i := range mostRinging {
		if source.voices.plays(&source.score[i]) {
			t.Fatalf("sound %d was resumed", i)
		}
	}
}
