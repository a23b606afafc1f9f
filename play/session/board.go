package session

import (
	"cmp"
	"slices"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/profile"
)

// Board returns the board on which a play of the session competes, under some rules and at a speed.
func (s Session) Board(songID chart.Hash, rules judge.Rules, speed float64) profile.Board {
	board := profile.BoardOf(songID, s.unshuffledChart(), rules, speed)
	if s.modifiers.Shuffle != 0 {
		return board.Shuffled()
	}
	return board
}

// ChartHashes returns each hash that a play of the session may be stored with.
// A drum part has two: one for a kit and one for the fingers.
func (s Session) ChartHashes() []chart.Hash {
	hashes := []chart.Hash{s.unshuffledChart().Hash()}
	if other, ok := s.OtherDrumChart(); ok {
		hashes = append(hashes, s.withChart(other).unshuffledChart().Hash())
	}
	return hashes
}

// HitsOf returns the hits of a replay on the session's board, in the order of the session's own notes.
// Another shuffle has each row's notes in another order, and a hold must be compared with a hold.
func (s Session) HitsOf(replay judge.Replay) []judge.Hit {
	hits := replay.Judge().Hits()
	if replay.Shuffle == s.modifiers.Shuffle || len(hits) != len(s.Chart.Notes) {
		return hits
	}
	theirs := byTimeAndLength(replay.Chart.Notes)
	ordered := make([]judge.Hit, len(hits))
	for i, own := range byTimeAndLength(s.Chart.Notes) {
		ordered[own] = hits[theirs[i]]
	}
	return ordered
}

// byTimeAndLength returns the indexes of some notes, in an order that no shuffle changes.
func byTimeAndLength(notes []chart.LaneNote) []int {
	indexes := make([]int, len(notes))
	for i := range indexes {
		indexes[i] = i
	}
	slices.SortFunc(indexes, func(a, b int) int {
		return cmp.Or(cmp.Compare(notes[a].Time, notes[b].Time), cmp.Compare(notes[a].Length, notes[b].Length))
	})
	return indexes
}
