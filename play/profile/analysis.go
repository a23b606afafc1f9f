package profile

import (
	"database/sql"
	"encoding/binary"
	"runtime"
	"slices"
	"sync"

	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/skill"
)

// analysisVersion goes up when a replay would be analysed differently. Stored plays are then analysed again.
const analysisVersion = 1

// analysisBatch is how many plays are analysed between two writes.
const analysisBatch = 100

// analysis is what takes a play's replay to work out. It is stored as its fields' bytes, so all have a fixed size.
type analysis struct {
	Version     uint8 // 0 until the play has been analysed
	Lamp        Lamp
	Rating      float64           // of the notes that were played, at their speed
	Counts      bool              // the play counts towards the skill
	Performance skill.Performance // zero unless it does
}

// analyse fills in what a play's replay shows.
func (p *Play) analyse(r judge.Replay) {
	p.rating = arrange.Rating(r.Chart)
	p.analysis = analysis{
		Version: analysisVersion,
		Lamp:    LampOf(r.Judge().Tally()),
		Rating:  arrange.RatingAt(r.Chart, r.Speed),
		Counts:  wholeAndUnaided(r),
	}
	if p.analysis.Counts {
		p.analysis.Performance = skill.Measure(r)
	}
}

// wholeAndUnaided reports whether a play was of the whole song, without wait mode.
// The first release did not say so of a slowed play, but its replay shows it.
func wholeAndUnaided(r judge.Replay) bool {
	if r.Ranked || r.Complete {
		return true
	}
	waited := r.Rules.Early == r.Rules.Widest()
	return r.Reading == 0 && !waited && r.Chart.Hash() == r.ChartHash
}

func (p *Play) analysed() bool { return p.analysis.Version == analysisVersion }

func (p *Play) awaitsAnalysis() bool { return !p.analysed() && !p.unreadable }

// Rating returns the rating of the notes that were played, at their speed. It is 0 until the play has been analysed.
func (p Play) Rating() float64 { return p.analysis.Rating }

// Lamp returns the play's lamp. It is NoLamp until the play has been analysed.
func (p Play) Lamp() Lamp { return p.analysis.Lamp }

// Analyse works out the ratings, lamps and skill of the plays that were stored without them, and stores those.
// It reads the replay of each such play, on every processor.
func (s *Store) Analyse() {
	if s != nil {
		s.analyseAll(s.unanalysed(), runtime.GOMAXPROCS(0))
	}
}

// AnalyseInBackground is Analyse on one other goroutine, which Close stops. The latest plays come first.
// Only the first call does anything.
func (s *Store) AnalyseInBackground() {
	if s != nil && !s.analysing.Swap(true) {
		s.writer.running.Go(func() { s.analyseAll(s.unanalysed(), 1) })
	}
}

// unanalysed returns the plays that are still to be analysed, the latest first.
func (s *Store) unanalysed() (due []Play) {
	defer s.lock()()
	for p := range s.eachPlay {
		if p.awaitsAnalysis() {
			due = append(due, *p)
		}
	}
	slices.SortFunc(due, func(a, b Play) int { return byDate(b, a) })
	return due
}

func (s *Store) analyseAll(plays []Play, workers int) {
	for batch := range slices.Chunk(plays, analysisBatch) {
		var working sync.WaitGroup
		for share := range slices.Chunk(batch, (len(batch)+workers-1)/workers) {
			working.Go(func() { s.analyseEach(share) })
		}
		working.Wait()
		s.keepAnalyses(batch)
		if s.closing.Load() {
			return
		}
	}
}

func (s *Store) analyseEach(plays []Play) {
	for i := range plays {
		if s.closing.Load() {
			return
		}
		replay, err := s.Replay(plays[i])
		if err != nil {
			plays[i].unreadable = true // watching the replay says what is wrong with it
			continue
		}
		plays[i].analyse(replay)
	}
}

// keepAnalyses copies the analyses of some plays into the store, and writes them.
func (s *Store) keepAnalyses(plays []Play) {
	var changes []change
	unlock := s.lock()
	for _, p := range plays {
		stored := s.stored(p)
		stored.unreadable = p.unreadable
		if p.analysed() && !stored.analysed() {
			stored.rating = p.rating
			stored.analysis = p.analysis
			changes = append(changes, change{apply: func(tx *sql.Tx) error { return updateAnalysis(tx, p) }})
		}
	}
	s.skills = nil
	unlock()
	if len(changes) == 0 {
		return
	}
	s.writer.Lock()
	defer s.writer.Unlock()
	_ = s.commit(changes) // the analyses are only a cache, which the next run can fill again
}

func updateAnalysis(tx *sql.Tx, p Play) error {
	encoded, err := p.analysis.encode()
	if err != nil {
		return err
	}
	const update = "UPDATE plays SET strain_rating = ?, analysis = ? WHERE song = ? AND played = ?"
	_, err = tx.Exec(update, p.rating, encoded, p.storedUnder.String(), p.Played.UnixNano())
	return err
}

func (a analysis) encode() ([]byte, error) { return binary.Append(nil, binary.LittleEndian, a) }

// Scan reads a stored analysis. One that is missing, damaged or of another version is left to be worked out again.
func (a *analysis) Scan(stored any) error {
	encoded, _ := stored.([]byte)
	_, err := binary.Decode(encoded, binary.LittleEndian, a)
	if err != nil || a.Version != analysisVersion || a.Lamp > AllPerfect {
		*a = analysis{}
	}
	return nil
}
