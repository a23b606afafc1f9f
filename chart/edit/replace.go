package edit

import (
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
)

// furthestPastEnd is how long after the song's last note something may be put. A recording may run on for a while.
const furthestPastEnd = time.Hour

// replace returns the change that takes some notes out of a level and puts others in. A note that is put in
// replaces one that starts in its place. A hold, old or new, that would run into the next note of its lane
// ends short of it. Each new note stands for a note of the music, as it would in a lane track.
func (d *Document) replace(level chart.Level, out, in []Note) (Change, error) {
	rank, err := rankOf(level)
	if err != nil {
		return Change{}, err
	}
	in = slices.Clone(in)
	for i := range in {
		n := &in[i]
		n.Length = d.holdOrTap(n.Length)
		if !d.contains(n.Tick) || !d.contains(n.End()) || n.Lane < 0 || n.Lane >= d.lanes {
			return Change{}, ErrOutside
		}
	}
	slices.SortFunc(in, compareNotes)
	in = slices.CompactFunc(in, samePlace)

	removed := slices.Clone(out)
	for _, n := range in {
		row := d.Starting(level, n.Tick, n.Tick+1)
		if i := slices.IndexFunc(row, func(old Note) bool { return old.Lane == n.Lane }); i >= 0 {
			removed = append(removed, row[i])
		}
	}
	slices.SortFunc(removed, compareNotes)
	notes, err := Difference[Note]{Removed: slices.Compact(removed), Added: in}.apply(d.levels[rank], compareNotes)
	if err != nil {
		return Change{}, err
	}
	var change Change
	if len(in) > 0 {
		d.shortenHolds(notes)
		change.Placed = d.findSounds(notes, in)
	}
	change.Notes[rank] = differenceOf(d.levels[rank], notes, compareNotes)
	return change, nil
}

// contains reports whether a note or a section may be put at a tick.
func (d *Document) contains(tick int64) bool {
	return tick >= 0 && d.Time(tick) <= d.music.original.Length+furthestPastEnd
}

// shortenHolds ends each hold that runs into the next note of its lane.
func (d *Document) shortenHolds(notes []Note) {
	var latest [chart.MaxLanes]*Note
	for i := range notes {
		n := &notes[i]
		if hold := latest[n.Lane]; hold != nil && hold.End() > n.Tick {
			*hold = d.endedBefore(*hold, n.Tick)
		}
		latest[n.Lane] = n
	}
}

// endedBefore returns a hold that is let go a sixteenth note before a tick, or a tap if that leaves too little of it.
func (d *Document) endedBefore(hold Note, tick int64) Note {
	hold.Length = d.holdOrTap(tick - d.music.file.Resolution/4 - hold.Tick)
	return hold
}

// findSounds gives each of a level's notes that is in the place of one of fresh the note of the music that it
// stands for. It returns those notes.
func (d *Document) findSounds(notes, fresh []Note) []Note {
	placed := make([]Note, 0, len(fresh))
	var keys []chart.LaneNote
	for len(fresh) > 0 {
		tick := fresh[0].Tick
		row := notes[firstAt(notes, tick):firstAt(notes, tick+1)]
		keys = keys[:0]
		for _, n := range row {
			keys = append(keys, d.laneNote(n))
		}
		d.completeRow(keys)
		for i := range row {
			if len(fresh) > 0 && samePlace(row[i], fresh[0]) {
				row[i].Part = keys[i].Part
				row[i].Pitch = keys[i].Pitch
				placed = append(placed, row[i])
				fresh = fresh[1:]
			}
		}
	}
	return placed
}

// completeRow finds the notes of the music for those keys of a row whose parts and pitches name none.
func (d *Document) completeRow(keys []chart.LaneNote) {
	song := d.Music()
	isLost := func(key chart.LaneNote) bool {
		_, found := song.NoteOf(key)
		return !found
	}
	if slices.ContainsFunc(keys, isLost) {
		library.CompleteMarks(song, chart.Chart{Notes: keys}, d.music.notes())
	}
}
