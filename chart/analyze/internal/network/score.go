package network

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// Sequence is what a network reads. Several goroutines may use it at once.
type Sequence interface {
	Len() int
	// Describe appends the features of a row.
	Describe(features []float32, row int) []float32
}

// mostScores is how many of a network's outputs are used. It has more only because of Lanes.
const mostScores = 2

// Scores is what a network says of one row.
type Scores [mostScores]Odds

// windowRows is how many rows are scored at a time. They fit in a processor's cache.
const windowRows = 1024

// window is some rows of a sequence, from start on, and where their scores go.
type window struct {
	sequence Sequence
	start    int
	scores   []Scores
}

// Score returns the scores of each row of a sequence.
func (n Network) Score(sequence Sequence) []Scores { return n.ScoreEach([]Sequence{sequence})[0] }

// ScoreEach is Score for several sequences. The work is shared among the processor's cores.
func (n Network) ScoreEach(sequences []Sequence) [][]Scores {
	all := make([][]Scores, len(sequences))
	var windows []window
	longest := 0
	for i, sequence := range sequences {
		all[i] = make([]Scores, sequence.Len())
		longest = max(longest, sequence.Len())
		for start := 0; start < sequence.Len(); start += windowRows {
			windows = append(windows, window{sequence, start, all[i][start:min(sequence.Len(), start+windowRows)]})
		}
	}
	var taken atomic.Int64
	var workers sync.WaitGroup
	for range min(len(windows), runtime.NumCPU()) {
		workers.Go(func() {
			s := n.newScorer(longest)
			for i := int(taken.Add(1)); i <= len(windows); i = int(taken.Add(1)) {
				s.score(windows[i-1])
			}
		})
	}
	workers.Wait()
	return all
}

// scorer has the memory to score one window at a time.
type scorer struct {
	layers []Layer
	margin int // rows further away than this have no say in a row's scores

	features, sums, active, outputs Matrix
}

func (n Network) newScorer(longestSequence int) *scorer {
	s := &scorer{layers: n.Layers}
	for _, l := range n.Layers {
		s.margin += l.Reach
	}
	rows := min(longestSequence, windowRows+2*s.margin)
	first, last := n.Layers[0], n.Layers[len(n.Layers)-1]
	s.features = NewMatrix(rows, first.Inputs())
	s.sums = NewMatrix(rows, len(first.Bias))
	s.active = NewMatrix(rows, len(first.Bias))
	s.outputs = NewMatrix(rows, len(last.Bias))
	return s
}

func (s *scorer) score(w window) {
	from := max(0, w.start-s.margin)
	rows := min(w.sequence.Len(), w.start+len(w.scores)+s.margin) - from
	features, outputs := s.features.Slice(0, rows), s.outputs.Slice(0, rows)
	sums, active := s.sums.Slice(0, rows), s.active.Slice(0, rows)
	for i := range rows {
		w.sequence.Describe(features.Row(i)[:0], from+i)
	}
	clear(sums.Values)
	s.layers[0].Add(sums, features)
	for _, l := range s.layers[1 : len(s.layers)-1] {
		Rectify(active, sums)
		l.Add(sums, active)
	}
	Rectify(active, sums)
	clear(outputs.Values)
	s.layers[len(s.layers)-1].Add(outputs, active)
	for i := range w.scores {
		for j, output := range outputs.Row(w.start - from + i)[:mostScores] {
			w.scores[i][j] = oddsOf(output)
		}
	}
}
