package judge

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
)

// Replay is all of a play. It carries its chart and rules, so it is judged the same without its
// song, and after the arranger has changed.
type Replay struct {
	Record
	File   string // the name of the song's file, without its folder
	Span   chart.Span
	Chart  chart.Chart // the notes that were judged
	Inputs []Input
	// DrumParts lists which values of Part in the chart's notes are drums, for playing it without its song.
	DrumParts []int32 `json:",omitempty"`
}

// Record is what was played, when, and how it went.
type Record struct {
	Song chart.Hash
	// Reading numbers the way of reading songs that gave that id. The profile sets it.
	Reading                 int `json:",omitempty"`
	Title, Artist, PartName string
	Part                    string
	Lanes                   int
	Level                   chart.Level
	// Transposition is the semitones by which the song was moved from its own key. The chart has been moved with it.
	Transposition int `json:",omitempty"`
	// Shuffle is the seed by which the lanes were shuffled, or 0 if they were not. The replay's chart has been shuffled with it.
	Shuffle uint32 `json:",omitempty"`
	// NoHolds is set if holds were played as taps. The replay's chart then has none.
	NoHolds bool `json:",omitempty"`
	// ChartHash is the hash of the whole chart, even if only some bars were played, and before any shuffle.
	ChartHash chart.Hash
	Rules     Rules
	// Speed is the slowest of the play.
	Speed float64
	// Ranked is set for an unaided play of the whole song, at full speed or faster.
	Ranked bool
	// Complete is set for an unaided play of the whole song, at any speed. It can be a best at that speed.
	Complete bool `json:",omitempty"`
	Played   time.Time
	Totals
}

// Judge judges the replay again.
func (r Replay) Judge() *Judge { return Run(r.Chart, r.Rules, r.Inputs) }

// Verify returns an error unless the replay's inputs give the result that it claims.
func (r Replay) Verify() error {
	if got := r.Judge().Tally().Totals(); got != r.Totals {
		return fmt.Errorf("the replay claims %v, but its inputs give %v", r.Totals, got)
	}
	slowsDown := func(in Input) bool { return in.Kind == Speed && in.Speed < 1 }
	if r.Ranked && slices.ContainsFunc(r.Inputs, slowsDown) {
		return errors.New("the replay claims full speed, but its inputs slow the song")
	}
	return nil
}
