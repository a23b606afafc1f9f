package stems

import (
	"runtime"
	"slices"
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
