package align

import (
	"math"
	"slices"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/numeric"
)

// barEvidence is what speaks for one bar being where the tempo map puts it.
type barEvidence struct {
	chords  int
	skipped bool // the recording lacks some of it
	// pitches correlates the pitches that should start with those that do.
	pitches correlation
	// harmony correlates the chroma just after each chord.
	harmony correlation
	pitched int // the chords that it has heard
	// fits is the sum of the chords' fits, with the whole bar moved by each number of frames up to shiftReach.
	fits [2*shiftReach + 1]float32
	// strength is the sum of the squares of the chords' weights in that.
	strength float32
}

// shiftReach is in frames.
const shiftReach = 15

// correlation gathers pairs of numbers whose means are zero.
type correlation struct{ product, written, heard float64 }

func (c *correlation) add(written, heard []float32) {
	c.product += float64(numeric.Dot(written, heard))
	c.written += float64(numeric.Dot(written, written))
	c.heard += float64(numeric.Dot(heard, heard))
}

func (c *correlation) merge(other correlation, weight float64) {
	c.product += weight * other.product
	c.written += weight * other.written
	c.heard += weight * other.heard
}

func (c correlation) value() float64 { return c.product / math.Sqrt(c.written*c.heard+tiny) }

// weigh returns the evidence for the bars of the aligned grid up to the last. The grid has leadIn more ticks than the song's.
func (e *ear) weigh(grid chart.Grid, leadIn int64, last int, beats []beat) []barEvidence {
	chords := e.score.chords
	bars := make([]barEvidence, last)
	written, heard := newTable(len(chords), pitchBands), newTable(len(chords), pitchBands)
	barOf := make([]*barEvidence, len(chords))
	var curve [2*shiftReach + 1]float32
	for i := range chords {
		c := &chords[i]
		number, _ := grid.Bar(c.tick + leadIn)
		bar := &bars[number-1]
		barOf[i] = bar
		frame := round((grid.Time(c.tick+leadIn).Seconds() - sightingBias) / onsetStep)
		bar.chords++
		bar.skipped = bar.skipped || beats[beatBefore(beats, c.tick)].skipped || frame >= len(e.attacks)
		e.fit(curve[:], c, frame-shiftReach)
		addScaled(bar.fits[:], curve[:], 1)
		bar.strength += min(c.strength(), strongest) * min(c.strength(), strongest)
		e.compareHarmony(&bar.harmony, c.time, float64(frame)*onsetStep)
		copy(written.row(i), c.pitches[:])
		for at := frame + onsetDelay; at <= frame+onsetDelay+riseFrames && at < len(e.attacks); at++ {
			addScaled(heard.row(i), e.onsets.row(max(0, at)), 1/e.onsetSpread[max(0, at)])
		}
	}
	written, heard = distinctive(written), distinctive(heard)
	for i, bar := range barOf {
		if chords[i].tonal > 0 {
			bar.pitched++
			bar.pitches.add(written.row(i), heard.row(i))
		}
	}
	return bars
}

// compareHarmony adds the fifth of a second after a time in the song and after one in the recording.
func (e *ear) compareHarmony(harmony *correlation, written, heard float64) {
	for later := 1; later <= 4; later++ {
		i, j := round(written/chromaStep)+later, round(heard/chromaStep)+later
		if i < e.written.rows() && j < e.heard.rows() {
			harmony.add(e.written.row(i)[:12], e.heard.row(j)[:12])
		}
	}
}

// distinctive returns what sets each chord's pitches apart from the bands beside them and from the chords around it.
// Other music in the same key and tempo has as many onsets on the same pitches, but not in the same order.
func distinctive(chords table) table {
	const nearBands, nearChords = 3, 12
	for i := range chords.rows() {
		row := chords.row(i)
		addScaled(row, movingMean(row, nearBands), -1)
	}
	addScaled(chords.cells, chords.movingMeans(nearChords).cells, -1)
	return chords
}

// sharpness returns how much better a bar fits where it is than when it is moved by 30 ms or more.
func (b *barEvidence) sharpness() float64 {
	const near, far = 1, 3 // frames
	here := slices.Max(b.fits[shiftReach-near : shiftReach+near+1])
	elsewhere := max(slices.Max(b.fits[:shiftReach-far+1]), slices.Max(b.fits[shiftReach+far:]))
	return float64((here - elsewhere) / sqrt(b.strength+tiny))
}

// judge returns the confidence of each bar. A bar without notes has the lower of its neighbours'.
func judge(evidence []barEvidence) []Bar {
	bars := make([]Bar, len(evidence))
	whole, _ := playedPitches(evidence)
	previous := -1 // the last bar with notes
	for i := range evidence {
		if evidence[i].chords == 0 {
			continue
		}
		bars[i] = Bar{Confidence: confidenceOf(evidence, i, whole), Skipped: evidence[i].skipped}
		between := bars[i]
		if previous >= 0 {
			between.Confidence = min(between.Confidence, bars[previous].Confidence)
		}
		between.Skipped = previous >= 0 && between.Skipped && bars[previous].Skipped
		for rest := previous + 1; rest < i; rest++ {
			bars[rest] = between
		}
		previous = i
	}
	for rest := previous + 1; rest < len(bars); rest++ {
		bars[rest] = bars[previous]
	}
	return bars
}

// confidenceOf returns the confidence of a bar with notes. It needs both that the right pitches start, compared with
// how well they do in the whole song, and that they fit here clearly better than a little earlier or later.
func confidenceOf(evidence []barEvidence, i int, whole correlation) float64 {
	const (
		neighbourWeight = 0.2
		fewestPitched   = 3 // chords. A bar of drums has only its timing to go by
		enoughPitched   = 6 // to be judged without its neighbours
	)
	bar := &evidence[i]
	if bar.skipped {
		return 0
	}
	support := bar.sharpness() / doubtfulSharpness
	if bar.pitched >= fewestPitched {
		pitches := bar.pitches
		if bar.pitched < enoughPitched {
			for _, near := range evidence[max(0, i-1):min(len(evidence), i+2)] {
				pitches.merge(near.pitches, neighbourWeight)
			}
		}
		support = min(support, pitches.value()/max(doubtfulPitches*whole.value(), leastMatch))
	}
	return 1 - math.Exp2(-max(0, support))
}

// playedPitches returns the correlation of pitches over the bars that the recording plays, and their pitched chords.
func playedPitches(bars []barEvidence) (whole correlation, chords int) {
	for _, b := range bars {
		if !b.skipped {
			whole.merge(b.pitches, 1)
			chords += b.pitched
		}
	}
	return whole, chords
}

// match returns how surely the recording is of the song. Other music stays below one.
// It is the correlation of the pitches, against what chance can give for so many chords.
// It is less if the harmony does not agree too, as when only a riff is shared.
func match(bars []barEvidence) float64 {
	whole, played := playedPitches(bars)
	var harmony correlation
	pitched := 0
	for _, b := range bars {
		if !b.skipped {
			harmony.merge(b.harmony, 1)
		}
		pitched += b.pitched
	}
	if 2*played < pitched {
		return 0
	}
	return numeric.Clamp(harmony.value()/sureHarmony, 0, 1) * whole.value() / (leastMatch + chanceMatch/math.Sqrt(float64(played)))
}
