package stems

import (
	"fmt"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"
	"weak"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/audio/decode"
	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/problem"
)

// The bounds on what a song's samples keep in memory.
const (
	sampleBudget    = 96 << 20  // bytes of decoded blocks, which is about seven minutes of sound
	mostOpenSamples = 64        // files that stay open, because more of them is still to be decoded
	openSampleBytes = 128 << 20 // in those files together
)

// sampleStore holds what has been decoded of a song's samples. Any number of sources may share it.
// The sound callback touches its atomic fields only.
type sampleStore struct {
	samples  []sample
	measured atomic.Int64 // how many of them have a tape
	dropped  atomic.Int64 // how many blocks have had to make room

	mutex   sync.Mutex // guards the rest, and the samples but for their tapes
	held    []piece    // the blocks that are decoded
	room    int        // in bytes, for more
	open    []*sample  // those that have a track, the longest unused first
	surveys int64      // how many times a loader has worked out what it needs
}

// sample is one of a chart's audio files.
type sample struct {
	file  chart.File
	tape  atomic.Pointer[tape] // nil until the file has been opened, and empty if it cannot be
	track *track               // nil while the file is closed
	needs []need               // for each block of the tape
	fault error
}

// piece is one block of a sample.
type piece struct {
	sample *sample
	block  int
}

// need says when a block was last found to be wanted, and how far it then was from being played.
type need struct {
	survey   int64
	distance time.Duration
}

func (n need) weakerThan(other need) bool {
	return n.survey < other.survey || n.survey == other.survey && n.distance > other.distance
}

// latestStore is the store that was asked for last. It lets a song start again at once, until its samples become garbage.
var latestStore struct {
	sync.Mutex
	first weak.Pointer[chart.File] // of those samples
	store *sampleStore
}

// storeOf returns the store of some samples, of which there is at least one.
func storeOf(samples []chart.File) *sampleStore {
	latestStore.Lock()
	defer latestStore.Unlock()
	if first := weak.Make(&samples[0]); first != latestStore.first || len(samples) != len(latestStore.store.samples) {
		latestStore.first = first
		latestStore.store = newSampleStore(samples)
		runtime.AddCleanup(&samples[0], forgetStore, first)
	}
	return latestStore.store
}

func forgetStore(first weak.Pointer[chart.File]) {
	latestStore.Lock()
	defer latestStore.Unlock()
	if latestStore.first == first {
		latestStore.store = nil
	}
}

func newSampleStore(samples []chart.File) *sampleStore {
	store := &sampleStore{samples: make([]sample, len(samples)), room: sampleBudget}
	for i, file := range samples {
		store.samples[i].file = file
	}
	return store
}

// measure returns a sample's tape, and opens its file first if that is needed.
func (st *sampleStore) measure(s *sample) *tape {
	st.mutex.Lock()
	defer st.mutex.Unlock()
	if s.tape.Load() == nil {
		st.openFile(s)
	}
	return s.tape.Load()
}

// fetch opens a piece's sample if it has no tape, and otherwise decodes the piece. It takes the place of blocks
// that are needed less, and reports false if those do not leave it room. The caller holds the mutex.
func (st *sampleStore) fetch(p piece) bool {
	s := p.sample
	t := s.tape.Load()
	if t == nil {
		st.openFile(s)
		return true
	}
	if !st.makeRoom(p) {
		return false
	}
	b := newBlock(1, p.frames())
	st.openFile(s)
	if s.track != nil { // a file that has gone since it was measured stays silent
		b.fill([]*track{s.track}, int64(p.block)<<blockShift)
		s.fault = damageIn(s.track)
	}
	t.blocks[p.block].Store(b)
	st.held = append(st.held, p)
	st.room -= p.bytes()
	if _, missing := s.firstMissing(); !missing {
		st.closeFile(s)
	}
	return true
}

// makeRoom drops blocks that are needed less than a piece until it fits, and reports whether it does.
// The garbage collector frees them once the sound callback has let go.
func (st *sampleStore) makeRoom(p piece) bool {
	for st.room < p.bytes() {
		weakest := 0
		for i, held := range st.held {
			if held.need().weakerThan(st.held[weakest].need()) {
				weakest = i
			}
		}
		dropped := st.held[weakest]
		if !dropped.need().weakerThan(p.need()) {
			return false
		}
		dropped.sample.tape.Load().blocks[dropped.block].Store(nil)
		st.held = slices.Delete(st.held, weakest, weakest+1)
		st.room += dropped.bytes()
		st.dropped.Add(1)
	}
	return true
}

// openFile gives a sample its track and its tape, unless it has them, and closes the files that are too many.
func (st *sampleStore) openFile(s *sample) {
	if s.track == nil {
		s.track, s.fault = openSample(s.file)
	}
	if s.tape.Load() == nil {
		t := newTape(0)
		if s.track != nil {
			t = newTape(s.track.Frames())
		}
		s.needs = make([]need, len(t.blocks))
		s.tape.Store(t)
		st.measured.Add(1)
	}
	if s.track == nil {
		return
	}
	st.open = append(without(st.open, s), s)
	bytes := 0
	for _, open := range st.open {
		bytes += open.track.Size()
	}
	for len(st.open) > mostOpenSamples || len(st.open) > 1 && bytes > openSampleBytes {
		bytes -= st.open[0].track.Size()
		st.closeFile(st.open[0])
	}
}

func (st *sampleStore) closeFile(s *sample) {
	s.track = nil
	st.open = without(st.open, s)
}

func without(samples []*sample, s *sample) []*sample {
	return slices.DeleteFunc(samples, func(other *sample) bool { return other == s })
}

// err returns the fault of the first sample that has one, with a count of the others.
func (st *sampleStore) err() error {
	st.mutex.Lock()
	defer st.mutex.Unlock()
	var faulty []*sample
	for i := range st.samples {
		if s := &st.samples[i]; s.fault != nil {
			faulty = append(faulty, s)
		}
	}
	if len(faulty) == 0 {
		return nil
	}
	first := problem.From(faulty[0].file.Path, faulty[0].fault)
	if len(faulty) > 1 {
		first.Message += fmt.Sprintf(" (one of %d samples with faults, which chart check lists)", len(faulty))
	}
	return first
}

// openSample returns a sample's track, or why it has none. A file with no sound in it has neither:
// authors use those to silence a note.
func openSample(file chart.File) (*track, error) {
	unplayable := func(err error) error { return problem.From(file.Path, err).Repaired("the song plays without it") }
	data, err := file.Read()
	if err != nil {
		return nil, unplayable(files.Explain(file.Path, err))
	}
	t, err := openTrack(file.Path, data, chart.MP3Gapless)
	switch {
	case len(data) == 0 || err != nil && decode.IsEmpty(data):
		return nil, nil
	case err != nil:
		return nil, unplayable(err)
	}
	return t, nil
}

// damageIn returns the damage that has been met in a sample. Old editors often stated more sound than
// they wrote, and nothing of such a sample is lost.
func damageIn(t *track) error {
	if t.CutShort() {
		return nil
	}
	return t.Err()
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

func (p piece) need() need { return p.sample.needs[p.block] }

func (p piece) frames() int {
	return int(min(blockFrames, p.sample.tape.Load().length-int64(p.block)<<blockShift))
}

func (p piece) bytes() int { return blockBytes(1, p.frames()) }
