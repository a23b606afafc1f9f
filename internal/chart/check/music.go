package check

import (
	"slices"
	"strings"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
)

const (
	longGap      = 20 * time.Second // without a key to press
	notesInAGap  = 16               // with fewer notes under it, a gap is a rest in the music
	changedNotes = 4                // so many keys of a part in a row have lost their pitches only if the music has changed
)

// music is the notes that a chart may stand for, in lists that are each in time order.
type music [][]chart.Note

// musicOf returns the notes of a lane track's part. The band, the lead and an unknown part draw on all of the song.
func (c *checker) musicOf(written chart.Authored) music {
	var all music
	for _, part := range c.song.Parts {
		if strings.EqualFold(part.ID, written.Part) {
			return music{part.Notes}
		}
		all = append(all, part.Notes)
	}
	if written.Part == arrange.Band || written.Part == arrange.Lead || len(all) == 0 {
		return all
	}
	for _, derived := range c.derivedParts() {
		if strings.EqualFold(derived.ID, written.Part) {
			return music{derived.Part().Notes}
		}
	}
	return all
}

func (m music) startsAt(t time.Duration) bool {
	return slices.ContainsFunc(m, func(notes []chart.Note) bool { return len(chart.StartingWith(notes, t)) > 0 })
}

func (m music) countIn(span chart.Span) (count int) {
	for _, notes := range m {
		count += chart.FirstAt(notes, span.To) - chart.FirstAt(notes, span.From)
	}
	return count
}

// lostKeys is a run of one part's keys whose marks name notes that the music does not have.
type lostKeys struct {
	from  time.Duration
	count int
}

// checkSounds looks for keys that stand for nothing, and for keys whose notes have since been changed.
// A single key that has lost its note is no fault, since an author may move a key to another note.
func (c *checker) checkSounds(written chart.Authored, m music) {
	if len(m) == 0 {
		return
	}
	runs := make([]lostKeys, len(c.song.Parts))
	endRun := func(part int) {
		if run := runs[part]; run.count >= changedNotes {
			c.addFaultAt(written, run.from, Warning, Fault{Rule: LeftBehind, Count: run.count, Part: c.song.Parts[part].ID})
		}
		runs[part] = lostKeys{}
	}
	pitched := hasPitches(written.Notes)
	var lost []chart.LaneNote
	for row := range written.Rows() {
		sounds := false
		lost = lost[:0]
		for _, key := range row {
			if !written.Marked || key.Part < 0 || int(key.Part) >= len(runs) {
				continue
			}
			if _, found := c.song.NoteOf(key); found { // it may be another part's, in bars that were arranged from that
				sounds = true
				endRun(int(key.Part))
			} else if pitched && key.Pitch != 0 {
				lost = append(lost, key)
			}
		}
		if at := row[0].Time; !sounds && !m.startsAt(at) {
			c.addFaultAt(written, at, Warning, Fault{Rule: NoSound, Lane: row[0].Lane})
			continue
		}
		for _, key := range lost {
			if runs[key.Part].count == 0 {
				runs[key.Part].from = key.Time
			}
			runs[key.Part].count++
		}
	}
	for part := range runs {
		endRun(part)
	}
}

// hasPitches reports whether keys still have their pitches. A program that drops release velocities makes them all the same.
func hasPitches(keys []chart.LaneNote) bool {
	return slices.ContainsFunc(keys, func(n chart.LaneNote) bool { return n.Pitch != keys[0].Pitch })
}

// checkGaps looks for long stretches with nothing to press, unless the chart's own music rests then.
// Another game's song has no notes to show that, so its gaps count only if it has no other instrument.
func (c *checker) checkGaps(written chart.Authored, m music) {
	var free time.Duration // since when no key is down
	checkUntil := func(until time.Duration) {
		gap := chart.Span{From: free, To: until}
		if gap.Length() >= longGap && (m.countIn(gap) >= notesInAGap || len(c.song.Imported) == 1) {
			c.addFaultAt(written, free, Warning, Fault{Rule: LongGap, Count: int(gap.Length().Seconds())})
		}
	}
	for _, n := range written.Notes {
		checkUntil(n.Time)
		free = max(free, n.End())
	}
	checkUntil(c.song.ForChart(written.Chart).Length)
}

// Ending returns an error for each level that has notes after its recording has ended.
// End says when a recording ends in the song's time, and whether it can be played at all.
func Ending(song *chart.Song, end func(chart.Recording) (time.Duration, bool)) []Finding {
	c := newChecker(song)
	charts := song.Charts
	if len(charts) == 0 { // every level is arranged from the music
		music := chart.Authored{File: song.Origin.Path, Chart: chart.Chart{Level: "the music"}}
		for _, n := range song.Notes() {
			music.Notes = append(music.Notes, chart.LaneNote{Time: n.Time})
		}
		charts = []chart.Authored{music}
	}
	ends := map[*chart.Take]time.Duration{}
	for _, written := range charts {
		at, known := ends[written.Take]
		if !known {
			at, known = end(song.ForChart(written.Chart).Recording)
		}
		if !known {
			continue
		}
		ends[written.Take] = at
		if late := written.Notes[written.FirstAt(at):]; len(late) > 0 {
			const format = "the audio ends %.1f seconds before the last note, and %d of the notes are in silence"
			c.addAt(written, late[0].Time, Error, format, (late[len(late)-1].Time - at).Seconds(), len(late))
		}
	}
	if len(song.Charts) == 0 && len(c.findings) > 0 {
		c.findings[0].Level = "" // the music is no level
	}
	return c.findings
}
