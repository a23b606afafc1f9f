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
		Lamp:    lampOf(r.Judge().Tally()),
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

// Analyse works out the ratings, lamps and skill of the plays that were stored without them, on every processor.
// It writes nothing, so a database of an earlier release stays one.
func (s *Store) Analyse() {
	if s == nil {
		return
	}
	plays := s.unanalysed()
	var working sync.WaitGroup
	for share := range slices.Chunk(plays, 1+len(plays)/runtime.GOMAXPROCS(0)) {
		working.Go(func() { s.analyseEach(share) })
	}
	working.Wait()
}

// AnalyseInBackground is Analyse on one other goroutine, which stores what it finds. The latest plays come first.
// Only the first call does anything. Close stops it, and the next run carries on.
func (s *Store) AnalyseInBackground() {
	if s != nil && !s.analysing.Swap(true) {
		s.writer.running.Go(func() { s.analyseAndStore(s.unanalysed()) })
	}
}

// PauseAnalysis stops or resumes the analysis of plays, so that a song can have the processor to itself.
func (s *Store) PauseAnalysis(paused bool) {
	if s != nil {
		s.analysisGate.setShut(paused)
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

func (s *Store) analyseAndStore(plays []Play) {
	for batch := range slices.Chunk(plays, analysisBatch) {
		var changes []change
		for _, p := range s.analyseEach(batch) {
			changes = append(changes, change{apply: func(tx *sql.Tx) error { return updateAnalysis(tx, p) }})
		}
		if len(changes) > 0 {
			s.writer.Lock()
			_ = s.commit(changes) // the analyses are only a cache, which the next run can fill again
			s.writer.Unlock()
		}
	}
}

// analyseEach analyses some of the store's plays, until it is closed. It returns those whose replays could be read.
func (s *Store) analyseEach(plays []Play) (analysed []Play) {
	for _, p := range plays {
		s.analysisGate.pass()
		if s.closing.Load() {
			break
		}
		replay, err := s.Replay(p)
		if err == nil { // otherwise, watching the replay says what is wrong with it
			p.analyse(replay)
			analysed = append(analysed, p)
		}
		unlock := s.lock()
		stored := s.stored(p)
		stored.unreadable = err != nil
		if err == nil {
			stored.rating = p.rating
			stored.analysis = p.analysis
			s.skills = nil
		}
		unlock()
	}
	return analysed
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
