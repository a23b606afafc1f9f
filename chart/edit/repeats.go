package edit

import (
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze"
	"github.com/stavefall/stavefall/chart/arrange"
)

// Repeats returns the first bar of each other place where the music of some bars is played, in order: where the
// charted part has the same notes, and the same bars of each section that analysis finds alike.
// The places overlap neither those bars nor each other.
func (d *Document) Repeats(firstBar, lastBar int) (repeats []int) {
	if firstBar < 1 || lastBar < firstBar {
		return nil
	}
	places := slices.Concat(d.music.sameNotes(firstBar, lastBar), d.music.inLikeSections(firstBar, lastBar))
	slices.Sort(places)
	length := lastBar + 1 - firstBar
	free := 1 // the first bar that no repeat has taken
	for _, bar := range places {
		overlaps := bar <= lastBar && bar+length > firstBar
		if bar >= free && !overlaps {
			repeats = append(repeats, bar)
			free = bar + length
		}
	}
	return repeats
}

// sameNotes returns each bar from which the charted part plays just what it does in some bars.
func (s *score) sameNotes(firstBar, lastBar int) (places []int) {
	if lastBar >= len(s.patterns) {
		return nil
	}
	passage := s.patterns[firstBar : lastBar+1]
	if slices.Max(passage) == 0 { // a rest is no passage
		return nil
	}
	for bar := 1; bar+len(passage) <= len(s.patterns); bar++ {
		if slices.Equal(s.patterns[bar:bar+len(passage)], passage) {
			places = append(places, bar)
		}
	}
	return places
}

// formSection is some bars that analysis found to be a section. Sections that are alike have one name.
type formSection struct {
	name               string
	firstBar, barCount int
}

func formOf(song *chart.Song) []formSection {
	found := analyze.Form(song)
	form := make([]formSection, len(found))
	end := song.Grid.BarAt(song.Length-chart.ChordSpread) + 1
	for i, s := range slices.Backward(found) {
		first := song.Grid.BarAt(s.Time)
		form[i] = formSection{name: s.Name, firstBar: first, barCount: end - first}
		end = first
	}
	return form
}

// inLikeSections returns where some bars of one section start in each that is alike. Sections of other lengths
// are left out, since their bars may be out of step.
func (s *score) inLikeSections(firstBar, lastBar int) (places []int) {
	i := slices.IndexFunc(s.form, func(f formSection) bool { return f.firstBar <= firstBar && lastBar < f.firstBar+f.barCount })
	if i < 0 {
		return nil
	}
	own := s.form[i]
	for _, other := range s.form {
		if other.name == own.name && other.barCount == own.barCount {
			places = append(places, other.firstBar+firstBar-own.firstBar)
		}
	}
	return places
}

// barPatterns returns a number for each bar of a song, which bars share if a part plays the same in them.
// It is 0 for a rest. The band plays the same wherever its melody does.
func barPatterns(song *chart.Song, id string, notes []chart.Note) []int {
	if id != arrange.Band && id != arrange.Lead {
		return arrange.RepeatedBars(song.Grid, notes)
	}
	lead, _ := arrange.LeadPart(song) // a song of drums has none
	melody := arrange.RepeatedBars(song.Grid, lead.Notes)
	if id == arrange.Lead {
		return melody
	}
	patterns := arrange.RepeatedBars(song.Grid, notes)
	for bar, pattern := range melody {
		if pattern != 0 && bar < len(patterns) {
			patterns[bar] = len(patterns) + pattern
		}
	}
	return patterns
}

// EveryRepeat makes an edit of notes in its own bars, and in every repeat of those too. In a repeat it takes out
// the notes that are in the same places of their bars and in the same lanes, and leaves any others.
// A note that stands for one of the music is not put where the repeat has none.
type EveryRepeat struct{ Edit Edit }

// On implements Edit.
func (e EveryRepeat) On(d *Document) (Change, error) {
	change, err := e.Edit.On(d)
	if err != nil || change.ChangesTiming() {
		return change, err
	}
	for rank, notes := range change.Notes {
		if notes.IsZero() {
			continue
		}
		level := chart.Levels[rank]
		out, in := d.inEveryRepeat(level, notes)
		everywhere, err := d.replace(level, out, in)
		if err != nil {
			return Change{}, err
		}
		change.Notes[rank] = everywhere.Notes[rank]
	}
	return change, nil
}

// inEveryRepeat returns the notes that a change takes out of a level and puts in, with their like in each repeat.
func (d *Document) inEveryRepeat(level chart.Level, change Difference[Note]) (out, in []Note) {
	touched := slices.Concat(change.Removed, change.Added)
	firstBar := d.BarOf(slices.MinFunc(touched, compareNotes).Tick)
	lastBar := d.BarOf(slices.MaxFunc(touched, compareNotes).Tick)
	out = slices.Clone(change.Removed)
	in = slices.Clone(change.Added)
	bars := d.Bars()
	for _, bar := range d.Repeats(firstBar, lastBar) {
		later := bars.BarTick(bar+1) - bars.BarTick(firstBar+1) // by their ends, as the first bar may be a pickup
		repeated := func(tick int64) time.Duration { return bars.Time(bars.Tick(d.Time(tick)) + later) }
		for _, n := range change.Removed {
			if twin, ok := d.nearestInLane(level, repeated(n.Tick), n.Lane); ok {
				out = append(out, twin)
			}
		}
		for _, n := range change.Added {
			twin := n
			twin.Tick = d.onItsSound(n, repeated(n.Tick))
			if n.Length > 0 {
				twin.Length = max(d.ShortestHold(), d.Tick(repeated(n.End()))-twin.Tick)
			}
			if twin.Tick < 0 || d.startsWithMusic(n.Tick) && !d.startsWithMusic(twin.Tick) {
				continue
			}
			if old, ok := d.nearestInLane(level, d.Time(twin.Tick), n.Lane); ok {
				out = append(out, old)
			}
			in = append(in, twin)
		}
	}
	return out, in
}

func (d *Document) startsWithMusic(tick int64) bool {
	return len(chart.StartingWith(d.music.notes(), d.Time(tick))) > 0
}

// nearestInLane returns the note of a lane that is heard as starting at a time.
func (d *Document) nearestInLane(level chart.Level, at time.Duration, lane int) (nearest Note, ok bool) {
	distance := func(n Note) time.Duration { return (d.Time(n.Tick) - at).Abs() }
	for _, n := range d.Starting(level, d.Tick(at-chart.ChordSpread), d.Tick(at+chart.ChordSpread)+1) {
		if n.Lane == lane && (!ok || distance(n) < distance(nearest)) {
			nearest = n
			ok = true
		}
	}
	return nearest, ok
}

// onItsSound returns the tick for a copy of a note near a time. A person plays each repeat a little differently,
// so if the note is on a row of the music, the copy goes on the row that is there.
func (d *Document) onItsSound(n Note, at time.Duration) int64 {
	if d.Snapped(d.Time(n.Tick), SnapToMusic) == n.Tick {
		if row := d.Snapped(at, SnapToMusic); (d.Time(row) - at).Abs() <= chart.ChordSpread {
			return row
		}
	}
	return d.Tick(at)
}
