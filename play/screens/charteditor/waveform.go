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
	readingFrames = audio.Rate / 500 // of sound, that are measured as one reading
	batchReadings = 2500             // that are measured before the screen is given them
	longestWave   = time.Hour        // past which nothing is measured
	waveColumns   = 600              // that a view has at most
)

// reading is how loud a short stretch of sound is.
type reading struct {
	peak  float32
	power float32 // the mean square
}

// waveform is the readings of a song's sound, which arrive from another goroutine.
type waveform struct {
	open     func() audio.Source // nil once measuring has started
	stopped  atomic.Bool
	readings []reading     // from the song's start
	loudest  float32       // of their peaks
	recorded time.Duration // where the recording ends, if there is one
	pending  bool          // more readings are to come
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
		w.measure(audio.Blocking(source), min(max(length, recorded), longestWave), func(batch []reading) {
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

// measure renders a source up to a time, and gives its readings to found in batches.
func (w *waveform) measure(source audio.Source, end time.Duration, found func([]reading)) {
	const readingsInBlock = 10
	block := make([][2]float64, readingsInBlock*readingFrames)
	source.Seek(0)
	for frame := int64(0); audio.Duration(frame) < end && !w.stopped.Load(); {
		batch := make([]reading, 0, batchReadings)
		for len(batch) < batchReadings && audio.Duration(frame) < end {
			clear(block)
			source.Render(block, audio.Duration(frame), 1)
			for samples := range slices.Chunk(block, readingFrames) {
				batch = append(batch, readingOf(samples))
			}
			frame += int64(len(block))
		}
		found(batch)
	}
}

// readingAt returns the index of the reading that a time falls in.
func readingAt(t time.Duration) int { return int(t.Seconds() * audio.Rate / readingFrames) }

func readingOf(samples [][2]float64) reading {
	var peak, sum float64
	for _, sample := range samples {
		peak = max(peak, math.Abs(sample[0]), math.Abs(sample[1]))
		sum += (sample[0]*sample[0] + sample[1]*sample[1]) / 2
	}
	return reading{peak: float32(peak), power: float32(sum / float64(len(samples)))}
}

func (w *waveform) add(batch []reading) {
	w.readings = append(w.readings, batch...)
	for _, r := range batch {
		w.loudest = max(w.loudest, r.peak)
	}
}

// appendColumns appends the columns of a window. Each always covers the same readings, so that none flickers as the view moves.
func (w *waveform) appendColumns(columns []scene.RollLevel, window chart.Span, place func(time.Duration) float32) []scene.RollLevel {
	if w.loudest == 0 {
		return columns
	}
	placeOf := func(index int) float32 { return place(audio.Duration(int64(index) * readingFrames)) }
	width := readingAt(window.Length())/waveColumns + 1
	end := min(readingAt(window.To)+1, len(w.readings))
	for first := max(0, readingAt(window.From)/width*width); first < end; first += width {
		var column reading
		for _, r := range w.readings[first:min(first+width, len(w.readings))] {
			column.peak = max(column.peak, r.peak)
			column.power += r.power / float32(width)
		}
		average := float32(math.Sqrt(float64(column.power)))
		columns = append(columns, scene.RollLevel{From: placeOf(first), To: placeOf(first + width), Peak: column.peak / w.loudest, Average: average / w.loudest})
	}
	return columns
}
