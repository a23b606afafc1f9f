// Package edit changes a song's charts, sections and tempo map. It knows no screen, disk, sound or clock.
//
// A Document is one state of the work, and never changes. An Edit is a plain value that says what an author asked
// for, such as to move some notes. On a document it comes to a Change: exactly what is taken out and what is
// put in. A change can be reversed, and stored as JSON. A History keeps the changes, to undo and redo them.
//
// Ticks count in the song's FileGrid, so notes keep theirs when a bar line moves. The bars that an author sees may
// have been found by analysis, and then have ticks of their own. So ask the document for times, bars and snaps.
package edit

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/chart/midi"
)

// Document is the four levels of one part in one number of lanes, with the song's sections and tempo map.
// It never changes, so any goroutine may read it. The slices that it returns must not be changed either.
type Document struct {
	part     string
	lanes    int
	levels   [len(chart.Levels)][]Note // each in the order of compareNotes
	sections []Section                 // in the order of compareSections
	music    *music
}

// Note is one key press: a tap, or a hold if it has a length. No hold is shorter than Document.ShortestHold.
type Note struct {
	Tick   int64 `json:"tick"`
	Length int64 `json:"length,omitempty"`
	Lane   int   `json:"lane"`
	// Part and Pitch name the note of the music that it stands for. Part is an index in the song's Parts,
	// or chart.NoPart if no note starts with it.
	Part  int32 `json:"part"`
	Pitch uint8 `json:"pitch,omitempty"`
}

// End returns the tick at which a hold is released. A tap ends where it starts.
func (n Note) End() int64 { return n.Tick + n.Length }

func compareNotes(a, b Note) int {
	if !samePlace(a, b) {
		return ComparePlaces(a, b)
	}
	return cmp.Or(cmp.Compare(a.Length, b.Length), cmp.Compare(a.Part, b.Part), cmp.Compare(a.Pitch, b.Pitch))
}

// ComparePlaces orders notes as a level has them: by tick, and then by lane.
func ComparePlaces(a, b Note) int {
	if a.Tick != b.Tick {
		return cmp.Compare(a.Tick, b.Tick)
	}
	return cmp.Compare(a.Lane, b.Lane)
}

func samePlace(a, b Note) bool { return a.Tick == b.Tick && a.Lane == b.Lane }

// firstAt returns the index of the first of notes that starts at or after a tick.
func firstAt(notes []Note, tick int64) int {
	i, _ := slices.BinarySearchFunc(notes, tick, func(n Note, tick int64) int { return cmp.Compare(n.Tick, tick) })
	return i
}

// New returns the document of a choice of part and lanes: the song's lane track if it has that one, and otherwise
// the arranger's draft. The song must have been read from a MIDI file. The choice's level does not matter.
func New(song *chart.Song, choice library.Choice) (*Document, error) {
	if err := CheckLanes(choice.Lanes); err != nil {
		return nil, err
	}
	if len(song.Imported) > 0 {
		return nil, fmt.Errorf("a song in %s format must become a MIDI file to be edited", song.Origin.Format)
	}
	charts, err := chosenCharts(song, choice)
	if err != nil {
		return nil, err
	}
	d := &Document{part: charts[0].Part, lanes: charts[0].Lanes}
	d.music = newMusic(song, d.part)
	for rank, c := range charts {
		d.levels[rank] = d.notesOf(c)
	}
	for _, s := range song.Sections {
		d.sections = append(d.sections, Section{Tick: d.Tick(s.Time), Name: s.Name})
	}
	slices.SortFunc(d.sections, compareSections)
	return d, nil
}

// CheckLanes returns an error for lanes that a lane track cannot have, such as the piano's. Zero stands for the default.
func CheckLanes(lanes int) error {
	if lanes < 0 || lanes > chart.MaxLanes {
		return fmt.Errorf("only a chart of 1 to %d lanes can be edited", chart.MaxLanes)
	}
	return nil
}

// chosenCharts returns the four levels of a choice. A lane track of other lanes than those asked for is passed over.
func chosenCharts(song *chart.Song, choice library.Choice) ([]chart.Chart, error) {
	part, err := library.Part(song, choice.Part)
	if err != nil {
		return nil, err
	}
	if part.Authored && choice.Lanes != 0 && library.AuthoredLanes(song, part, choice.Lanes) != choice.Lanes {
		music := song.Music()
		if sounding, err := library.Part(music, part.ID); err == nil {
			return library.ChartsFor(music, sounding, choice), nil
		}
	}
	return library.ChartsFor(song, part, choice), nil
}

// notesOf returns a chart's notes as a lane track would hold them.
func (d *Document) notesOf(c chart.Chart) []Note {
	song := d.music.song()
	notes := make([]Note, len(c.Notes))
	for i, key := range c.Notes {
		n := Note{Tick: d.Tick(key.Time), Lane: key.Lane, Part: chart.NoPart}
		n.Length = d.holdOrTap(d.Tick(key.End()) - n.Tick)
		if _, sounds := song.NoteOf(key); sounds {
			n.Part = key.Part
			n.Pitch = key.Pitch
		}
		notes[i] = n
	}
	slices.SortFunc(notes, compareNotes)
	return slices.CompactFunc(notes, samePlace)
}

