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
	last := d.lastTick()
	for i := range in {
		n := &in[i]
		n.Length = d.holdOrTap(n.Length)
		if n.Tick < 0 || n.Tick > last || n.Length > last-n.Tick || n.Lane < 0 || n.Lane >= d.lanes {
			return Change{}, ErrOutside
		}
	}
	slices.SortFunc(in, compareNotes)
	in = slices.CompactFunc(in, samePlace)

	out = slices.Clone(out)
	slices.SortFunc(out, compareNotes)
	notes, err := Difference[Note]{Removed: slices.Compact(out)}.apply(d.levels[rank], compareNotes)
	if err != nil {
		return Change{}, err
	}
	notes = overlaid(notes, in)
	var change Change
	if len(in) > 0 {
		d.shortenHolds(notes)
		change.Placed = d.findSounds(notes, in)
	}
	change.Notes[rank] = differenceOf(d.levels[rank], notes, compareNotes)
	return change, nil
}

// overlaid returns a new list of the notes of two, in order. Where both have a note in one place, it has the upper one.
func overlaid(lower, upper []Note) []Note {
	both := make([]Note, 0, len(lower)+len(upper))
	for _, n := range upper {
		earlier := 0
		for earlier < len(lower) && ComparePlaces(lower[earlier], n) < 0 {
			earlier++
		}
		both = append(append(both, lower[:earlier]...), n)
		lower = lower[earlier:]
		if len(lower) > 0 && samePlace(lower[0], n) {
			lower = lower[1:]
		}
	}
	return append(both, lower...)
}

// lastTick returns the latest tick at which a note or a section may be put.
func (d *Document) lastTick() int64 {
	original := d.music.original
	return original.FileGrid().Tick(original.Length + furthestPastEnd)
}

func (d *Document) contains(tick int64) bool { return tick >= 0 && tick <= d.lastTick() }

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
	if len(fresh) == 0 {
		return nil
	}
	// A key chooses among the notes that the rest of its row leaves, so whole rows are looked at.
	keys := make([]chart.LaneNote, 0, len(fresh))
	type found struct{ note, key int }
	places := make([]found, 0, len(fresh))
	for i := firstAt(notes, fresh[0].Tick); len(fresh) > 0; {
		for notes[i].Tick < fresh[0].Tick {
			i++
		}
		at := d.Time(notes[i].Tick)
		for _, n := range firstRow(notes[i:]) {
			if len(fresh) > 0 && samePlace(n, fresh[0]) {
				places = append(places, found{note: i, key: len(keys)})
				fresh = fresh[1:]
			}
			keys = append(keys, chart.LaneNote{Time: at, Lane: n.Lane, Part: n.Part, Pitch: n.Pitch})
			i++
		}
	}
	library.CompleteMarks(d.Music(), chart.Chart{Notes: keys}, d.music.notes())
	placed := make([]Note, len(places))
	for i, place := range places {
		n := &notes[place.note]
		n.Part = keys[place.key].Part
		n.Pitch = keys[place.key].Pitch
		placed[i] = *n
	}
	return placed
}

// firstRow returns the first of notes and those that start with it.
func firstRow(notes []Note) []Note {
	count := 1
	for count < len(notes) && notes[count].Tick == notes[0].Tick {
		count++
	}
	return notes[:count]
}
