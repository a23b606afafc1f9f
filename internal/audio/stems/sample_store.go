package stems

import (
	"fmt"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"
	"weak"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/problem"
)

// The bounds on what a song's samples keep in memory.
const (
	sampleBudget    = 96 << 20  // bytes of decoded blocks, which is about seven minutes of sound
	mostOpenSamples = 64        // files that stay open, because more of them is still to be decoded
	openSampleBytes = 128 << 20 // in those files together
	// mostSampleHours is for all the samples together. A tape takes memory for its length even before any of it is
	// decoded, and a damaged file of a few bytes can claim to last a day.
	mostSampleHours = 200
)

var errLongSamples = fmt.Errorf("the song's samples together last longer than the limit of %d hours", mostSampleHours)

// sampleStore holds what has been decoded of a song's samples. Any number of sources may share it.
// The sound callback touches its atomic fields only.
type sampleStore struct {
	samples  []sample
	measured atomic.Int64 // how many of them have a tape
	dropped  atomic.Int64 // how many blocks have had to make room

	mutex   sync.Mutex    // guards the rest, and the samples but for their tapes
	held    []piece       // the blocks that are decoded
	room    int           // in bytes, for more
	length  time.Duration // of all the tapes together
	open    []*sample     // those that have a track, the longest unused first
	surveys int64         // how many times a loader has worked out what it needs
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
		st.addTape(s)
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

// addTape gives a sample its tape, which is empty unless the sample has a track that can be played.
func (st *sampleStore) addTape(s *sample) {
	var frames int64
	if s.track != nil {
		frames = s.track.Frames()
	}
	if st.length+audio.Duration(frames) > mostSampleHours*time.Hour {
		s.track = nil
		s.fault = unplayable(s.file, errLongSamples)
		frames = 0
	}
	st.length += audio.Duration(frames)
	t := newTape(frames)
	s.needs = make([]need, len(t.blocks))
	s.tape.Store(t)
	st.measured.Add(1)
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
