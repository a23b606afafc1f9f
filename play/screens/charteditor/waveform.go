package charteditor

import (
	"math"
	"slices"
	"sync/atomic"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/audio/song"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/skin/scene"
)

const (
	levelFrames = audio.Rate / 500 // of sound, that are measured as one level
	batchLevels = 2500             // that are measured before the screen is given them
	longestWave = time.Hour        // past which nothing is measured
	waveColumns = 600              // that a view has at most
)

// level is how loud a short stretch of sound is.
type level struct {
	peak  float32
	power float32 // the mean square
}

// waveform is the levels of a song's sound, which arrive from another goroutine.
type waveform struct {
	open     func() audio.Source // nil once measuring has started
	stopped  atomic.Bool
	levels   []level       // from the song's start
	loudest  float32       // of their peaks
	recorded time.Duration // where the recording ends, if there is one
	pending  bool          // more levels are to come
}

// start measures the sound of a song of some length in the background, the first time that it is called.
func (w *waveform) start(g *play.Game, length time.Duration) {
	open := w.open
	if open == nil {
		return
	}
	w.open = nil
	w.pending = true
	work := func() (recorded time.Duration, _ error) {
		source := open()
		if source == nil {
			return 0, nil
		}
		if recording, ok := source.(audio.Loader); ok {
			recorded = min(recording.End(), longestWave)
		}
		w.measure(audio.Blocking(source), min(max(length, recorded), longestWave), func(batch []level) {
			g.Post(func() { w.add(batch) })
		})
		return recorded, song.Close(source)
	}
	play.Background(g, work, func(recorded time.Duration, err error) {
		w.recorded = recorded
		w.pending = false
		if err != nil {
			g.Fail("notice.unheard", err)
		}
	})
}

func (w *waveform) stop() { w.stopped.Store(true) }

// measure renders a source up to a time, and gives its levels to found in batches.
func (w *waveform) measure(source audio.Source, end time.Duration, found func([]level)) {
	const levelsInBlock = 10
	block := make([][2]float64, levelsInBlock*levelFrames)
	source.Seek(0)
	for frame := int64(0); audio.Duration(frame) < end && !w.stopped.Load(); {
		batch := make([]level, 0, batchLevels)
		for len(batch) < batchLevels && audio.Duration(frame) < end {
			clear(block)
			source.Render(block, audio.Duration(frame), 1)
			for samples := range slices.Chunk(block, levelFrames) {
				batch = append(batch, levelOf(samples))
			}
			frame += int64(len(block))
		}
		found(batch)
	}
}

// levelAt returns the index of the level that a time falls in.
func levelAt(t time.Duration) int { return int(t.Seconds() * audio.Rate / levelFrames) }

func levelOf(samples [][2]float64) level {
	var peak, sum float64
	for _, sample := range samples {
		peak = max(peak, math.Abs(sample[0]), math.Abs(sample[1]))
		sum += (sample[0]*sample[0] + sample[1]*sample[1]) / 2
	}
	return level{peak: float32(peak), power: float32(sum / float64(len(samples)))}
}

func (w *waveform) add(batch []level) {
	w.levels = append(w.levels, batch...)
	for _, l := range batch {
		w.loudest = max(w.loudest, l.peak)
	}
}

// appendColumns appends the columns of a window. Each always covers the same levels, so that none flickers as the view moves.
func (w *waveform) appendColumns(columns []scene.RollLevel, window chart.Span, place func(time.Duration) float32) []scene.RollLevel {
	if w.loudest == 0 {
		return columns
	}
	placeOf := func(index int) float32 { return place(audio.Duration(int64(index) * levelFrames)) }
	width := levelAt(window.Length())/waveColumns + 1
	end := min(levelAt(window.To)+1, len(w.levels))
	for first := max(0, levelAt(window.From)/width*width); first < end; first += width {
		var column level
		for _, l := range w.levels[first:min(first+width, len(w.levels))] {
			column.peak = max(column.peak, l.peak)
			column.power += l.power / float32(width)
		}
		average := float32(math.Sqrt(float64(column.power)))
		columns = append(columns, scene.RollLevel{From: placeOf(first), To: placeOf(first + width), Peak: column.peak / w.loudest, Average: average / w.loudest})
	}
	return columns
}
