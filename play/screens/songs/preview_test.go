package songs

import (
	"os"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/audio/bank"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/testkit/gametest"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/wav"
)

func TestASongOfKeySoundsHasAPreview(t *testing.T) {
	folder := t.TempDir()
	must.Do(t, os.CopyFS(folder, fstest.MapFS{
		"keys.bms": {Data: []byte("#BPM 120\n#WAV01 key.wav\n#00011:01010101\n")},
		"key.wav":  {Data: wav.Format{Rate: audio.Rate, Channels: 1}.Encode(slices.Repeat([]int16{1 << 14}, 1000))},
	}))
	g := gametest.At(t, t.TempDir())
	g.Bank = bank.Generated{}
	peak := g.ListenForPeak()
	h := highlight{game: g.Game, entry: library.Entry{Path: folder}}
	h.open()
	defer h.forget()
	g.Await(func() bool { return peak() > 0.05 })
}
