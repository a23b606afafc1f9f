package arrange

import (
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze"
)

// A hole in the tune is far worse for a learner than a note too many. So the levels keep the melody that analysis
// finds, and also each note on top of the music that carries it on, as when a tune passes from hand to hand.

const (
	tuneStep       = 7               // the most semitones that such a note lies below the tune's last
	tuneMemory     = 2 * time.Second // after a longer rest, the right hand may take the tune up anywhere
	longestRunNote = 400 * ms        // a longer note is no figuration, even after a grace note
	quickestTune   = 150 * ms        // a hand's notes that follow sooner are figuration, unless they are the melody
)

// tuneOf returns which notes every level asks for, listed by analyze.Place.
func tuneOf(song *chart.Song, hands analyze.Hands) [][]bool {
	melody := hands.Melody()
	isTune := make([][]bool, len(song.Parts))
	for part := range isTune {
		isTune[part] = make([]bool, len(song.Parts[part].Notes))
		for index := range isTune[part] {
			isTune[part][index] = melody.Has(analyze.Place{Part: part, Index: index})
		}
	}

	line := tuneLine{last: chart.Note{Time: -2 * tuneMemory}}
	var row topOfRow
	finishRow := func() {
		if line.takes(row, hands.Of(row.place)) {
			isTune[row.place.Part][row.place.Index] = true
		}
	}
	for place, n := range analyze.Places(song, hands.Both()) {
		if row.notes > 0 && n.Time-row.time > chart.ChordSpread {
			finishRow()
			row = topOfRow{}
		}
		row.add(place, n, melody.Has(place))
	}
	if row.notes > 0 {
		finishRow()
	}
	return isTune
}

// topOfRow is the highest of the notes that the two hands start together.
type topOfRow struct {
	time   time.Duration
	notes  int
	top    chart.Note
	place  analyze.Place
	melody bool // analysis says that top is the melody
}

func (r *topOfRow) add(place analyze.Place, n chart.Note, melody bool) {
	if r.notes == 0 {
		r.time = n.Time
	}
	if r.notes == 0 || n.Pitch > r.top.Pitch || n.Pitch == r.top.Pitch && melody {
		r.top = n
		r.place = place
		r.melody = melody
	}
	r.notes++
}

// tuneLine follows the tune from row to row.
type tuneLine struct {
	last     chart.Note       // of the tune
	calmFrom [2]time.Duration // when each hand's next note is no longer figuration
}

// takes reports whether the top of the next row, which a hand plays, is the tune.
func (l *tuneLine) takes(row topOfRow, hand chart.Hand) bool {
	n := row.top
	hurried := row.time < l.calmFrom[sideOf(hand)] && n.Length < longestRunNote
	l.calmFrom[sideOf(hand)] = row.time + quickestTune
	covered := l.last.End() > n.Time+n.Length/2 && l.last.Pitch > n.Pitch
	follows := int(n.Pitch) >= int(l.last.Pitch)-tuneStep
	if n.Time-l.last.End() > tuneMemory {
		follows = hand == chart.RightHand
	}
	if !row.melody && (hurried || covered || !follows) {
		return false
	}
	l.last = n
	return true
}