// Equal reports whether two states of a document have the same notes, sections and timing.
func (d *Document) Equal(other *Document) bool {
	return slices.EqualFunc(d.levels[:], other.levels[:], slices.Equal) && slices.Equal(d.sections, other.sections) &&
		slices.Equal(d.music.file.Tempos, other.music.file.Tempos) && slices.Equal(d.music.confidence, other.music.confidence)
}

// Part returns the id of the part that is charted.
func (d *Document) Part() string { return d.part }

// Lanes returns how many lanes the charts have.
func (d *Document) Lanes() int { return d.lanes }

// Time returns when a tick falls.
func (d *Document) Time(tick int64) time.Duration { return d.music.file.Time(tick) }

// Tick returns the tick nearest to a time.
func (d *Document) Tick(t time.Duration) int64 { return d.music.file.Tick(t) }

// FileGrid returns the grid that the document's ticks count in, with the tempo map that is saved.
func (d *Document) FileGrid() chart.Grid { return d.music.file }

// Bars returns the bars and beats that the game uses. Its ticks may not be the document's: go by its times.
func (d *Document) Bars() chart.Grid { return d.music.bars }

// BarTick returns the document's tick of a bar line.
func (d *Document) BarTick(bar int) int64 { return d.Tick(d.Bars().BarTime(bar)) }

// BarOf returns the bar that one of the document's ticks is in.
func (d *Document) BarOf(tick int64) int {
	bar := d.Bars().BarAt(d.Time(tick))
	switch { // a bar line that was found may lie between two of the file's ticks
	case tick >= d.BarTick(bar+1):
		return bar + 1
	case tick < d.BarTick(bar):
		return bar - 1
	}
	return bar
}

// ShortestHold returns the ticks below which a note is a tap.
func (d *Document) ShortestHold() int64 { return midi.ShortestHold(d.music.file) }

// holdOrTap returns a length as a lane track keeps it.
func (d *Document) holdOrTap(length int64) int64 {
	if length < d.ShortestHold() {
		return 0
	}
	return length
}

// Notes returns the notes of a level, by tick and then by lane. They do not overlap.
func (d *Document) Notes(level chart.Level) []Note {
	rank := slices.Index(chart.Levels[:], level)
	if rank < 0 {
		return nil
	}
	return d.levels[rank]
}

// Starting returns the notes of a level that start from one tick up to, but not at, another.
func (d *Document) Starting(level chart.Level, from, to int64) []Note {
	notes := d.Notes(level)
	return slices.Clip(notes[firstAt(notes, from):firstAt(notes, max(from, to))])
}

// AppendVisible appends the holds that last until a tick from before it, and then what Starting returns.
func (d *Document) AppendVisible(visible []Note, level chart.Level, from, to int64) []Note {
	notes := d.Notes(level)
	first := len(visible)
	var seen [chart.MaxLanes]bool
	for i, unseen := firstAt(notes, from)-1, d.lanes; i >= 0 && unseen > 0; i-- {
		n := notes[i]
		if seen[n.Lane] {
			continue
		}
		seen[n.Lane] = true
		unseen--
		if n.End() >= from {
			visible = append(visible, n)
		}
	}
	slices.Reverse(visible[first:])
	return append(visible, d.Starting(level, from, to)...)
}

// NoteAt returns the note that starts at a tick of a lane, or that is held there.
func (d *Document) NoteAt(level chart.Level, tick int64, lane int) (_ Note, ok bool) {
	notes := d.Notes(level)
	for _, n := range slices.Backward(notes[:firstAt(notes, tick+1)]) {
		if n.Lane == lane {
			return n, n.End() >= tick
		}
	}
	return Note{}, false
}

// Chart returns a level as it is played.
func (d *Document) Chart(level chart.Level) chart.Chart {
	notes := d.Notes(level)
	c := chart.Chart{Part: d.part, Lanes: d.lanes, Level: level, Notes: make([]chart.LaneNote, len(notes))}
	for i, n := range notes {
		c.Notes[i] = d.laneNote(n)
	}
	return c
}

func (d *Document) laneNote(n Note) chart.LaneNote {
	key := chart.LaneNote{Time: d.Time(n.Tick), Lane: n.Lane, Part: n.Part, Pitch: n.Pitch}
	if n.Length > 0 {
		key.Length = d.Time(n.End()) - key.Time
	}
	return key
}

// Music returns the song at the document's tempo map, without its charts and sections. It is the same
// pointer until a bar line moves, and then the first call takes time in step with the song's notes.
func (d *Document) Music() *chart.Song { return d.music.song() }

// Song returns the song as it would read if the document were saved, with these four charts as its only ones.
// It can be played, checked and exported. It takes time in step with the document's notes.
func (d *Document) Song() *chart.Song {
	song := *d.Music()
	for _, s := range d.sections {
		song.Sections = append(song.Sections, chart.Section{Time: d.Time(s.Tick), Name: s.Name})
	}
	track := fmt.Sprintf("LANES %d %s", d.lanes, d.part)
	for _, level := range chart.Levels {
		song.AddChart(chart.Authored{Chart: d.Chart(level), File: song.Origin.Path, Track: track, Marked: true})
	}
	return &song
}
