package stems

import (
	"sync/atomic"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/audio/decode"
	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/problem"
)

// sample is one of a chart's audio files.
type sample struct {
	file  chart.File
	tape  atomic.Pointer[tape] // nil until the file has been opened, and empty if it cannot be
	track *track               // nil while the file is closed
	needs []need               // for each block of the tape
	fault error
}

// firstMissing returns the first piece of a sample that is not decoded, if there is one.
func (s *sample) firstMissing() (_ piece, missing bool) {
	t := s.tape.Load()
	if t == nil {
		return piece{sample: s}, true
	}
	for i := range t.blocks {
		if t.blocks[i].Load() == nil {
			return piece{sample: s, block: i}, true
		}
	}
	return piece{}, false
}

// openSample returns a sample's track, or why it has none. A file with no sound in it has neither:
// authors use those to silence a note.
func openSample(file chart.File) (*track, error) {
	data, err := file.Read()
	if err != nil {
		return nil, unplayable(file, files.Explain(file.Path, err))
	}
	t, err := openTrack(file.Path, data, chart.MP3Gapless)
	switch {
	case len(data) == 0 || err != nil && decode.IsEmpty(data):
		return nil, nil
	case err != nil:
		return nil, unplayable(file, err)
	}
	return t, nil
}

func unplayable(file chart.File, err error) error {
	return problem.From(file.Path, err).Repaired("the song plays without it")
}

// damageIn returns the damage that has been met in a sample. Old editors often stated more sound than
// they wrote, and nothing of such a sample is lost.
func damageIn(t *track) error {
	if t.CutShort() {
		return nil
	}
	return t.Err()
}

// piece is one block of a sample.
type piece struct {
	sample *sample
	block  int
}

func (p piece) need() need { return p.sample.needs[p.block] }

func (p piece) frames() int {
	return int(min(blockFrames, p.sample.tape.Load().length-int64(p.block)<<blockShift))
}

func (p piece) bytes() int { return blockBytes(1, p.frames()) }

// need says when a block was last found to be wanted, and how far it then was from being played.
type need struct {
	survey   int64
	distance time.Duration
}

func (n need) weakerThan(other need) bool {
	return n.survey < other.survey || n.survey == other.survey && n.distance > other.distance
}
