package stems

import (
	"math"
	"slices"
	"sync"
)

const (
	blockShift  = 15
	blockFrames = 1 << blockShift // about 0.7 s
	guideShift  = 3               // the guide signal has a sample for every eight frames
	fullScale   = 1 << 15         // of a 16-bit sample
)

// block is a piece of every stem, decoded, with what the stretcher needs to know about it.
type block struct {
	stems    [][][2]int16
	guide    []float32 // all stems in mono, for matching waveforms
	energies []energy  // by cell, of all stems together
	onsets   []onset   // in order
}

// newBlock returns a block with room for some frames, which are fewer than blockFrames only at the end of a tape.
func newBlock(stems, frames int) *block {
	cells := (frames + cellFrames - 1) / cellFrames
	b := &block{stems: make([][][2]int16, stems), guide: make([]float32, cells*cellFrames>>guideShift), energies: make([]energy, cells)}
	for stem := range b.stems {
		b.stems[stem] = make([][2]int16, frames)
	}
	return b
}

// blockBytes returns about how much memory a block takes.
func blockBytes(stems, frames int) int {
	return frames*4*stems + frames>>guideShift*4 + frames/cellFrames*measures*4
}

// fill decodes the block that starts at a frame, all stems at once.
func (b *block) fill(tracks []*track, start int64) {
	var group sync.WaitGroup
	for i, t := range tracks {
		group.Go(func() {
			size := len(b.stems[i])
			frames := t.Read(start-onsetBefore, onsetBefore+size+onsetAfter)
			for j, f := range frames[onsetBefore:][:size] {
				b.stems[i][j] = [2]int16{quantize(f[0]), quantize(f[1])}
			}
			end := min(int64(size), max(0, t.Frames()-start))
			clear(b.stems[i][end:]) // the resampler's filter rings on past the file's end
			t.attacks.measure(frames)
		})
	}
	group.Wait()
	clear(b.guide)
	var all attacks
	for i, t := range tracks {
		for j := range b.stems[i] {
			b.guide[j>>guideShift] += float32(int32(b.stems[i][j][0]) + int32(b.stems[i][j][1]))
		}
		all.add(&t.attacks)
	}
	copy(b.energies, all.energies[cellsBefore:])
	b.onsets = slices.AppendSeq(b.onsets[:0], all.onsets(start))
}

// quantize returns the nearest 16-bit sample.
func quantize(sample float32) int16 {
	const lift = 1 << 20 // keeps the number above zero, where dropping the fraction rounds down; math.Round is slower
	nearest := int64(float64(sample)*fullScale+lift+0.5) - lift
	return int16(max(math.MinInt16, min(nearest, math.MaxInt16)))
}
