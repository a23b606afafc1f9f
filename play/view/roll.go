package view

import (
	"iter"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/skin/scene"
)

// The range of pitches that a roll shows.
const (
	fewestRows = 30
	rowMargin  = 2  // rows beyond the highest and the lowest note
	spareRows  = 12 // a range is kept until it has this many more rows than its notes need
)

// Music is the notes that a roll can show.
type Music struct {
	Notes  []chart.LaneNote // in time order
	melody []bool           // for each of Notes
	finder timeline[chart.LaneNote]
}

// NewMusic prepares notes for a roll, and marks those that are among the melody's. Both lists are in time order.
func NewMusic(notes []chart.LaneNote, melody []chart.Note) *Music {
	m := &Music{Notes: notes, melody: make([]bool, len(notes))}
	m.finder.reset(notes, spanOfNote)
	var sungUntil [chart.PianoLanes]time.Duration // for each pitch, just past the start of its latest note in the melody
	for i, n := range notes {
		for ; len(melody) > 0 && melody[0].Time <= n.Time+chart.ChordSpread; melody = melody[1:] {
			sungUntil[melody[0].Pitch] = melody[0].Time + 1
		}
		m.melody[i] = n.Time < sungUntil[n.Pitch]
	}
	return m
}

// Within yields the index and the value of each note that reaches into a span.
func (m *Music) Within(span chart.Span) iter.Seq2[int, chart.LaneNote] {
	return m.finder.within(span)
}

// Roll is what a scene shows of a stretch of a song, as a piano roll. Set its Window and call Fill.
type Roll struct {
	scene.Roll
	Window chart.Span

	// What the notes show.
	Hands, Melody, Fingers bool
	Shade                  func(chart.LaneNote) scene.Shade // colours them in place of Hands, unless it is nil
}

// Fill shows the notes and the lines that are in the window. It takes the same time however long the song is.
func (r *Roll) Fill(music *Music, song *chart.Song, picked func(chart.LaneNote) bool) {
	r.Notes = r.Notes[:0]
	for i, n := range music.Within(r.Window) {
		if len(r.Notes) == mostNotes {
			break
		}
		shown := scene.RollNote{
			Pitch:  int(n.Pitch),
			From:   r.Place(n.Time),
			To:     r.Place(n.Fades()),
			Melody: r.Melody && music.melody[i],
			Picked: picked(n),
		}
		if r.Shade != nil {
			shown.Shade = r.Shade(n)
		} else if r.Hands {
			shown.Shade = HandShade(n.Hand)
		}
		if r.Fingers {
			shown.Marking = markingOf(n)
		}
		r.Notes = append(r.Notes, shown)
	}
	r.fitPitches()
	r.fillLines(song)
}

// Place returns how far across the roll a song time lies.
func (r *Roll) Place(at time.Duration) float32 {
	return float32(float64(at-r.Window.From) / float64(r.Window.Length()))
}

// TimeAt returns the song time at a share of the roll's width. A share outside the roll counts as its edge.
func (r *Roll) TimeAt(across float32) time.Duration {
	return r.Window.From + time.Duration(float64(min(max(across, 0), 1))*float64(r.Window.Length()))
}

// PitchAt returns the pitch at a share of the roll's height, from its top.
func (r *Roll) PitchAt(down float32) uint8 {
	rows := r.Highest - r.Lowest + 1
	return uint8(min(max(r.Highest-int(down*float32(rows)), r.Lowest), r.Highest))
}

// fitPitches makes room for the notes in view. It keeps the range if it can, so that the rows stand still.
func (r *Roll) fitPitches() {
	const middleC = 60
	if len(r.Notes) == 0 && r.Highest > 0 {
		return
	}
	lowest, highest := middleC, middleC
	for i, n := range r.Notes {
		if i == 0 {
			lowest, highest = n.Pitch, n.Pitch
		}
		lowest = min(lowest, n.Pitch)
		highest = max(highest, n.Pitch)
	}
	rows := min(max(highest-lowest+1+2*rowMargin, fewestRows), chart.PianoLanes)
	if lowest >= r.Lowest && highest <= r.Highest && r.Highest-r.Lowest < rows+spareRows {
		return
	}
	r.Lowest = min(max((lowest+highest+1-rows)/2, 0), chart.PianoLanes-rows)
	r.Highest = r.Lowest + rows - 1
}

func (r *Roll) fillLines(song *chart.Song) {
	grid := &song.Grid
	r.Lines = r.Lines[:0]
	if r.Window.From <= 0 { // even a pickup, which has no bar line, is numbered
		r.Lines = append(r.Lines, scene.RollLine{At: r.Place(0), Bar: 1})
	}
	for beat := range beatsIn(grid, chart.Span{From: max(r.Window.From, 1), To: r.Window.To}) {
		line := scene.RollLine{At: r.Place(beat.time)}
		if beat.downbeat {
			line.Bar, _ = grid.Bar(beat.tick)
		}
		r.Lines = append(r.Lines, line)
	}
	for i, line := range r.Lines {
		if line.Bar > 0 && song.HasPrintedBars() && line.Bar <= len(song.Score.Bars) {
			r.Lines[i].Printed = song.BarNumber(line.Bar)
		}
	}
}
